"""A line chart, for the rating and for the chance of winning."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import FRect

from .canvas import Canvas, Point
from .theme import GOLD, faded


def chart_point(rect: FRect, point: Point) -> Point:
    return rect.left + point[0] * rect.width, rect.bottom - point[1] * rect.height


def draw_line_chart(canvas: Canvas, rect: FRect, points: Sequence[Point]) -> None:
    """`points` run from (0, 0) at the bottom left to (1, 1) at the top right."""
    for y in (rect.top, rect.centery, rect.bottom):
        canvas.rule(FRect(rect.left, y, rect.width, 1), canvas.theme.raised(0.5))
    if len(points) > 1:
        size = canvas.box(rect).size
        canvas.put(canvas.image(_plot, size, tuple(points), canvas.px(2.4)), rect.center)


def _plot(size: tuple[int, int], points: Sequence[Point], line: int) -> pygame.Surface:
    image = pygame.Surface((size[0] + 2 * line, size[1] + 2 * line), pygame.SRCALPHA)
    image.fill(faded(GOLD, 0))
    inner = FRect((line, line), size)
    pixels = [chart_point(inner, point) for point in points]
    area = [(pixels[0][0], inner.bottom), *pixels, (pixels[-1][0], inner.bottom)]
    pygame.draw.polygon(image, faded(GOLD, 40), area)
    for start, end in pairwise(pixels):
        pygame.draw.aaline(image, GOLD, start, end, line)
    return image
