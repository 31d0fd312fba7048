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
EXPOSED_GRACE = 1.5
"""While someone can be caught, no one moves for this long."""
_BEAT_WHILE_EXPOSED = 2.5
_BEAT_FOR_JUMPING_IN = 1.2


def in_mid_turn(state: State) -> bool:
    return state.called or bool(state.run) or state.phase in (Phase.DRAWN, Phase.PAID)


def beat(state: State, for_a_person: bool, after_a_card: bool) -> float:
    """It goes by public facts alone, so that no pause betrays a hand."""
    if state.open_to.catch is not None:
        return _BEAT_WHILE_EXPOSED
    if state.open_to.jump_in or (state.rules.jump_in and after_a_card):
        return _BEAT_FOR_JUMPING_IN
    if not in_mid_turn(state):
        return _COMPUTER_BEAT if for_a_person or state.rules.players <= 4 else _BEAT_IN_A_CROWD
    return _AUTOMATIC_BEAT if for_a_person and state.legal != (DRAW,) else _FOLLOW_UP_BEAT


def dealing_time(events: Iterable[Event]) -> float:
    """Until the last of the cards that these events drew has left the stock."""
    drawn = sum(event.count for event in events if isinstance(event, Drew))
    return min(DEAL, max(0, drawn - 1) * CARD_GAP)
