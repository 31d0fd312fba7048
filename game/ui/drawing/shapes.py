"""Smooth-edged shapes, at exact pixel sizes."""

import io
import math
from functools import lru_cache

import pygame

from .theme import Color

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
