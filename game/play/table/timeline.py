"""A round's snapshots and a cursor. Undo and redo only move the cursor."""

from typing import NamedTuple

from ...engine import Action, Event, Record, State, apply


class _Move(NamedTuple):
    action: Action
    chosen: bool
    """Whether a person chose it. Undo stops at these."""
    after: State


class Timeline:
    def __init__(self, record: Record) -> None:
        """Start at the end of `record`, which undo can't reach into. Raises IllegalAction."""
        self._opening, self._start = record, record.final_state()
        self._moves: list[_Move] = []
        self._cursor = 0

    @property
    def state(self) -> State:
        return self._moves[self._cursor - 1].after if self._cursor else self._start

    @property
    def action_count(self) -> int:
        return len(self._opening.actions) + self._cursor

    @property
    def record(self) -> Record:
        actions = tuple([move.action for move in self._moves[: self._cursor]])
        return self._opening._replace(actions=self._opening.actions + actions)

    def push(self, action: Action, chosen: bool) -> tuple[Event, ...]:
        state, events = apply(self.state, action)
        self._moves[self._cursor :] = [_Move(action, chosen, state)]
        self._cursor += 1
        return events

    @property
    def can_undo(self) -> bool:
        return any(move.chosen for move in self._moves[: self._cursor])

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._moves)

    def undo(self) -> None:
        """Go back to just before the last chosen action."""
        self._cursor = max(n for n in range(self._cursor) if self._moves[n].chosen)

    def redo(self) -> None:
        """Take the next action again, with all that followed from it by itself."""
        later = range(self._cursor + 1, len(self._moves))
        self._cursor = next((n for n in later if self._moves[n].chosen), len(self._moves))
