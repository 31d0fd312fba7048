"""The card table: a lamplit cloth inside a polished rim."""

import math
from random import Random
from typing import NamedTuple

import pygame

from ..style import darker, to_hex
from ..svg import Point, fill, polygon, render
from .page import MIDDLE, TABLE_ACROSS, TABLE_UP, TABLE_Y
from .painting import Painting

_RIM = 22
_OUTSIDE, _INSIDE = 6, _RIM + 14
"""How far the rim and its shadows reach from the edge."""
_PIECE = 180
_GRAIN = 18
"""How far from lit toward dark a thread may stray, out of 255. It also hides any banding."""
_TILE = 192
_LAMP_Y = 480


class Finish(NamedTuple):
    lit: str
    dark: str
    rim: str
    inlay: str


def lay_table(painting: Painting, finish: Finish) -> None:
    _spread_cloth(painting, finish)
    _fit_rim(painting, finish)


def _spread_cloth(painting: Painting, finish: Finish) -> None:
    whole = painting.area(
        MIDDLE - TABLE_ACROSS, TABLE_Y - TABLE_UP, MIDDLE + TABLE_ACROSS, painting.bottom
    ).clip(painting.surface.get_rect())
    cloth = _cloth(painting, whole, finish)
    # The cloth goes down in strips, whose stepped ends lie under the rim.
    across, up, strip = TABLE_ACROSS - _RIM / 2, TABLE_UP - _RIM / 2, 8
    for y in range(TABLE_Y - round(up), math.ceil(painting.bottom), strip):
        half = across * math.sqrt(1 - (max(0, TABLE_Y - y - strip / 2) / up) ** 2)
        area = painting.area(MIDDLE - half, y, MIDDLE + half, y + strip).clip(whole)
        painting.surface.blit(cloth, area, area.move(-whole.x, -whole.y))


def _cloth(painting: Painting, area: pygame.Rect, finish: Finish) -> pygame.Surface:
    """One byte a pixel: its place on the line from lit to dark."""
    side = 24
    xs, ys = (
        [edge + (start + length * i / (side - 1)) / painting.scale for i in range(side)]
        for edge, start, length in (
            (painting.left, area.x, area.width),
            (painting.top, area.y, area.height),
        )
    )
    reaches = (((x - MIDDLE) / 640) ** 2 + ((y - _LAMP_Y) / 400) ** 2 for y in ys for x in xs)
    lamplight = b"".join(bytes([int((255 - _GRAIN) * (1 - math.exp(-r)))]) * 4 for r in reaches)

    # pygame scales and adds only in 32 bits, so four neighbors pose as one pixel's channels.
    width = math.ceil(area.width / 4)
    shades = bytearray(4 * width * area.height)
    in_fours = pygame.image.frombuffer(shades, (width, area.height), "RGBA")
    small = pygame.image.frombytes(lamplight, (side, side), "RGBA")
    pygame.transform.smoothscale(small, in_fours.size, in_fours)
    noise = Random(8).randbytes(_TILE**2).translate(bytes(n % _GRAIN for n in range(256)))
    grain = pygame.image.frombytes(noise, (_TILE // 4, _TILE), "RGBA")
    for x in range(0, width, grain.width):
        for y in range(0, area.height, grain.height):
            in_fours.blit(grain, (x, y), special_flags=pygame.BLEND_RGBA_ADD)

    cloth = pygame.image.frombuffer(shades, (4 * width, area.height), "P")
    lit, dark = pygame.Color(finish.lit), pygame.Color(finish.dark)
    cloth.set_palette([lit.lerp(dark, shade / 255) for shade in range(256)])
    return cloth


def _fit_rim(painting: Painting, finish: Finish) -> None:
    """The right half is rasterized and mirrored, in pieces, as one box would be mostly empty."""
    surface, scale = painting.surface, painting.scale
    middle, step = surface.width / 2, math.ceil(_PIECE * scale)
    end = min(surface.width, math.ceil(middle + (TABLE_ACROSS + _OUTSIDE) * scale))
    for x in range(surface.width // 2, end, step):
        width = min(step, end - x)
        first = math.asin(min(1, (x - middle) / scale / (TABLE_ACROSS + _OUTSIDE)))
        last = math.asin(min(1, (x + width - middle) / scale / (TABLE_ACROSS - _INSIDE)))
        top = painting.pixel(0, _edge(-_OUTSIDE, first)[1])[1]
        bottom = painting.pixel(0, _edge(_INSIDE, last)[1])[1]
        size, origin = (width, max(1, bottom - top)), (middle - x, -painting.top * scale - top)
        right = render(_rim(finish, first, last, scale), size, (scale, scale), origin)
        left = pygame.transform.flip(right, True, False)
        # In a window of odd width, the middle column belongs to the right half alone.
        left = left.subsurface(0, 0, width - (x < middle), left.height)
        for piece, column in ((right, x), (left, surface.width - x - width)):
            surface.blit(piece, (column, top))
            # Below the curve the rim runs straight down, so its last row repeats.
            for y in range(bottom, surface.height) if last == math.pi / 2 else ():
                surface.blit(piece, (column, y), (0, piece.height - 1, width, 1))


def _edge(inset: float, angle: float) -> Point:
    """A point inside the table's edge, with x measured from the middle of the page."""
    return (TABLE_ACROSS - inset) * math.sin(angle), TABLE_Y - (TABLE_UP - inset) * math.cos(angle)


def _rim(finish: Finish, first: float, last: float, scale: float) -> str:
    """Bands between two angles from the top, shaded as a rounded rail under the lamp."""
    angles = [0.03 * step for step in range(int(first / 0.03) - 1, math.ceil(last / 0.03) + 2)]

    def band(outer: float, inner: float, color: str, opacity: float = 1) -> str:
        there = [_edge(outer, angle) for angle in angles]
        back = [_edge(inner, angle) for angle in reversed(angles)]
        return fill(polygon(there + back), color, opacity)

    def lamplit(name: str, near: str, far: str) -> str:
        return (
            f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
            f'x1="0" y1="240" x2="0" y2="470"><stop offset="0" stop-color="{near}"/>'
            f'<stop offset="1" stop-color="{far}"/></linearGradient>'
        )

    # Shadows are thin veils, one over another: enough of them that no step shows.
    veils = max(2, round(3 * scale))
    widths = [(veil / veils) ** 1.3 for veil in range(1, veils + 1)]
    gleam = to_hex(pygame.Color(finish.rim).lerp("#FFEBC8", 0.42))
    return (
        lamplit("rail", finish.rim, darker(finish.rim, 0.48))
        + lamplit("gleam", gleam, darker(finish.rim, 0.25))
        + lamplit("inlay", finish.inlay, darker(finish.inlay, 0.3))
        + "".join(band(-5 * width, 1, "#000000", 0.45 / veils) for width in widths[::2])
        + "".join(band(_RIM - 1, _RIM + 11 * width, "#000000", 0.32 / veils) for width in widths)
        + band(0, _RIM, darker(finish.rim, 0.62))
        + band(1.5, 17, "url(#rail)")
        + band(4, 9.5, "url(#gleam)", 0.35)
        + band(5.2, 6.8, "url(#gleam)")
        + band(13.5, 17, "#000000", 0.18)
        + band(18.2, 20.4, "url(#inlay)")
    )
