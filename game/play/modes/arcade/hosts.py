"""Who can be met on a run, where, and with what habit."""

from typing import Literal, NamedTuple

from ....bots.habits import Habit
from ...player import Character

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


class TableHost(NamedTuple):
    habit: Habit
    place: Place


HOSTS: dict[Character, TableHost] = {
    "hare": TableHost("wilds_first", "carousel"),
    "bear": TableHost("loves_hearts", "honey_stall"),
    "frog": TableHost("changes_suit", "lantern_pond"),
    "otter": TableHost("follows_suit", "boathouse"),
    "fox": TableHost("hidden_first", "pier"),
    "cat": TableHost("black_first", "rooftops"),
    "owl": TableHost("lowest_first", "night_train"),
    "badger": TableHost("open_first", "big_top"),
}
FIRST_HOSTS: tuple[Character, ...] = ("hare", "bear")
FINALES: dict[Character, str] = {
    "badger": "spotlight",
    "owl": "last_train",
    "fox": "high_wire",
    "cat": "blackout",
}
"""Each one's twist, as the host of the last table."""
