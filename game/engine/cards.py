"""Suits, cards and the two decks.

Each kind of card exists once, so cards compare by identity and two copies are the same object.

>>> card = parse_card("10H")
>>> card.name, card.penalty
('ten of hearts', 10)
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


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

    @property
    def word(self) -> str:
        return self.name.lower()


FRENCH_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
COLOR_SUITS = (Suit.RED, Suit.YELLOW, Suit.GREEN, Suit.BLUE)

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten"
RANK_WORDS = {str(number): word for number, word in enumerate(_NUMBER_WORDS.split())} | {
    "A": "ace",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "skip": "skip",
    "rev": "reverse",
    "+2": "draw two",
    "wild": "wild",
    "wild+4": "wild draw four",
}


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    rank: str
    suit: Suit | None
    wild: bool
    penalty: int
    order: int
    """Place among its deck's kinds of card, in deck order, from 0."""

    @property
    def name(self) -> str:
        rank = RANK_WORDS[self.rank]
        if self.suit is None:
            return rank
        if self.suit in COLOR_SUITS:
            return f"{self.suit.word} {rank}"
        return f"{rank} of {self.suit.word}"

    def __repr__(self) -> str:
        return f"{self.rank}{self.suit or ''}"

    def __reduce__(self) -> tuple[object, ...]:
        # A copied or pickled card must come back as the one card of its kind.
        return parse_card, (str(self),)


@dataclass(frozen=True, slots=True)
class Deck:
    suits: tuple[Suit, ...]
    kinds: tuple[Card, ...]
    """One of each card, in deck order."""
    cards: tuple[Card, ...]
    """The whole deck, in deck order, copies side by side."""


def _deck(suits: tuple[Suit, ...], rows: list[tuple[str, Suit | None, bool, int, int]]) -> Deck:
    """Build a deck from rows of rank, suit, wild, penalty and copies."""
    kinds = tuple(Card(*row[:4], order) for order, row in enumerate(rows))
    return Deck(suits, kinds, tuple(card for card in kinds for _ in range(rows[card.order][4])))


_FRENCH_PENALTIES = (
    {"A": 1} | {str(n): n for n in range(2, 11)} | {"8": 50, "J": 10, "Q": 10, "K": 10}
)
_COLOR_PENALTIES = {str(n): n for n in range(10)} | {"skip": 20, "rev": 20, "+2": 20}

DECKS = {
    "french": _deck(
        FRENCH_SUITS,
        [
            (rank, suit, rank == "8", penalty, 1)
            for suit in FRENCH_SUITS
            for rank, penalty in _FRENCH_PENALTIES.items()
        ],
    ),
    "colors": _deck(
        COLOR_SUITS,
        [
            *(
                (rank, suit, False, penalty, 1 if rank == "0" else 2)
                for suit in COLOR_SUITS
                for rank, penalty in _COLOR_PENALTIES.items()
            ),
            ("wild", None, True, 50, 4),
            ("wild+4", None, True, 50, 4),
        ],
    ),
}

_BY_NOTATION = {str(card): card for deck in DECKS.values() for card in deck.kinds}


def parse_card(text: str) -> Card:
    """The card written as `10H`, `skipG` or `wild+4`. Raises ValueError for anything else."""
    if text not in _BY_NOTATION:
        raise ValueError(f"{text[:20]!r} is not a card.")
    return _BY_NOTATION[text]


def penalty(hand: Iterable[Card]) -> int:
    return sum([card.penalty for card in hand])
