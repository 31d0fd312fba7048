"""Small questions about a position that Hard, Expert and the coach all ask."""

from ..engine import CALL, Action, Card, View
from ..engine.rules import Effect

NEARLY_OUT = 2
"""A hand of this many cards or fewer may go out at any moment."""


def answer_order(players: int, effect: Effect | None) -> range:
    """Who gets to play on a card before its player's next turn, if no debt is passed on.

    Seats are counted from the player, in the direction of play before the card.
    """
    if effect is None:
        return range(1, players)
    if effect == "reverse" and players > 2:
        return range(players - 1, 0, -1)
    return range(2, players)


def seat_at(view: View, places: int) -> int:
    """The seat that is `places` after the viewer's in the direction of play."""
    return (view.seat + places * view.direction) % view.rules.players


def answering_seat(view: View, card: Card) -> int:
    """The seat that has to follow `card`: the viewer's own, if the card earns another turn."""
    order = answer_order(view.rules.players, view.rules.card_effects.get(card))
    return seat_at(view, order[0] if order else 0)


def shortest_rival(view: View) -> int:
    """The other seat with the fewest cards, the soonest to play among equals."""
    rivals = (seat_at(view, places) for places in range(1, view.rules.players))
    return min(rivals, key=view.counts.__getitem__)


def hand_after(view: View, card: Card) -> list[Card]:
    hand = list(view.hand)
    hand.remove(card)
    return hand


def choices(legal: tuple[Action, ...]) -> tuple[Action, ...]:
    """The actions worth weighing. A call is not one: it simply goes before a play."""
    return tuple(action for action in legal if action is not CALL) if CALL in legal else legal


def calling_first(legal: tuple[Action, ...], action: Action) -> Action:
    """The next step toward `action`: the call if one is due, else the action itself."""
    return CALL if action.card and CALL in legal else action
