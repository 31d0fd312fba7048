"""Your record: past matches, totals, achievements, high scores and rivals."""

from .scene import RecordScene

__all__ = ["RecordScene"]
