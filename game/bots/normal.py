"""Normal: sheds its costliest card and keeps wilds for last.

Shared challenges replay against this policy, so its choices must never change.
"""

from collections.abc import Sequence
from functools import partial
from random import Random

from ..engine import CALL, Action, Card, SeatRules, View, playable_cards


def normal(view: View, random: Random) -> Action:
    return normal_choice(view.hand, view.legal, view.own_rules)


def costliest_first(own: SeatRules, card: Card) -> tuple[bool, int, int]:
    """A sort key for the order in which Normal parts with its cards."""
    return own.is_wild(card), -own.penalty(card), card.order


def normal_choice(hand: Sequence[Card], legal: Sequence[Action], own: SeatRules) -> Action:
    """Normal needs no more of a view than this, which spares a search from building one."""
    if len(legal) == 1:
        return legal[0]
    if CALL in legal:
        return CALL
    card = min(playable_cards(legal), key=partial(costliest_first, own))
    suits = [held.suit for held in hand if held is not card]
    # A wild's actions come in suit order, and max keeps the first of equals.
    return max((a for a in legal if a.card is card), key=lambda action: suits.count(action.suit))
