"""Everything that the player has chosen, from the game on the menu to the window's size."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from ...engine import GAMES, Rules
from ...engine.rules import OptionValue
from ...storage import Format
from ...text import say
from ..modes.arcade.hosts import Place
from ..modes.arcade.starts import KitName, Tier
from ..modes.house_rules import GameName, differences
from ..modes.plan import Plan, table_plan
from ..modes.rule_sets import RuleSet
from ..player import (
    CHARACTERS,
    MOST_SEATS,
    Character,
    Controller,
    Level,
    Name,
    Person,
    Player,
    numbered,
    seated,
)
from ..table.clock import Timer
from ..table.sorting import HandOrder
from . import migrations

MOST_RULE_SETS = 24
_FORMER_NAMES_KEPT = 20

Speed = Literal["relaxed", "normal", "fast", "instant"]
Pixels = Annotated[int, Meta(ge=1, le=16_384)]
Coordinate = Annotated[int, Meta(ge=-100_000, le=100_000)]
Others = Annotated[tuple[Controller, ...], Meta(min_length=7, max_length=7)]


class TableChoice(Struct, frozen=True):
    """How one game is set up."""

    options: dict[str, OptionValue] = {}
    """The options that differ from the game's own."""
    others: Others = ("normal",) * 7
    """Who sits in seats 1 to 7, kept even while the table is smaller."""


