"""The page on which the game lays itself out, and where the table lies on it."""

import math

WIDTH, HEIGHT = 1280, 800
MIDDLE = WIDTH / 2
TABLE_Y = 756
"""The table's edge is half an ellipse about (MIDDLE, TABLE_Y), and runs straight down below it."""
TABLE_ACROSS, TABLE_UP = 900, 520


def rim_y(x: float) -> float:
    """The y of the table's outer edge. Past the table's ends, the y of its widest point."""
    return TABLE_Y - TABLE_UP * math.sqrt(max(0, 1 - ((x - MIDDLE) / TABLE_ACROSS) ** 2))
