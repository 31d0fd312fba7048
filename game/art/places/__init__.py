"""The places where the table stands, each a backdrop for a whole window of any shape.

A place's module arranges and lights the props in `assets/art/places`, from the back to the front.
"""

from collections.abc import Callable

import pygame

from ..style import darker, to_hex
from . import fairground
from .page import rim_y
from .painting import Painting
from .table import Finish, lay_table
lazy from . import (
    big_top,
    boathouse,
    carousel,
    honey_stall,
    lantern_pond,
    night_train,
    pier,
    rooftops,
)

__all__ = ["PLACES", "backdrop", "bare_table", "rim_y"]

_TABLES = {
    "fairground": Finish("#187A72", "#082F33", "#8A4E2A", "#F0B848"),
    "carousel": Finish("#5F4186", "#1E1235", "#C98F8C", "#FFDC8C"),
    "honey_stall": Finish("#4F6A2A", "#16230F", "#B57630", "#FFD57A"),
    "lantern_pond": Finish("#1F7350", "#072A24", "#7D2C24", "#F0B848"),
    "boathouse": Finish("#39656E", "#0F222C", "#96683E", "#E8C27A"),
    "pier": Finish("#26609C", "#0B1F42", "#B3A69E", "#E8A050"),
    "rooftops": Finish("#4C5482", "#151830", "#8F4E3E", "#D5DEF0"),
    "night_train": Finish("#175E78", "#061E30", "#6E281E", "#F4C868"),
    "big_top": Finish("#363F96", "#100F36", "#A82632", "#FFD470"),
}
PLACES = tuple(_TABLES)


def backdrop(place: str, size: tuple[int, int], table: bool = True) -> pygame.Surface:
    """One of the PLACES, opaque, with the table or with bare ground where it would stand."""
    finish = _TABLES[place]
    painting = Painting(size, table)
    _painter(place)(painting)
    if table:
        lay_table(painting, finish)
    return painting.surface


def bare_table(
    size: tuple[int, int], lit: pygame.typing.ColorLike, dark: pygame.typing.ColorLike
) -> pygame.Surface:
    """A table of any cloth, against a plain wall."""
    painting, shade = Painting(size, table=True), to_hex(pygame.Color(dark))
    painting.surface.fill(darker(shade, 0.35))
    lay_table(painting, Finish(to_hex(pygame.Color(lit)), shade, "#5E3A24", "#B88A3C"))
    return painting.surface


def _painter(place: str) -> Callable[[Painting], None]:
    if place == "fairground":
        return fairground.paint
    # The first frame needs only the fairground, so it doesn't wait for these.
    return {
        "carousel": carousel.paint,
        "honey_stall": honey_stall.paint,
        "lantern_pond": lantern_pond.paint,
        "boathouse": boathouse.paint,
        "pier": pier.paint,
        "rooftops": rooftops.paint,
        "night_train": night_train.paint,
        "big_top": big_top.paint,
    }[place]
