"""The characters seated at the table, each in a square of 300 units."""

import pygame

from .animals import ANIMALS
from .portraits import _animal
from .style import GOLD
from .svg import circle, fill, mirrored, place, render_square

CROWN_AT = dict.fromkeys(ANIMALS, (0.5, 0.2))


def figure(name: str, mood: str, size: int, glance: int = 0) -> pygame.Surface:
    return render_square(place(_animal(name, mood), 0, 20), 300, size)


def paws(name: str, size: int) -> pygame.Surface:
    return render_square(mirrored(fill(circle(15, 51, 132), ANIMALS[name].disc[1])), 300, size)


def crown(size: int) -> pygame.Surface:
    return render_square(fill("M-70 50-90-50-40 0 0-70 40 0 90-50 70 50Z", GOLD), 200, size)
