"""The stall between two tables."""

from .scene import StallScene

__all__ = ["StallScene"]
