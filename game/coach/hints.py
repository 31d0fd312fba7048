"""Hints: Expert's action, and a reason that the player can check."""

from typing import NamedTuple

from ..bots.clues import Position
from ..bots.expert import best_moves
from ..bots.tactics import calling_first
from ..engine import CALL, Action, View
from .reasons import FOR_CALLING, Reason, reasons_for


class Hint(NamedTuple):
    action: Action
    reasons: tuple[Reason, ...]
    """The most telling first."""
    in_a_run: bool = False
    """Where a pass is called "Done"."""


def hint(view: View) -> Hint:
    """Advice for the viewer, whose turn it must be."""
    if not view.legal:
        raise ValueError("there is a hint only for the player to move")
    position = Position.of(view)
    [move] = best_moves([position])
    action = calling_first(view.legal, move.actions[0])
    reasons = FOR_CALLING if action is CALL else reasons_for(position, move)
    return Hint(action, reasons, bool(view.run))
