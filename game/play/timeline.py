"""A round's snapshots and a cursor. Undo and redo only move the cursor."""

from typing import NamedTuple

from ..engine import Action, Event, Record, State, apply


class _Move(NamedTuple):
    action: Action
    chosen: bool
    """Whether a person chose it in this run. Undo stops at these."""
    after: State


class Timeline:
    def __init__(self, record: Record) -> None:
        """Start at the end of `record`. Raises IllegalAction if it doesn't replay."""
        self._start = record._replace(actions=())
        states = record.states()
        self._deal = next(states)
        self._moves = [_Move(a, False, s) for a, s in zip(record.actions, states, strict=True)]
        self.cursor = len(self._moves)
        """How many actions have been applied."""

    @property
    def state(self) -> State:
        return self._moves[self.cursor - 1].after if self.cursor else self._deal

    @property
    def record(self) -> Record:
        actions = tuple([move.action for move in self._moves[: self.cursor]])
        return self._start._replace(actions=actions)

    def push(self, action: Action, chosen: bool) -> tuple[Event, ...]:
        state, events = apply(self.state, action)
        self._moves[self.cursor :] = [_Move(action, chosen, state)]
        self.cursor += 1
        return events

    @property
    def can_undo(self) -> bool:
        return any(move.chosen for move in self._moves[: self.cursor])

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self._moves)

    def undo(self) -> None:
        """Go back to just before the last chosen action."""
        self.cursor = max(n for n in range(self.cursor) if self._moves[n].chosen)

    def redo(self) -> None:
        """Take the next action again, with all that followed from it by itself."""
        later = range(self.cursor + 1, len(self._moves))
        self.cursor = next((n for n in later if self._moves[n].chosen), len(self._moves))
