"""What is done to a card's picture on its way to the table: a shadow, a turn, a dimming.

Every image here has premultiplied alpha, which keeps turned edges smooth.
"""

from functools import lru_cache

import pygame
from pygame import Surface, transform

from ... import art
from ...engine import Card
from ..theme import GOLD, INK
from . import shapes

_DIM = (198, 208, 211)
_SHADOW_MARGIN = 0.08


def on_its_shadow(card: Card | None, width: int, style: art.DeckStyle) -> Surface:
    """`card`, or the back for None, drawn from its vectors. Safe on any thread."""
    face = art.card_face(card, width, style) if card else art.card_back(width, style)
    image, margin = _shadow(face.size).copy(), round(width * _SHADOW_MARGIN)
    image.blit(face.premul_alpha(), (margin, margin), special_flags=pygame.BLEND_PREMULTIPLIED)
    return image


@lru_cache(maxsize=4)
def _shadow(size: tuple[int, int]) -> Surface:
    margins = 2 * round(size[0] * _SHADOW_MARGIN)
    # Blurred small and scaled up: it is soft anyway, and a full-size blur is slow.
    small = Surface((58, 78), pygame.SRCALPHA)
    pygame.draw.rect(small, (0, 0, 0, 105), (4, 5, 50, 70), border_radius=5)
    blurred = transform.box_blur(transform.box_blur(small, 1), 1)
    return transform.smoothscale(blurred, (size[0] + margins, size[1] + margins))


def turned(image: Surface, angle: float) -> Surface:
    return transform.rotozoom(image, -angle, 1)


def dimmed(image: Surface) -> Surface:
    image = image.copy()
    image.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
    return image


def sketched(image: Surface, zoom: float, angle: float, squeeze: float = 1) -> Surface:
    """Five times quicker than `turned`, with steps in its lines that only motion hides."""
    if zoom > 1:  # turn it while it is small
        return transform.scale_by(sketched(image, 1, angle, squeeze), zoom)
    size = max(1, round(image.width * zoom * squeeze)), max(1, round(image.height * zoom))
    if size != image.size:
        image = transform.scale(image, size)
    return transform.rotate(image, -angle) if angle else image


@lru_cache(maxsize=3)
def focus_ring(width: int, margin: int) -> Surface:
    """Its dark inner line sets it off from a yellow card or a gold tag."""
    size = width + 2 * margin, round(width * art.CARD_RATIO) + 2 * margin
    radius = round(width * art.CARD_CORNER) + margin
    plate = shapes.plate(size, radius, INK, GOLD, round(margin * 0.6)).premul_alpha()
    ring = Surface((size[0] + 4, size[1] + 4), pygame.SRCALPHA)  # a margin, to turn smoothly
    ring.blit(plate, (2, 2), special_flags=pygame.BLEND_PREMULTIPLIED)
    return ring
