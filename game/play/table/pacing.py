"""How long a host waits before a step that no person chooses, in seconds at normal speed."""

from collections.abc import Iterable

from ...engine import DRAW, Event, Phase, State
from ...engine.events import Drew

DEAL = 1.05
"""From the first card leaving the stock to the last."""
CARD_GAP = 0.07
_COMPUTER_BEAT = 0.7
_BEAT_IN_A_CROWD = 0.5
_FOLLOW_UP_BEAT = 0.32
_AUTOMATIC_BEAT = 0.8


def in_mid_turn(state: State) -> bool:
    return state.called or state.phase in (Phase.DRAWN, Phase.RUN)


def beat(state: State, for_a_person: bool) -> float:
    if not in_mid_turn(state):
        return _COMPUTER_BEAT if for_a_person or state.rules.players <= 4 else _BEAT_IN_A_CROWD
    return _AUTOMATIC_BEAT if for_a_person and state.legal != (DRAW,) else _FOLLOW_UP_BEAT


def dealing_time(events: Iterable[Event]) -> float:
    """Until the last of the cards that these events drew has left the stock."""
    drawn = sum(event.count for event in events if isinstance(event, Drew))
    return min(DEAL, max(0, drawn - 1) * CARD_GAP)
