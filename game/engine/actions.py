"""What a player can do, and its notation. Like cards, each action exists once.

>>> action = parse_action("8S:H")
>>> action.card, action.suit_after is Suit.HEARTS
(8S, True)
"""

from collections.abc import Iterable
from typing import Final, Literal

from .cards import DECKS, Card, Suit

Kind = Literal["play", "draw", "pass", "call"]


class Action:
    __slots__ = ("_notation", "card", "kind", "suit", "suit_after")

    def __init__(self, kind: Kind, card: Card | None = None, suit: Suit | None = None) -> None:
        self.kind: Final = kind
        self.card: Final = card
        self.suit: Final = suit
        """The suit that a wild names."""
        self.suit_after: Final = suit or (card.suit if card else None)
        """The suit in play after it. None leaves that as it was."""
        self._notation = f"{card}:{suit}" if suit else str(card or kind)

    def __repr__(self) -> str:
        return self._notation

    def __reduce__(self) -> tuple[object, ...]:
        return parse_action, (str(self),)


DRAW = Action("draw")
PASS = Action("pass")
CALL = Action("call")

_PLAYS = {
    (card, suit): Action("play", card, suit)
    for deck in DECKS.values()
    for card in deck.pack
    for suit in (None, *deck.suits)
}
_BY_NOTATION = {str(action).lower(): action for action in (DRAW, PASS, CALL, *_PLAYS.values())}


def play(card: Card, suit: Suit | None = None) -> Action:
    """The action that plays `card`, naming `suit` if it is a wild."""
    return _PLAYS[card, suit]


def parse_action(text: str) -> Action:
    """The action written as `7D`, `8S:H` or `draw`, in any case. Raises ValueError if none."""
    if text.lower() not in _BY_NOTATION:
        raise ValueError(f"{text[:20]!r} is not an action")
    return _BY_NOTATION[text.lower()]


def write_actions(actions: Iterable[Action]) -> str:
    return " ".join(map(str, actions))