class Settings(Struct, frozen=True):
    game: GameName = "standard"
    tables: dict[GameName, TableChoice] = {}
    rule_sets: Annotated[tuple[RuleSet, ...], Meta(max_length=MOST_RULE_SETS)] = ()
    rule_set_chosen: int | None = None
    """Its place in `rule_sets`, if one is played in place of `game`, which it is based on."""
    people: Annotated[tuple[Person, ...], Meta(max_length=MOST_SEATS)] = ()
    """By seat, the player first."""
    former_names: tuple[Name, ...] = ()
    """The player's, which links that they have shared may still carry."""
    opponents: Annotated[tuple[Character | None, ...], Meta(max_length=MOST_SEATS)] = ()
    """By seat. Those that aren't chosen take turns."""
    rotation: Annotated[int, Meta(ge=0, lt=len(CHARACTERS))] = 0
    timer: Timer = "off"
    arcade_tier: Tier = 0
    arcade_kit: KitName = "pockets"
    ranked_players: Literal[2, 3, 4] = 2
    speed: Speed = "normal"
    reduced_motion: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    music_volume: Annotated[int, Meta(ge=0, le=100)] = 50
    muted: bool = False
    chatter: bool = True
    hand_order: HandOrder = "suit"
    place: Place | None = "fairground"
    """None is the plain felt of `theme`, in the arcade too."""
    theme: Literal["teal", "navy", "wine"] = "teal"
    card_back: Literal["crimson", "midnight", "ivory", "meadow", "aurora", "harlequin"] = "crimson"
    four_color: bool = False
    high_contrast: bool = False
    large_text: bool = False
    automatic_pass: bool = True
    window_size: tuple[Pixels, Pixels] | None = None
    """None suits the screen."""
    window_position: tuple[Coordinate, Coordinate] | None = None
    maximized: bool = False
    fullscreen: bool = False
    tips: bool = True
    tips_seen: tuple[str, ...] = ()
    rules_seen: tuple[str, ...] = ()
    """Those whose special cards have been shown, as `familiarity.py` marks them."""

    @property
    def table(self) -> TableChoice:
        return self.tables.get(self.game, TableChoice())

    @property
    def rule_set(self) -> RuleSet | None:
        return None if self.rule_set_chosen is None else self.rule_sets[self.rule_set_chosen]

    @property
    def rules(self) -> Rules:
        rules = GAMES[self.game].with_options(**self.table.options)
        return self.rule_set.rules.with_options(players=rules.players) if self.rule_set else rules

    @property
    def players(self) -> tuple[Player, ...]:
        return self.seated(["person", *self.table.others[: self.rules.players - 1]])

    def seated(self, controllers: Sequence[Controller]) -> tuple[Player, ...]:
        """With the opponents that were chosen, and those whose turn it is."""
        chosen = (*self.opponents[1 : len(controllers)], *[None] * MOST_SEATS)[:MOST_SEATS]
        in_turn = CHARACTERS[self.rotation :] + CHARACTERS[: self.rotation]
        others = (one for one in in_turn if one not in chosen)
        return seated(controllers, self.people, [one or next(others) for one in chosen])

    def with_next_opponents(self) -> Settings:
        return replace(self, rotation=(self.rotation + 1) % len(CHARACTERS))

    def with_opponent(self, seat: int, character: Character | None) -> Settings:
        """A character can sit in only one seat."""
        opponents = [*(None if one == character else one for one in self.opponents)]
        opponents = [*opponents, *[None] * MOST_SEATS][:MOST_SEATS]
        opponents[seat] = character
        return replace(self, opponents=tuple(opponents))

    def plan(self, seed: int | None = None) -> Plan:
        name = self.rule_set.name if self.rule_set else ""
        return replace(table_plan(self.game, self.rules, self.players, seed), name=name)

    # The game and its rules

    def choosing(self, choice: GameName | int) -> Settings:
        """A game, or a rule set by its place."""
        if isinstance(choice, int):
            return replace(self, game=self.rule_sets[choice].game, rule_set_chosen=choice)
        return replace(self, game=choice, rule_set_chosen=None)

    def with_table(self, table: TableChoice) -> Settings:
        return replace(self, tables=self.tables | {self.game: table})

    def with_options(self, **options: OptionValue) -> Settings:
        """For the chosen game or rule set. Raises BadOption if they don't go with its others."""
        changed = differences(self.game, self.rules.with_options(**options))
        if self.rule_set:
            return self._with_rule_set(replace(self.rule_set, options=_without_players(changed)))
        return self.with_table(replace(self.table, options=changed))

    def with_plain_rules(self) -> Settings:
        return self.with_options(**_without_players(GAMES[self.game].options))

    def with_rules_named(self, name: str) -> Settings:
        """Rename the chosen rule set, or else turn the game's house rules into one."""
        if self.rule_set:
            return self._with_rule_set(replace(self.rule_set, name=name))
        rule_set = RuleSet(name, self.game, _without_players(self.table.options))
        return self.with_plain_rules().with_rule_set_added(rule_set)

    def with_rule_set_added(self, rule_set: RuleSet) -> Settings:
        """And chosen. Its name is numbered if it is taken. Raises ValueError if there's no room."""
        if rule_set in self.rule_sets:
            return self.choosing(self.rule_sets.index(rule_set))
        if len(self.rule_sets) >= MOST_RULE_SETS:
            raise ValueError(say("editor-no_room", most=MOST_RULE_SETS))
        names, taken = numbered(rule_set.name), [other.name for other in self.rule_sets]
        added = replace(rule_set, name=next(name for name in names if name not in taken))
        return replace(self, rule_sets=(*self.rule_sets, added)).choosing(len(self.rule_sets))

    def without_the_rule_set(self) -> Settings:
        return self._with_rule_set().choosing(self.game)

    def _with_rule_set(self, *instead: RuleSet) -> Settings:
        sets, place = self.rule_sets, self.rule_set_chosen
        assert place is not None
        return replace(self, rule_sets=(*sets[:place], *instead, *sets[place + 1 :]))

    # Who is playing doesn't depend on the game, so these choices are made for all of them.

    def with_players(self, count: int) -> Settings:
        return self._for_every_game(lambda settings: settings.with_options(players=count))

    def with_person(self, seat: int, person: Person) -> Settings:
        people = [*self.people, *[Person()] * MOST_SEATS][:MOST_SEATS]
        people[seat] = person
        former = [name for name in self.own_names if name != people[0].name]
        return replace(self, people=tuple(people), former_names=(*former[-_FORMER_NAMES_KEPT:],))

    @property
    def own_name(self) -> str:
        """Empty unless the player has given one."""
        return self.people[0].name if self.people else ""

    @property
    def own_names(self) -> list[str]:
        return [*filter(None, (*self.former_names, self.own_name))]

    def with_seat(self, seat: int, controller: Controller) -> Settings:
        others = enumerate(self.table.others, 1)
        return self._with_others(controller if n == seat else old for n, old in others)

    def with_level(self, level: Level) -> Settings:
        """Every computer at `level`. People keep their seats."""
        return self._with_others(old if old == "person" else level for old in self.table.others)

    def _with_others(self, others: Iterable[Controller]) -> Settings:
        chosen = tuple(others)
        return self._for_every_game(lambda s: s.with_table(replace(s.table, others=chosen)))

    def _for_every_game(self, change: Callable[[Settings], Settings]) -> Settings:
        settings = self
        for game in GAMES:
            settings = change(replace(settings, game=game, rule_set_chosen=None))
        return replace(self, tables=settings.tables)


def _without_players(options: dict[str, OptionValue]) -> dict[str, OptionValue]:
    return {name: value for name, value in options.items() if name != "players"}


def _check(settings: Settings) -> None:
    for game, table in settings.tables.items():
        GAMES[game].with_options(**table.options)
    chosen = [*filter(None, settings.opponents)]
    if len({*chosen}) < len(chosen):
        raise ValueError(say("storage-in_two_seats"))
    games = {place: (s.game, s.rules)[0] for place, s in enumerate(settings.rule_sets)}
    if (
        settings.rule_set_chosen is not None
        and games.get(settings.rule_set_chosen) != settings.game
    ):
        raise ValueError(say("storage-no_rule_set"))


SETTINGS_FORMAT = Format(
    "settings", Settings, [migrations.settings_1, migrations.settings_2], _check, migrations.WORDS
)
