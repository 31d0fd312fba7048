"""A card that travels toward where the layout says it belongs.

The game never waits for it: a new layout in mid-flight only changes its target.
"""

import math
from itertools import count
from typing import NamedTuple

from pygame import Vector2

from ...engine import Card
from ...engine.cards import JOKER
from ..drawing import motion
from ..drawing.canvas import Canvas, Point
from ..drawing.motion import Pose, ease_out
from .images import Face, draw_card, draw_focus_ring

_ARC = 0.14
"""How high a flight rises, as a share of its length."""
_DRAG_PULL = 0.42
"""The share of the way to the pointer that a dragged card covers in a step."""


class Target(NamedTuple):
    face: Face | None
    """None is face down. A sprite is never told a face that the viewer may not see."""
    pose: Pose
    dim: bool = False
    buried: bool = False
    """Covered by other cards, so not worth drawing once it has arrived."""

    @property
    def card(self) -> Card | None:
        return self.face.card if self.face else None


class Sprite:
    _serials = count()

    def __init__(self, pose: Pose) -> None:
        self.serial = next(self._serials)
        self.place = Target(None, pose)
        self.pose = self._previous = self._start = pose
        self.face: Face | None = None
        """Outlasts `place.face` while the card turns face down."""
        self.joker_variant: int | None = None
        self.turned = 0.0
        """From 0, face down, to 1, face up."""
        self.delay = self.lift = 0.0
        self.flying = self.outlined = False
        self.dragged_to: Point | None = None
        self._progress = 1.0
        self._seconds = self._shake = 0.0
        self._widest = pose.width
        """Of the places that it is between. That drawing is zoomed on the way."""

    def aim(self, place: Target, seconds: float, flying: bool = False) -> None:
        if place == self.place and place.pose == self.pose and self.arrived and not flying:
            return
        if not seconds and self.dragged_to is None:
            self.pose = self._previous = place.pose
        if place.pose != self.place.pose or flying or self.arrived:
            if self.flying and not flying:
                seconds = max(seconds, self._seconds * (1 - self._progress))
            self._start, self._seconds = self.pose, seconds
            self._progress = float(self.pose == place.pose)
            self.flying |= flying
        resting = self.pose.width == self.place.pose.width
        self._widest = max(place.pose.width, self.pose.width if resting else self._widest)
        self.place, self.lift = place, 0
        self.face = place.face or self.face

    @property
    def arrived(self) -> bool:
        return self._progress >= 1

    def shake(self) -> None:
        self._shake = motion.SHAKE

    def hide_face(self) -> None:
        self.face, self.turned = None, 0

    def settle(self) -> None:
        self.pose = self._previous = self.place.pose
        self._progress, self.delay, self.flying = 1, 0, False
        self.face, self.turned = self.place.face, float(self.place.card is not None)

    def step(self, seconds: float, flip_seconds: float) -> bool:
        """Move on, and say whether there is anything new to draw."""
        moved, self._previous = self._previous != self.pose, self.pose
        if self.delay > 0:
            self.delay -= seconds
            return True
        if self.dragged_to is not None:
            self._trail(self.dragged_to, weight=bool(flip_seconds))
        elif self._progress < 1:
            self._travel(seconds)
        else:
            self.flying = False
        goal = float(self.place.card is not None)
        if busy := self.turned != goal or self._shake > 0:
            turn = seconds / flip_seconds if flip_seconds else 1
            self.turned = motion.clamp(self.turned + (turn if goal else -turn))
            self.face = self.face if self.turned else self.place.face
            self._shake = max(0, self._shake - seconds)
        return moved or busy or self.pose != self._previous

    def _travel(self, seconds: float) -> None:
        self._progress = min(1, self._progress + seconds / self._seconds) if self._seconds else 1
        # A flight gathers speed first. A slide answers the player, so it starts at full speed.
        share = ease_out(self._progress**1.5 if self.flying else self._progress)
        start, end = self._start, self.place.pose
        pose = start.toward(end, share)
        if self._progress == 1:
            pose = end
        elif self.flying:
            rise = _ARC * abs(end.x - start.x) * math.sin(math.pi * share)
            pose = pose._replace(y=pose.y - rise)
        self.pose = pose

    def _trail(self, pointer: Point, weight: bool) -> None:
        """Lag behind the pointer and lean into the pull."""
        pull = Vector2(pointer) - (self.pose.x, self.pose.y)
        lean = max(-16, min(16, pull.x * 0.22)) if weight else 0
        goal = Pose(*pointer, self.place.pose.width, lean)
        near = pull.length() < 0.3 and abs(self.pose.angle) < 0.3
        self.pose = (
            self.pose.toward(goal, _DRAG_PULL) if weight and not near else goal._replace(angle=0)
        )
        self._progress = 1

    def pose_at(self, blend: float) -> Pose:
        """Where to draw it, `blend` of the way from the last step to this one."""
        pose = self.pose if self._previous == self.pose else self._previous.toward(self.pose, blend)
        if self.lift and not self.flying:
            pose = pose._replace(y=pose.y - self.lift)
        if self._shake:
            left = self._shake / motion.SHAKE
            pose = pose._replace(x=pose.x + 9 * left * math.sin(left * 3 * math.tau))
        return pose

    def draw(self, canvas: Canvas, blend: float) -> None:
        pose, end = self.pose_at(blend), self.place.pose
        if self.outlined and not self.flying and not self.dragged_to:
            draw_focus_ring(canvas, pose._replace(width=end.width))
        face, squeeze = self.face if self.turned > 0.5 else None, abs(2 * self.turned - 1)
        if face and face.card is JOKER:
            face = face._replace(variant=self.joker_variant or 0)
        drawn_at = end.width if pose.width == end.width else self._widest
        draw_card(canvas, face, pose, self.place.dim, squeeze, drawn_at)
