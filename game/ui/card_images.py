"""Cards with their shadows, turned and dimmed, made a few at a time so that no frame is long."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import pygame

from ..engine import Card
from . import art, shapes
from .image_cache import image_cache
from .theme import GOLD, INK

# Work is counted in rotations. Drawing a face from its vectors costs about three.
_FACE_COST = 3
_DIMMING_COST = 0.2
_EASY_BUDGET = 1
"""A frame's allowance while an earlier image of the card can stand in."""
_FLIGHT_BUDGET = 2
"""The same for a card in flight, which is where the eye is."""
_HARD_BUDGET = 12
"""Beyond this a card that has no image yet waits for the next frame."""

_FACES_MEGABYTES = 8.3
_POSES_MEGABYTES = 4.5
_DIM = (198, 208, 211)
_SHADOW_MARGIN = 0.08


class CardImage(NamedTuple):
    key: tuple[Card | None, int, float, float, bool]
    """Card, width, zoom, angle and dimming."""
    surface: pygame.Surface
    """Premultiplied, which keeps turned edges smooth."""

    @property
    def width(self) -> float:
        return self.key[1] * self.key[2]


class CardImages:
    def __init__(self, style: art.DeckStyle, scale: float) -> None:
        self._style = style
        # Apart, or the many poses of cards in flight would push out the costly faces.
        self._faces = image_cache(_FACES_MEGABYTES, scale)
        self._poses = image_cache(_POSES_MEGABYTES, scale)
        self._spent = 0.0
        self._catching_up = True
        """After a resize every stand-in is blurred, so the sooner they all go the better."""
        self.unfinished = True
        """Whether this frame had to make do, so that another is needed."""

    def begin_frame(self, busy: bool = False) -> None:
        """A frame that is `busy` with other work makes only the images that it can't do without."""
        self._catching_up &= self.unfinished
        self._spent, self.unfinished = _FLIGHT_BUDGET if busy else 0, False

    def get(
        self,
        card: Card | None,
        width: int,
        zoom: float = 1,
        angle: float = 0,
        dim: bool = False,
        stand_in: CardImage | None = None,
        flying: bool = False,
    ) -> CardImage | None:
        """`card`, or the back for None, drawn `width` pixels wide, then zoomed and turned."""
        key = (card, width, zoom, angle, dim)
        if stand_in and stand_in.key == key:
            return stand_in  # so a card at rest never depends on there being room in a cache
        with suppress(KeyError):
            cache = self._poses if angle or dim or zoom != 1 else self._faces
            return CardImage(key, cache[key])
        stand_in = stand_in if stand_in and stand_in.key[0] is card else None
        budget = _FLIGHT_BUDGET if flying else _EASY_BUDGET
        if self._spent >= (budget if stand_in and not self._catching_up else _HARD_BUDGET):
            self.unfinished = True
            return stand_in
        return CardImage(key, self._posed(*key))

    def _posed(
        self, card: Card | None, width: int, zoom: float, angle: float, dim: bool
    ) -> pygame.Surface:
        key = (card, width, zoom, angle, dim)
        if not (angle or dim or zoom != 1):
            return self.face(card, width)
        if key not in self._poses:
            if dim:
                surface = self._posed(card, width, zoom, angle, False).copy()
                surface.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
                self._spent += _DIMMING_COST
            else:
                surface = pygame.transform.rotozoom(self.face(card, width), -angle, zoom)
                self._spent += 1
            self._poses[key] = surface
        return self._poses[key]

    def face(self, card: Card | None, width: int) -> pygame.Surface:
        """The card upright, on its shadow."""
        key = (card, width, 1, 0, False)
        if key not in self._faces:
            self._spent += _FACE_COST
            style = self._style
            face = art.card_face(card, width, style) if card else art.card_back(width, style)
            surface = self._shadow(face.size).copy()
            place = face.get_rect(center=surface.get_rect().center)
            surface.blit(face.premul_alpha(), place, special_flags=pygame.BLEND_PREMULTIPLIED)
            self._faces[key] = surface
        return self._faces[key]

    def outline(self, width: int, margin: int, angle: int) -> pygame.Surface:
        """The focus ring. Its dark inner line sets it off from a yellow card or a gold tag."""
        key = ("outline", width, angle)
        if key not in self._poses and self._spent >= _FLIGHT_BUDGET:
            near = (("outline", width, angle + off) for off in (-1, 1, -2, 2, -3, 3))
            key = next((other for other in near if other in self._poses), key)
            self.unfinished = True
        if key not in self._poses:
            ring = _upright_outline(width, margin)
            self._poses[key] = pygame.transform.rotozoom(ring, -angle, 1) if angle else ring
            self._spent += 1
        return self._poses[key]

    def _shadow(self, size: tuple[int, int]) -> pygame.Surface:
        key = ("shadow", size)
        if key not in self._faces:
            # Blurred small and scaled up: it is soft anyway, and a full-size blur is slow.
            small = pygame.Surface((58, 78), pygame.SRCALPHA)
            pygame.draw.rect(small, (0, 0, 0, 105), (4, 5, 50, 70), border_radius=5)
            margin = round(size[0] * _SHADOW_MARGIN)
            self._faces[key] = pygame.transform.smoothscale(
                pygame.transform.box_blur(pygame.transform.box_blur(small, 1), 1),
                (size[0] + 2 * margin, size[1] + 2 * margin),
            )
        return self._faces[key]


@lru_cache(maxsize=3)
def _upright_outline(width: int, margin: int) -> pygame.Surface:
    size = width + 2 * margin, round(width * art.CARD_RATIO) + 2 * margin
    radius = round(width * art.CARD_CORNER) + margin
    plate = shapes.plate(size, radius, INK, GOLD, round(margin * 0.6)).premul_alpha()
    ring = pygame.Surface((size[0] + 4, size[1] + 4), pygame.SRCALPHA)  # a margin, to turn smoothly
    ring.blit(plate, (2, 2), special_flags=pygame.BLEND_PREMULTIPLIED)
    return ring
