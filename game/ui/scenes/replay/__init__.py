"""A finished round played again on the table, with the coach's review."""

from .scene import ReplayScene

__all__ = ["ReplayScene"]
