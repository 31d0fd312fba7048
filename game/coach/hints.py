"""Hints: Expert's action, and a reason that the player can check."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..bots.clues import Position
from ..bots.expert import expert
from ..engine import Action, View
from .reasons import reason_for


class Hint(NamedTuple):
    action: Action
    reason: str


def hint(view: View, names: Sequence[str]) -> Hint:
    """Advice for the viewer, whose turn it must be. `names` are the players', by seat."""
    if not view.legal:
        raise ValueError("There is a hint only for the player to move.")
    action = expert(view, Random(0))
    return Hint(action, reason_for(Position.of(view), action, names))
