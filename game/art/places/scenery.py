"""What several places have in common: stars, lights, water and floors."""

import math
from random import Random

import pygame

from ..style import darker, to_hex
from ..svg import polar
from .page import MIDDLE
from .painting import Painting

_BULBS = ("#FFD98A", "#FF9A8A", "#FFD98A", "#8CEAD8")
_GONDOLAS = ("#C8455A", "#2E9490", "#D8963C")


def stars(painting: Painting, lowest: float) -> None:
    """They thin out toward `lowest`, and keep their places as the window changes shape."""
    patch = 400
    for left in painting.across(patch):
        for level in range(math.ceil((lowest - painting.top) / patch)):
            chance = Random(round(left) * 31 + level).random
            for _ in range(52):
                x, rise, kind = left + patch * chance(), patch * (level + chance()), chance()
                if rise > 110 * chance() and lowest - rise > painting.top and x < painting.right:
                    if kind < 0.07:
                        painting.stamp("glint", x, lowest - rise)
                    else:
                        painting.bulb(x, lowest - rise, 0.9 if kind < 0.35 else 0.6, "#C9CCFF")


def garlands(painting: Painting, y: float, size: float = 1, start: float = 0) -> None:
    """Strings of bulbs, from one side of the window to the other."""
    for left in painting.across(640 * size, start):
        wire = [(left + 20 * i * size, y + i * (32 - i) * 0.27 * size) for i in range(33)]
        painting.thread("#140A28", wire, 1.6 * size)
        for i, (x, low) in enumerate(wire[1::2]):
            painting.block("#140A28", x - 2 * size, low, x + 2 * size, low + 7 * size)
            painting.bulb(x, low + 10 * size, 3.8 * size, _BULBS[i % 4])


def big_wheel(painting: Painting, x: float, y: float, size: float = 1) -> None:
    for flip in (False, True):
        painting.stamp("wheel", x, y, size, flip)
    painting.stamp("wheel-hub", x, y, size)
    for i in range(12):
        across, down = polar(136 * size, 30 * i + 15)
        painting.stamp("gondola-light", x + across, y + down, size)
        painting.stamp("gondola", x + across, y + down, size, haze=(_GONDOLAS[i % 3], 0.8))


def water(painting: Painting, stops: dict[int, str], mirror: float, depth: float) -> None:
    """A wash that reflects, in ripples, what stands above its first stop."""
    painting.wash(stops)
    shore = min(stops)
    area = painting.seen(painting.area(painting.left, shore, painting.right, shore + depth))
    rows = min(area.height, area.top)
    strip = pygame.Surface((area.width, 1), 0, painting.surface)
    for row in range(rows):
        out = row / painting.scale
        phase = 9 * math.sqrt(out + 4)
        sway = (math.sin(phase) + math.sin(phase * 0.43)) * (0.6 + out / 36) * painting.scale
        # Unshifted first, so that the sway leaves no gap at the window's side.
        for x in (0, round(sway)):
            strip.blit(painting.surface, (x, 0), (0, area.top - 1 - row, area.width, 1))
        strip.set_alpha(round(255 * mirror * (1 - out / min(depth, shore))) if out < shore else 0)
        painting.surface.blit(strip, (0, area.top + row))


def glitter(painting: Painting, x: float, top: float, bottom: float, color: str) -> None:
    """The path that a low sun or moon lays on water."""
    chance, y = Random(3), top + 2
    while y < bottom:
        spread = 16 + (y - top) * 0.4
        middle, half = x + chance.uniform(-0.6, 0.6) * spread, chance.uniform(0.3, 1.2) * spread
        painting.glow(color, middle, y, half * 1.5, 1.6 + (y - top) / 70)
        y += 2 + (y - top) / 26


def boards(painting: Painting, top: int, far: str, near: str) -> None:
    """A floor whose planks run toward the player."""
    painting.wash({top: far, 800: near})
    # A thread is never thinner than a pixel, so in a thumbnail it is fainter instead.
    seam = to_hex(pygame.Color(far).lerp(near, min(1, 0.55 + painting.scale)))
    spread = (painting.bottom - 60) / (top - 60)
    for x in painting.across(44):
        painting.thread(seam, [(x, top), (MIDDLE + (x - MIDDLE) * spread, painting.bottom)], 1)


def planks(
    painting: Painting, tones: tuple[str, ...], left: float, top: float, right: float, bottom: float
) -> None:
    """A wall of upright boards."""
    count = max(1, round((right - left) / 38))
    width = (right - left) / count
    for board in range(count):
        x, tone = left + board * width, tones[board * board % 7 % len(tones)]
        painting.block(tone, x, top, x + width, bottom)
        painting.block(darker(tone, 0.4), x, top, x + 1.6, bottom)


def grass(painting: Painting, top: float, color: str) -> None:
    """Tufts that grow larger toward the player."""
    if painting.table and painting.left > -100:
        return  # The table hides nearly all of them.
    for rank, size in enumerate((0.5, 0.7, 0.9, 1.2, 1.5)):
        for x in painting.across(190 * size, 77 * rank):
            chance = Random(round(x) + rank).random
            y = top + 14 * rank * (rank + 3) + 60 * size * chance()
            painting.stamp("tuft", x + 130 * size * chance(), y, size, haze=(color, 1))
