"""What happened when an action was applied. Every event is public: a draw gives only a count."""

from dataclasses import dataclass
from typing import Literal

from .cards import Card, Suit
from .chains.score import Beat
from .perks import Perk
from .scoring import Outcome

DrawCause = Literal[
    "turn", "debt", "missed_call", "new_level", "caught", "bluff", "refill", "trade", "trick"
]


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
class Exposed(Event):
    """`seat` is down to one card with no call, and can be caught."""

    seat: int


@dataclass(frozen=True, slots=True)
class CalledLate(Event):
    """While exposed, and before anyone caught them."""

    seat: int


@dataclass(frozen=True, slots=True)
class Caught(Event):
    """`seat` caught `other`. Precedes their `Drew`."""

    seat: int
    other: int


@dataclass(frozen=True, slots=True)
class JumpedIn(Event):
    """Precedes the `Played`."""

    seat: int


@dataclass(frozen=True, slots=True)
class Challenged(Event):
    """`seat` doubted the wild +4 of `other`. Precedes the loser's `Drew`."""

    seat: int
    other: int
    bluffed: bool


@dataclass(frozen=True, slots=True)
class Swapped(Event):
    seat: int
    other: int


@dataclass(frozen=True, slots=True)
class Rotated(Event):
    """By the card of `seat`, every hand went one seat on in `direction`."""

    seat: int
    direction: int


@dataclass(frozen=True, slots=True)
class FacedSkip(Event):
    """`seat` starts a turn stopped. `Skipped` follows unless they answer."""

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
class Scored(Event):
    """The player's chain is complete. This and the next four happen only at a chain table."""

    cards: tuple[Card, ...]
    beats: tuple[Beat, ...]


@dataclass(frozen=True, slots=True)
class HeldUp(Event):
    """Follows the host's `Drew`."""


@dataclass(frozen=True, slots=True)
class Traded(Event):
    """Precedes the `Drew` that replaces the cards."""

    count: int


@dataclass(frozen=True, slots=True)
class UsedTrick(Event):
    trick: str
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class LostTurns(Event):
    count: int


@dataclass(frozen=True, slots=True)
class Ended(Event):
    outcome: Outcome


def givers(event: Swapped | Rotated, players: int) -> tuple[int, ...]:
    """For each seat, the one whose hand it gets.

    >>> givers(Swapped(0, 2), 3), givers(Rotated(0, 1), 3)
    ((2, 1, 0), (2, 0, 1))
    """
    if isinstance(event, Rotated):
        return tuple((seat - event.direction) % players for seat in range(players))
    partners = {event.seat: event.other, event.other: event.seat}
    return tuple(partners.get(seat, seat) for seat in range(players))
