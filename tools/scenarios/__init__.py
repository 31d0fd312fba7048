"""A way to every screen, from a fresh menu, by the keys and clicks that a player would use."""

from . import solo, together
from .registry import SCENARIOS

__all__ = ["SCENARIOS", "solo", "together"]
