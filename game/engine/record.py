"""A round as its rules, seed and actions: enough to replay it exactly."""

from collections.abc import Iterator
from typing import NamedTuple

from .actions import Action
from .dealing import deal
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

    def final_state(self) -> State:
        """The last of `states`, without copying the growing log at every action."""
        state = deal(self.rules, self.seed, self.round_number, self.scores)
        log = [*state.log]
        for action in self.actions:
            state, events = apply(state._replace(log=()), action)
            log += events
        return state._replace(log=tuple(log))
