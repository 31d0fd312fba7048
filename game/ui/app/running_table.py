"""A table that the player is at, whether its host is in this process or elsewhere."""

from collections.abc import Callable

from ...play.profile.saved_games import SavedGames
from ...play.profile.stakes import stake_in_leaving
from ...play.table.host import Host
from ...play.table.local_client import LocalClient
from ...play.table.match import Match
from ...play.table.view import Request
from ...text import say
from ..drawing.motion import Pace
from ..scenes.base import Scene
from ..scenes.context import Context
lazy from .screens import SCREENS


class RunningTable:
    depth = 0
    """How many scenes lie under its own."""
    match: Match | None = None
    """Unless another program has it."""
    keeps_screen_on = False
    needs_every_tick = False
    """Whether it goes on by itself, even while the player is away."""

    def scene(self) -> Scene:
        """For things as they now stand."""
        raise NotImplementedError

    def overlay(self) -> Scene | None:
        """What goes over its results when they first show."""
        return None

    def watch(self, watched: bool) -> None:
        """Whether its scene is in front, in a window that has the focus."""

    def tick(self, seconds: float, in_front: bool) -> None:
        raise NotImplementedError

    def pause(self) -> bool:
        """Says whether it now stands still."""
        return False

    def ask_to_leave(self, leave: Callable[[], None]) -> None:
        """Call `leave` once the player has agreed to whatever that costs."""
        raise NotImplementedError

    def close(self) -> None: ...


class LocalTable(RunningTable):
    def __init__(self, context: Context, games: SavedGames, host: Host) -> None:
        self._context, self._games = context, games
        self.host, self.match, self.client = host, host.match, LocalClient(host)
        self._screens = SCREENS[host.match.plan.mode_name]

    def scene(self) -> Scene:
        return self._screens.scene(self._context, self.client)

    def introduction(self) -> Scene | None:
        return self._screens.before_the_deal(self._context, self.client)

    def overlay(self) -> Scene | None:
        over = self.client.view.match_over
        return self._screens.after_the_match(self._context, self.client) if over else None

    def watch(self, watched: bool) -> None:
        self.client.set_watched(watched)

    def tick(self, seconds: float, in_front: bool) -> None:
        if in_front:
            settings = self._context.profile.settings
            self.host.pace = Pace.of(settings).factor
            self.host.set_automatic_pass(settings.automatic_pass)
            self.host.set_patient(settings.speed == "relaxed" or self._context.is_read_aloud())
            self.host.tick(seconds)

    def pause(self) -> bool:
        if not (self.host.paused or self.host.match.over):
            self.client.request(Request.PAUSE)
        return self.host.paused

    def ask_to_leave(self, leave: Callable[[], None]) -> None:
        def go() -> None:
            statistics = self._context.profile.statistics
            before = round(statistics.value.rating)
            if self._games.leave(self.host):
                after = round(statistics.value.rating)
                change = say("notices-rating_change", before=before, after=after)
                self._context.notices.queue(change, first=True)
            leave()

        self._context.go.ask(stake_in_leaving(self.client.view), go)
