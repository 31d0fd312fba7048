"""A card that travels toward where the layout says it belongs.

The game never waits for it: a new layout in mid-flight only changes its target.
"""

import math
from itertools import count
from typing import NamedTuple

from pygame import Vector2

from ..engine import Card
from . import motion
from .drawing.canvas import Canvas, Point
from .drawing.card_images import CardImage
from .drawing.recording import Recording
from .motion import Pose, ease_out

_ARC = 0.14
"""How high a flight rises, as a share of its length."""
_NEAR_ANGLE, _NEAR_WIDTH = 4, 2
"""Closer than this to how it rests, a moving card is drawn just as it rests."""
_DRAG_PULL = 0.42
"""The share of the way to the pointer that a dragged card covers in a step."""


class Place(NamedTuple):
    card: Card | None
    """None is face down. A sprite is never told a face that the viewer may not see."""
    pose: Pose
    dim: bool = False
    buried: bool = False
    """Covered by other cards, so not worth drawing once it has arrived."""


class Sprite:
    _serials = count()

    def __init__(self, pose: Pose) -> None:
        self.serial = next(self._serials)
        self.place = Place(None, pose)
        self.pose = self._previous = self._start = pose
        self._left = pose
        """The place that it was last sent away from."""
        self.face: Card | None = None
        """Outlasts `place.card` while the card turns face down."""
        self.turned = 0.0
        """From 0, face down, to 1, face up."""
        self.delay = 0.0
        self.flying = self.outlined = False
        self.dragged_to: Point | None = None
        self._progress = 1.0
        self._seconds = self._shake = 0.0
        self._widest = pose.width
        """Of the places that it is between. That drawing is zoomed on the way."""
        self._image: CardImage | None = None
        """As last drawn, to stand in while the next is being made."""
        self._recording = Recording()

    def aim(self, place: Place, seconds: float, flying: bool = False) -> None:
        if place == self.place and place.pose == self.pose and self.arrived and not flying:
            return
        if not seconds and self.dragged_to is None:
            self.pose = self._previous = place.pose
        if place.pose != self.place.pose or flying or self.arrived:
            if self.flying and not flying:
                seconds = max(seconds, self._seconds * (1 - self._progress))
            self._start, self._left, self._seconds = self.pose, self.place.pose, seconds
            self._progress = float(self.pose == place.pose)
            self.flying |= flying
        resting = self.pose.width == self.place.pose.width
        self._widest = max(place.pose.width, self.pose.width if resting else self._widest)
        self.place = place
        self.face = place.card or self.face

    @property
    def arrived(self) -> bool:
        return self._progress >= 1

    def shake(self) -> None:
        self._shake = motion.SHAKE

    def hide_face(self) -> None:
        self.face, self.turned = None, 0

    def drop_image(self) -> None:
        if self._image:
            self._image, self._recording = None, Recording()

    def settle(self) -> None:
        self.pose = self._previous = self.place.pose
        self._progress, self.delay, self.flying = 1, 0, False
        self.face, self.turned = self.place.card, float(self.place.card is not None)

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
            self.face = self.face if self.turned else self.place.card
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
        if self._shake:
            left = self._shake / motion.SHAKE
            pose = pose._replace(x=pose.x + 9 * left * math.sin(left * 3 * math.tau))
        return pose

    def appearance(self, blend: float) -> object:
        marks = self.outlined, self.flying, self.dragged_to
        return self.pose_at(blend), self.place.pose, self.place.dim, self.face, self.turned, marks

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._recording.draw(canvas, self.appearance(blend), lambda: self._draw(canvas, blend))

    def _draw(self, canvas: Canvas, blend: float) -> None:
        pose, end, dim = self.pose_at(blend), self.place.pose, self.place.dim
        width, angle = end.width, 0 if self.dragged_to else end.angle
        resting = Pose(pose.x, pose.y, width, angle)
        if self.outlined and not self.flying and not self.dragged_to:
            canvas.card_outline(resting)
        face = self.face if self.turned > 0.5 else None
        squeeze = abs(2 * self.turned - 1)
        # Turning an image well is the costly part, so it is done only for the ends of a journey.
        if self.flying and self._progress < 0.5:
            resting = Pose(pose.x, pose.y, self._left.width, self._left.angle)
        near = abs(pose.angle - resting.angle) < _NEAR_ANGLE
        near &= abs(pose.width - resting.width) < _NEAR_WIDTH
        if near and squeeze == 1 and (self._image or not self.flying):
            self._image = canvas.card(face, resting, dim, self._image)
        else:
            # In steps, so that one sketch often serves for several frames.
            drawn_at = width if pose.width == width else self._widest
            zoom, angle = round(pose.width / drawn_at * 16) / 16, 4 * round(pose.angle / 4)
            pose = Pose(pose.x, pose.y, zoom * drawn_at, angle)
            self._image = canvas.moving_card(face, pose, dim, self._image, squeeze, drawn_at)
