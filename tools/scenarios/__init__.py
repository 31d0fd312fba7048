"""A way to every screen, from a fresh menu, by the keys and clicks that a player would use."""

from . import arcade, solo, together
from .registry import SCENARIOS

__all__ = ["SCENARIOS", "arcade", "solo", "together"]
