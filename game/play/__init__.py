"""All that a player does, without pixels."""
