"""What host and guest say to each other, and the links that lead to a table."""
