"""Choosing the game, its seats and their names."""
