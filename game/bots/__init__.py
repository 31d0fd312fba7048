"""The computers. Each is a function of one seat's view and a random stream."""

from collections.abc import Callable
from random import Random

from ..engine import Action, View
from .easy import easy
from .expert import expert, warm_up
from .hard import hard
from .normal import normal

Bot = Callable[[View, Random], Action]

BOTS: dict[str, Bot] = {"easy": easy, "normal": normal, "hard": hard, "expert": expert}

__all__ = ["BOTS", "Bot", "warm_up"]
