"""A screen's only way to a match, whether its host is in this process or elsewhere."""

from collections.abc import Sequence
from typing import Protocol

from ...coach import Hint
from ...engine import Action, Event
from .view import Request, TableView, TimeLeft


class Client(Protocol):
    @property
    def view(self) -> TableView:
        """The same object until something changes."""

    @property
    def time_left(self) -> TimeLeft | None:
        """The view's, counted down to this moment."""

    def take_events(self) -> tuple[Event, ...]:
        """What has happened since the last call. Undo and redo have no events."""

    def submit(self, action: Action) -> None:
        """Take the viewer's action. Raises IllegalAction."""

    def request(self, request: Request) -> None:
        """Does nothing unless the view allows it."""

    def hint(self) -> Hint | None: ...


class ChainClient(Client, Protocol):
    """Of a chain table, where a turn is laid out first and then played whole."""

    def submit_turn(self, actions: Sequence[Action]) -> None:
        """Takes them all, or raises IllegalAction and takes none."""
