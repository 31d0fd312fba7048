"""The computers' faces and the people's emblems, each on a disc of 200 units.

An animal's file holds its head with no expression. A mood tilts the head, moves the ears, and
adds the expression.
"""

from typing import NamedTuple

import pygame

from .animals import ANIMALS
from .expressions import expression, sign
from .style import GOLD, VIOLET, darker
from .svg import asset, box, circle, fill, glow, line, mirrored, place, rays, render_square

_UNITS = 200
_SQUARE, _DISC = box(100, 100), circle(100)

_EMBLEM_DISCS = {
    "star": "#B92D3B",
    "moon": "#34508C",
    "key": VIOLET,
    "anchor": "#237A4B",
    "balloon": "#1F82C0",
    "kite": "#C93F86",
    "acorn": "#7A4522",
    "bell": "#272C3F",
    "lantern": "#0F6B70",
    "rocket": "#2A1A6E",
    "sun": "#D9571E",
    "mountain": "#5F86A6",
}
CHARACTERS = tuple(ANIMALS)
EMBLEMS = tuple(_EMBLEM_DISCS)


class _Pose(NamedTuple):
    tilt: float
    ears: float
    """Degrees outward and down."""
    drop: float


_POSES = {
    "calm": _Pose(0, 0, 0),
    "think": _Pose(-9, 4, 0),
    "wince": _Pose(6, 24, 3),
    "cheer": _Pose(-5, -6, -4),
    "sad": _Pose(4, 44, 7),
    "smug": _Pose(8, 0, 0),
    "shock": _Pose(0, -10, -6),
    "talk": _Pose(-2, 0, -2),
}
MOODS = tuple(_POSES)


def portrait(name: str, mood: str, size: int) -> pygame.Surface:
    """One of the CHARACTERS in one of the MOODS, or one of the EMBLEMS, which ignores the mood."""
    drawing = _emblem(name) if name in EMBLEMS else _animal(name, mood)
    return render_square(drawing, _UNITS, size, _DISC)


def _emblem(name: str) -> str:
    color = _EMBLEM_DISCS[name]
    return (
        fill(_SQUARE, color)
        + fill(rays(12, 104), darker(color, 0.12))
        + line(circle(87), GOLD, 3)
        + asset(f"emblems/{name}")
    )


def _animal(name: str, mood: str) -> str:
    animal, pose = ANIMALS[name], _POSES[mood]
    head = asset(f"portraits/{name}-head") + expression(animal, mood)
    if animal.ears:
        turn = pose.ears * animal.ears.swing
        head = mirrored(place(asset(f"portraits/{name}-ear"), *animal.ears.root, turn=turn)) + head
    return (
        glow(_SQUARE, *animal.disc, 110)
        + asset(f"portraits/{name}-body")
        + place(head, 0, pose.drop, turn=pose.tilt)
        + sign(mood)
    )
