"""The card as an object: its shape, its edge, and where the index and the picture go.

A card is 200 by 280 units, with the origin at its center. Most of a card is the same from either
end, so only its top half is rasterized and then turned round, which halves the time.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from .lettering import lettering
from .style import GOLD, INK, WHITE, DeckStyle
from .svg import Point, box, dotted, fill, glow, line, place, rays, render, trim

CARD_RATIO = 1.4
CARD_CORNER = 0.07
"""The corner radius, as a fraction of the width."""
INDEX_WIDTH = 0.23
"""How much of the width, from the left edge, must show for the index to be read."""

_WIDTH, _HEIGHT = 200, 280
_OUTLINE = box(_WIDTH / 2, _HEIGHT / 2, round(_WIDTH * CARD_CORNER))
WHOLE_CARD = box(_WIDTH / 2, _HEIGHT / 2)


class Inset(NamedTuple):
    """A drawing that covers only part of a card, so only that part is rasterized."""

    drawing: str
    reach: Point
    """How far it extends from its middle, across and down."""
    middle: Point = (0, 0)


class Design(NamedTuple):
    """What is printed on one side of a card: a ground, then what is its `own` over that."""

    half: str
    """The ground's top half. It may run over the card's edges and its middle."""
    center: Inset | None = None
    """The part of the ground that has a right way up."""
    own: Inset | None = None
    corner: str = ""
    """The index, which is printed at both ends."""
    badges: Inset | None = None
    """What the card does, which is printed last, under the upper index."""


class IndexLayout(NamedTuple):
    """The sizes of a corner index."""

    width: float
    height: float
    pen: float
    rank_y: float
    shape_size: float
    shape_y: float
    bottom: float


_INDEX_X = -75.5
_INDEX_AREA = (25, 56), (_INDEX_X, -82)
_BADGE_SIZE = 42
_USUAL_INDEX = IndexLayout(20, 31, 6.2, rank_y=-110.5, shape_size=27, shape_y=-72, bottom=-51)
_LARGE_INDEX = IndexLayout(22, 44, 7.8, rank_y=-104, shape_size=38, shape_y=-54, bottom=-28)


def index_layout(style: DeckStyle) -> IndexLayout:
    return _LARGE_INDEX if style.large_index else _USUAL_INDEX


def index_text(text: str, color: str, style: DeckStyle) -> str:
    size = index_layout(style)
    return lettering(text, color, width=size.width, height=size.height, pen=size.pen)


def index(rank: str, shape: str, style: DeckStyle) -> str:
    """The corner index: a drawing of the rank, above a shape of 100 units."""
    size = index_layout(style)
    small_shape = place(shape, _INDEX_X, size.shape_y, size.shape_size / 100)
    return place(rank, _INDEX_X, size.rank_y) + small_shape


def under_index(badges: list[str], style: DeckStyle) -> Inset:
    """Drawings of 100 units in a column below the index, where a tight fan still shows them."""
    step = _BADGE_SIZE + 1
    top = index_layout(style).bottom - 2
    column = "".join(
        place(badge, _INDEX_X, top + step * (row + 0.5), _BADGE_SIZE / 100)
        for row, badge in enumerate(badges)
    )
    reach = step * len(badges) / 2
    return Inset(column, (step / 2 + 1, reach + 1), (_INDEX_X, top + reach))


def window(style: DeckStyle, inset: float = 0) -> str:
    """The top half of the outline of a picture that fills the card but steps round the index."""
    side, top = 91 - inset, inset - 131
    step_x, step_y = inset - 52, index_layout(style).bottom + inset
    # An inset tightens the outer corners and widens the one that wraps the index.
    out, wrap = 8 - inset, 13 + inset
    return (
        f"M{-side} 9V{step_y + out}a{out} {out} 0 0 1 {out} {-out}"
        f"H{step_x - wrap}a{wrap} {wrap} 0 0 0 {wrap} {-wrap}"
        f"V{top + out}a{out} {out} 0 0 1 {out} {-out}"
        f"H{side - out}a{out} {out} 0 0 1 {out} {out}V9Z"
    )


def gilt_frame(style: DeckStyle) -> str:
    """The double gold line that marks a wild card in either deck."""
    return line(window(style), GOLD, 3.2) + line(window(style, 5), GOLD, 0.9, 0.8)


def lamp_frame(style: DeckStyle) -> str:
    """A gilt frame studded with lamps like the marquee eight, for a card that is made wild."""
    path = window(style, 2.5)
    edge = INK if style.high_contrast else "#9A5A12"
    # Half the frame is 420.3 units long. A whole number of lamps hides the seam between the halves.
    lamps = dotted(path, WHITE, 3.8, 420.3 / 39)
    return line(path, edge, 8) + line(path, "#E09A26", 6.2) + lamps


def sunburst(inner: str, outer: str, shine: float) -> str:
    """A whole card of color, with white rays as opaque as `shine`."""
    return glow(WHOLE_CARD, inner, outer, 175) + fill(rays(24, 175), WHITE, shine)


def margin(opening: str, style: DeckStyle) -> str:
    """Bare stock over everything outside an opening, which crops what was drawn before."""
    return fill(box(101, 141) + opening, style.stock)


def print_card(design: Design, width: int, style: DeckStyle) -> pygame.Surface:
    card = _print_ground(design.half, design.center, width, style).copy()
    if design.own:
        card.blit(*_print_inset(design.own, card.size))
    if design.corner:
        corner, area = _print_inset(Inset(design.corner, *_INDEX_AREA), card.size)
        card.blit(corner, area)
        opposite = card.width - area.right, card.height - area.bottom
        card.blit(pygame.transform.flip(corner, True, True), opposite)
    if design.badges:
        card.blit(*_print_inset(design.badges, card.size))
    return card


@lru_cache(maxsize=5)
def _print_ground(
    drawing: str, center: Inset | None, width: int, style: DeckStyle
) -> pygame.Surface:
    """Most of the time goes on this, and most cards share theirs with a whole suit."""
    height = round(width * CARD_RATIO)
    card = pygame.Surface((width, height), pygame.SRCALPHA)
    half = _print_half(drawing, (width, math.ceil(height / 2)), style)
    card.blit(pygame.transform.flip(half, True, True), (0, height - half.height))
    card.blit(half, (0, 0))
    if center:
        card.blit(*_print_inset(center, card.size))
    return card


def _print_inset(inset: Inset, card_size: tuple[int, int]) -> tuple[pygame.Surface, pygame.Rect]:
    """The image, and its place on the card."""
    scale, origin = card_size[0] / _WIDTH, pygame.Vector2(card_size) / 2
    area = pygame.Rect((0, 0), 2 * scale * pygame.Vector2(inset.reach)).inflate(2, 2)
    area.center = origin + scale * pygame.Vector2(inset.middle)
    x, y = origin - area.topleft
    return render(inset.drawing, area.size, (scale, scale), (x, y)), area


def _print_half(drawing: str, pixels: tuple[int, int], style: DeckStyle) -> pygame.Surface:
    """Give a drawing the card's edge, and round its two corners."""
    width, height = pixels
    scale, origin = (width / _WIDTH, 2 * height / _HEIGHT), (width / 2, height)
    # The edge is never thinner than about a pixel. Its outer half is trimmed away.
    if style.high_contrast:
        edge = line(_OUTLINE, INK, max(5, 3 / scale[0]))
    else:
        edge = line(_OUTLINE, "#CDBF9F", max(1.6, 1.6 / scale[0]))
    half = render(drawing + edge, pixels, scale, origin)
    trim(half.subsurface(0, 0, width, math.ceil(width * CARD_CORNER)), _OUTLINE, scale, origin)
    return half
