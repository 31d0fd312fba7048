"""A round as its rules, seed and actions: enough to replay it exactly."""

from collections.abc import Iterator
from typing import NamedTuple

from .actions import Action
from .dealing import deal
from .events import Event
from .rules import Rules
from .state import State
from .turns import apply


class Record(NamedTuple):
    rules: Rules
    seed: int
    round_number: int = 0
    scores: tuple[int, ...] = ()
    """The match's scores before this round."""
    actions: tuple[Action, ...] = ()

    def states(self) -> Iterator[State]:
        """The deal, then the state after each action. Raises IllegalAction if one doesn't fit."""
        state = deal(self.rules, self.seed, self.round_number, self.scores)
        yield state
        for action in self.actions:
            state, _ = apply(state, action)
            yield state

    def steps(self) -> Iterator[State]:
        """As `states`, but each one's log holds only what its action added.

        A round may have a million actions, and copying the growing log at each would take minutes.
        """
        state = deal(self.rules, self.seed, self.round_number, self.scores)
        yield state
        for action in self.actions:
            state, _ = apply(state._replace(log=()), action)
            yield state

    def final_state(self) -> State:
        log: list[Event] = []
        for state in self.steps():
            log += state.log
        return state._replace(log=tuple(log))
