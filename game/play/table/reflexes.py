"""When a computer acts out of turn: after a human-sized delay, and not every time."""

from random import Random
from typing import NamedTuple

from ...bots.tactics import jumps_in
from ...engine import CALL, Action, State, interjections, view
from ..player import Level
from .match import Match
from .pacing import EXPOSED_GRACE

NOTICES: dict[Level, float] = {"easy": 0.35, "normal": 0.6, "hard": 0.8, "expert": 0.93}
"""The share of chances that each takes."""

# In seconds at normal speed. Each ends before a computer would make the next move.
_TO_CATCH, _TO_CALL_LATE, _TO_JUMP_IN = (1.1, 2.2), (1.8, 2.4), (0.75, 1.15)


class Reflex(NamedTuple):
    seconds: float
    action: Action
    """As a record has it."""


def quickest_reflex(match: Match) -> Reflex | None:
    """It is drawn from the seed, so undo and loading bring back the same one."""
    state, plan = match.state, match.plan
    if state.open_to.catch is None and not state.open_to.jump_in:
        return None
    found = []
    for seat, player in enumerate(plan.players):
        if seat not in match.people_in:
            random = Random(
                f"{plan.seed}:{match.round_number}:{match.timeline.action_count}:{seat}"
            )
            level = "normal" if player.controller == "person" else player.controller
            found += _reflexes(state, seat, level, random)
    return min(found, key=lambda reflex: reflex.seconds, default=None)


def _reflexes(state: State, seat: int, level: Level, random: Random) -> list[Reflex]:
    found = []
    for action in interjections(state, seat):
        seconds = random.uniform(
            *_TO_JUMP_IN if action.card else _TO_CALL_LATE if action is CALL else _TO_CATCH
        )
        if action.card and state.open_to.catch is not None:
            seconds += EXPOSED_GRACE - _TO_JUMP_IN[0]
        is_wanted = not action.card or level in ("easy", "normal") or jumps_in(view(state, seat))
        if is_wanted and random.random() < NOTICES[level]:
            found.append(Reflex(seconds, action if seat == state.turn else action.by(seat)))
    return found
