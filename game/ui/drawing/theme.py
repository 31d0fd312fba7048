"""The colors of everything but the cards."""

import tomllib
from functools import cache
from typing import NamedTuple

import pygame

from ...resources import ASSETS

Color = tuple[int, int, int, int]

CREAM: Color = (251, 245, 230, 255)
INK: Color = (27, 36, 55, 255)
RED: Color = (190, 42, 54, 255)
GOLD: Color = (240, 184, 72, 255)
ROSE: Color = (255, 170, 160, 255)
"""Red for text on a dark plate."""
WHITE: Color = (255, 255, 255, 255)
BLACK: Color = (0, 0, 0, 255)
CLEAR: Color = (0, 0, 0, 0)


class Theme(NamedTuple):
    felt_lit: Color
    felt_dark: Color
    panel: Color
    """Solid, for what lies over other things."""
    plate: Color
    """Lets a little felt through."""
    edge: Color
    text: Color
    quiet: Color
    """For a plate or the felt's dark rim. On lit felt only `text` has contrast enough."""

    lift: Color

    def raised(self, share: float) -> Color:
        """The panel's color, lifted: for controls and hairlines on a panel."""
        return mix(self.panel, mix(self.lift, self.quiet, 0.25), share)


def rgba(color: pygame.typing.ColorLike) -> Color:
    parsed = pygame.Color(color)
    return parsed.r, parsed.g, parsed.b, parsed.a


def mix(a: Color, b: Color, share: float) -> Color:
    return rgba(pygame.Color(a).lerp(b, share))


def faded(color: Color, alpha: int) -> Color:
    return (*color[:3], alpha)


@cache
def load_theme(name: str, high_contrast: bool) -> Theme:
    row = tomllib.loads((ASSETS / "themes.toml").read_text(encoding="utf-8"))[name]
    lit, dark, panel, quiet = (
        rgba(row[key]) for key in ("felt_lit", "felt_dark", "panel", "quiet")
    )
    lift = rgba(row.get("lift", lit))
    if high_contrast:
        return Theme(
            dark, mix(dark, BLACK, 0.7), BLACK, BLACK, faded(WHITE, 190), WHITE, WHITE, dark
        )
    plate, edge = faded(panel, row.get("plate_alpha", 205)), faded(CREAM, row.get("edge_alpha", 22))
    return Theme(lit, dark, panel, plate, edge, CREAM, quiet, lift)
