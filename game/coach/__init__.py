"""The coach: hints, the review of a round, and the best that a challenge allowed.

It returns facts, and `game.text.advice` words them.
"""

from .daily import daily_seed
from .hints import Hint, hint
from .review import Chance, Mistake, Review
from .solver import CHALLENGE_RULES, best_line, best_penalty

__all__ = [
    "CHALLENGE_RULES",
    "Chance",
    "Hint",
    "Mistake",
    "Review",
    "best_line",
    "best_penalty",
    "daily_seed",
    "hint",
]
