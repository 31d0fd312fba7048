"""The table, where a round is played."""

from .preload import table_art
from .scene import TableScene

__all__ = ["TableScene", "table_art"]
