"""A round at one moment. States are immutable, so keeping one is all that undo needs."""

from enum import StrEnum
from typing import NamedTuple

from .actions import Action
from .cards import Card, Suit
from .chains.parts import Progress
from .events import Event
from .rules import Effect, Rules
from .scoring import Outcome
from .seat_rules import SeatRules

Cards = tuple[Card, ...]


class Phase(StrEnum):
    """How far the player to move has come in their turn."""

    START = "start"
    OWING = "owing"
    """The turn began with a debt."""
    STOPPED = "stopped"
    """The turn began with a skip, which may be answered."""
    PAID = "paid"
    """A debt has been taken, and a card may still be played."""
    DRAWN = "drawn"
    RUN = "run"
    """A card is down, and more of its rank may follow."""
    SEQUENCE = "sequence"
    """As a run, but the next rank in its suit may follow too."""
    SWAPPING = "swapping"
    """A swap card is down, and a seat must be chosen."""
    CHAIN = "chain"
    """At a chain table: a card is down, and any that links to it may follow."""
    TRADING = "trading"
    """At a chain table: cards are being put under the stock, until a draw replaces them."""
    OVER = "over"


class DrawFour(NamedTuple):
    """All that is public of a wild +4. Whether it was a bluff lies in its player's hand."""

    seat: int
    suit: Suit
    """The one in play before it."""
    kept: int
    """How many cards its player was left with. Any more came later."""


class OpenTo(NamedTuple):
    """What the last card allows, besides the next move."""

    catch: int | None = None
    """The seat that is exposed."""
    jump_in: bool = False
    challenge: DrawFour | None = None


NOTHING = OpenTo()


class RoundSetup(NamedTuple):
    """What stays the same for a whole round."""

    rules: Rules
    seed: int
    round_number: int
    first: int
    """The seat that plays first."""
    scores: tuple[int, ...]
    """The match's scores before this round."""


class State(NamedTuple):
    setup: RoundSetup
    seat_rules: tuple[SeatRules, ...]
    hands: tuple[Cards, ...]
    """Each in the order that its cards arrived."""
    stock: Cards
    """Top card first."""
    pile: Cards
    """Top card last."""
    suit: Suit
    rank: str | None
    """The rank in play: the top card's, unless that was played as a wild."""
    turn: int
    shuffles: int
    """How many the round has had. With the seed, this is the whole random state."""
    log: tuple[Event, ...]
    direction: int = 1
    """1 for clockwise, -1 for counterclockwise."""
    phase: Phase = Phase.START
    run: Cards = ()
    """The cards played so far in this turn, or in a sequence since it last changed rank."""
    called: bool = False
    """Whether the player to move has called "Last card!" this turn."""
    debt: int = 0
    last_draw: Effect | None = None
    """The effect of the last draw card played."""
    passes: int = 0
    """Players in a row who passed without drawing or playing."""
    recycles: int = 0
    """How many have been used of those last granted."""
    outcome: Outcome | None = None
    open_to: OpenTo = NOTHING
    given_up: tuple[tuple[Cards, ...], ...] = ()
    """Every hand, just before each of the last few times that hands moved."""
    progress: Progress | None = None
    """At a chain table."""
    legal: tuple[Action, ...] = ()
    """The moves of the player to move. `legal_actions` adds what any seat may interject."""

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def top(self) -> Card:
        return self.pile[-1]

    def hand(self, seat: int) -> Cards:
        return self.hands[seat]
