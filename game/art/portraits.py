"""The computers' faces and the people's emblems, each on a disc of 200 units.

An animal's file holds its head with no expression. A mood tilts the head, moves the ears, and
adds eyes, brows, a mouth and a small sign such as a tear.
"""

from typing import NamedTuple

import pygame

from .style import GOLD, INK, WHITE
from .svg import asset, box, circle, fill, glow, line, mirrored, place, render_square, sparkle

_UNITS = 200
_DISC = circle(100)
_MOUTH, _TONGUE, _WATER = "#5A1826", "#F2798A", "#4FB4F2"


class _Animal(NamedTuple):
    disc: tuple[str, str]
    """The colors at the center and at the rim."""
    ear_root: tuple[float, float]
    ear_swing: float
    """How freely the ears move, where 1 is a fox."""
    eye: tuple[float, float]
    eye_scale: float
    brow: str
    mouth_y: float


_ANIMALS = {
    "Fox": _Animal(("#FFEFC9", "#F6C877"), (36, -30), 1, (27, -2), 1, "#6B2510", 41),
    "Owl": _Animal(("#DDEFFB", "#92C2E8"), (38, -42), 0.9, (29, -6), 1.3, "#2A2058", 35),
    "Bear": _Animal(("#E2F4D3", "#97CC94"), (34, -26), 0.55, (27, -8), 0.95, "#3A2012", 35),
    "Hare": _Animal(("#FFE4E6", "#F2A3B4"), (19, -22), 1.7, (26, 8), 1, "#4A3626", 43),
}
CHARACTERS = tuple(_ANIMALS)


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
}
MOODS = tuple(_POSES)


def portrait(name: str, mood: str, size: int) -> pygame.Surface:
    """A character, or an emblem, which has no moods."""
    if name.title() not in _ANIMALS:
        return render_square(asset(f"emblems/{name}"), _UNITS, size, _DISC)
    animal, pose = _ANIMALS[name.title()], _POSES[mood]
    part = f"portraits/{name.lower()}"
    ear = place(asset(f"{part}-ear"), *animal.ear_root, turn=pose.ears * animal.ear_swing)
    mouth = _beak(mood) if name == "Owl" else _mouth(mood)
    head = (
        mirrored(ear)
        + asset(f"{part}-head")
        + _eyes(animal, mood)
        + place(mouth, 0, animal.mouth_y)
    )
    drawing = (
        glow(box(100, 100), *animal.disc, 110)
        + asset(f"{part}-body")
        + place(head, 0, pose.drop, turn=pose.tilt)
        + _sign(mood)
    )
    return render_square(drawing, _UNITS, size, _DISC)


def _open_eye(x: float = 0, y: float = 0, radius: float = 8.5) -> str:
    """An eye whose pupil looks toward (x, y)."""
    return (
        fill(circle(12), WHITE)
        + fill(circle(radius, x, y), INK)
        + fill(circle(3, x - 2.6, y - 3.2) + circle(1.3, x + 3.4, y + 3), WHITE)
    )


def _eyes(animal: _Animal, mood: str) -> str:
    def right(drawing: str) -> str:
        return place(drawing, *animal.eye, animal.eye_scale)

    def left(drawing: str) -> str:
        return place(drawing, -animal.eye[0], animal.eye[1], animal.eye_scale)

    def pair(eye: str) -> str:
        """Not mirrored, so that both eyes look one way and catch the same light."""
        return left(eye) + right(eye)

    def brow(path: str) -> str:
        return line(path, animal.brow, 4.6)

    match mood:
        case "think":
            brows = left(brow("M-11-15 11-13")) + right(brow("M-10-21Q1-30 12-20"))
            return pair(_open_eye(3.6, -3.8, 7)) + brows
        case "wince":
            return mirrored(right(line("M10-8-9 1 11 7", INK, 5.5) + brow("M-12-12 9-21")))
        case "cheer":
            blush = fill(circle(8, 12, 17), _TONGUE, 0.6)
            eye = line("M-11 4Q0-14 11 4", INK, 5.5)
            return mirrored(right(blush + eye + brow("M-8-21Q1-27 10-20")))
        case "sad":
            tear = fill("M7 10Q17 24 14 29A7.5 7.5 0 0 1 0 29Q-3 24 7 10Z", _WATER)
            brows = mirrored(right(brow("M-11-23Q-2-14 13-12")))
            return pair(_open_eye(0, 2, 9.5)) + brows + right(tear)
        case _:
            return pair(_open_eye(0, 0.5)) + mirrored(right(brow("M-8-19Q1-23 10-18")))


def _mouth(mood: str) -> str:
    match mood:
        case "think":
            return line("M-6 6Q3 3 12 1", INK, 4)
        case "wince":
            teeth = "M-13-1H13A6.5 6.5 0 0 1 13 12H-13A6.5 6.5 0 0 1-13-1Z"
            return (
                fill(teeth, WHITE) + line(teeth, INK, 3) + line("M-7 0V11M0 0V11M7 0V11", INK, 1.5)
            )
        case "cheer":
            grin = fill("M-19-4Q0 3 19-4C18 26-18 26-19-4Z", _MOUTH)
            return grin + fill("M-10 14Q0 4 10 14Q0 22-10 14Z", _TONGUE)
        case "sad":
            return line("M-12 10Q0-3 12 10", INK, 4.2)
        case _:
            return line("M-15 0Q-8 9 0 1Q8 9 15 0M0 1V-5", INK, 3.6)


def _beak(mood: str) -> str:
    gape = {"cheer": 19, "wince": 9}.get(mood, 0)
    jaw = fill(f"M-14-14Q-14 {gape} 0 {gape + 3}Q14 {gape} 14-14Z", "#D98A1E")
    throat = fill(f"M-10-12Q-10 {gape - 4} 0 {gape - 2}Q10 {gape - 4} 10-12Z", _MOUTH)
    bill = fill("M0-27Q11-24 14-14Q6-8 0 5Q-6-8-14-14Q-11-24 0-27Z", GOLD)
    return (jaw + throat if gape else "") + bill + fill("M0-27Q11-24 14-14Q6-8 0 5Z", "#E29A2B")


def _sign(mood: str) -> str:
    """What floats beside the head."""
    match mood:
        case "think":
            bubbles = circle(4, 70, -8) + circle(6.5, 78, -23) + circle(11, 69, -44)
            return line(bubbles, INK, 3.5) + fill(bubbles, WHITE)
        case "wince":
            sweat = "M64-48Q80-28 77-20A11 11 0 0 1 55-21Q53-29 64-48Z"
            return line(sweat, WHITE, 4) + fill(sweat, _WATER)
        case "cheer":
            glints = sparkle(16, 76, -30) + sparkle(13, -79, -16) + sparkle(9, -70, 50)
            return line(glints, "#B9770E", 2.5) + fill(glints, WHITE)
        case _:
            return ""
