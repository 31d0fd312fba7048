"""A window's worth of pixels, painted in the units of the page.

Rasterizing is slow and blitting is nearly free. So a prop is rasterized once and stamped often,
smooth things are drawn small and scaled up, and whatever can't be seen is skipped.
"""

import math
from collections.abc import Iterable
from itertools import pairwise

import pygame

from ..svg import Point, box, circle, fill, polygon, render
from .page import HEIGHT, MIDDLE, TABLE_ACROSS, WIDTH, rim_y
from .props import prop

Tint = tuple[str, float]
"""A color, and how far to go toward it."""

_OPAQUE = (0xFF0000, 0xFF00, 0xFF, 0)
_FALLOFF = ((0, 1), (0.12, 0.88), (0.3, 0.54), (0.5, 0.25), (0.7, 0.085), (0.85, 0.02), (1, 0))
_SPOT = 64
_HALO = 6
"""A bulb's halo, in radii of the bulb."""


class Painting:
    def __init__(self, size: tuple[int, int], table: bool) -> None:
        self.surface = pygame.Surface(size, 0, 32, _OPAQUE)
        self.scale = min(size[0] / WIDTH, size[1] / HEIGHT)
        self.left = (WIDTH - size[0] / self.scale) / 2
        self.top = (HEIGHT - size[1] / self.scale) / 2
        self.right, self.bottom = WIDTH - self.left, HEIGHT - self.top
        self.table = table
        self._sprites: dict[object, pygame.Surface] = {}
        self._spot = self._blank((_SPOT, _SPOT))
        half = _SPOT / 2
        self._spot.blit(render(_halo("#FFFFFF", half), self._spot.size, (1, 1), (half, half)))

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self.left) * self.scale), round((y - self.top) * self.scale)

    def area(self, left: float, top: float, right: float, bottom: float) -> pygame.Rect:
        (x, y), (far_x, far_y) = self.pixel(left, top), self.pixel(right, bottom)
        return pygame.Rect(x, y, max(1, far_x - x), max(1, far_y - y))

    def seen(self, area: pygame.Rect) -> pygame.Rect:
        """An area, less what is outside the window and the rows that the table hides."""
        area = area.clip(self.surface.get_rect())
        reach = max(abs(self.left + x / self.scale - MIDDLE) for x in (area.left, area.right))
        if self.table and reach < TABLE_ACROSS:
            hidden = self.pixel(0, rim_y(MIDDLE + reach))[1] + 2
            area.height = max(0, min(area.bottom, hidden) - area.top)
        return area

    def across(self, step: float, start: float = MIDDLE) -> list[float]:
        """Every `step` from `start`, to just past both sides of the window."""
        first, last = (self.left - start) / step, (self.right - start) / step
        return [start + step * i for i in range(math.floor(first), math.ceil(last) + 1)]

    def block(self, color: str, left: float, top: float, right: float, bottom: float) -> None:
        self.surface.fill(color, self.seen(self.area(left, top, right, bottom)))

    def band(self, color: str, top: float, bottom: float) -> None:
        self.block(color, self.left, top, self.right, bottom)

    def wash(self, stops: dict[int, str]) -> None:
        """Colors by y, blended from one to the next. The last runs to the foot of the window."""
        seen = self.seen(self.surface.get_rect())
        for (top, upper), (bottom, lower) in pairwise(stops.items()):
            start, end = self.pixel(0, top)[1], self.pixel(0, bottom)[1]
            blend, goal = pygame.Color(upper).lerp, pygame.Color(lower)
            for y in range(max(0, start), min(end, seen.bottom)):
                self.surface.fill(blend(goal, (y - start) / (end - start)), (0, y, seen.width, 1))
        self.band(stops[max(stops)], max(stops), self.bottom)

    def sky(self, stops: dict[int, str]) -> None:
        """A wash whose first color also runs to the top of the window."""
        self.band(stops[min(stops)], self.top, min(stops))
        self.wash(stops)

    def thread(self, color: str, points: Iterable[Point], width: float) -> None:
        """A thin line. It takes a fraction of the time of rasterizing the box around it."""
        path = [((x - self.left) * self.scale, (y - self.top) * self.scale) for x, y in points]
        for step in range(max(1, round(width * self.scale))):
            steep = abs(path[-1][1] - path[0][1]) > abs(path[-1][0] - path[0][0])
            strand = [(x + step, y) if steep else (x, y + step) for x, y in path]
            pygame.draw.aalines(self.surface, color, False, strand)

    def draw(self, drawing: str, left: float, top: float, right: float, bottom: float) -> None:
        """Rasterize the part of a drawing that lies within bounds."""
        if area := self.seen(self.area(left, top, right, bottom)):
            origin = (-self.left * self.scale - area.x, -self.top * self.scale - area.y)
            self.surface.blit(render(drawing, area.size, (self.scale, self.scale), origin), area)

    def stamp(
        self,
        name: str,
        x: float,
        y: float,
        size: float = 1,
        flip: bool = False,
        haze: Tint | None = None,
    ) -> None:
        """Put a prop's origin at (x, y). Haze sets it back in the distance, or in shadow."""
        shape, zoom = prop(name), size * self.scale
        left, top = math.floor(shape.left * zoom), math.floor(shape.top * zoom)
        width, height = math.ceil(shape.width * zoom) + 1, math.ceil(shape.height * zoom) + 1
        area = pygame.Rect(-left - width if flip else left, top, width, height)
        area.move_ip(self.pixel(x, y))
        if self.seen(area):
            if (name, size) not in self._sprites:
                picture = render(shape.drawing, area.size, (zoom, zoom), (-left, -top))
                self._sprites[name, size] = picture
            key = (name, size, flip, haze)
            if key not in self._sprites:
                self._sprites[key] = _varied(self._sprites[name, size], flip, haze)
            self.surface.blit(self._sprites[key], area)
        for across, down, radius, color in shape.bulbs:
            self.bulb(x + across * (-size if flip else size), y + down * size, radius * size, color)

    def pair(
        self, name: str, out: float, y: float, size: float = 1, haze: Tint | None = None
    ) -> None:
        """A prop left of the middle, and its mirror image on the right."""
        self.stamp(name, MIDDLE - out, y, size, False, haze)
        self.stamp(name, MIDDLE + out, y, size, True, haze)

    def row(
        self, name: str, xs: Iterable[float], y: float, size: float = 1, haze: Tint | None = None
    ) -> None:
        for x in xs:
            self.stamp(name, x, y, size, False, haze)

    def bulb(self, x: float, y: float, radius: float, color: str) -> None:
        radius = max(0.1, round(radius, 1))
        reach = math.ceil(radius * _HALO * self.scale)
        column, row = self.pixel(x, y)
        if (radius, color) not in self._sprites:
            lamp = _halo(color, radius * _HALO, 0.6) + fill(circle(radius), color)
            lamp += fill(circle(radius * 0.6), "#FFFFFF", 0.7)
            self._sprites[radius, color] = render(
                lamp, (2 * reach, 2 * reach), (self.scale, self.scale), (reach, reach)
            )
        self.surface.blit(self._sprites[radius, color], (column - reach, row - reach))

    def glow(self, color: str, x: float, y: float, across: float, down: float = 0) -> None:
        """Light in the air, which is added to whatever is behind it."""
        area = self._about(x, y, across, down)
        if self.seen(area):
            spot = self._pool(color, area.size)
            self.surface.blit(spot, area, special_flags=pygame.BLEND_RGB_ADD)

    def light(self, color: str, x: float, y: float, across: float, down: float = 0) -> None:
        """Light on surfaces, which brings out their own colors and leaves black alone."""
        area = self._about(x, y, across, down)
        if self.seen(area):
            lit = self._pool(color, area.size)
            lit.blit(self.surface, (0, 0), area, pygame.BLEND_RGB_MULT)
            self.surface.blit(lit, area, special_flags=pygame.BLEND_RGB_ADD)

    def shade(self, depth: float, x: float, y: float, across: float, down: float = 0) -> None:
        area = self._about(x, y, across, down)
        if self.seen(area):
            lost = self._pool([round(255 * depth)] * 3, area.size)
            lost.blit(self.surface, (0, 0), area, pygame.BLEND_RGB_MULT)
            self.surface.blit(lost, area, special_flags=pygame.BLEND_RGB_SUB)

    def beam(self, color: str, source: Point, goal: Point, spread: float) -> None:
        """A shaft of light that widens to `spread` each side of its goal, and fades out there."""
        (x, y), (far_x, far_y) = source, goal
        side = spread / math.dist(source, goal)
        across, down = (far_y - y) * side, (x - far_x) * side
        wedges = [
            [source, (far_x + across * k, far_y + down * k), (far_x - across * k, far_y - down * k)]
            for k in (1, 0.88, 0.76, 0.6)
        ]
        xs, ys = zip(*wedges[0], strict=True)
        area = self.seen(self.area(min(xs) - 8, min(ys) - 8, max(xs) + 8, max(ys) + 8))
        if not area:
            return
        drawing = (
            f'<linearGradient id="beam" gradientUnits="userSpaceOnUse" x1="{x}" y1="{y}" '
            f'x2="{far_x}" y2="{far_y}"><stop offset="0" stop-color="{color}"/>'
            f'<stop offset="1" stop-color="{color}" stop-opacity="0"/></linearGradient>'
        ) + "".join(fill(polygon(wedge), "url(#beam)", 0.25) for wedge in wedges)
        small = self._blank(
            (math.ceil(area.w / self.scale / 4), math.ceil(area.h / self.scale / 4))
        )
        zoom = (small.width / area.w * self.scale, small.height / area.h * self.scale)
        corner = (self.left + area.x / self.scale, self.top + area.y / self.scale)
        small.blit(render(drawing, small.size, zoom, (-corner[0] * zoom[0], -corner[1] * zoom[1])))
        soft = pygame.transform.smoothscale(small, area.size)
        self.surface.blit(soft, area, special_flags=pygame.BLEND_RGB_ADD)

    def dim_upward(self, start: float) -> None:
        """Lose a ceiling in the dark, in windows tall enough to show one."""
        for row in range(self.pixel(0, start)[1]):
            rise = start - self.top - row / self.scale
            kept = [round(60 + 195 * math.exp(-rise / 260))] * 3
            self.surface.fill(kept, (0, row, self.surface.width, 1), pygame.BLEND_RGB_MULT)

    def _about(self, x: float, y: float, across: float, down: float) -> pygame.Rect:
        area = pygame.Rect(0, 0, 2 * across * self.scale + 1, 2 * (down or across) * self.scale + 1)
        area.center = self.pixel(x, y)
        return area

    def _pool(self, color: pygame.typing.ColorLike, size: tuple[int, int]) -> pygame.Surface:
        spot = self._spot.copy()
        spot.fill(color, special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.smoothscale(spot, size)

    def _blank(self, size: tuple[int, int]) -> pygame.Surface:
        return pygame.Surface(size, 0, self.surface)


def _halo(color: str, radius: float, strength: float = 1) -> str:
    stops = "".join(
        f'<stop offset="{reach}" stop-color="{color}" stop-opacity="{left * strength:.3f}"/>'
        for reach, left in _FALLOFF
    )
    return (
        f'<radialGradient id="halo" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{radius}">'
        f"{stops}</radialGradient>{fill(box(radius, radius), 'url(#halo)')}"
    )


def _varied(sprite: pygame.Surface, flip: bool, haze: Tint | None) -> pygame.Surface:
    if flip or haze:
        sprite = pygame.transform.flip(sprite, flip, False)
    if haze:
        color, amount = haze
        sprite.fill([round(255 * (1 - amount))] * 3, special_flags=pygame.BLEND_RGB_MULT)
        sprite.fill(pygame.Color("black").lerp(color, amount), special_flags=pygame.BLEND_RGB_ADD)
    return sprite
