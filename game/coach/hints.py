"""Hints: Expert's action, and why it beats the next best."""

from typing import NamedTuple

from ..bots.clues import Position
from ..bots.expert import preferences
from ..bots.normal import prompt_answer
from ..bots.tactics import calling_first
from ..engine import CALL, Action, View
from .contrast import advantages
from .reasons import FOR_CALLING, Fact, Reason, reasons_for

AS_GOOD, CLOSE = 0.3, 1.2
"""Gaps in Expert's liking. Below the first, two moves are equals. Below the second they are equals
unless a fact tells them apart."""


class Hint(NamedTuple):
    action: Action
    reasons: tuple[Reason, ...]
    """The most telling first. With a runner-up, each is untrue of that."""
    in_a_run: bool = False
    """Where a pass is called "Done"."""
    runner_up: Action | None = None
    as_good: bool = False
    """Whether there is nothing to choose between the two."""
    runner_up_is_a_run: bool = False
    """If so the reasons hold against all of it, and perhaps not against its first card."""
    runner_up_changes_rank: bool = False


def hint(view: View) -> Hint:
    """Advice for the viewer, whose turn it must be."""
    if not view.legal:
        raise ValueError("there is a hint only for the player to move")
    if (exposed := view.open_to.catch) is not None and (answer := prompt_answer(view)):
        return Hint(answer, ((Fact("call_late" if answer is CALL else "catch", seat=exposed),),))
    position = Position.of(view)
    [liking] = preferences([position])
    best, *others = sorted(liking, key=lambda move: -liking[move])
    action, in_a_run = calling_first(view.legal, best.actions[0]), bool(view.run)
    second = next((move for move in others if move.actions[0] is not action), None)
    if action is CALL or second is None:
        return Hint(
            action, FOR_CALLING if action is CALL else reasons_for(position, best), in_a_run
        )
    gap = liking[best] - liking[second]
    reasons = advantages(position, best, second) if gap >= AS_GOOD else ()
    as_good = not reasons and gap < CLOSE
    if not (reasons or as_good):  # nothing simple tells them apart, so give the move's own merits
        return Hint(action, reasons_for(position, best), in_a_run)
    is_a_run, ranks = len(second.cards) > 1, {card.rank for card in second.cards}
    return Hint(action, reasons, in_a_run, second.actions[0], as_good, is_a_run, len(ranks) > 1)
