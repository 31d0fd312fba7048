"""Guesses at the hidden cards that agree with what a seat has seen."""

from collections.abc import Iterator
from random import Random

from ..bots.clues import Position, unseen_cards
from ..bots.kinds import Kinds, kinds_of
from ..bots.reading import Reading
from ..engine import MAX_SEED, Card, State, suppose

HOLDS_NAMED_SUIT = 0.8
"""How often someone who named a suit is taken to hold a card of it for that reason."""


def guesses(position: Position, random: Random) -> Iterator[State]:
    """Endless states of which `position` could be a view."""
    view, clues = position
    unseen = unseen_cards(view)
    suits = {suit: kinds_of(c for c in unseen if c.suit is suit) for suit in view.rules.suits}

    def wanted(reading: Reading) -> list[Kinds]:
        cards = list(reading.possible)
        if reading.named and random.random() < HOLDS_NAMED_SUIT:
            cards[-1] = cards[-1] & suits[reading.named] or cards[-1]
        return cards

    while True:
        left = unseen.copy()
        hands = [
            view.hand
            if seat == view.seat
            else tuple(_take(left, kinds, random) for kinds in wanted(held))
            for seat, held in enumerate(clues.readings)
        ]
        random.shuffle(left)
        yield suppose(view, hands, tuple(left), random.randint(0, MAX_SEED))


def _take(cards: list[Card], kinds: Kinds, random: Random) -> Card:
    """Remove a random card of one of these kinds, or if the clues have misled, any card."""
    place = random.randrange(len(cards))
    if not kinds >> cards[place].order & 1:
        places = [n for n, card in enumerate(cards) if kinds >> card.order & 1]
        place = random.choice(places or [place])
    return cards.pop(place)
