"""Everything that the player has chosen, from the game on the menu to the window's size."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from ...engine import GAMES, Rules
from ...engine.rules import OptionValue
from ...storage import Format
from ..modes.plan import GameName, Plan, table_plan
from ..player import Controller, Level, Player, usual_players
from ..table.clock import Timer
from ..table.sorting import HandOrder
from . import migrations

Speed = Literal["relaxed", "normal", "fast", "instant"]
Pixels = Annotated[int, Meta(ge=1, le=16_384)]
Coordinate = Annotated[int, Meta(ge=-100_000, le=100_000)]


class TableChoice(Struct, frozen=True):
    """How one game is set up."""

    options: dict[str, OptionValue] = {}
    """The options that differ from the game's own."""
    others: tuple[Controller, Controller, Controller] = ("normal", "normal", "normal")
    """Who sits in seats 1 to 3, kept even while the table is smaller."""


class Settings(Struct, frozen=True):
    game: GameName = "standard"
    tables: dict[GameName, TableChoice] = {}
    timer: Timer = "off"
    ranked_players: Literal[2, 3, 4] = 2
    speed: Speed = "normal"
    reduced_motion: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    hand_order: HandOrder = "suit"
    theme: Literal["teal", "navy", "wine"] = "teal"
    card_back: Literal["crimson", "midnight", "ivory"] = "crimson"
    four_color: bool = False
    high_contrast: bool = False
    large_text: bool = False
    automatic_pass: bool = False
    window_size: tuple[Pixels, Pixels] | None = None
    """None suits the screen."""
    window_position: tuple[Coordinate, Coordinate] | None = None
    maximized: bool = False
    fullscreen: bool = False
    tips: bool = True
    tips_seen: tuple[str, ...] = ()

    @property
    def table(self) -> TableChoice:
        return self.tables.get(self.game, TableChoice())

    @property
    def rules(self) -> Rules:
        return GAMES[self.game].with_options(**self.table.options)

    @property
    def players(self) -> tuple[Player, ...]:
        return usual_players(["person", *self.table.others[: self.rules.players - 1]])

    def plan(self, seed: int | None = None) -> Plan:
        return table_plan(self.game, self.rules, self.players, seed)

    def with_table(self, table: TableChoice) -> "Settings":
        return replace(self, tables=self.tables | {self.game: table})

    def with_options(self, **options: OptionValue) -> "Settings":
        """For the chosen game. Raises BadOption if they don't go with its others."""
        changed = house_rules(self.game, self.rules.with_options(**options))
        return self.with_table(replace(self.table, options=changed))

    # Who is playing doesn't depend on the game, so these choices are made for all of them.

    def with_players(self, count: int) -> "Settings":
        return self._for_every_game(lambda settings: settings.with_options(players=count))

    def with_seat(self, seat: int, controller: Controller) -> "Settings":
        others = enumerate(self.table.others, 1)
        return self._with_others(controller if n == seat else old for n, old in others)

    def with_level(self, level: Level) -> "Settings":
        """Every computer at `level`. People keep their seats."""
        return self._with_others(old if old == "person" else level for old in self.table.others)

    def _with_others(self, others: Iterable[Controller]) -> "Settings":
        chosen = tuple(others)
        return self._for_every_game(lambda s: s.with_table(replace(s.table, others=chosen)))

    def _for_every_game(self, change: Callable[["Settings"], "Settings"]) -> "Settings":
        settings = self
        for game in GAMES:
            settings = change(replace(settings, game=game))
        return replace(settings, game=self.game)


def house_rules(game: str, rules: Rules) -> dict[str, OptionValue]:
    """The options in which `rules` differ from the game's own."""
    usual = GAMES[game].options
    return {name: value for name, value in rules.options.items() if value != usual[name]}


def _check(settings: Settings) -> None:
    for game, table in settings.tables.items():
        GAMES[game].with_options(**table.options)


SETTINGS_FORMAT = Format("settings", Settings, [migrations.settings_1], _check, migrations.WORDS)
