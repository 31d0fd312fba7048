"""Starting a ranked match, and reaching a new tier."""
