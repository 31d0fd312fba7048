"""The table, where a round is played."""

from .scene import TableScene

__all__ = ["TableScene"]
