"""The places where the table stands, each a backdrop for the whole window."""

import math

import pygame

PLACES = (
    "fairground",
    "carousel",
    "honey_stall",
    "lantern_pond",
    "boathouse",
    "pier",
    "rooftops",
    "night_train",
    "big_top",
)


def rim_y(x: float) -> float:
    """The page y of the table's outer edge."""
    return 756 - 520 * math.sqrt(max(0, 1 - ((x - 640) / 900) ** 2))


def backdrop(place: str, size: tuple[int, int], table: bool = True) -> pygame.Surface:
    surface = pygame.Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))
    surface.fill("#24164F")
    scale = min(size[0] / 1280, size[1] / 800)
    left, top = size[0] / 2 - 900 * scale, size[1] / 2 - 164 * scale
    if table:
        pygame.draw.ellipse(surface, "#125A58", (left, top, 1800 * scale, 1040 * scale))
        surface.fill("#125A58", (0, top + 520 * scale, *size))
    return surface
