"""What several places have in common: stars, lights, water and floors."""

import math
from random import Random

import pygame

from ..style import darker, to_hex
from ..svg import polar
from .canvas import Canvas
from .page import MIDDLE

_BULBS = ("#FFD98A", "#FF9A8A", "#FFD98A", "#8CEAD8")
_GONDOLAS = ("#C8455A", "#2E9490", "#D8963C")


def stars(canvas: Canvas, lowest: float) -> None:
    """They thin out toward `lowest`, and keep their places as the window changes shape."""
    patch = 400
    for left in canvas.across(patch):
        for level in range(math.ceil((lowest - canvas.top) / patch)):
            chance = Random(round(left) * 31 + level).random
            for _ in range(52):
                x, rise, kind = left + patch * chance(), patch * (level + chance()), chance()
                if rise > 110 * chance() and lowest - rise > canvas.top and x < canvas.right:
                    if kind < 0.07:
                        canvas.stamp("glint", x, lowest - rise)
                    else:
                        canvas.bulb(x, lowest - rise, 0.9 if kind < 0.35 else 0.6, "#C9CCFF")


def garlands(canvas: Canvas, y: float, size: float = 1, start: float = 0) -> None:
    """Strings of bulbs, from one side of the window to the other."""
    for left in canvas.across(640 * size, start):
        wire = [(left + 20 * i * size, y + i * (32 - i) * 0.27 * size) for i in range(33)]
        canvas.thread("#140A28", wire, 1.6 * size)
        for i, (x, low) in enumerate(wire[1::2]):
            canvas.block("#140A28", x - 2 * size, low, x + 2 * size, low + 7 * size)
            canvas.bulb(x, low + 10 * size, 3.8 * size, _BULBS[i % 4])


def big_wheel(canvas: Canvas, x: float, y: float, size: float = 1) -> None:
    for flip in (False, True):
        canvas.stamp("wheel", x, y, size, flip)
    canvas.stamp("wheel-hub", x, y, size)
    for i in range(12):
        across, down = polar(136 * size, 30 * i + 15)
        canvas.stamp("gondola-light", x + across, y + down, size)
        canvas.stamp("gondola", x + across, y + down, size, haze=(_GONDOLAS[i % 3], 0.8))


def water(canvas: Canvas, stops: dict[int, str], mirror: float, depth: float) -> None:
    """A wash that reflects, in ripples, what stands above its first stop."""
    canvas.wash(stops)
    shore = min(stops)
    area = canvas.seen(canvas.area(canvas.left, shore, canvas.right, shore + depth))
    rows = min(area.height, area.top)
    strip = pygame.Surface((area.width, 1), 0, canvas.surface)
    for row in range(rows):
        out = row / canvas.scale
        phase = 9 * math.sqrt(out + 4)
        sway = (math.sin(phase) + math.sin(phase * 0.43)) * (0.6 + out / 36) * canvas.scale
        # Unshifted first, so that the sway leaves no gap at the window's side.
        for x in (0, round(sway)):
            strip.blit(canvas.surface, (x, 0), (0, area.top - 1 - row, area.width, 1))
        strip.set_alpha(round(255 * mirror * (1 - out / min(depth, shore))) if out < shore else 0)
        canvas.surface.blit(strip, (0, area.top + row))


def glitter(canvas: Canvas, x: float, top: float, bottom: float, color: str) -> None:
    """The path that a low sun or moon lays on water."""
    chance, y = Random(3), top + 2
    while y < bottom:
        spread = 16 + (y - top) * 0.4
        middle, half = x + chance.uniform(-0.6, 0.6) * spread, chance.uniform(0.3, 1.2) * spread
        canvas.glow(color, middle, y, half * 1.5, 1.6 + (y - top) / 70)
        y += 2 + (y - top) / 26


def boards(canvas: Canvas, top: int, far: str, near: str) -> None:
    """A floor whose planks run toward the player."""
    canvas.wash({top: far, 800: near})
    # A thread is never thinner than a pixel, so in a thumbnail it is fainter instead.
    seam = to_hex(pygame.Color(far).lerp(near, min(1, 0.55 + canvas.scale)))
    spread = (canvas.bottom - 60) / (top - 60)
    for x in canvas.across(44):
        canvas.thread(seam, [(x, top), (MIDDLE + (x - MIDDLE) * spread, canvas.bottom)], 1)


def planks(
    canvas: Canvas, tones: tuple[str, ...], left: float, top: float, right: float, bottom: float
) -> None:
    """A wall of upright boards."""
    count = max(1, round((right - left) / 38))
    width = (right - left) / count
    for board in range(count):
        x, tone = left + board * width, tones[board * board % 7 % len(tones)]
        canvas.block(tone, x, top, x + width, bottom)
        canvas.block(darker(tone, 0.4), x, top, x + 1.6, bottom)


def grass(canvas: Canvas, top: float, color: str) -> None:
    """Tufts that grow larger toward the player."""
    if canvas.table and canvas.left > -100:
        return  # The table hides nearly all of them.
    for rank, size in enumerate((0.5, 0.7, 0.9, 1.2, 1.5)):
        for x in canvas.across(190 * size, 77 * rank):
            chance = Random(round(x) + rank).random
            y = top + 14 * rank * (rank + 3) + 60 * size * chance()
            canvas.stamp("tuft", x + 130 * size * chance(), y, size, haze=(color, 1))
