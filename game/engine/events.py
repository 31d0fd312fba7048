"""What happened when an action was applied, in order."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from .cards import Card, Suit
from .scoring import Outcome

DrawCause = Literal["turn", "debt", "missed_call"]


@dataclass(frozen=True, slots=True)
class Opened:
    """The deal is done and `card` starts the pile."""

    card: Card


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card
    named: Suit | None


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    count: int
    cause: DrawCause
    cards: tuple[Card, ...]
    """Empty for everyone but the player who drew."""


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class Called:
    seat: int


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int


@dataclass(frozen=True, slots=True)
class Reversed:
    direction: int


@dataclass(frozen=True, slots=True)
class Owed:
    """`seat` now owes `debt` cards in all."""

    seat: int
    debt: int


@dataclass(frozen=True, slots=True)
class Recycled:
    """All of the pile but its top card, `count` cards, became the stock. Precedes its `Drew`."""

    count: int


@dataclass(frozen=True, slots=True)
class Ended:
    outcome: Outcome


Event = Opened | Played | Drew | Passed | Called | Skipped | Reversed | Owed | Recycled | Ended


def seen_by(events: Iterable[Event], seat: int | None) -> tuple[Event, ...]:
    """`events` as `seat` may know them. `None` is an onlooker, who sees no one's draws."""
    return tuple(
        [
            Drew(event.seat, event.count, event.cause, ())
            if type(event) is Drew and event.seat != seat
            else event
            for event in events
        ]
    )
