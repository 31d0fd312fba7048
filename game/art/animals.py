"""The computers' characters: what sets each apart, and where its features go on its head."""

from typing import Literal, NamedTuple

from .style import INK, WHITE
from .svg import Point


class Ears(NamedTuple):
    root: Point
    swing: float
    """How freely they move, where 1 is a fox."""


class Eyes(NamedTuple):
    middle: Point
    """Of the one on the right."""
    scale: float
    brow: str
    ball: str = WHITE
    lash: str = INK
    """The line of a shut eye, which has to show on the fur round it."""
    lid: str | None = None
    """The color of the lids, if they hang half shut when the animal is calm."""


class Animal(NamedTuple):
    disc: tuple[str, str]
    """The colors at the center and at the rim."""
    ears: Ears | None
    eyes: Eyes
    mouth_y: float
    mouth: Literal["muzzle", "beak", "wide"] = "muzzle"


ANIMALS = {
    "hare": Animal(("#FFE4E6", "#F2A3B4"), Ears((19, -22), 1.7), Eyes((26, 8), 1, "#4A3626"), 43),
    "fox": Animal(("#FFEFC9", "#F6C877"), Ears((36, -30), 1), Eyes((27, -2), 1, "#6B2510"), 41),
    "owl": Animal(
        ("#DDEFFB", "#92C2E8"), Ears((38, -42), 0.9), Eyes((29, -6), 1.3, "#2A2058"), 35, "beak"
    ),
    "bear": Animal(
        ("#E2F4D3", "#97CC94"), Ears((34, -26), 0.55), Eyes((27, -8), 0.95, "#3A2012"), 35
    ),
    "otter": Animal(
        ("#A5EEE6", "#2FB3BE"), Ears((56, -20), 1.2), Eyes((30, -5), 0.92, "#2E1A12"), 33
    ),
    "frog": Animal(("#D9C6FA", "#8F6CD9"), None, Eyes((39, -32), 1.25, "#1F5A2A"), 22, "wide"),
    "cat": Animal(
        ("#C2478A", "#6E1B55"),
        Ears((42, -30), 0.9),
        Eyes((27, 5), 1.1, "#8E7884", ball="#B9DC55", lid="#B79AD9"),
        37,
    ),
    "badger": Animal(
        ("#FFB787", "#DD5A38"),
        Ears((46, -30), 0.8),
        Eyes((30, -3), 1.05, "#C9C8D0", lash=WHITE, lid="#7C8294"),
        46,
    ),
}
