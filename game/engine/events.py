"""What happened when an action was applied. Every event is public: a draw gives only a count."""

from dataclasses import dataclass
from typing import Literal

from .cards import Card, Suit
from .perks import Perk
from .scoring import Outcome

DrawCause = Literal["turn", "debt", "missed_call", "new_level"]


class Event:
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Opened(Event):
    """The deal is done and `card` starts the pile."""

    card: Card


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: Card
    named: Suit | None
    wild: bool = False
    """As it was played. In Countdown what is wild changes in the course of a round."""


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int
    count: int
    cause: DrawCause


@dataclass(frozen=True, slots=True)
class Passed(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Stopped(Event):
    """`seat` ended a run while it still held a card of the rank."""

    seat: int


@dataclass(frozen=True, slots=True)
class Called(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Skipped(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Reversed(Event):
    direction: int


@dataclass(frozen=True, slots=True)
class WentAgain(Event):
    """An again card gave `seat` a fresh turn."""

    seat: int


@dataclass(frozen=True, slots=True)
class Owed(Event):
    """`seat` starts a turn owing `debt` cards in all."""

    seat: int
    debt: int


@dataclass(frozen=True, slots=True)
class Canceled(Event):
    """`seat` wiped out a debt of `debt` cards."""

    seat: int
    debt: int


@dataclass(frozen=True, slots=True)
class ReachedLevel(Event):
    """`seat` got rid of a hand in Countdown. Precedes the `Drew` of the next."""

    seat: int
    level: int


@dataclass(frozen=True, slots=True)
class Recycled(Event):
    """All of the pile but its top card, `count` cards, became the stock. Precedes its `Drew`."""

    count: int


@dataclass(frozen=True, slots=True)
class UsedPerk(Event):
    """A perk of `seat`'s made a difference."""

    seat: int
    perk: Perk


@dataclass(frozen=True, slots=True)
class Ended(Event):
    outcome: Outcome
