"""The client of a host in this process, for everyone who shares this screen."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...coach import Hint, hint
from ...engine import Action, Event, IllegalAction, Refusal
from .host import Host
from .view import Request, TableView, TimeLeft


class LocalClient:
    """It shows one person's side at a time, and covers the hand while the screen changes hands."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self._events: list[Event] = []
        self._watched = True
        self._round_number = -1
        self._viewer, self._handing_over = host.match.plan.people[0], False
        host.on_change["client"] = self._follow
        self._follow(())

    @property
    def time_left(self) -> TimeLeft | None:
        return self.host.time_left

    def take_events(self) -> tuple[Event, ...]:
        events, self._events = self._events, []
        return tuple(events)

    def submit(self, action: Action) -> None:
        if self.view.cover:
            raise IllegalAction(Refusal.COVERED)
        self.host.submit(self._viewer, action)

    def submit_turn(self, actions: Sequence[Action]) -> None:
        self.host.submit_turn(self._viewer, actions)

    def request(self, request: Request) -> None:
        if request is Request.UNCOVER:
            self._handing_over = False
            self._follow(())
        elif request in self.view.allowed:
            self.host.request(request)

    def hint(self) -> Hint | None:
        if Request.HINT not in self.view.allowed:
            return None
        self.host.request(Request.HINT)
        return hint(self.view.round)

    def set_watched(self, watched: bool) -> None:
        """Whether the table is in front of the player, in a window that has the focus."""
        if watched != self._watched:
            self._watched = watched
            self._follow(())

    def _follow(self, events: tuple[Event, ...]) -> None:
        host = self.host
        self._events += events
        self._choose_viewer()
        host.away = self._handing_over or not self._watched
        if host.table_covered or self._handing_over:
            seen = host.view_for(None, beside=self._viewer)
            uncover = {Request.UNCOVER} if self._handing_over else set()
            self.view: TableView = replace(
                seen, cover=seen.cover or "hand", allowed=seen.allowed | uncover
            )
        else:
            self.view = host.view_for(self._viewer)

    def _choose_viewer(self) -> None:
        """Only a person who is still playing sees a hand, and only their own."""
        host, match = self.host, self.host.match
        state, people = match.state, match.people_in
        new_round, self._round_number = match.round_number != self._round_number, match.round_number
        if match.round_over or not people:
            self._handing_over = False
            return
        players = state.rules.players
        next_up = min(people, key=lambda seat: (seat - state.turn) * state.direction % players)
        others_turn = host.mover != "computer" and next_up != self._viewer
        if new_round or others_turn or self._viewer not in people:
            self._viewer, self._handing_over = next_up, len(match.plan.people) > 1
