"""The tricks, each with the cards that it may be used on. `chain_turns.py` has what they do."""

from collections.abc import Callable, Iterable

from ..cards import FRENCH_CARDS, FRENCH_SUITS, Card, are_neighbors, parse_card

MOST_TRICKS = 2
PEEKED = 5
PARCEL = DIPPED = 3

Cards = tuple[Card, ...]
Choices = Callable[[Cards, Cards], Iterable[Cards]]
"""From the hand and the host's open cards. Two cards are one in the hand, and what it becomes."""


def _no_card(hand: Cards, face_up: Cards) -> Iterable[Cards]:
    return [()]


def _changing(into: Callable[[Card], Iterable[Card]]) -> Choices:
    return lambda hand, face_up: [(a, b) for a in hand for b in into(a) if b is not a]


TRICKS: dict[str, Choices] = {
    "redraw": _no_card,
    "repaint": _changing(lambda card: [parse_card(card.rank + suit) for suit in FRENCH_SUITS]),
    "shift": _changing(lambda card: [b for b in FRENCH_CARDS if are_neighbors(card, b)]),
    "conjure": _changing(lambda card: [parse_card(f"8{card.suit}")]),
    "twin": lambda hand, face_up: [(card,) for card in hand],
    "pickpocket": lambda hand, face_up: [(card,) for card in face_up],
    "lucky_dip": _no_card,
    "peek": _no_card,
    "extra_turn": _no_card,
    "drumroll": _no_card,
    "lullaby": _no_card,
    "parcel": _no_card,
}
