"""A deck as arrays, indexed by each kind's `order`, so that a question is a matrix product."""

from collections.abc import Callable
from functools import cache

import numpy as np

from ..engine import DECKS, Card, Rules
from .clues import copies
from .network import Floats
from .normal import costliest_first


class DeckArrays:
    """A plain card is one that isn't wild. Wilds are counted apart, so most arrays omit them."""

    def __init__(self, name: str) -> None:
        kinds, suits, own = DECKS[name].pack, DECKS[name].suits, Rules(deck=name).seat_rules()

        def each(measure: Callable[[Card], float]) -> Floats:
            return np.array([measure(card) for card in kinds], np.float32)

        def each_pair(related: Callable[[Card, Card], bool]) -> Floats:
            return np.array([[related(a, b) for b in kinds] for a in kinds], np.float32)

        self.copies = np.frombuffer(copies(name), np.uint8).astype(np.float32)
        self.wild = each(own.is_wild)
        self.plain = 1 - self.wild
        self.penalty = each(own.penalty)
        self.suit = np.array(
            [[card.suit is suit and not own.is_wild(card) for suit in suits] for card in kinds],
            np.float32,
        )
        """[card, suit]: whether the card is a plain one of that suit."""
        self.same_rank = each_pair(lambda a, b: a.rank == b.rank)
        self.sooner = each_pair(lambda a, b: costliest_first(own, a) < costliest_first(own, b))
        """[a, b]: whether habit plays a before b."""
        self.fitting = self.plain * np.array(
            [
                [[own.fits(card, suit, top.rank) for card in kinds] for suit in suits]
                for top in kinds
            ],
            np.float32,
        )
        """[top, suit in play, card]: whether the card is plain and fits."""
        self.follows: Floats = np.einsum("tsc,ts->ct", self.fitting, self.suit).copy()
        """[card, top]: whether both are plain and the card fits."""


deck_arrays = cache(DeckArrays)
