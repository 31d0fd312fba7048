"""The engine finishes first. This tells each change when the card that causes it lands."""

from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from ....engine import Event
from ....engine.events import Drew, Played, Swapped
from ....play.table.pacing import dealing_time
from ....play.table.view import TableView
from ...drawing import motion
from ...drawing.motion import Pace

Events = tuple[Event, ...]


class Landings:
    def __init__(self, view: TableView, on_landing: Callable[[Events, TableView], None]) -> None:
        self.shown = view
        """What the table says now: the counts, the suit, the debt and the prompt."""
        self._on_landing = on_landing
        self._time = 0.0
        self._coming: deque[tuple[float, Events, TableView]] = deque()

    def add(self, view: TableView, events: Events, pace: Pace) -> None:
        if not events:  # an undo or a pause has nothing to wait for
            self.catch_up()
        elif view.cover:  # and a hand must never outstay its owner's turn at the screen
            self.catch_up()
            unseen = self.shown.round._replace(seat=view.round.seat, hand=(), legal=())
            self.shown = replace(view, round=unseen)
        flights = {
            Played: motion.MOVE,
            Swapped: motion.MOVE,
            Drew: motion.DRAW + dealing_time(events),
        }
        flight = max((flights.get(type(event), 0) for event in events), default=0)
        self._coming.append((self._time + pace.travel(flight), events, view))
        self.step(0)

    def step(self, seconds: float) -> None:
        self._time += seconds
        while self._coming and self._coming[0][0] <= self._time:
            self._land()

    def catch_up(self) -> None:
        while self._coming:
            self._land()

    def _land(self) -> None:
        _, events, self.shown = self._coming.popleft()
        self._on_landing(events, self.shown)
