"""Smooth-edged shapes, at exact pixel sizes."""

import io
import math
from functools import lru_cache

import pygame

from .theme import CLEAR, WHITE, Color, mix

# Stroked on a grid of 24.
ICONS = {
    "left": "M15 5l-7 7 7 7",
    "right": "M9 5l7 7-7 7",
    "first": "M6 5v14M18 5l-7 7 7 7",
    "last": "M18 5v14M6 5l7 7-7 7",
    "check": "M5 13l5 5 9-11",
    "cross": "M6 6l12 12M18 6L6 18",
    "sliders": "M4 7h8M18 7h2M4 17h2M12 17h8"
    "M12 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "lock": "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
}


def _svg(size: tuple[int, int], body: str) -> pygame.Surface:
    source = f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>'
    return pygame.image.load(io.BytesIO(source.encode()), "shape.svg").convert_alpha()


def _paint(kind: str, color: Color) -> str:
    red, green, blue, alpha = color
    return f'{kind}="rgb({red},{green},{blue})" {kind}-opacity="{alpha / 255:.3f}"'


def plate(
    size: tuple[int, int], radius: int, fill: Color, edge: Color, edge_width: int
) -> pygame.Surface:
    """A rounded rectangle. Only its corners are rasterized; the rest is stretched from them."""
    width, height = max(size[0], 2), max(size[1], 2)
    radius = min(radius, width // 2, height // 2)
    corner = max(radius, edge_width) + 1
    small = min(width, 2 * corner + 1), min(height, 2 * corner + 1)
    shape = _corners(small, radius, fill, edge, edge_width)
    if small == (width, height):
        return shape
    whole = pygame.Surface((width, height), pygame.SRCALPHA)
    for x, columns, to_x, to_columns in _slices(small[0], width):
        for y, rows, to_y, to_rows in _slices(small[1], height):
            target = whole.subsurface(to_x, to_y, to_columns, to_rows)
            if (columns, rows) == (1, 1):
                target.fill(shape.get_at((x, y)))
            else:
                pygame.transform.scale(shape.subsurface(x, y, columns, rows), target.size, target)
    return whole


@lru_cache(maxsize=96)
def _corners(
    size: tuple[int, int], radius: int, fill: Color, edge: Color, line: int
) -> pygame.Surface:
    return _svg(
        size,
        f'<rect width="{size[0]}" height="{size[1]}" rx="{radius}" {_paint("fill", fill)}/>'
        f'<rect x="{line / 2}" y="{line / 2}" width="{size[0] - line}" height="{size[1] - line}"'
        f' rx="{max(0, radius - line / 2)}" fill="none" {_paint("stroke", edge)}'
        f' stroke-width="{line}"/>',
    )


def _slices(small: int, large: int) -> list[tuple[int, int, int, int]]:
    """Start and length in the small shape, then in the large, of each end and of the middle."""
    if small == large:
        return [(0, small, 0, large)]
    end = small // 2
    return [(0, end, 0, end), (end, 1, end, large - 2 * end), (end + 1, end, large - end, end)]


def gradient(size: tuple[int, int], top: Color, bottom: Color) -> pygame.Surface:
    strip = pygame.Surface((1, max(1, size[1])), pygame.SRCALPHA)
    for y in range(strip.height):
        strip.set_at((0, y), mix(top, bottom, y / strip.height))
    return pygame.transform.scale(strip, size)


def shaded_plate(size: tuple[int, int], radius: int, top: Color, bottom: Color) -> pygame.Surface:
    image = plate(size, radius, WHITE, CLEAR, 1).copy()
    image.blit(gradient(image.size, top, bottom), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return image


def glow(size: int, color: Color) -> pygame.Surface:
    """Drawn small and scaled up, since it is soft."""
    image = pygame.transform.smoothscale(_falloff(), (size, size))
    image.fill(color, special_flags=pygame.BLEND_RGBA_MULT)
    return image


@lru_cache(maxsize=1)
def _falloff() -> pygame.Surface:
    steps = [step / 15.5 - 1 for step in range(32)]
    fades = (max(0, 1 - math.hypot(x, y)) ** 1.5 for y in steps for x in steps)
    pixels = b"".join(bytes((255, 255, 255, round(255 * fade))) for fade in fades)
    return pygame.image.frombytes(pixels, (32, 32), "BGRA")


def arc(size: int, share: float, color: Color, line: float) -> pygame.Surface:
    """`share` of a ring, clockwise from the top."""
    middle, radius = size / 2, (size - line) / 2 - 0.5
    turn = math.tau * min(share, 0.999)
    x, y = middle + radius * math.sin(turn), middle - radius * math.cos(turn)
    return _svg(
        (size, size),
        f'<path d="M{middle} {middle - radius}A{radius} {radius} 0 {int(share > 0.5)} 1'
        f' {x:.2f} {y:.2f}" fill="none" {_paint("stroke", color)} stroke-width="{line}"'
        ' stroke-linecap="round"/>',
    )


def icon(name: str, size: int, color: Color, angle: float = 0) -> pygame.Surface:
    return _svg(
        (size, size),
        f'<path transform="scale({size / 24}) rotate({angle} 12 12)" d="{ICONS[name]}" fill="none"'
        f' {_paint("stroke", color)} stroke-width="2.4" stroke-linecap="round"'
        ' stroke-linejoin="round"/>',
    )
