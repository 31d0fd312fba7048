"""The charms. Some bend a rule through a perk of the engine, and the rest change the score."""

from collections.abc import Iterable, Mapping
from typing import Literal, get_args

from ....engine.perks import Perk

Charm = Literal[
    "lucky_seven",
    "skeleton_key",
    "spyglass",
    "roller_skate",
    "anvil",
    "bee_sting",
    "royal_fan",
    "encore",
    "ladder",
    "slide",
    "rose_glasses",
    "locket",
    "magnet",
    "umbrella",
    "top_hat",
    "fishing_rod",
    "clover",
    "steady_hand",
    "matchstick",
    "ruby",
    "black_pearl",
    "scepter",
    "chameleon",
    "fireworks",
    "snowball",
    "tightrope",
    "magic_wand",
    "firecracker",
    "hot_air",
]
CHARMS: tuple[Charm, ...] = get_args(Charm)
LOCKED: tuple[Charm, ...] = (
    "top_hat",
    "snowball",
    "tightrope",
    "magic_wand",
    "firecracker",
    "hot_air",
)
"""Until an achievement opens them."""
MOST_CHARMS = 5

OWN_PERKS: dict[Charm, Perk] = {
    "lucky_seven": "wild_sevens",
    "skeleton_key": "peek",
    "spyglass": "spy",
    "roller_skate": "short_hand",
    "bee_sting": "stinging_nines",
    "royal_fan": "skipping_queens",
    "encore": "again_aces",
    "ladder": "step_up",
    "slide": "step_down",
    "rose_glasses": "red_twins",
    "locket": "court",
    "magnet": "runs",
    "umbrella": "small_debts",
    "top_hat": "stinging_eights",
    "fishing_rod": "deep_draw",
    "clover": "wild_dealt",
}
OPPONENTS_PERKS: dict[Charm, Perk] = {"anvil": "long_hand"}
_TIMES: dict[Charm, int] = {"roller_skate": 2, "anvil": 4}
"""One card more or less makes next to no difference."""


def perks_from(charms: Iterable[Charm], perks: Mapping[Charm, Perk]) -> list[Perk]:
    return [perks[charm] for charm in charms if charm in perks for _ in range(_TIMES.get(charm, 1))]
