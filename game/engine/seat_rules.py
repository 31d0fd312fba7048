"""The part of the rules that can differ from seat to seat: what is wild, fits and costs.

>>> from game.engine import parse_card
>>> sevens = SeatRules(wild_ranks=("7",))
>>> sevens.is_wild(parse_card("7S")), sevens.penalty(parse_card("8S"))
(True, 8)
"""

from collections.abc import Iterable
from typing import NamedTuple

from .cards import Card, Suit
from .perks import Perks, letting_it_fit

WILD_PENALTY = 50
_PENALTIES = {str(number): number for number in range(11)} | {
    **{"A": 1, "J": 10, "Q": 10, "K": 10},
    **{"skip": 20, "rev": 20, "+2": 20},
}


class SeatRules(NamedTuple):
    wild_ranks: tuple[str, ...] = ()
    level: int = 1
    """How many hands the seat has yet to get rid of, this one included. Only Countdown has more."""
    extra_fits: Perks = ()

    def is_wild(self, card: Card) -> bool:
        return card.suit is None or card.rank in self.wild_ranks

    def penalty(self, card: Card) -> int:
        return WILD_PENALTY if self.is_wild(card) else _PENALTIES[card.rank]

    def hand_penalty(self, hand: Iterable[Card]) -> int:
        return sum(map(self.penalty, hand))

    def fits(self, card: Card, suit: Suit, rank: str | None) -> bool:
        """Whether `card` goes on the suit and rank in play, debts and other bars aside."""
        if card.suit is suit or card.rank == rank or self.is_wild(card):
            return True
        return bool(self.extra_fits) and any(letting_it_fit(self.extra_fits, card, suit, rank))
