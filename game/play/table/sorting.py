"""The order in which a hand is held."""

from collections.abc import Sequence
from typing import Literal

from ...engine import Card, Rules, SeatRules

HandOrder = Literal["suit", "rank", "dealt"]

_RANKS_IN_A_SUIT = 13


def sorted_hand(hand: Sequence[Card], order: HandOrder, rules: Rules, own: SeatRules) -> list[Card]:
    if order == "dealt":
        return list(hand)
    # Black and red alternate, so that neighboring suits never look alike.
    suits = [*rules.suits]
    if rules.deck != "colors":
        suits[2:] = suits[:1:-1]

    def key(card: Card) -> tuple[bool, int, int]:
        suit = suits.index(card.suit) if card.suit else 0
        rank = card.order % _RANKS_IN_A_SUIT if card.suit else card.order
        return (own.is_wild(card), *((suit, rank) if order == "suit" else (rank, suit)))

    return sorted(hand, key=key)
