"""Cards at their exact size and angle, made a few at a time so that no frame is long.

Until its turn comes, a card makes do with its last image or with a sketch.
"""

from functools import lru_cache, partial
from typing import NamedTuple

from pygame import Surface

from ... import art
from ...engine import Card
from .allowance import Allowance
from .card_effects import dimmed, focus_ring, on_its_shadow, sketched, turned
from .workshop import Recipe, Workshop

# Turning a card of the usual width costs 1.
_USUAL_WIDTH = 140
_FACE_COST = 3
_ORDERED_FACE_COST = 0.5

_FACES_MEGABYTES = 8.3
"""Room for a whole deck at the table's size."""
_POSES_MEGABYTES = 2.4

_sketched_ring = lru_cache(maxsize=1)(sketched)


class Wanted(NamedTuple):
    card: Card | None
    """None is the back."""
    width: int
    angle: float = 0
    dim: bool = False


class CardImage(NamedTuple):
    shows: Wanted
    surface: Surface
    twin: Surface | None = None
    """Bright if this is dim, and dim if this is bright and has been dim before."""
    sketched_at: tuple[float, float] | None = None
    """The zoom and the squeeze, if it is only a sketch."""

    def with_dimming(self, dim: bool) -> "CardImage":
        if dim == self.shows.dim:
            return self
        return CardImage(
            self.shows._replace(dim=dim), self.twin or dimmed(self.surface), self.surface
        )


class CardImages:
    def __init__(self, style: art.DeckStyle, scale: float, allowance: Allowance) -> None:
        self._style, self._allowance = style, allowance
        self._usual_width = round(_USUAL_WIDTH * scale)
        # Kept apart, or a hand's many poses would push out the costly faces.
        self._faces = Workshop[tuple[Card | None, int]](_FACES_MEGABYTES, scale)
        self._poses = Workshop[tuple[Card | str | None, int, float]](_POSES_MEGABYTES, scale)
        self._inherited: dict[Card | None, tuple[int, Surface]] = {}
        """Each card's widest face from before a resize, with its width."""
        self._just_inherited = False

    def take_over_from(self, earlier: "CardImages") -> None:
        """After a resize the old faces stand in, so that the first frame waits for no new one."""
        earlier._poses.cancel_orders()
        earlier._faces.cancel_orders()
        faces = sorted(earlier._faces.made.items(), key=lambda item: item[0][1])
        self._inherited = earlier._inherited | {card: (w, face) for (card, w), face in faces}
        self._just_inherited = True

    def begin_frame(self, load: float = 0) -> None:
        if not (self._allowance.makeshifts or self._just_inherited):
            self._inherited = {}
            self._poses.cancel_orders()  # of cards that have since moved on
        self._allowance.begin(load)
        if self._just_inherited:
            self._allowance.use_up()
            self._just_inherited = False

    def get(self, wanted: Wanted, last: CardImage | None = None) -> CardImage | None:
        """`last` is how the same sprite was drawn before."""
        card, width, angle, dim = wanted
        made = (card, width, angle) in self._poses.made or (
            not angle and (card, width) in self._faces.made
        )
        if last and not last.sketched_at and last.shows[:2] == (card, width):
            # A card at rest needs no room in a cache, and a degree or two off can wait.
            right = last.shows.angle == angle
            if right or not (made or self._allowance.covers(self._cost(width), pressing=False)):
                self._allowance.makeshifts += not right
                return last.with_dimming(dim)
        elif not (made or self._may_make(width, has_stand_in=last is not None)):
            self._allowance.makeshifts += 1
            if angle and card in self._inherited:
                face = self._order_face(card, width)
                self._poses.order((card, width, angle), lambda: turned(face().copy(), angle))
            return self.sketch(wanted, last)
        bright = self._pose(card, width, angle) if angle else self.face(card, width)
        return CardImage(Wanted(card, width, angle), bright).with_dimming(dim)

    def sketch(
        self, wanted: Wanted, last: CardImage | None, zoom: float = 1, squeeze: float = 1
    ) -> CardImage | None:
        card, width, angle, dim = wanted
        if last and (last.shows, last.sketched_at) == (wanted, (zoom, squeeze)):
            return last
        if (card, width) in self._faces.made or not self._allowance.used_up:
            drawn_at, face = width, self.face(card, width)
        else:
            self._allowance.makeshifts += 1
            if card not in self._inherited:
                return None
            self._order_face(card, width)
            drawn_at, face = self._inherited[card]
        surface = sketched(dimmed(face) if dim else face, zoom * width / drawn_at, angle, squeeze)
        return CardImage(wanted, surface, sketched_at=(zoom, squeeze))

    def face(self, card: Card | None, width: int) -> Surface:
        """The card upright, on its shadow."""
        key = card, width
        if key not in self._faces.made:
            ordered = key in self._faces.ordered
            self._allowance.spent += _ORDERED_FACE_COST if ordered else _FACE_COST
        return self._faces.get(key, partial(on_its_shadow, *key, self._style))

    def outline(self, width: int, margin: int, angle: int) -> Surface:
        ring, key = focus_ring(width, margin), ("outline", width, angle)
        if not angle:
            return ring
        if key not in self._poses.made:
            if not self._may_make(width, has_stand_in=True):
                self._allowance.makeshifts += 1
                return _sketched_ring(ring, 1, angle)
            self._allowance.spent += self._cost(width)
        return self._poses.get(key, partial(turned, ring, angle))

    def _pose(self, card: Card | None, width: int, angle: float) -> Surface:
        key = card, width, angle
        self._allowance.spent += 0 if key in self._poses.made else self._cost(width)
        return self._poses.get(key, lambda: turned(self.face(card, width), angle))

    def _order_face(self, card: Card | None, width: int) -> Recipe:
        return self._faces.order((card, width), partial(on_its_shadow, card, width, self._style))

    def _may_make(self, width: int, has_stand_in: bool) -> bool:
        # After a resize every stand-in is blurred, so the sooner they all go the better.
        if self._inherited or not has_stand_in:
            return not self._allowance.used_up
        # A sketch that has stopped moving shows its steps.
        return self._allowance.covers(self._cost(width), pressing=True)

    def _cost(self, width: int) -> float:
        return min(width / self._usual_width, 1) ** 2
