"""Drawing in layout units, sharp at any window size.

Scenes lay out on a page of 1280 by 800 units, centered in the window. `bounds` is the whole
window, so it starts left of or above zero when the window has another shape.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import count, pairwise
from typing import Literal

import pygame
from pygame import FRect, Surface

from ... import art
from ...engine import Card, Suit
from ...play.settings import Settings
from ..motion import Pose
from ..theme import CLEAR, Color, load_theme, rgba
from . import lettering, shapes
from .allowance import Allowance
from .card_images import CardImage, CardImages, Wanted
from .compositor import Compositor, Layer, flatten
from .felt import felt
from .fonts import Face
from .image_cache import ImageCache, image_cache

Point = tuple[float, float]
Anchor = Literal["center", "midleft", "midright", "topleft", "midtop"]

PAGE = FRect(0, 0, 1280, 800)
SMALL, BODY, HEADING, TITLE = 16, 18, 28, 52
"""Text sizes. At 1280x720 the smallest is 14 pixels."""

_SHADE: Color = (104, 108, 112, 255)
_LARGE_TEXT = 1.2
_LINE_HEIGHT = 1.38
_PLATE_BAND = 44
"""Taller than any corner."""
_CACHE_MEGABYTES = 3


def look_of(settings: Settings) -> tuple[str, bool, bool, art.DeckStyle]:
    """The settings that a canvas depends on."""
    contrast, large = settings.high_contrast, settings.large_text
    style = art.DeckStyle(settings.four_color, contrast, large, settings.card_back)
    return settings.theme, contrast, large, style


class Canvas:
    _serials = count()

    def __init__(self, surface: Surface, settings: Settings) -> None:
        self.serial = next(self._serials)
        self.surface = surface
        self.look = look_of(settings)
        theme, high_contrast, self._large_text, self.style = self.look
        self.theme = load_theme(theme, high_contrast)
        self.scale = min(surface.width / PAGE.width, surface.height / PAGE.height)
        self.bounds = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.bounds.center = PAGE.center
        self._left, self._top = self.bounds.topleft
        self._images: ImageCache[Hashable] = image_cache(_CACHE_MEGABYTES, self.scale)
        self.allowance = Allowance()
        self.cards = CardImages(self.style, self.scale, self.allowance)
        cloth = felt(surface.size, self.theme.felt_lit, self.theme.felt_dark)
        self.compositor = Compositor(surface, cloth)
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

    def image(self, make: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """`make(*arguments)`, remembered."""
        key = (make, arguments)
        try:
            return self._images[key]
        except KeyError:
            made = self._images[key] = make(*arguments)
            return made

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
        yield
        self._clip = None

    @contextmanager
    def flattened(self) -> Iterator[None]:
        """The cards drawn inside become one image, so that a heap costs no more than one card."""
        layers, start = self.compositor.layers, len(self.compositor.layers)
        yield
        if len(layers) > start + 1:
            layers[start:] = [flatten(layers[start:])]

    def darken(self) -> None:
        """Dim all that has been drawn so far."""
        self._add(_SHADE, self.surface.get_rect(), blend=pygame.BLEND_RGB_MULT)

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

    def card(
        self, card: Card | None, pose: Pose, dim: bool = False, last: CardImage | None = None
    ) -> CardImage | None:
        """A card, or a back for None. Its `last` image may stand in while the new one is made."""
        wanted = Wanted(card, self.px(pose.width), round(pose.angle * 2) / 2, dim)
        return self._put_card(self.cards.get(wanted, last), pose)

    def moving_card(
        self,
        card: Card | None,
        pose: Pose,
        dim: bool = False,
        last: CardImage | None = None,
        squeeze: float = 1,
        drawn_at: float | None = None,
    ) -> CardImage | None:
        """A card that turns, flips or grows too fast for the eye to miss its finish.

        `squeeze` narrows it in mid-flip, and `drawn_at` is the width of the drawing to zoom.
        """
        drawn_at = drawn_at or pose.width
        wanted, zoom = Wanted(card, self.px(drawn_at), pose.angle, dim), pose.width / drawn_at
        return self._put_card(self.cards.sketch(wanted, last, zoom, squeeze), pose)

    def _put_card(self, image: CardImage | None, pose: Pose) -> CardImage | None:
        if image:
            self._put_premultiplied(image.surface, pose)
        return image

    def card_outline(self, pose: Pose) -> None:
        """The focus ring, to go just behind a card."""
        ring = self.cards.outline(self.px(pose.width), self.px(9), round(pose.angle))
        self._put_premultiplied(ring, pose)

    def _put_premultiplied(self, image: Surface, pose: Pose) -> None:
        place = image.get_rect(center=self.to_pixels((pose.x, pose.y)))
        self._add(image, place, blend=pygame.BLEND_PREMULTIPLIED)

    # Text

    def text_size(self, size: float) -> float:
        return size * _LARGE_TEXT if self._large_text and size <= 20 else size

    def measure(self, text: str, size: float = BODY, face: Face = "medium") -> float:
        return self.ruler(size, face)(text)

    def ruler(self, size: float, face: Face) -> Callable[[str], float]:
        """For measuring later, without keeping a whole canvas alive."""
        pixels, scale = self.px(self.text_size(size)), self.scale
        return lambda text: lettering.text_width(text, face, pixels) / scale

    def text(
        self,
        text: str,
        at: Point,
        size: float = BODY,
        face: Face = "medium",
        color: Color | None = None,
        anchor: Anchor = "midleft",
        width: float | None = None,
        zoom: float = 1,
    ) -> FRect:
        """One line. If it is over `width` it shrinks as far as the smallest size, then is cut.

        `zoom` is for text that swells for a moment: each new size of type takes a millisecond.
        """
        pixels = self.px(self.text_size(size))
        room = (self.px(width), self.px(min(size, SMALL))) if width else None
        image = self.image(lettering.line, text, face, pixels, color or self.theme.text, room)
        if zoom != 1:
            image = self.image(pygame.transform.smoothscale_by, image, zoom)
        place = self.put(image, at, anchor)
        return FRect(self.to_units(place.topleft), (place.w / self.scale, place.h / self.scale))

    def wrap(self, text: str, width: float, size: float, face: Face = "regular") -> list[str]:
        return [*lettering.wrap(text, face, self.px(self.text_size(size)), self.px(width))]

    def line_height(self, size: float) -> float:
        return self.text_size(size) * _LINE_HEIGHT
