"""Hints: Expert's action, and a reason that the player can check."""

from random import Random
from typing import NamedTuple

from ..bots.clues import Position
from ..bots.expert import expert
from ..engine import Action, View
from .reasons import Reason, reasons_for


class Hint(NamedTuple):
    action: Action
    reasons: tuple[Reason, ...]
    """The most telling first."""


def hint(view: View) -> Hint:
    """Advice for the viewer, whose turn it must be."""
    if not view.legal:
        raise ValueError("there is a hint only for the player to move")
    action = expert(view, Random(0))
    return Hint(action, reasons_for(Position.of(view), action))
