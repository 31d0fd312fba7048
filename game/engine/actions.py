"""What a player can do, and its notation. Like cards, each action exists once.

>>> action = parse_action("8S:H")
>>> action.card, action.suit.word
(8S, 'hearts')
"""

from dataclasses import dataclass
from typing import Literal

from .cards import DECKS, Card, Suit


class IllegalAction(Exception):
    """A well-formed action that the rules forbid here. Its text tells a player why."""


@dataclass(frozen=True, slots=True, eq=False)
class Action:
    kind: Literal["play", "draw", "pass", "call"]
    card: Card | None = None
    suit: Suit | None = None
    """The suit that a wild names."""

    def __repr__(self) -> str:
        if self.card is None:
            return self.kind
        return f"{self.card}:{self.suit}" if self.suit else str(self.card)

    def __reduce__(self) -> tuple[object, ...]:
        return parse_action, (str(self),)


DRAW = Action("draw")
PASS = Action("pass")
CALL = Action("call")

_PLAYS = {
    (card, suit): Action("play", card, suit)
    for deck in DECKS.values()
    for card in deck.kinds
    for suit in (None, *(deck.suits if card.wild else ()))
}
_BY_NOTATION = {str(action).lower(): action for action in (DRAW, PASS, CALL, *_PLAYS.values())}


def play(card: Card, suit: Suit | None = None) -> Action:
    """The action that plays `card`, naming `suit` if it is a wild."""
    return _PLAYS[card, suit]


def parse_action(text: str) -> Action:
    """The action written as `7D`, `8S:H` or `draw`, in any case. Raises ValueError if none."""
    if text.lower() not in _BY_NOTATION:
        raise ValueError(f"{text[:20]!r} is not an action.")
    return _BY_NOTATION[text.lower()]
