"""Cards with their shadows, turned and dimmed, made a few at a time so that no frame is long."""

from collections.abc import Hashable, MutableMapping
from typing import NamedTuple

import pygame

from ..engine import Card
from . import art

# Work is counted in rotations. Drawing a face from its vectors costs about three.
_FACE_COST = 3
_EASY_BUDGET = 2
"""A frame's allowance while an earlier image of the card can stand in."""
_HARD_BUDGET = 16
"""Beyond this a card that has no image yet waits for the next frame."""

_DIM = (198, 208, 211)
_SHADOW_MARGIN = 0.08


class CardImage(NamedTuple):
    card: Card | None
    width: float
    surface: pygame.Surface
    """Premultiplied, which keeps turned edges smooth."""


class CardImages:
    def __init__(self, style: art.DeckStyle, cache: MutableMapping[Hashable, pygame.Surface]):
        self._style, self._cache = style, cache
        self._spent = 0
        self.unfinished = False
        """Whether this frame had to make do, so that another is needed."""

    def begin_frame(self) -> None:
        self._spent, self.unfinished = 0, False

    def get(
        self,
        card: Card | None,
        width: int,
        zoom: float = 1,
        angle: float = 0,
        dim: bool = False,
        stand_in: CardImage | None = None,
    ) -> CardImage | None:
        """`card`, or the back for None, drawn `width` pixels wide, then zoomed and turned."""
        key = ("card", card, width, zoom, angle, dim)
        if key in self._cache:
            return CardImage(card, width * zoom, self._cache[key])
        stand_in = stand_in if stand_in and stand_in.card is card else None
        if self._spent >= (_EASY_BUDGET if stand_in else _HARD_BUDGET):
            self.unfinished = True
            return stand_in
        return CardImage(card, width * zoom, self._make(card, width, zoom, angle, dim))

    def prepare(self, card: Card | None, width: int) -> None:
        self._make(card, width, 1, 0, False)

    def _make(
        self, card: Card | None, width: int, zoom: float, angle: float, dim: bool
    ) -> pygame.Surface:
        key = ("card", card, width, zoom, angle, dim)
        if key in self._cache:
            return self._cache[key]
        if dim:
            surface = self._make(card, width, zoom, angle, False).copy()
            surface.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
        elif angle or zoom != 1:
            self._spent += 1
            surface = pygame.transform.rotozoom(self._make(card, width, 1, 0, False), -angle, zoom)
        else:
            self._spent += _FACE_COST
            style = self._style
            face = art.card_face(card, width, style) if card else art.card_back(width, style)
            surface = self._shadow(face.size).copy()
            place = face.get_rect(center=surface.get_rect().center)
            surface.blit(face.premul_alpha(), place, special_flags=pygame.BLEND_PREMULTIPLIED)
        self._cache[key] = surface
        return surface

    def _shadow(self, size: tuple[int, int]) -> pygame.Surface:
        key = ("shadow", size)
        if key not in self._cache:
            # Blurred small and scaled up: it is soft anyway, and a full-size blur is slow.
            small = pygame.Surface((58, 78), pygame.SRCALPHA)
            pygame.draw.rect(small, (0, 0, 0, 125), (4, 5, 50, 70), border_radius=5)
            margin = round(size[0] * _SHADOW_MARGIN)
            self._cache[key] = pygame.transform.smoothscale(
                pygame.transform.gaussian_blur(small, 2, False),
                (size[0] + 2 * margin, size[1] + 2 * margin),
            )
        return self._cache[key]
