"""The arcade's charms: a small picture on a medallion of enamel and gold, 200 units across."""

import pygame

from .style import GOLD
from .svg import circle, fill, render_square

_UNITS = 200

_ENAMELS = {
    "lucky_seven": "#17703F",
    "skeleton_key": "#5B34A0",
    "spyglass": "#1A5C96",
    "roller_skate": "#0F6F78",
    "anvil": "#A03A16",
    "bee_sting": "#2563B0",
    "royal_fan": "#4A2C8C",
    "encore": "#9E1F38",
    "ladder": "#283C8F",
    "slide": "#12688F",
    "rose_glasses": "#14665F",
    "locket": "#7D2264",
    "magnet": "#22508A",
    "umbrella": "#38528A",
    "top_hat": "#B0305E",
    "fishing_rod": "#0E6A86",
    "clover": "#66308F",
    "steady_hand": "#163F7A",
    "matchstick": "#43276E",
    "ruby": "#701A3C",
    "black_pearl": "#0D6A6C",
    "scepter": "#8C1F4F",
    "chameleon": "#8E2C80",
    "fireworks": "#252470",
    "snowball": "#2A62B4",
    "tightrope": "#9A2430",
    "magic_wand": "#7038B0",
    "firecracker": "#1C4A66",
    "hot_air": "#1B68A8",
}
CHARM_PICTURES = tuple(_ENAMELS)


def charm_color(id: str) -> str:
    """The color of a charm's enamel, on which cream text has a contrast of 4.5:1 or more."""
    return _ENAMELS[id]


def charm_picture(id: str, size: int) -> pygame.Surface:
    return render_square(fill(circle(98), GOLD) + fill(circle(86), _ENAMELS[id]), _UNITS, size)
