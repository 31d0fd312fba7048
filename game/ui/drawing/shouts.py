"""The fairground's loud lettering, and the rays and sparkles that go with it."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from ...art import svg
from . import shapes
from .canvas import Canvas, Point
from .fonts import can_spell, font, font_path
from .lettering import line, printable
from .motion import Pace, clamp, ease_out, overshoot
from .theme import GOLD, Color, rgba

Ink = tuple[Color, Color]
"""At the top of the letters, and at the bottom."""
GILT: Ink = (255, 252, 226, 255), (250, 166, 34, 255)
ICE: Ink = (255, 255, 255, 255), (190, 214, 255, 255)
FIRE: Ink = (255, 226, 200, 255), (255, 84, 84, 255)
MINT: Ink = (240, 255, 240, 255), (96, 224, 160, 255)
BURST_SIZE = 460
_OUTLINE = (52, 14, 48)
_LANDS_IN, FLIES_AT, _LEAVES_AT = 0.18, 0.66, 0.8
"""Shares of a shout's time."""


class Shout(NamedTuple):
    text: str
    size: float
    ink: Ink = GILT
    angle: float = -6

    def lettering(self, canvas: Canvas) -> Surface:
        return canvas.image(_lettering, self.text, canvas.px(self.size), self.ink)

    def draw(self, canvas: Canvas, at: Point, zoom: float = 1, alpha: float = 1) -> None:
        image = self.lettering(canvas)
        zoom = round(zoom * 10) / 10  # few sizes, so that they are all cached
        if zoom > 0 and (zoom != 1 or self.angle):
            image = canvas.image(pygame.transform.rotozoom, image, -self.angle, zoom)
        half = image.width / canvas.scale / 2
        x = max(canvas.bounds.left + half, min(at[0], canvas.bounds.right - half))
        canvas.put(image, (x, at[1]), alpha=alpha * (zoom > 0))

    def pop(self, canvas: Canvas, share: float, at: Point, pace: Pace) -> None:
        """It springs out, holds, and drifts away."""
        if pace.reduced_motion:
            self.draw(canvas, at)
            return
        leaving = clamp((share - _LEAVES_AT) / (1 - _LEAVES_AT))
        zoom = 0.4 + 0.6 * overshoot(share / _LANDS_IN)
        self.draw(canvas, (at[0], at[1] - 22 * leaving**2), zoom, 1 - leaving)

    def fly(self, canvas: Canvas, share: float, start: Point, end: Point, pace: Pace) -> None:
        """It springs out, holds long enough to be read, and darts to `end`."""
        if pace.reduced_motion:
            self.draw(canvas, start)
            return
        gone = clamp((share - FLIES_AT) / (1 - FLIES_AT)) ** 2.2
        x, y = pygame.Vector2(start).lerp(end, gone)
        zoom = (0.4 + 0.6 * overshoot(share / _LANDS_IN)) * (1 - 0.4 * gone)
        self.draw(canvas, (x, y - 60 * math.sin(math.pi * gone)), zoom)


@lru_cache(maxsize=24)
def _outline_font(pixels: int, edge: int) -> pygame.Font:
    """A font keeps the letters that it has drawn, and outlining one is slow."""
    outlined = pygame.Font(font_path("black"), pixels)
    outlined.outline = edge
    return outlined


def _lettering(text: str, pixels: int, ink: Ink) -> Surface:
    edge, text = 1 + pixels // 9, printable(text).replace(" ", "  ")  # the outline eats one
    if not can_spell(text, "black"):
        return _plain_lettering(text, pixels, ink[1], edge)
    letters = font("black", pixels).render(text, True, "white")
    top, bottom = round(letters.height * 0.25), round(letters.height * 0.7)
    letters.fill(ink[0], (0, 0, letters.width, top), pygame.BLEND_RGB_MULT)
    letters.fill(ink[1], (0, bottom, letters.width, letters.height), pygame.BLEND_RGB_MULT)
    blend = shapes.gradient((letters.width, bottom - top), *ink)
    letters.blit(blend, (0, top), special_flags=pygame.BLEND_RGB_MULT)
    outline = _outline_font(pixels, edge).render(text, True, _OUTLINE)
    image = Surface((outline.width + 4, outline.height + edge + 4), pygame.SRCALPHA)
    image.fill((*_OUTLINE, 0))  # so that turning it leaves no pale fringe
    image.blits([(outline, (2, 2 + edge // 2)), (outline, (2, 2)), (letters, (2 + edge, 2 + edge))])
    return image.subsurface(image.get_bounding_rect().inflate(4, 4).clip(image.get_rect())).copy()


def _plain_lettering(text: str, pixels: int, color: Color, edge: int) -> Surface:
    """For a name in another script. Its outline is the same letters, nudged all round."""
    letters, dark = (
        line(text, "black", pixels, ink, 9999, pixels) for ink in (color, rgba(_OUTLINE))
    )
    image = Surface((letters.width + 2 * edge, letters.height + 2 * edge), pygame.SRCALPHA)
    nudge = pygame.Vector2(0.7 * edge, 0)
    image.blits([(dark, (edge, edge) + nudge.rotate(turn)) for turn in range(0, 360, 30)])  # noqa: RUF005
    image.blit(letters, (edge, edge))
    return image


def draw_rays(canvas: Canvas, at: Point, size: float, alpha: float = 1) -> None:
    canvas.put(rays(canvas, size), at, alpha=alpha)


def rays(canvas: Canvas, size: float) -> Surface:
    return canvas.art(_rays, canvas.px(size))


def _rays(size: int) -> Surface:
    image = svg.render_square(svg.fill(svg.rays(14, 150), "#FFFFFF"), 200, size)
    image.blit(shapes.glow(size, GOLD), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def flash_rays(canvas: Canvas, share: float, at: Point) -> None:
    draw_rays(canvas, at, BURST_SIZE, min(1, share * 8, 1.8 * (1 - share)))


def draw_sparkle(canvas: Canvas, at: Point, size: float, color: Color) -> None:
    if size >= 4:
        canvas.put(canvas.image(_sparkle, canvas.px(4 * round(size / 4)), color), at)


def _sparkle(size: int, color: Color) -> Surface:
    return svg.render_square(svg.fill(svg.sparkle(50), pygame.Color(color).hex[:7]), 100, size)


def scatter_sparkles(
    canvas: Canvas, share: float, at: Point, reach: float, color: Color, count: int = 12
) -> None:
    for number in range(count):
        around, far = number * 2.4, 0.55 + 0.45 * (number * 7 % 5) / 4  # the golden angle
        out = reach * far * (0.3 + 0.7 * ease_out(share))
        place = at[0] + out * math.cos(around), at[1] + out * 0.8 * math.sin(around) + 26 * share**2
        draw_sparkle(canvas, place, (20 + 8 * (number % 3)) * math.sin(math.pi * share**0.6), color)
