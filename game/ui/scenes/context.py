"""All that a scene is given: things to read and use, and the ways to other scenes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, NamedTuple, Protocol

from ...net.client.bookmarks import Bookmarks
from ...net.protocol.links import Nearby, TableLink
from ...play.modes.arcade.attempt import AttemptView
from ...play.modes.arcade.errands import Errand
from ...play.modes.mode import Slot
from ...play.modes.plan import Plan
from ...play.profile.profile import Profile
from ...play.profile.records import RecordFile
from ..drawing.canvas import Canvas
from ..input.commands import Command
from ..sound import Sounds
from ..widgets.notices import Notices
lazy from ...net.client.remote_table import RemoteTable

Page = Literal[
    "arcade",
    "games",
    "house_rules",
    "rules_name",
    "seats",
    "challenge",
    "daily",
    "ranked",
    "settings",
    "record",
    "together",
    "join",
    "table_game",
]
Size = tuple[int, int]


class Answer(NamedTuple):
    label: str
    then: Callable[[], object] | None
    command: Command


class Entry(NamedTuple):
    """Of a table's "More"."""

    id: str
    label: str
    then: Callable[[], object]
    command: Command | None = None
    enabled: bool = True


class Unfinished(NamedTuple):
    title: str
    rounds: int
    attempt: AttemptView | None


class Networking(Protocol):
    """The ways to and from a table that is shared over a network."""

    nearby: list[Nearby]

    @property
    def table(self) -> RemoteTable | None: ...

    @property
    def bookmarks(self) -> Bookmarks: ...
    def host(self, shared: bool) -> None: ...
    def host_again(self) -> None: ...
    def join(self, link: TableLink) -> None: ...
    def open_address(self, text: str, asked_for: bool) -> None: ...
    def look_for_tables(self, looking: bool) -> None: ...
    def show_people(self) -> None: ...


class Navigation(Protocol):
    """So that no scene needs to know another."""

    def open(self, page: Page) -> None: ...
    def show(self, scene: Any) -> None:
        """Lay a scene that belongs to the current one over it."""

    def back(self) -> None: ...
    def quit(self) -> None: ...
    def how_to_play(self) -> None: ...
    def name_person(self, seat: int) -> None: ...
    def replay(self, file: RecordFile, watching: str = "") -> None: ...
    def ask(self, question: str | None, then: Callable[[], object], **facts: object) -> None: ...
    def offer(self, heading: str, text: str, answers: Sequence[Answer]) -> None: ...
    def open_text(self, text: str) -> None: ...
    def export(self, name: str, make: Callable[[], bytes]) -> None: ...


class Playing(Protocol):
    """The ways to a table, and what can be asked of the one that the player is at."""

    sittings: int

    @property
    def depth(self) -> int: ...
    def unfinished(self) -> dict[Slot, Unfinished]: ...
    def was_seen(self, seed: int) -> bool: ...
    def reveal(self, file: RecordFile) -> None: ...
    def start(self, plan: Plan) -> None: ...
    def start_attempt(self, seed: int | None) -> None: ...
    def resume(self, slot: Slot) -> None: ...
    def try_from(self, file: RecordFile, actions: int) -> None: ...
    def start_daily_run(self) -> None: ...
    def run_errand(self, errand: Errand) -> None: ...
    def next_table(self, choice: int = 0) -> None: ...
    def play_again(self, same_deal: bool) -> None: ...
    def follow(self, animated: bool = True) -> None: ...
    def round_file(self) -> RecordFile: ...
    def leave(self) -> None: ...


@dataclass
class Context:
    profile: Profile
    canvas: Canvas
    sounds: Sounds
    notices: Notices
    fit_to_screen: Callable[[Size], Size]
    go: Navigation = field(init=False)
    session: Playing = field(init=False)
    together: Networking = field(init=False)
    today: Callable[[], date] = date.today
    is_read_aloud: Callable[[], bool] = bool
    """Whether a screen reader is listening."""
    seed: str = ""
    """As typed, for the next game only."""
