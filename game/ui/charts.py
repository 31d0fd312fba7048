"""A line chart, for the rating and for the chance of winning."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import FRect

from .canvas import Canvas, Point
from .theme import GOLD, mix


def chart_point(rect: FRect, point: Point) -> Point:
    return rect.left + point[0] * rect.width, rect.bottom - point[1] * rect.height


def draw_line_chart(canvas: Canvas, rect: FRect, points: Sequence[Point]) -> None:
    """`points` run from (0, 0) at the bottom left to (1, 1) at the top right."""
    theme = canvas.theme
    pixels = [canvas.to_pixels(chart_point(rect, point)) for point in points]
    if len(pixels) > 1:
        floor = canvas.to_pixels(rect.bottomleft)[1]
        area = [(pixels[0][0], floor), *pixels, (pixels[-1][0], floor)]
        pygame.draw.polygon(canvas.surface, mix(theme.panel, GOLD, 0.16), area)
    for y in (rect.top, rect.centery, rect.bottom):
        canvas.rule(FRect(rect.left, y, rect.width, 1), theme.raised(0.53))
    for start, end in pairwise(pixels):
        pygame.draw.aaline(canvas.surface, GOLD, start, end, canvas.px(2.4))
