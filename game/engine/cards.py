"""Suits, cards and decks. What a card costs or does is up to the rules.

Each kind of card exists once, so cards compare by identity and two copies are the same object.

>>> card = parse_card("10H")
>>> card.rank, card.suit is Suit.HEARTS
('10', True)
"""

from enum import StrEnum
from itertools import pairwise
from typing import Final, NamedTuple


class Suit(StrEnum):
    """A suit of the french deck, or a color. Its value is its letter in the notation."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    RED = "R"
    YELLOW = "Y"
    GREEN = "G"
    BLUE = "B"


FRENCH_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
COLOR_SUITS = (Suit.RED, Suit.YELLOW, Suit.GREEN, Suit.BLUE)
FRENCH_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
COLOR_RANKS = (*"0123456789", "skip", "rev", "+2")


_NEIGHBORS = {
    "french": {*pairwise((*FRENCH_RANKS, "A"))},
    "colors": {*pairwise(COLOR_RANKS[:10])},
}


class Card:
    __slots__ = ("order", "rank", "suit")

    def __init__(self, rank: str, suit: Suit | None, order: int) -> None:
        self.rank: Final = rank
        self.suit: Final = suit
        self.order: Final = order
        """Its place in deck order, from 0, among the french or else the colored kinds of card."""

    def __repr__(self) -> str:
        return f"{self.rank}{self.suit or ''}"

    def __reduce__(self) -> tuple[object, ...]:
        # A copied or pickled card must come back as the one card of its kind.
        return parse_card, (str(self),)


def are_neighbors(card: Card, other: Card) -> bool:
    """Whether they share a suit and are next in rank. An ace is next to the king too."""
    if card.suit is not other.suit:
        return False
    pairs = _NEIGHBORS["colors" if card.suit in COLOR_SUITS else "french"]
    return (card.rank, other.rank) in pairs or (other.rank, card.rank) in pairs


def _kinds(suits: tuple[Suit, ...], ranks: tuple[str, ...], *suitless: str) -> tuple[Card, ...]:
    faces = [*((rank, suit) for suit in suits for rank in ranks), *((r, None) for r in suitless)]
    return tuple(Card(rank, suit, order) for order, (rank, suit) in enumerate(faces))


FRENCH_CARDS = _kinds(FRENCH_SUITS, FRENCH_RANKS, "joker")
COLOR_CARDS = _kinds(COLOR_SUITS, COLOR_RANKS, "wild", "wild+4")
ALL_CARDS = FRENCH_CARDS + COLOR_CARDS
JOKER = FRENCH_CARDS[-1]


class Deck(NamedTuple):
    suits: tuple[Suit, ...]
    ranks: tuple[str, ...]
    pack: dict[Card, int]
    """How many of each card one pack has, in deck order, jokers included."""


def _french(ranks: tuple[str, ...]) -> Deck:
    pack = {card: 1 for card in FRENCH_CARDS if card.rank in ranks}
    return Deck(FRENCH_SUITS, ranks, pack | {JOKER: 2})


_COLORS_PACK = {c: 4 if c.suit is None else 1 if c.rank == "0" else 2 for c in COLOR_CARDS}

DECKS = {
    "french": _french(FRENCH_RANKS),
    "short": _french(("A", *FRENCH_RANKS[6:])),
    "colors": Deck(COLOR_SUITS, COLOR_RANKS, _COLORS_PACK),
}

_BY_NOTATION = {str(card): card for card in ALL_CARDS}


def parse_card(text: str) -> Card:
    """The card written as `10H`, `skipG` or `wild+4`. Raises ValueError for anything else."""
    if text not in _BY_NOTATION:
        raise ValueError(f"{text[:20]!r} is not a card")
    return _BY_NOTATION[text]
