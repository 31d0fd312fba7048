"""Normal: sheds its costliest card and keeps wilds for last.

Shared challenges replay against this policy, so its choices must never change.
"""

from functools import cache
from random import Random

from ..engine import CALL, PASS, Action, Card, SeatRules, State, View, playable_cards


def normal(view: View, random: Random) -> Action:
    return _choose(view, view.hand)


def normal_choice(state: State) -> Action:
    """Normal's action for the player to move, which spares a search from building a view."""
    return _choose(state, state.hands[state.turn])


@cache
def costliest_first(own: SeatRules, card: Card) -> tuple[bool, int, int]:
    """A sort key for the order in which Normal parts with its cards."""
    return own.is_wild(card), -own.penalty(card), card.order


def _choose(table: View | State, hand: tuple[Card, ...]) -> Action:
    """Only the public fields of `table` are read, which a view and a state share."""
    legal = table.legal
    if len(legal) == 1:
        return legal[0]
    if CALL in legal:
        return CALL
    own, cards = table.seat_rules[table.turn], playable_cards(legal)
    wins = len(hand) == 1 and own.level == 1
    if table.run and table.debt and not wins:
        cards = [card for card in cards if table.rules.card_effects.get(card) != "cancel"]
        if not cards:
            return PASS
    card = min(cards, key=lambda card: costliest_first(own, card))
    ways = [action for action in legal if action.card is card]
    if len(ways) == 1:
        return ways[0]
    suits = [held.suit for held in hand]
    suits.remove(card.suit)  # one copy: with two packs the other stays in the hand
    # A wild's actions come in suit order, and max keeps the first of equals.
    return max(ways, key=lambda action: suits.count(action.suit))
