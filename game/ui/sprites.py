"""Cards that travel toward where the layout says they belong.

The game never waits for them: a new layout in mid-flight only changes their targets.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from itertools import count
from typing import NamedTuple

from pygame import Vector2

from ..engine import Card
from . import motion
from .canvas import Canvas, Point
from .card_images import CardImage
from .motion import Pace, Pose, ease_out

_ARC = 0.14
"""How high a flight rises, as a share of its length."""
_DRAG_PULL = 0.42
"""The share of the way to the pointer that a dragged card covers in a step."""


class Place(NamedTuple):
    card: Card | None
    """None is face down. A sprite is never told a face that the viewer may not see."""
    pose: Pose
    dim: bool = False
    buried: bool = False
    """Covered by other cards, so not worth drawing once it has arrived."""


Zones = dict[Hashable, list[Place]]
"""Groups of cards, such as a hand or the pile, in the order in which they are drawn."""


class Sprite:
    _serials = count()

    def __init__(self, pose: Pose) -> None:
        self.serial = next(self._serials)
        self.place = Place(None, pose)
        self.pose = self._previous = self._start = pose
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

    def aim(self, place: Place, seconds: float, flying: bool = False) -> None:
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
        self.place = place
        self.face = place.card or self.face

    @property
    def arrived(self) -> bool:
        return self._progress >= 1

    def shake(self) -> None:
        self._shake = motion.SHAKE

    def hide_face(self) -> None:
        self.face, self.turned, self._image = None, 0, None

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

    def draw(self, canvas: Canvas, blend: float) -> None:
        pose, end, drawn_at = self.pose_at(blend), self.place.pose, None
        if pose.width != end.width:
            drawn_at = self._widest
        if pose.angle != end.angle:
            # Turning an image is the costly part, so angles on the way are few.
            near = abs(pose.angle - end.angle) < 3
            pose = pose._replace(angle=end.angle if near else 3 * round(pose.angle / 3))
        face = self.face if self.turned > 0.5 else None
        squeeze = abs(2 * self.turned - 1)
        if self.outlined and not self.flying and not self.dragged_to:
            canvas.card_outline(pose)
        self._image = canvas.card(face, pose, self.place.dim, squeeze, drawn_at, self._image)


class CardField:
    """All the sprites of a scene. Cards in no zone are in the stock, and have no sprite."""

    def __init__(self, on_launch: Callable[[], None] = lambda: None) -> None:
        self.zones: dict[Hashable, list[Sprite]] = {}
        self._leaving: list[Sprite] = []
        self._moved: set[Sprite] = set()
        self._on_launch = on_launch
        self._pace = Pace(1, False)
        self.at_rest = True

    def __iter__(self) -> Iterator[Sprite]:
        for zone in self.zones.values():
            yield from zone
        yield from self._leaving

    @property
    def dealing(self) -> bool:
        return not self.at_rest and any(sprite.delay > 0 for sprite in self)

    def wake(self) -> None:
        self.at_rest = False

    def move(self, source: Hashable, target: Hashable, card: Card, prefer: Sprite | None) -> None:
        """Say where a card came from, when the next layout alone would leave it open."""
        zone = self.zones.get(source, [])
        fitting = [sprite for sprite in zone if sprite.place.card in (card, None)]
        if fitting:
            sprite = prefer if prefer and prefer in fitting else fitting[len(fitting) // 2]
            zone.remove(sprite)
            sprite.outlined = False
            sprite.place = sprite.place._replace(card=card)
            self.zones.setdefault(target, []).append(sprite)
            self._moved.add(sprite)

    def gather(self, source: Hashable, stock: Pose) -> None:
        """Riffle all but the last card of a zone into the stock."""
        zone = self.zones.get(source, [])
        for number, sprite in enumerate(reversed(zone[-13:-1])):
            self._send_to_stock(sprite, stock._replace(angle=6 if number % 2 else -6))
            sprite.delay = self._pace.travel(number * motion.CARD_GAP / 2)
        del zone[:-1]

    def arrange(self, zones: Zones, stock: Pose, pace: Pace) -> None:
        """Give every place a sprite: one already in its zone, else a spare one, else a new one."""
        self._pace = pace
        spare: list[Sprite] = []
        kept = {name: _keep(self.zones.get(name, []), zones[name], spare) for name in zones}
        fresh: list[tuple[int, Sprite]] = []
        self.zones = {}
        for name, places in zones.items():
            self.zones[name] = []
            for number, (place, sprite) in enumerate(zip(places, kept[name], strict=True)):
                if sprite:
                    flying = sprite in self._moved
                    sprite.aim(
                        place, pace.travel(motion.MOVE if flying else motion.RELAYOUT), flying
                    )
                elif sprite := _take_spare(spare, place.card):
                    sprite.aim(place, pace.travel(motion.MOVE), flying=True)
                else:
                    sprite = Sprite(stock)
                    sprite.aim(place, pace.travel(motion.DRAW), flying=True)
                    if place.buried:
                        sprite.settle()
                    else:
                        fresh.append((number + (1000 if name == "pile" else 0), sprite))
                self.zones[name].append(sprite)
        for sprite in spare:
            self._send_to_stock(sprite, stock)
        self._moved.clear()
        self._stagger([sprite for _, sprite in sorted(fresh, key=lambda entry: entry[0])])
        self.wake()
        if not pace.travel(1):
            self.settle()

    def _stagger(self, fresh: list[Sprite]) -> None:
        """Cards leave the stock one by one, round the table, after any that are returning to it."""
        start = max((sprite.delay + motion.MOVE / 2 for sprite in self._leaving), default=0)
        gap = min(motion.CARD_GAP, motion.DEAL / max(1, len(fresh)))
        for number, sprite in enumerate(fresh):
            sprite.delay = start + self._pace.travel(number * gap)
        if fresh and (fresh[0].delay == 0 or not self._pace.travel(1)):
            self._on_launch()

    def _send_to_stock(self, sprite: Sprite, stock: Pose) -> None:
        sprite.dragged_to, sprite.outlined = None, False
        sprite.aim(Place(None, stock), self._pace.travel(motion.MOVE), flying=True)
        self._leaving.append(sprite)

    def hide_faces(self, except_in: Hashable) -> None:
        for sprite in set(self) - set(self.zones[except_in]):
            sprite.hide_face()

    def settle(self) -> None:
        self._leaving.clear()
        for sprite in self:
            sprite.settle()

    def step(self, seconds: float) -> bool:
        if self.at_rest:
            return False
        self.at_rest = True
        flip = self._pace.travel(motion.FLIP)
        for sprite in self:
            waiting = sprite.delay > 0
            if sprite.step(seconds, flip):
                self.at_rest = False
            if waiting and sprite.delay <= 0 and sprite not in self._leaving:
                self._on_launch()
        self._leaving = [sprite for sprite in self._leaving if not sprite.arrived]
        return True

    def draw(self, canvas: Canvas, blend: float) -> None:
        for sprite in reversed(self._leaving):
            sprite.draw(canvas, blend)
        airborne = []
        for name, zone in self.zones.items():
            landing = any(sprite.flying for sprite in zone)
            for number, sprite in enumerate(zone):
                if sprite.delay > 0 or sprite.dragged_to:
                    continue
                if sprite.flying and name == "pile":
                    airborne.append(sprite)
                # A buried card shows until the one that buries it has landed.
                elif not sprite.place.buried or (landing and len(zone) - number < 8):
                    sprite.draw(canvas, blend)
        for sprite in airborne:
            sprite.draw(canvas, blend)


def _keep(sprites: list[Sprite], places: list[Place], spare: list[Sprite]) -> list[Sprite | None]:
    """The zone's own sprite for each place, if it has one. The rest are added to `spare`."""
    by_card: dict[Card | None, list[Sprite]] = {}
    for sprite in reversed(sprites):
        by_card.setdefault(sprite.place.card, []).append(sprite)
    kept = [by_card[place.card].pop() if by_card.get(place.card) else None for place in places]
    left = [sprite for sprite in reversed(sprites) if sprite in by_card[sprite.place.card]]
    # What is left may be the same cards, turned over where they lie.
    kept = [
        sprite or _take_spare(left, place.card) for sprite, place in zip(kept, places, strict=True)
    ]
    spare += left
    return kept


def _take_spare(spare: list[Sprite], card: Card | None) -> Sprite | None:
    same = [sprite for sprite in spare if sprite.place.card is card]
    usable = same or [sprite for sprite in spare if card is None or sprite.place.card is None]
    if not usable:
        return None
    spare.remove(usable[-1])
    return usable[-1]
