"""All that a scene is given: things to read and use, and the ways to other scenes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal, NamedTuple, Protocol

from ...net.client.bookmarks import Bookmarks
from ...net.protocol.links import Nearby, TableLink
from ...play.modes.allowances import Slot
from ...play.modes.arcade.attempt import AttemptView
from ...play.modes.arcade.charms import Charm
from ...play.modes.plan import Plan
from ...play.profile.profile import Profile
from ...play.profile.records import RecordFile
from ...play.table.client import Client
from ..drawing.canvas import Canvas
from ..input.commands import Command
from ..sound import Sounds
from ..widgets.notices import Notices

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
    def bookmarks(self) -> Bookmarks: ...
    def host(self, shared: bool) -> None: ...
    def host_again(self) -> None: ...
    def join(self, link: TableLink) -> None: ...
    def open_address(self, text: str) -> None: ...
    def show_people(self) -> None: ...
    def leave(self) -> None: ...


class Navigator(Protocol):
    """So that no scene needs to know another. A `client` stands for the match that it shows."""

    @property
    def together(self) -> Networking: ...

    def open(self, page: Page) -> None: ...
    def show(self, scene: Any) -> None:
        """Lay a scene that belongs to the current one over it."""

    def back(self) -> None: ...
    def quit(self) -> None: ...
    def how_to_play(self) -> None: ...
    def name_person(self, seat: int) -> None: ...
    def ask(self, question: str | None, then: Callable[[], object], **blanks: object) -> None: ...
    def offer(self, heading: str, text: str, answers: Sequence[Answer]) -> None: ...
    def more(self, title: str, note: str, entries: Sequence[Entry]) -> None: ...
    def open_text(self, text: str) -> None: ...
    def export(self, name: str, raw: bytes) -> None: ...

    def unfinished(self) -> dict[Slot, Unfinished]: ...
    def was_opened(self, seed: int) -> bool: ...
    def start(self, plan: Plan) -> None: ...
    def start_attempt(self, seed: int | None) -> None: ...
    def next_table(
        self, client: Client, take: Charm | None = None, drop: Charm | None = None
    ) -> None: ...
    def resume(self, slot: Slot) -> None: ...
    def replay(self, file: RecordFile, watching: str = "") -> None: ...
    def try_from(self, file: RecordFile, actions: int) -> None: ...

    def follow(self, client: Client, animated: bool = True) -> None: ...
    def leave(self, client: Client) -> None: ...
    def play_again(self, client: Client, same_deal: bool) -> None: ...
    def move_log(self, client: Client) -> None: ...
    def replay_round(self, client: Client) -> None: ...
    def save_record(self, client: Client) -> None: ...
    def share(self, client: Client) -> None: ...


@dataclass
class Context:
    go: Navigator
    profile: Profile
    canvas: Canvas
    sounds: Sounds
    notices: Notices
    fit_to_screen: Callable[[Size], Size]
    today: Callable[[], date] = date.today
    seed: str = ""
    """As typed, for the next game only."""
