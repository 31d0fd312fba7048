"""What one seat may know. Computers and the table get a view and nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from .actions import Action
from .cards import Card, Suit
from .events import Event, seen_by
from .legal import with_legal_actions
from .rules import MAX_RECYCLES, Rules
from .scoring import Outcome
from .state import Cards, Setup, State


class View(NamedTuple):
    """Built up from public facts and one hand, never cut down from a state.

    Fields that share a name with a state's mean the same.
    """

    rules: Rules
    seat: int
    hand: Cards
    counts: tuple[int, ...]
    stock_count: int
    pile: Cards
    suit: Suit
    turn: int
    direction: int
    debt: int
    drawn: bool
    called: bool
    passes: int
    recycles: int
    first: int
    scores: tuple[int, ...]
    log: tuple[Event, ...]
    outcome: Outcome | None
    legal: tuple[Action, ...]
    """Empty unless it is this seat's turn."""

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def recycles_left(self) -> int:
        return MAX_RECYCLES - self.recycles if self.rules.recycle else 0


def view(state: State, seat: int) -> View:
    return View(
        state.rules,
        seat,
        state.hands[seat],
        tuple(map(len, state.hands)),
        len(state.stock),
        state.pile,
        state.suit,
        state.turn,
        state.direction,
        state.debt,
        state.drawn,
        state.called,
        state.passes,
        state.recycles,
        state.setup.first,
        state.setup.scores,
        seen_by(state.log, seat),
        state.outcome,
        state.legal if seat == state.turn else (),
    )


def suppose(seen: View, hands: Sequence[Cards], stock: Cards, seed: int) -> State:
    """The state that `seen` would be a view of, if the hidden cards lay as given.

    This is how a search guesses at the hidden cards. `seed` drives any later recycling.
    """
    return with_legal_actions(
        State(
            setup=Setup(seen.rules, seed, 0, seen.first, seen.scores, 0),
            hands=tuple(hands),
            stock=stock,
            pile=seen.pile,
            suit=seen.suit,
            turn=seen.turn,
            direction=seen.direction,
            debt=seen.debt,
            drawn=seen.drawn,
            called=seen.called,
            passes=seen.passes,
            recycles=seen.recycles,
            old_events=seen.log,
            new_events=(),
            outcome=seen.outcome,
            legal=(),
        )
    )
