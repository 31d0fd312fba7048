"""The game as a guest at someone's table."""
