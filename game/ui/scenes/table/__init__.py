"""The table, where a round is played."""

from .preload import card_art
from .scene import TableScene

__all__ = ["TableScene", "card_art"]
