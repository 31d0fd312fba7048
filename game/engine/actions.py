"""What a player can do, and its notation. Like cards, each action exists once.

>>> action = parse_action("8S:H")
>>> action.card, action.suit_after is Suit.HEARTS
(8S, True)
>>> CATCH.by(2), parse_action("2/catch").actor
(2/catch, 2)
"""

from collections.abc import Iterable
from functools import cache
from typing import Final, Literal

from .cards import DECKS, Card, Suit, parse_card
from .chains.tricks import TRICKS

Kind = Literal["play", "draw", "pass", "call", "catch", "challenge", "swap", "trade", "trick"]

MOST_SEATS = 8


class Action:
    __slots__ = (
        "_notation",
        "actor",
        "card",
        "kind",
        "plain",
        "subjects",
        "suit",
        "suit_after",
        "target",
        "trick",
    )

    def __init__(
        self,
        kind: Kind,
        card: Card | None = None,
        suit: Suit | None = None,
        target: int | None = None,
        actor: int | None = None,
        trick: str | None = None,
        subjects: tuple[Card, ...] = (),
    ) -> None:
        self.kind: Final = kind
        self.card: Final = card
        self.suit: Final = suit
        """The suit that a wild names."""
        self.suit_after: Final = suit or (card.suit if card else None)
        """The suit in play after it. None leaves that as it was."""
        self.target: Final = target
        """The seat that a swap is with."""
        self.actor: Final = actor
        """The seat that takes it out of turn. None is whoever is to move."""
        self.trick: Final = trick
        self.subjects: Final = subjects
        """The cards that a trade or a trick works on."""
        parts = card or trick or kind, suit, target, *subjects
        notation = ":".join(str(part) for part in parts if part is not None)
        self._notation: str = notation if actor is None else f"{actor}/{notation}"
        self.plain: Final[Action] = self if actor is None else _BY_NOTATION[notation.lower()]
        """The same, with no actor."""

    def by(self, seat: int) -> Action:
        """As a record has it, when a seat takes it out of turn."""
        return _by(self.plain, seat)

    def __repr__(self) -> str:
        return self._notation

    def __reduce__(self) -> tuple[object, ...]:
        return parse_action, (str(self),)


DRAW = Action("draw")
PASS = Action("pass")
CALL = Action("call")
CATCH = Action("catch")
CHALLENGE = Action("challenge")
SWAPS = tuple(Action("swap", target=seat) for seat in range(MOST_SEATS))

_PLAYS = {
    (card, suit): Action("play", card, suit)
    for deck in DECKS.values()
    for card in deck.pack
    for suit in (None, *deck.suits)
}
_BY_NOTATION: dict[str, Action] = {
    str(action).lower(): action
    for action in (DRAW, PASS, CALL, CATCH, CHALLENGE, *SWAPS, *_PLAYS.values())
}
_ACTORS = {str(seat): seat for seat in range(MOST_SEATS)}


@cache
def _by(action: Action, seat: int) -> Action:
    return Action(action.kind, action.card, action.suit, action.target, seat)


def play(card: Card, suit: Suit | None = None) -> Action:
    """The action that plays `card`, naming `suit` if it is a wild."""
    return _PLAYS[card, suit]


@cache
def trade(card: Card) -> Action:
    return Action("trade", subjects=(card,))


@cache
def trick(name: str, cards: tuple[Card, ...], /) -> Action:
    return Action("trick", trick=name, subjects=cards)


def parse_action(text: str) -> Action:
    """The action written as `7D`, `8S:H`, `2/5R` or `twin:7D`, in any case. Raises ValueError."""
    if found := _at_a_chain_table(text):
        return found
    actor, slash, plain = text.lower().rpartition("/")
    if plain not in _BY_NOTATION or (slash and actor not in _ACTORS):
        raise ValueError(f"{text[:20]!r} is not an action")
    return _BY_NOTATION[plain].by(_ACTORS[actor]) if slash else _BY_NOTATION[plain]


def _at_a_chain_table(text: str) -> Action | None:
    name, *cards = text.lower().split(":")
    if name == "trade" and len(cards) == 1:
        return trade(parse_card(cards[0].upper()))
    if name in TRICKS and len(cards) <= 2:
        return trick(name, tuple(parse_card(card.upper()) for card in cards))
    return None


def write_actions(actions: Iterable[Action]) -> str:
    return " ".join(map(str, actions))
