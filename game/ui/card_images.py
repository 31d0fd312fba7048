"""Cards at their exact size and angle, made a few at a time so that no frame is long.

Until its turn comes, a card makes do with its last image or with a sketch.
"""

from functools import lru_cache, partial
from typing import NamedTuple

from pygame import Surface

from ..engine import Card
from . import art
from .card_effects import dimmed, focus_ring, on_its_shadow, sketched, turned
from .workshop import Recipe, Workshop

# Work is counted in turns of a card of the usual width.
_USUAL_WIDTH = 140
_FACE_COST = 3
_ORDERED_FACE_COST = 0.5
_SKETCH_COST = 0.3
_EASY_BUDGET = 2.2
"""A frame's allowance for cards that have something to show meanwhile."""
_HARD_BUDGET = 12
"""Beyond this a card that has nothing to show waits for the next frame."""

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
    sketched_at: tuple[float, float] | None = None
    """The zoom and the squeeze, if it is only a sketch."""


class CardImages:
    def __init__(self, style: art.DeckStyle, scale: float) -> None:
        self._style, self._usual_width = style, round(_USUAL_WIDTH * scale)
        # Kept apart, or a hand's many poses would push out the costly faces.
        self._faces = Workshop[tuple[Card | None, int]](_FACES_MEGABYTES, scale)
        self._poses = Workshop[tuple[Card | str | None, int, float]](_POSES_MEGABYTES, scale)
        self._inherited: dict[Card | None, tuple[int, Surface]] = {}
        """Each card's widest face from before a resize, with its width."""
        self._just_inherited = False
        self._spent = self._sketching = 0.0
        self.makeshifts = 0
        """How often this frame has had to make do. Unless never, another frame is needed."""

    def take_over_from(self, earlier: "CardImages") -> None:
        """After a resize the old faces stand in, so that the first frame waits for no new one."""
        earlier._poses.cancel_orders()
        earlier._faces.cancel_orders()
        faces = sorted(earlier._faces.made.items(), key=lambda item: item[0][1])
        self._inherited = earlier._inherited | {card: (w, face) for (card, w), face in faces}
        self._just_inherited = True

    def begin_frame(self, load: float = 0) -> None:
        """At a `load` of 1 from other work, a frame makes only the images it can't do without."""
        if not (self.makeshifts or self._just_inherited):
            self._inherited = {}
            self._poses.cancel_orders()  # of cards that have since moved on
        # Cards that were in flight probably still are, and their sketches come first.
        self._spent = min(load * _EASY_BUDGET + self._sketching, _EASY_BUDGET)
        if self._just_inherited:
            self._spent = _HARD_BUDGET
        self.makeshifts, self._sketching, self._just_inherited = 0, 0, False

    def get(self, wanted: Wanted, last: CardImage | None = None) -> CardImage | None:
        """`last` is how the same sprite was drawn before."""
        card, width, angle, dim = wanted
        similar = last and not last.sketched_at and last.shows[:2] == (card, width)
        if last and similar and last.shows == wanted:
            return last  # so a card at rest never depends on there being room in a cache
        key = card, width, angle
        made = key in self._poses.made if angle else (card, width) in self._faces.made
        if not (made or self._affords(width, can_wait=last is not None)):
            self.makeshifts += 1
            if angle and self._inherited:
                face = self._order_face(card, width)
                self._poses.order(key, lambda: turned(face(), angle))
            return last if similar else self.sketch(wanted, last)
        if angle:
            self._spent += 0 if made else self._turn_cost(width)
            surface = self._poses.get(key, lambda: turned(self.face(card, width), angle))
        else:
            surface = self.face(card, width)
        return CardImage(wanted, dimmed(surface) if dim else surface)

    def sketch(
        self, wanted: Wanted, last: CardImage | None, zoom: float = 1, squeeze: float = 1
    ) -> CardImage | None:
        card, width, angle, dim = wanted
        if last and (last.shows, last.sketched_at) == (wanted, (zoom, squeeze)):
            return last
        self._sketching += _SKETCH_COST * self._turn_cost(width) * zoom**2
        if (card, width) in self._faces.made or self._spent < _HARD_BUDGET:
            drawn_at, face = width, self.face(card, width)
        else:
            self.makeshifts += 1
            self._order_face(card, width)
            if card not in self._inherited:
                return None
            drawn_at, face = self._inherited[card]
        surface = sketched(dimmed(face) if dim else face, zoom * width / drawn_at, angle, squeeze)
        return CardImage(wanted, surface, (zoom, squeeze))

    def face(self, card: Card | None, width: int) -> Surface:
        """The card upright, on its shadow."""
        key = card, width
        if key not in self._faces.made:
            self._spent += _ORDERED_FACE_COST if key in self._faces.ordered else _FACE_COST
        return self._faces.get(key, partial(on_its_shadow, *key, self._style))

    def outline(self, width: int, margin: int, angle: int) -> Surface:
        ring, key = focus_ring(width, margin), ("outline", width, angle)
        if not angle:
            return ring
        if key not in self._poses.made:
            if not self._affords(width, can_wait=True):
                self.makeshifts += 1
                return _sketched_ring(ring, 1, angle)
            self._spent += self._turn_cost(width)
        return self._poses.get(key, partial(turned, ring, angle))

    def _order_face(self, card: Card | None, width: int) -> Recipe:
        return self._faces.order((card, width), partial(on_its_shadow, card, width, self._style))

    def _affords(self, width: int, can_wait: bool) -> bool:
        # After a resize every stand-in is blurred, so the sooner they all go the better.
        if not can_wait or self._inherited:
            return self._spent < _HARD_BUDGET
        return self._spent + self._turn_cost(width) <= _EASY_BUDGET

    def _turn_cost(self, width: int) -> float:
        return min(width / self._usual_width, 1) ** 2
