"""What lies behind a scene: a place, or the plain felt."""

from typing import NamedTuple

import pygame

from ...art import places
from .felt import felt
from .theme import Theme

_DIMMED, _HALF_LIT, _HAZE = (84, 80, 104), (190, 176, 176), (8, 6, 26)


class Backdrop(NamedTuple):
    place: str | None
    """None is the felt."""
    at_a_table: bool = False
    """Otherwise the place is dimmed, so that a page can be read over it."""
    lit: bool = False
    """Dimmed less, for a page whose words all lie on plates."""


def painted(backdrop: Backdrop, size: tuple[int, int], theme: Theme) -> pygame.Surface:
    if backdrop.place is None and backdrop.at_a_table:
        return places.bare_table(size, theme.felt_lit, theme.felt_dark)
    if backdrop.place is None:
        return felt(size, theme.felt_lit, theme.felt_dark)
    picture = places.backdrop(backdrop.place, size, backdrop.at_a_table)
    if not backdrop.at_a_table:
        picture.fill(_HALF_LIT if backdrop.lit else _DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        picture.fill(_HAZE, special_flags=pygame.BLEND_RGB_ADD)
    return picture
