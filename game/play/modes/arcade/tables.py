"""Who can be met on a run, where, and under what twist."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ....bots.habits import Habit
from ....engine.perks import Perks
from ....engine.rules import OptionValue
from ...player import Character, Level
from ..house_rules import GameName

Place = Literal[
    "fairground",
    "carousel",
    "honey_stall",
    "lantern_pond",
    "boathouse",
    "pier",
    "rooftops",
    "night_train",
    "big_top",
]


class Twist(NamedTuple):
    """Its sentence is in arcade.ftl, under its name."""

    name: str
    game: GameName = "standard"
    options: Mapping[str, OptionValue] = {}
    edge: Perks = ()
    """The host's."""
    everyones: Perks = ()
    friend: Character | None = None
    """A second opponent, who plays like Easy from a longer hand."""


class Opponent(NamedTuple):
    level: Level
    habit: Habit
    place: Place
    twists: tuple[Twist, ...]


_TWOS: dict[str, OptionValue] = {"effects": {"2": "draw2"}, "stacking": True}
_TWOS_AND_QUEENS = _TWOS | {"effects": {"2": "draw2", "Q": "skip"}}
_THREE_WAYS = _TWOS | {"effects": {"2": "draw2", "Q": "skip", "K": "reverse"}}

OPENING = Twist("opening", options={"hand": 6}, edge=("long_hand",) * 3)
FINALE = Twist("finale", "countdown", {"countdown": 5}, edge=("court", "stinging_nines"))

OPPONENTS: dict[Character, Opponent] = {
    "hare": Opponent(
        "easy",
        "wilds_first",
        "carousel",
        (
            Twist("hurry", options={"effects": {"A": "again", "2": "draw2"}}),
            Twist("gallop", options={"several": True}),
        ),
    ),
    "bear": Opponent(
        "easy",
        "names_hearts",
        "honey_stall",
        (Twist("bees", options=_TWOS), Twist("jokers", options=_TWOS | {"jokers": True})),
    ),
    "frog": Opponent(
        "normal",
        "changes_suit",
        "lantern_pond",
        (
            Twist("leapfrog", options=_TWOS_AND_QUEENS),
            Twist("hop", options=_TWOS, everyones=("step_up",)),
            Twist("duet", options=_THREE_WAYS, friend="hare"),
        ),
    ),
    "otter": Opponent(
        "normal",
        "follows_suit",
        "boathouse",
        (
            Twist("rapids", options=_TWOS | {"several": True}),
            Twist("raft", options=_THREE_WAYS, friend="bear"),
            Twist("pesten", "pesten"),
        ),
    ),
    "fox": Opponent(
        "hard",
        "saves_attacks",
        "pier",
        (
            Twist("switch", "switch"),
            Twist("sleeve", options=_TWOS_AND_QUEENS, edge=("wild_dealt",)),
            Twist("double_act", options=_THREE_WAYS, friend="frog"),
        ),
    ),
    "cat": Opponent(
        "hard",
        "black_first",
        "rooftops",
        (
            Twist("nine_lives", options=_TWOS, edge=("wild_nines",)),
            Twist("claws", options=_TWOS, edge=("stinging_nines",)),
        ),
    ),
    "owl": Opponent(
        "expert",
        "names_longest",
        "night_train",
        (
            Twist("mau_mau", "mau_mau"),
            Twist("first_class", options=_TWOS, edge=("court",)),
        ),
    ),
    "badger": Opponent(
        "expert",
        "names_your_gap",
        "big_top",
        (
            Twist("juggling", options=_TWOS, edge=("runs",)),
            Twist("whip", options=_TWOS, edge=("skipping_queens",)),
        ),
    ),
}
