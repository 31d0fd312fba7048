"""The computers' faces and the people's emblems, each on a disc of 200 units.

An animal's files hold its body, and its head with no expression. A mood leans the body, tilts
the head, moves the ears, and adds the expression. The seated figures use the same drawing.
"""

from typing import NamedTuple

import pygame

from .animals import ANIMALS
from .expressions import eyes_in, mouth_in, sign
from .style import GOLD, VIOLET, darker
from .svg import asset, box, circle, fill, glow, line, mirrored, place, rays, render_square

_UNITS = 200
_SQUARE, _DISC = box(100, 100), circle(100)

HEAD_Y = -16
_WRIST_Y, _ARM = 130, 90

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


class Pose(NamedTuple):
    tilt: float = 0
    ears: float = 0
    """Degrees outward and down."""
    drop: float = 0
    """Of the head."""
    shrug: float = 0
    """How far the shoulders rise."""
    lean: float = 0
    """How far they move to the right."""
    hat: float = 0
    """How far it jumps off the head."""

    def on_head(self, drawing: str, glance: int = 0) -> str:
        """Move a drawing from the head's own coordinates to the figure's."""
        x = 1.4 * self.lean + 3 * glance
        return place(drawing, x, HEAD_Y + self.drop, turn=self.tilt + 2 * glance)

    def on_body(self, drawing: str) -> str:
        """Lean and stretch a drawing about the wrists, which stay where the paws are."""
        skew, stretch = self.lean / _ARM, self.shrug / _ARM
        matrix = (
            f"1 0 {-skew:.3f} {1 + stretch:.3f} {skew * _WRIST_Y:.2f} {-stretch * _WRIST_Y:.2f}"
        )
        return f'<g transform="matrix({matrix})">{drawing}</g>'


POSES = {
    "calm": Pose(),
    "think": Pose(tilt=-8, ears=5, drop=1, lean=-4),
    "wince": Pose(tilt=5, ears=26, drop=11, shrug=14, lean=-2),
    "cheer": Pose(tilt=-4, ears=-3, drop=-5, shrug=7, hat=2),
    "sad": Pose(tilt=5, ears=46, drop=17, shrug=-10),
    "smug": Pose(tilt=8, ears=3, drop=1, lean=11),
    "shock": Pose(ears=-4, drop=-5, shrug=10, hat=8),
    "talk": Pose(tilt=-2, ears=2, drop=-1, shrug=1),
}
MOODS = tuple(POSES)


def portrait(name: str, mood: str, size: int) -> pygame.Surface:
    """One of the CHARACTERS in one of the MOODS, or one of the EMBLEMS, which ignores the mood."""
    drawing = _emblem(name) if name in EMBLEMS else _animal(name, mood)
    return render_square(drawing, _UNITS, size, _DISC)


def bust(name: str, mood: str, glance: int = 0) -> str:
    """A character from hat to elbows, in a square of 300 units."""
    pose = POSES[mood]
    body = pose.on_body(asset(f"portraits/{name}-body"))
    return body + pose.on_head(_head(name, mood, glance), glance)


def _head(name: str, mood: str, glance: int) -> str:
    animal, pose = ANIMALS[name], POSES[mood]
    ears = ""
    if animal.ears:
        turn = pose.ears * animal.ears.swing
        ears = mirrored(place(asset(f"portraits/{name}-ear"), *animal.ears.root, turn=turn))
    face = (
        eyes_in(mood, animal.eyes, glance)
        + mouth_in(mood, animal.mouth)
        + asset(f"portraits/{name}-nose")
    )
    # The face slides one way and the ears the other, so that the head seems to turn.
    return (
        place(ears, -2 * glance)
        + asset(f"portraits/{name}-head")
        + place(asset(f"portraits/{name}-hat"), 0, -pose.hat, turn=pose.hat / 2)
        + place(face, 3.5 * glance)
    )


def _emblem(name: str) -> str:
    color = _EMBLEM_DISCS[name]
    return (
        fill(_SQUARE, color)
        + fill(rays(12, 104), darker(color, 0.12))
        + line(circle(87), GOLD, 3)
        + asset(f"emblems/{name}")
    )


def _animal(name: str, mood: str) -> str:
    return (
        glow(_SQUARE, *ANIMALS[name].disc, 110)
        + place(bust(name, mood), 0, 22 - POSES[mood].drop / 2, 0.96)
        + place(sign(mood), scale=0.76)
    )
