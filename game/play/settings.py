"""Everything that the player has chosen, from the game on the menu to the window's size."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..engine import GAMES, Rules
from ..engine.rules import OptionValue
from ..storage import Format
from .clock import Timer
from .plans import OPTION_WORDS, GameName, Plan, table_plan
from .seats import Seat

Speed = Literal["relaxed", "normal", "fast", "instant"]
HandOrder = Literal["suit", "rank", "dealt"]
Pixels = Annotated[int, Meta(ge=1, le=16_384)]


class TableChoice(Struct, frozen=True):
    """How one game is set up."""

    options: dict[str, OptionValue] = {}
    """The options that differ from the game's own."""
    others: tuple[Seat, Seat, Seat] = ("normal", "normal", "normal")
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
    window_size: tuple[Pixels, Pixels] = (1280, 800)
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
    def seats(self) -> tuple[Seat, ...]:
        return ("person", *self.table.others[: self.rules.players - 1])

    def plan(self, seed: int | None = None) -> Plan:
        return table_plan(self.game, self.rules, self.seats, seed)

    def table_with_options(self, **options: OptionValue) -> TableChoice:
        """Raises ValueError, with the reason, if the options don't go with the others."""
        changed = self.rules.with_options(**options)
        return replace(self.table, options=house_rules(self.game, changed))

    def table_with_seat(self, seat: int, player: Seat) -> TableChoice:
        a, b, c = (player if n == seat else old for n, old in enumerate(self.table.others, 1))
        return replace(self.table, others=(a, b, c))

    def table_with_level(self, level: Seat) -> TableChoice:
        """Every computer at `level`. People keep their seats."""
        a, b, c = (old if old == "person" else level for old in self.table.others)
        return replace(self.table, others=(a, b, c))


def house_rules(game: str, rules: Rules) -> dict[str, OptionValue]:
    """The options in which `rules` differ from the game's own."""
    usual = GAMES[game].options
    return {name: value for name, value in rules.options.items() if value != usual[name]}


def _check(settings: Settings) -> None:
    for game, table in settings.tables.items():
        GAMES[game].with_options(**table.options)


SETTINGS_FORMAT = Format("settings", 1, Settings, _check, OPTION_WORDS)
