"""Drawing in layout units, sharp at any window size.

Scenes lay out on a page of 1280 by 800 units, centered in the window. `bounds` is the whole
window, so it starts left of or above zero when the window has another shape.
"""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import pairwise
from typing import Literal

import pygame
from pygame import FRect, Surface

from ... import art
from ...engine import Suit
from ...play.profile.settings import Settings
from . import lettering, shapes
from .backdrops import Backdrop, painted
from .compositor import Compositor, Layer
from .fonts import Typeface
from .image_cache import ImageCache, Key
from .theme import CLEAR, Color, load_theme, rgba

Point = tuple[float, float]
Anchor = Literal["center", "midleft", "midright", "topleft", "midtop"]

PAGE = FRect(0, 0, 1280, 800)
SMALL, BODY, HEADING, TITLE = 16, 18, 28, 52
"""Text sizes. At 1280x720 the smallest is 14 pixels."""

_SHADE: Color = (104, 108, 112, 255)
_LARGE_TEXT = 1.2
_SMALLEST_LARGE = 20.3
"""At 1280×720, 1.3 times the 14 pixels that any text must have."""
_LINE_HEIGHT = 1.38
_PLATE_BAND = 44
"""Taller than any corner."""
_BACKDROPS_KEPT = 2
_PASSING_MEGABYTES, _ART_MEGABYTES = 8, 13.5
"""Of the two caches, at a scale of 1. They grow with the window's area, as the images do."""


def style_of(settings: Settings) -> tuple[str, bool, bool, art.DeckStyle]:
    """The settings that a canvas depends on."""
    contrast, large = settings.high_contrast, settings.large_text
    style = art.DeckStyle(settings.four_color, contrast, large, settings.card_back)
    return "night" if settings.place and not contrast else settings.theme, contrast, large, style


class NotPainted(Exception):
    """A frame needs slow art that no cache has."""


