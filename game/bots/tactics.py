"""Small questions about a position that Hard, Expert and the coach all ask."""

from collections.abc import Iterable

from ..engine import CALL, Action, Card, View
from ..engine.rules import MOVING_HANDS

NEARLY_OUT = 2
"""A hand of this many cards or fewer may go out at any moment."""


def seat_at(view: View, places: int) -> int:
    """The seat that is `places` after the viewer's in the direction of play."""
    return (view.seat + places * view.direction) % view.rules.players


def cards_to_go(view: View, seat: int) -> int:
    """How many cards the seat must play to win: its hand, and in Countdown those still to come."""
    level = view.seat_rules[seat].level
    return view.counts[seat] + level * (level - 1) // 2


def leading_rival(view: View) -> int:
    """The other seat with the fewest cards to go, the soonest to play among equals."""
    rivals = (seat_at(view, places) for places in range(1, view.rules.players))
    return min(rivals, key=lambda seat: cards_to_go(view, seat))


def hand_after(view: View, cards: Iterable[Card]) -> list[Card]:
    hand = list(view.hand)
    for card in cards:
        hand.remove(card)
    return hand


def choices(legal: tuple[Action, ...]) -> tuple[Action, ...]:
    """The actions worth weighing. A call is not one: it simply goes before a play."""
    return tuple(action for action in legal if action is not CALL) if CALL in legal else legal


def calling_first(legal: tuple[Action, ...], action: Action) -> Action:
    """The next step toward `action`: the call if one is due, else the action itself."""
    return CALL if action.card and CALL in legal else action


def jumps_in(view: View) -> bool:
    """Whether a chance to is worth taking. It is, unless it would give away the shorter hand."""
    effect, left = view.rules.card_effects.get(view.top), len(view.hand) - 1
    if not left or effect not in MOVING_HANDS:
        return True
    giver = leading_rival(view) if effect == "swap" else seat_at(view, -1)
    return view.counts[giver] <= left
