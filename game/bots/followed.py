"""A round played forward quickly, for searches, training and benchmarks."""

from ..engine import PASS, Action, Move, State, apply, view
from .clues import Clues, Position
from .normal import normal_choice
from .tactics import calling_first


class FollowedRound:
    """A state and its clues, which are updated move by move instead of read again from the log."""

    def __init__(self, state: State, clues: Clues | None = None) -> None:
        self.state = state
        self.clues = clues.copy() if clues else Clues.of(view(state, state.turn))

    def apply(self, action: Action) -> None:
        self.state, events = apply(self.state, action)
        self.clues.note(events, in_a_run=bool(self.state.run))

    def choose(self, action: Action) -> None:
        """Apply `action`, after the call if one is due."""
        first = calling_first(self.state.legal, action)
        if first is not action:
            self.apply(first)
        self.apply(action)

    def make(self, move: Move) -> None:
        """Apply all of `move`, with the call and the end of a run where they are due."""
        for action in move.actions:
            self.choose(action)
        if self.state.run:
            self.apply(PASS)

    def play_as_normal(self) -> None:
        self.apply(normal_choice(self.state))

    def position(self, seat: int) -> Position:
        """What `seat` knows now. Its clues change with the next move: see `snapshot`."""
        return Position(view(self.state, seat), self.clues)

    def snapshot(self, seat: int) -> Position:
        """What `seat` knows now, to keep."""
        return Position(self.position(seat).view, self.clues.copy())
