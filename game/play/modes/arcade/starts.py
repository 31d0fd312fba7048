"""What is chosen before a run: a kit, and a tier."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

LIVES = 3
KitName = Literal["pockets", "magician", "banker", "highwayman", "daredevil"]


class Kit(NamedTuple):
    charms: tuple[str, ...] = ()
    tricks: tuple[str, ...] = ()
    tickets: int = 0
    targets: int = 100
    """In percent. This is the price of the rest."""


KITS: dict[KitName, Kit] = {
    "pockets": Kit(),
    "magician": Kit(("crystal_ball",), ("conjure", "twin"), targets=125),
    "banker": Kit(("honey_pot",), tickets=10, targets=125),
    "highwayman": Kit(("bee_sting", "spyglass"), targets=125),
    "daredevil": Kit(("cannon",), targets=160),
}


class Handicap(NamedTuple):
    targets: int = 100
    fewer_trades: int = 0
    lives: int = LIVES


TIERS = (Handicap(), Handicap(125), Handicap(125, 1), Handicap(150, 1, 2))
TOP_TIER = len(TIERS) - 1
Tier = Annotated[int, Meta(ge=0, le=TOP_TIER)]
