"""The card as an object: its shape, its edge, and where the index and the picture go.

A card is 200 by 280 units, with the origin at its center.
"""

from typing import NamedTuple

import pygame

from .lettering import lettering
from .style import INK, DeckStyle
from .svg import both_ways, box, fill, line, place, render

CARD_RATIO = 1.4
CARD_CORNER = 0.07
"""The corner radius, as a fraction of the width."""
INDEX_WIDTH = 0.23
"""How much of the width, from the left edge, must show for the index to be read."""

_UNITS = (200, 280)
_OUTLINE = box(100, 140, round(200 * CARD_CORNER))
WHOLE_CARD = box(100, 140)


class IndexLayout(NamedTuple):
    """The sizes of a corner index."""

    width: float
    height: float
    pen: float
    rank_y: float
    mark_size: float
    mark_y: float
    bottom: float


INDEX_X = -76
_USUAL_INDEX = IndexLayout(19.5, 30, 6.2, rank_y=-111, mark_size=28, mark_y=-72, bottom=-51)
_LARGE_INDEX = IndexLayout(22, 44, 7.8, rank_y=-104, mark_size=38, mark_y=-54, bottom=-28)


def index_layout(style: DeckStyle) -> IndexLayout:
    return _LARGE_INDEX if style.large_index else _USUAL_INDEX


def index_text(text: str, color: str, style: DeckStyle) -> str:
    size = index_layout(style)
    return lettering(text, color, width=size.width, height=size.height, pen=size.pen)


def indices(rank: str, suit_mark: str, style: DeckStyle) -> str:
    """Both corner indices: a drawing of the rank, above a mark of 100 units."""
    size = index_layout(style)
    return both_ways(
        place(rank, INDEX_X, size.rank_y)
        + place(suit_mark, INDEX_X, size.mark_y, size.mark_size / 100)
    )


def window(style: DeckStyle, inset: float = 0) -> str:
    """The outline of a picture that fills the card but steps round both indices."""
    x, y = 91 - inset, 131 - inset
    step_x, step_y = 52 - inset, -index_layout(style).bottom - inset
    # An inset shrinks the outer corners and widens the one that wraps the index.
    out, wrap = 8 - inset, 13 + inset

    def half(sign: int) -> str:
        def corner(radius: float, sweep: int, right: int, down: int) -> str:
            return f"a{radius} {radius} 0 0 {sweep} {sign * right * radius} {sign * down * radius}"

        return (
            f"H{sign * (x - out)}{corner(out, 1, 1, 1)}V{sign * (step_y - out)}"
            f"{corner(out, 1, -1, 1)}H{sign * (step_x + wrap)}{corner(wrap, 0, -1, 1)}"
            f"V{sign * (y - out)}{corner(out, 1, -1, 1)}"
        )

    return f"M{out - step_x} {-y}{half(1)}{half(-1)}Z"


def margin(opening: str, style: DeckStyle) -> str:
    """Bare stock over everything outside an opening, which crops what was drawn before."""
    return fill(box(101, 141) + opening, style.stock)


def print_card(drawing: str, width: int, style: DeckStyle) -> pygame.Surface:
    """Give a drawing an edge, and cut the card out."""
    pixel = _UNITS[0] / width
    # The outer half of the edge line is trimmed away.
    if style.high_contrast:
        edge = line(_OUTLINE, INK, max(5, 3 * pixel))
    else:
        edge = line(_OUTLINE, "#CDBF9F", max(1.6, 1.6 * pixel))
    return render(drawing + edge, _UNITS, (width, round(width * CARD_RATIO)), _OUTLINE)
