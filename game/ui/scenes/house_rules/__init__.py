"""Making house rules: with the cards themselves, and then the other options."""

from .scene import HouseRulesScene

__all__ = ["HouseRulesScene"]
