"""A round played forward quickly, for searches, training and benchmarks."""

from ..engine import PASS, Action, Move, State, apply, interjections, view
from .clues import Clues, Position
from .normal import normal_choice, prompt_answer
from .tactics import calling_first, jumps_in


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
        if answer := prompt_answer(self.state):
            self.apply(answer)
        if action not in self.state.legal:  # the cards of a catch were the last that could be drawn
            return
        first = calling_first(self.state.legal, action)
        if first is not action:
            self.apply(first)
        self.apply(action)

    def make(self, move: Move) -> None:
        """Apply all of `move`, with the call and the end of a run where they are due."""
        for action in move.actions:
            self.choose(action)
        if self.state.run and PASS in self.state.legal:
            self.apply(PASS)

    def let_anyone_jump_in(self) -> bool:
        """Everyone is equally quick, so the nearest in the direction of play gets there first."""
        state, players = self.state, self.state.rules.players
        for places in range(1, players if state.open_to.jump_in else 0):
            seat = (state.turn + places * state.direction) % players
            for action in interjections(state, seat):
                if action.card and jumps_in(view(state, seat)):
                    self.apply(action.by(seat))
                    return True
        return False

    def play_as_normal(self) -> None:
        self.apply(normal_choice(self.state))

    def position(self, seat: int) -> Position:
        """What `seat` knows now. Its clues change with the next move: see `snapshot`."""
        seen = view(self.state, seat)
        return Position(seen, self.clues.as_seen_by(seen))

    def snapshot(self, seat: int) -> Position:
        """What `seat` knows now, to keep."""
        seen, clues = self.position(seat)
        return Position(seen, clues.copy())
