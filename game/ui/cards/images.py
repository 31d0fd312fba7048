"""A card's picture on its way to the table: on a shadow, turned and dimmed.

Every image here has premultiplied alpha, which keeps turned edges smooth.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface, transform

from ... import art
from ...art.stamps import stamp_picture
from ...engine import Card, Rules, SeatRules
from ..drawing import shapes
from ..drawing.canvas import Canvas
from ..drawing.motion import Pose
from ..drawing.theme import GOLD, INK

CARD_WIDTH = 132
"""On the table."""

_DIM = (198, 208, 211)
_SHADOW_MARGIN = 0.08


class Face(NamedTuple):
    card: Card
    marks: art.Marks
    variant: int = 0
    """Which of the two jokers it is."""
    stamp: str | None = None

    @classmethod
    def of(cls, card: Card, rules: Rules, own: SeatRules | None = None) -> Face:
        """Marked with what it does for a seat, or else for one as it is dealt."""
        wild = (own or rules.seat_rules()).is_wild(card)
        stamp = rules.chains.stamp_on.get(card) if rules.chains else None
        return cls(card, art.Marks(wild, rules.card_effects.get(card)), stamp=stamp)


def draw_card(
    canvas: Canvas,
    face: Face | None,
    pose: Pose,
    dim: bool = False,
    squeeze: float = 1,
    drawn_at: float | None = None,
) -> None:
    """None is a back. `squeeze` narrows it in mid-flip; `drawn_at` is a width to zoom from."""
    zoom = pose.width / (drawn_at or pose.width)
    image = _turn(canvas, upright_card(canvas, face, drawn_at or pose.width), pose, zoom, squeeze)
    canvas.put_premultiplied(canvas.image(_dimmed, image) if dim else image, (pose.x, pose.y))


def upright_card(canvas: Canvas, face: Face | None, width: float) -> Surface:
    return canvas.art(_on_its_shadow, face, canvas.px(width), canvas.style)


def card_art(canvas: Canvas, rules: Rules) -> Iterator[Surface]:
    """Paints one card of the deck for each item taken."""
    for face in (None, *(Face.of(card, rules) for card in rules.pack)):
        yield upright_card(canvas, face, CARD_WIDTH)


def draw_focus_ring(canvas: Canvas, pose: Pose) -> None:
    """To go just behind a card."""
    ring = canvas.image(_focus_ring, canvas.px(pose.width), canvas.px(9))
    canvas.put_premultiplied(_turn(canvas, ring, pose), (pose.x, pose.y))


def _turn(
    canvas: Canvas, image: Surface, pose: Pose, zoom: float = 1, squeeze: float = 1
) -> Surface:
    # In steps too fine to see, so that a card that barely turns can keep its image.
    change = round(pose.angle), round(zoom, 2), round(squeeze, 2)
    return image if change == (0, 1, 1) else canvas.image(_turned, image, *change)


def _turned(image: Surface, angle: float, zoom: float, squeeze: float) -> Surface:
    if squeeze != 1:
        image = transform.smoothscale(image, (max(2, image.width * squeeze), image.height))
    return transform.rotozoom(image, -angle, zoom)


def _on_its_shadow(face: Face | None, width: int, style: art.DeckStyle) -> Surface:
    if face:
        card = art.card_face(face.card, width, style, face.marks, face.variant)
        if face.stamp:
            seal = stamp_picture(face.stamp, round(width * 0.4))
            card.blit(seal, (width * 0.02, card.height * 0.47))
    else:
        card = art.card_back(width, style)
    image, margin = _shadow(card.size).copy(), round(width * _SHADOW_MARGIN)
    image.blit(card.premul_alpha(), (margin, margin), special_flags=pygame.BLEND_PREMULTIPLIED)
    return image


@lru_cache(maxsize=4)
def _shadow(size: tuple[int, int]) -> Surface:
    margins = 2 * round(size[0] * _SHADOW_MARGIN)
    # Blurred small and scaled up: it is soft anyway, and a full-size blur is slow.
    small = Surface((58, 78), pygame.SRCALPHA)
    pygame.draw.rect(small, (0, 0, 0, 105), (4, 5, 50, 70), border_radius=5)
    blurred = transform.box_blur(transform.box_blur(small, 1), 1)
    return transform.smoothscale(blurred, (size[0] + margins, size[1] + margins))


def _dimmed(image: Surface) -> Surface:
    image = image.copy()
    image.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
    return image


def _focus_ring(width: int, margin: int) -> Surface:
    """Its dark inner line sets it off from a yellow card or a gold tag."""
    size = width + 2 * margin, round(width * art.CARD_RATIO) + 2 * margin
    radius = round(width * art.CARD_CORNER) + margin
    plate = shapes.plate(size, radius, INK, GOLD, round(margin * 0.6)).premul_alpha()
    ring = Surface((size[0] + 4, size[1] + 4), pygame.SRCALPHA)  # a margin, to turn smoothly
    ring.blit(plate, (2, 2), special_flags=pygame.BLEND_PREMULTIPLIED)
    return ring
