"""What several places have in common: stars, water and floors."""

import math
from random import Random

import pygame

from ..style import darker
from .canvas import Canvas
from .page import MIDDLE

WARM = "#FFD98A"


def stars(canvas: Canvas, lowest: float) -> None:
    """They thin out toward `lowest`, and keep their places as the window changes shape."""
    patch = 400
    for left in canvas.across(patch):
        for level in range(math.ceil((lowest - canvas.top) / patch)):
            chance = Random(round(left) * 31 + level).random
            for _ in range(64):
                x, rise, kind = left + patch * chance(), patch * (level + chance()), chance()
                if rise > 110 * chance() and lowest - rise > canvas.top and x < canvas.right:
                    if kind < 0.07:
                        canvas.stamp("glint", x, lowest - rise)
                    else:
                        canvas.bulb(x, lowest - rise, 0.9 if kind < 0.35 else 0.55, "#C9CCFF")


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
    area = canvas.seen(canvas.area(canvas.left, top, canvas.right, canvas.bottom))
    seam, spread = darker(near, 0.3), (canvas.bottom - 60) / (top - 60)
    for x in canvas.across(44) if area else ():
        start, end = (
            canvas.pixel(x, top),
            canvas.pixel(MIDDLE + (x - MIDDLE) * spread, canvas.bottom),
        )
        for thread in range(math.ceil(canvas.scale * 1.4)):
            pygame.draw.aaline(
                canvas.surface, seam, (start[0] + thread, start[1]), (end[0] + thread, end[1])
            )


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
    for rank, size in enumerate((0.5, 0.7, 0.9, 1.2, 1.5)):
        for x in canvas.across(190 * size, 77 * rank):
            chance = Random(round(x) + rank).random
            y = top + 14 * rank * (rank + 3) + 60 * size * chance()
            canvas.stamp("tuft", x + 130 * size * chance(), y, size, haze=(color, 1))
