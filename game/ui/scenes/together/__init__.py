"""Playing with people at other screens."""
