"""A recorded round as a client that can be wound to any action, with every card face up."""

from itertools import accumulate

from ..bots.habits import narrowed
from ..coach import Hint
from ..coach.surprises import Surprise, surprise
from ..engine import Action, Card, Event, IllegalAction, Refusal, State, onlookers_view, view
from .modes.arcade.hosts import HOSTS
from .profile.records import RecordFile
from .table.view import Request, TableView


class Replay:
    time_left = None

    def __init__(self, file: RecordFile) -> None:
        self.file, self.record, self._plan = file, file.record, file.plan
        self.seat = self._plan.people[0] if file.seat is None else file.seat
        self._states = [*self.record.steps()]
        self._log = tuple(event for state in self._states for event in state.log)
        self._log_ends = [*accumulate(len(state.log) for state in self._states)]
        self.end = len(self.record.actions)
        self.at = 0
        """How many actions have been taken."""
        self._events: tuple[Event, ...] = ()
        self.view = self._view()

    def go_to(self, action: int) -> None:
        """Only a single step forward has events to show."""
        before, self.at = self.at, max(0, min(action, self.end))
        if self.at != before:
            self._events = self._states[self.at].log if self.at == before + 1 else ()
            self.view = self._view()

    @property
    def stock(self) -> tuple[Card, ...]:
        return self._states[self.at].stock

    @property
    def surprise(self) -> tuple[int, Surprise] | None:
        """Who took the last action, and why, if it was a computer's and looks odd."""
        if not self.at:
            return None
        state, action = self._state_at(self.at - 1), self.record.actions[self.at - 1]
        player, seen = self.file.players[state.turn], view(state, state.turn)
        if player.is_person or state.progress:
            return None
        habit = HOSTS[player.character].habit if self.file.habits and player.character else None
        # A habit is to blame if it ruled out every choice that would have looked ordinary.
        left = narrowed(seen, habit).legal if habit else ()
        by_habit = 0 < len(left) < len(seen.legal) and all(surprise(seen, a, "easy") for a in left)
        found = surprise(seen, action, player.controller, by_habit)
        return (state.turn, found) if found else None

    def _state_at(self, action: int) -> State:
        return self._states[action]._replace(log=self._log[: self._log_ends[action]])

    def _view(self) -> TableView:
        plan, state = self._plan, self._state_at(self.at)
        return TableView(
            revision=self.at,
            title=plan.title,
            mode_name=plan.mode_name,
            game=plan.game,
            has_house_rules=plan.has_house_rules,
            single_round=True,
            seed=None,
            friend=None,
            day=None,
            players=plan.players,
            round_number=self.file.round,
            round=onlookers_view(state, self.seat),
            watching=False,
            mover=None,
            allowed=frozenset(),
            paused=False,
            cover=None,
            time_left=None,
            strikes=(0,) * len(plan.players),
            out=(),
            practice=None,
            result=None,
            hands_shown=state.hands,
        )

    # As a client

    def take_events(self) -> tuple[Event, ...]:
        events, self._events = self._events, ()
        return events

    def submit(self, action: Action) -> None:
        raise IllegalAction(Refusal.ROUND_OVER)

    def request(self, request: Request) -> None:
        """A replay allows none."""

    def hint(self) -> Hint | None:
        return None
