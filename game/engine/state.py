"""A round at one moment. States are immutable, so keeping one is all that undo needs."""

from typing import NamedTuple

from .actions import Action
from .cards import Card, Suit
from .events import Event
from .rules import Rules
from .scoring import Outcome

Cards = tuple[Card, ...]


class Setup(NamedTuple):
    """What stays the same for a whole round."""

    rules: Rules
    seed: int
    round_number: int
    first: int
    """The seat that plays first."""
    scores: tuple[int, ...]
    """The match's scores before this round."""
    opening_shuffles: int
    """Shuffles used by the deal. With the recycles so far, this is the whole random state."""


class State(NamedTuple):
    setup: Setup
    hands: tuple[Cards, ...]
    """Each in the order that its cards arrived."""
    stock: Cards
    """Top card first."""
    pile: Cards
    """Top card last."""
    suit: Suit
    """The suit in play."""
    turn: int
    direction: int
    """1 for clockwise, -1 for counterclockwise."""
    debt: int
    """Cards that the player to move owes."""
    drawn: bool
    """Whether the player to move has drawn this turn."""
    called: bool
    """Whether the player to move has called "Last card!" this turn."""
    passes: int
    """Players in a row who passed without drawing."""
    recycles: int
    old_events: tuple[Event, ...]
    new_events: tuple[Event, ...]
    """The log's short end, so that a move needn't copy all the rest."""
    outcome: Outcome | None
    legal: tuple[Action, ...]

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def log(self) -> tuple[Event, ...]:
        return self.old_events + self.new_events

    def hand(self, seat: int) -> Cards:
        return self.hands[seat]