class Canvas:
    def __init__(self, size: tuple[int, int], settings: Settings) -> None:
        self.size, self.built_for = size, style_of(settings)
        theme, high_contrast, self._large_text, self.style = self.built_for
        self.theme = load_theme(theme, high_contrast)
        self.scale = min(size[0] / PAGE.width, size[1] / PAGE.height)
        self.bounds = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.bounds.center = PAGE.center
        self._left, self._top = self.bounds.topleft
        self._images, self._art = (
            ImageCache(megabytes * 1e6 * max(1, self.scale**2))
            for megabytes in (_PASSING_MEGABYTES, _ART_MEGABYTES)
        )
        self.plain = theme != "night"
        """Whether the player has chosen a plain felt, which stands in for every place."""
        self.pad_in_use = False
        """Whether buttons show a controller's keys."""
        self._backdrops = ImageCache(_BACKDROPS_KEPT, lambda image: 1)
        self._thread_that_wont_wait: int | None = None
        self.compositor = Compositor(size)
        self._clip: tuple[int, int, int, int] | None = None

    # Units and pixels

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def to_pixels(self, point: Point) -> tuple[int, int]:
        x, y = point
        return round((x - self._left) * self.scale), round((y - self._top) * self.scale)

    def to_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale + self._left, pixel[1] / self.scale + self._top

    def box(self, rect: FRect) -> pygame.Rect:
        return pygame.Rect(self.to_pixels(rect.topleft), (self.px(rect.w), self.px(rect.h)))

    # Images

    def set_backdrop(self, backdrop: Backdrop) -> None:
        backdrop = backdrop._replace(place=None) if self.plain else backdrop
        key = painted, (backdrop, self.size, self.theme)
        self.compositor.set_background(self._slow_image(self._backdrops, key))

    def image(self, make: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """`make(*arguments)`, remembered."""
        key = make, arguments
        return self._images.find(key) or self._images.make(key)

    def art(self, make: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """The same, for what is slow to make. A stream of turned cards can't crowd it out."""
        return self._slow_image(self._art, (make, arguments))

    def _slow_image(self, cache: ImageCache, key: Key) -> Surface:
        if image := cache.find(key):
            return image
        if threading.get_ident() == self._thread_that_wont_wait:
            raise NotPainted
        return cache.make(key)

    @contextmanager
    def without_waiting(self) -> Iterator[None]:
        """Within this, slow art that has yet to be painted raises NotPainted."""
        self._thread_that_wont_wait = threading.get_ident()
        try:
            yield
        finally:
            self._thread_that_wont_wait = None

    def put(
        self, image: Surface, at: Point, anchor: Anchor = "center", alpha: float = 1
    ) -> pygame.Rect:
        place = image.get_rect(**{anchor: self.to_pixels(at)})
        self._add(image, place, round(255 * alpha))
        return place

    def _add(
        self, image: Surface | Color, place: pygame.Rect, alpha: int = 255, blend: int = 0
    ) -> None:
        x, y, width, height = place
        self.compositor.layers.append(Layer(image, (x, y, width, height), alpha, blend, self._clip))

    def clipped(self, rect: FRect) -> AbstractContextManager[None]:
        return self._clipped_to(self.box(rect))

    @contextmanager
    def _clipped_to(self, box: pygame.Rect) -> Iterator[None]:
        x, y, width, height = box
        self._clip = x, y, width, height
        try:
            yield
        finally:
            self._clip = None

    @contextmanager
    def shifted(self, by: Point) -> Iterator[None]:
        origin = self._left, self._top
        self._left, self._top = origin[0] - by[0], origin[1] - by[1]
        try:
            yield
        finally:
            self._left, self._top = origin

    def darken(self) -> None:
        """Dim all that has been drawn so far."""
        self._add(_SHADE, pygame.Rect((0, 0), self.size), blend=pygame.BLEND_RGB_MULT)

    def plate(
        self,
        rect: FRect,
        fill: Color | None = None,
        radius: float = 12,
        edge: Color | None = None,
        edge_width: float = 1,
    ) -> None:
        """A rounded rectangle: the theme's dark plate, unless a fill is given."""
        edge = edge or (CLEAR if fill else self.theme.edge)
        box, fill = self.box(rect), fill or self.theme.plate
        band = self.px(_PLATE_BAND)
        size = box.width, min(box.height, 3 * band)
        image = self.image(shapes.plate, size, self.px(radius), fill, edge, self.px(edge_width))
        if size == box.size:
            self._add(image, image.get_rect(topleft=box.topleft))
            return
        # A tall plate would take megabytes, so a short one lends its ends and, often, its middle.
        seams = *range(box.top, box.bottom - band, band), box.bottom - band, box.bottom
        for top, bottom in pairwise(seams):
            place = image.get_rect(left=box.left, top=top - band).clamp(box)
            with self._clipped_to(pygame.Rect(box.left, top, box.width, bottom - top)):
                self._add(image, place)

    def disc(
        self, at: Point, size: float, fill: Color, edge: Color | None = None, edge_width: float = 1
    ) -> None:
        side, line = self.px(size), self.px(edge_width)
        self.put(self.image(shapes.plate, (side, side), side // 2, fill, edge or CLEAR, line), at)

    def rule(self, rect: FRect, color: Color) -> None:
        """A plain bar or hairline."""
        self._add(color, self.box(rect))

    def icon(self, name: str, at: Point, size: float, color: Color, angle: float = 0) -> None:
        self.put(self.image(shapes.icon, name, self.px(size), color, angle), at)

    def suit(
        self, suit: Suit, at: Point, size: float, color: Color | None = None, alpha: float = 1
    ) -> None:
        color = color or rgba(art.suit_color(suit, self.style))
        self.put(self.image(art.suit_icon, suit, self.px(size), color), at, alpha=alpha)

    def put_premultiplied(self, image: Surface, at: Point) -> None:
        place = image.get_rect(center=self.to_pixels(at))
        self._add(image, place, blend=pygame.BLEND_PREMULTIPLIED)

    # Text

    @contextmanager
    def in_usual_text(self) -> Iterator[None]:
        """For words that have no room to be large."""
        large, self._large_text = self._large_text, False
        try:
            yield
        finally:
            self._large_text = large

    def text_size(self, size: float) -> float:
        return max(size * _LARGE_TEXT, _SMALLEST_LARGE) if self._large_text and size <= 20 else size

    def measure(self, text: str, size: float = BODY, face: Typeface = "medium") -> float:
        return lettering.text_width(text, face, self.px(self.text_size(size))) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        size: float = BODY,
        face: Typeface = "medium",
        color: Color | None = None,
        anchor: Anchor = "midleft",
        width: float | None = None,
        zoom: float = 1,
    ) -> FRect:
        """One line. If it is over `width` it shrinks and narrows as far as it may, then is cut.

        `zoom` is for text that swells for a moment: each new size of type takes a millisecond.
        """
        pixels = self.px(self.text_size(size))
        room = self.px(width or self.bounds.width), self.px(min(size, SMALL))
        image = self.image(lettering.line, text, face, pixels, color or self.theme.text, *room)
        if zoom != 1:
            image = self.image(pygame.transform.smoothscale_by, image, zoom)
        place = self.put(image, at, anchor)
        return FRect(self.to_units(place.topleft), (place.w / self.scale, place.h / self.scale))

    def wrap(self, text: str, width: float, size: float, face: Typeface = "regular") -> list[str]:
        return [*lettering.wrap(text, face, self.px(self.text_size(size)), self.px(width))]

    def line_height(self, size: float) -> float:
        return self.text_size(size) * _LINE_HEIGHT

    def text_height(self, text: str, width: float, size: float) -> float:
        return len(self.wrap(text, width, size)) * self.line_height(size)
