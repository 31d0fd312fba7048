"""The badges that say what a card does under the rules in force.

Each is drawn in a square of 100 units, and has a sign and an outline of its own, so that none
depends on its color.
"""

from functools import cache
from typing import NamedTuple

import pygame

from .lettering import lettering
from .style import INK, PALE_GOLD, WHITE, darker
from .svg import box, circle, fill, line, place, render_square, star
from .symbols import action

_UNITS = 100


class Marks(NamedTuple):
    """What the rules make of a card."""

    wild: bool = False
    effect: str | None = None

    @property
    def names(self) -> list[str]:
        """Its badges, from the top down. The effect is first, as a gilt frame also says wild."""
        return [name for name in (self.effect, "wild" if self.wild else None) if name]


class _Badge(NamedTuple):
    outline: str
    color: str
    sign: str


def _debt(cards: int, color: str) -> str:
    plus = line("M-35 0H-11M-23-12V12", color, 10)
    return plus + place(lettering(str(cards), color, width=29, height=50, pen=13), 16)


_BADGES = {
    "wild": _Badge(
        star(12, 46, 41),
        "#4B2590",
        place(lettering("W", PALE_GOLD, width=39, height=40, pen=12), 0, 3),
    ),
    "draw1": _Badge("M-44-30H0L0-44H44V30H0V44H-44Z", "#B4540A", _debt(1, WHITE)),
    "draw2": _Badge(box(44, 44, 16), "#C8323C", _debt(2, WHITE)),
    "draw3": _Badge("M0-46 46-14 32 44H-32L-46-14Z", "#A81E68", place(_debt(3, WHITE), 0, 5, 0.88)),
    "draw4": _Badge(
        "M-24-42H24L47 0 24 42H-24L-47 0Z", "#6E1A2A", place(_debt(4, WHITE), scale=0.92)
    ),
    "swap": _Badge(
        "M-44-22A22 22 0 0 1-22-44H44V22A22 22 0 0 1 22 44H-44Z",
        "#7A2FB8",
        place(action("swap", WHITE), scale=0.74),
    ),
    "rotate": _Badge(star(6, 47, 39), "#2B3A8F", place(action("rotate", WHITE), scale=0.7)),
    "draw5": _Badge("M-24-44H24L44-24V24L24 44H-24L-44 24V-24Z", INK, _debt(5, PALE_GOLD)),
    "skip": _Badge(
        "M-44-40H22L45 0 22 40H-44Z", "#1D5BC0", place(action("skip", WHITE), -6, 0, 0.66)
    ),
    "reverse": _Badge(circle(45), "#14733F", place(action("reverse", WHITE), scale=0.72)),
    "again": _Badge(
        "M44-44V0A44 44 0 1 1 0-44Z", "#FFC94D", place(action("again", INK), scale=0.7)
    ),
    "cancel": _Badge(
        "M0-45Q20-36 42-37C44 8 32 32 0 45C-32 32-44 8-42-37Q-20-36 0-45Z",
        "#0B7285",
        line("M-16-19 16 13M16-19-16 13", WHITE, 13),
    ),
}
MARK_NAMES = tuple(_BADGES)


@cache
def badge(name: str) -> str:
    """Edged dark and then white, to stand out from the stock, a picture or a dark panel."""
    if name not in _BADGES:
        raise ValueError(f"There is no mark for {name!r}.")
    outline, color, sign = _BADGES[name]
    return (
        line(outline, WHITE, 10)
        + fill(outline, color)
        + line(outline, darker(color, 0.4), 3)
        + sign
    )


def mark_icon(name: str, size: int) -> pygame.Surface:
    """The badge of "wild" or of an effect, on its own."""
    return render_square(badge(name), _UNITS + 2, size)
