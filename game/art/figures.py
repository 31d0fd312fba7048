"""The characters seated at the table, each in a square of 300 units.

A figure is drawn over the table, whose far edge is at 84% of its height. Then come its cards,
and then its paws, which are in the same place in every mood.
"""

import pygame

from .animals import ANIMALS
from .expressions import sign
from .portraits import HEAD_Y, POSES, bust
from .svg import asset, mirrored, place, render_square

_UNITS = 300

CROWN_AT = {
    name: (0.5 + animal.crown[0] / _UNITS, 0.5 + (HEAD_Y + animal.crown[1]) / _UNITS)
    for name, animal in ANIMALS.items()
}
"""Where the middle of a crown goes, in shares of the figure's square."""


def figure(name: str, mood: str, size: int, glance: int = 0) -> pygame.Surface:
    """One of the CHARACTERS in one of the MOODS, looking left (-1), ahead (0) or right (1)."""
    drawing = asset("figures/shadow") + _back(name, mood) + bust(name, mood, glance) + _paws(name)
    return render_square(drawing + POSES[mood].on_head(sign(mood)), _UNITS, size)


def paws(name: str, size: int) -> pygame.Surface:
    """The figure's paws alone, to be drawn again over its cards."""
    return render_square(_paws(name), _UNITS, size)


def crown(size: int) -> pygame.Surface:
    """A winner's crown, which suits a figure of about three times its size."""
    return render_square(asset("figures/crown"), 200, size)


def _paws(name: str) -> str:
    return mirrored(asset(f"figures/{name}-paw"))


def _back(name: str, mood: str) -> str:
    """A tail or a prop, which rises and sinks with the shoulders."""
    if not ANIMALS[name].back:
        return ""
    return place(asset(f"figures/{name}-back"), 0, -POSES[mood].shrug)
