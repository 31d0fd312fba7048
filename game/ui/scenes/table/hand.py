"""The viewer's hand: hovering, dragging, its tags, and its cards as stops for the focus."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect, Vector2

from ....art import CARD_RATIO
from ....engine import Card, View
from ....text import say
from ....text.cards import bears_marks, card_label
from ....text.rules import effect_in_a_list
from ...cards.field import CardField
from ...cards.sprite import Sprite, Target
from ...drawing import motion
from ...drawing.canvas import SMALL, Canvas, Point
from ...drawing.motion import Pace, Pose
from ...drawing.theme import CREAM, GOLD, INK
from ...widgets import Widget
from .layout import exposed_strips
from .stage import Stage

_DRAG_BEGINS = 10
_LEAN = 3


@dataclass(eq=False, repr=False, kw_only=True)
class HandCard(Widget):
    card: Card
    playable: bool
    wild: bool

    clickable: ClassVar[bool] = False

    @property
    def in_tab_order(self) -> bool:
        return self.playable


def card_id(sprite: Sprite) -> str:
    return f"card {sprite.serial}"


class Hand:
    def __init__(self, field: CardField, on_choose: Callable[[Sprite], None]) -> None:
        self._field, self._on_choose = field, on_choose
        self._sprites: list[Sprite] = []
        self._places: list[Target] = []
        self._playable: set[Card | None] = set()
        self._pace = Pace(1, False)
        self._pointer: Point | None = None
        self._focused: Sprite | None = None
        self._sought: Sprite | None = None
        self._picking: Sprite | None = None
        self._pressed: tuple[Sprite, Point] | None = None
        self._grip = Vector2()
        self._dropped_on: Pose | None = None
        """Where a dragged wild waits while its suit is chosen."""
        self._seat, self._was_arranged = 0, False

    def hold(self, view: View, places: list[Target], pace: Pace) -> None:
        """Take up the hand as it has just been arranged."""
        self._sprites = list(self._field.zones[view.seat]) if view.hand else []
        self._places, self._pace = places if view.hand else [], pace
        self._playable, self._seat = set(view.playable), view.seat
        self._is_wild = view.own_rules.is_wild
        if self._pressed and self._pressed[0] not in self._sprites:
            self.let_go()

    def widgets(self, stage: Stage) -> Iterator[HandCard]:
        strips = exposed_strips(self._places, stage.rect.bottom)
        for sprite, strip in zip(self._sprites, strips, strict=True):
            face = sprite.place.face
            assert face is not None
            card, playable, wild = face.card, face.card in self._playable, face.marks.wild
            marks = [effect_in_a_list(kind) for kind in face.marks.names if bears_marks(card)]
            facts = (
                card_label(card),
                *marks,
                say("table-playable") if playable else say("table-not_playable"),
            )
            yield HandCard(
                card_id(sprite),
                strip,
                ", ".join(facts),
                partial(self._on_choose, sprite),
                silent=True,
                quick_group="hand",
                card=card,
                playable=playable,
                wild=wild,
            )

    def emphasize(self, focused: str | None, sought: str | None, picking: Sprite | None) -> None:
        """`sought` is where the player has moved the focus, as against where it came to rest."""
        by_id = {card_id(sprite): sprite for sprite in self._sprites}
        self._focused, self._sought = by_id.get(focused or ""), by_id.get(sought or "")
        self._picking, self._dropped_on = picking, self._dropped_on if picking else None
        self._lift()

    def _lift(self) -> None:
        """Raise the cards of interest, and lean the hovered one toward the pointer."""
        hovered = None if self.dragged else self._under(self._pointer)
        for sprite, place in zip(self._sprites, self._places, strict=True):
            sprite.outlined = sprite is (self._picking or self._focused)
            pose = place.pose
            if sprite is hovered and self._pointer and self._pace.travel(1):
                lean = round(_LEAN * (self._pointer[0] - pose.x) / (pose.width / 2))
                pose = pose._replace(angle=pose.angle + lean)
            if sprite in (hovered, self._sought, self._picking):
                pose = pose._replace(y=pose.y - pose.width / 10)
            if sprite is self._picking and self._dropped_on:
                pose = self._dropped_on
            if pose != sprite.place.pose:
                sprite.aim(place._replace(pose=pose), self._pace.travel(motion.RELAYOUT))
                self._field.wake()

    def _under(self, pointer: Point | None) -> Sprite | None:
        """The card that shows at `pointer`, however it happens to be lifted or leaning."""
        if pointer is None:
            return None
        for sprite, place in zip(reversed(self._sprites), reversed(self._places), strict=True):
            # A card in flight is picked where it will land, so a click can't snatch it in passing.
            x = place.pose.x if sprite.flying or self._dropped_on else sprite.pose.x
            offset = (Vector2(pointer) - (x, place.pose.y)).rotate(-place.pose.angle)
            reach = place.pose.width * CARD_RATIO / 2
            lifted = place.pose.y - sprite.place.pose.y
            if abs(offset.x) <= place.pose.width / 2 and -reach - lifted <= offset.y <= reach:
                return sprite
        return None

    # The pointer

    @property
    def dragged(self) -> Sprite | None:
        return self._pressed[0] if self._pressed and self._pressed[0].dragged_to else None

    def pointer_moved(self, pointer: Point | None) -> None:
        self._pointer = pointer
        if self._pressed and pointer:
            sprite, start = self._pressed
            if sprite.dragged_to or math.dist(pointer, start) > _DRAG_BEGINS:
                sprite.dragged_to = (pointer[0] + self._grip.x, pointer[1] + self._grip.y)
                self._field.wake()
        self._lift()

    def rearranged(self, stage: Stage) -> list[Card] | None:
        """The hand's new order, if a card has been dragged along it to another place."""
        sprite, pointer = self.dragged, self._pointer
        if not (sprite and sprite.dragged_to and pointer and self._pressed):
            return None
        right, down = Vector2(pointer) - self._pressed[1]
        sideways = abs(right) > max(3 * _DRAG_BEGINS, abs(down)) or self._was_arranged
        if not sideways or stage.drop_area.collidepoint(pointer):
            return None
        gaps = [math.dist(sprite.dragged_to, place.pose[:2]) for place in self._places]
        order = [other for other in self._sprites if other is not sprite]
        order.insert(gaps.index(min(gaps)), sprite)
        if order == self._sprites:
            return None
        self._was_arranged = True
        self._field.zones[self._seat] = order  # so that two copies of a card aren't swapped
        return [held.place.card for held in order if held.place.card]

    def pointer_pressed(self, pointer: Point) -> bool:
        self.let_go()
        if sprite := self._under(pointer):
            self._pressed, self._was_arranged = (sprite, pointer), False
            self._grip = Vector2(sprite.place.pose.x, sprite.place.pose.y) - pointer
        return sprite is not None

    def pointer_released(self, pointer: Point | None, stage: Stage) -> None:
        if self._pressed is None or pointer is None:
            self.let_go()
            return
        (sprite, start), dragged = self._pressed, self.dragged
        self.let_go()
        # A hand that slips a little during a click still meant the click.
        slipped = math.dist(pointer, start) < 3 * _DRAG_BEGINS and not self._was_arranged
        dropped = bool(dragged) and stage.drop_area.collidepoint(pointer)
        self._dropped_on = stage.pile if dropped else None
        if not dragged or slipped or dropped:
            self._on_choose(sprite)

    def let_go(self) -> None:
        if sprite := self.dragged:
            sprite.dragged_to = None
            sprite.aim(sprite.place, self._pace.travel(motion.MOVE))
            self._field.wake()
        self._pressed = None

    # Tags

    def draw_tags(self, canvas: Canvas, blend: float, hinted: Card | None) -> None:
        """In a fan too tight for a tag on every card, a run has one tag and then a dot each."""
        words = {kind: say(f"table-tag-{kind}") for kind in ("hint", "wild", "play")}
        width = max(canvas.measure(word, SMALL, "bold") for word in words.values()) + 20
        tags: list[tuple[FRect, str]] = []
        before: tuple[FRect, str] | None = None
        for sprite in self._sprites:
            card, pose = sprite.place.card, sprite.pose_at(blend)
            if card is None or card not in self._playable or sprite.flying or sprite.dragged_to:
                before = None
                continue
            kind = "hint" if card is hinted else "wild" if self._is_wild(card) else "play"
            corner = Vector2(-pose.width / 2, -pose.width * CARD_RATIO / 2 - 7).rotate(pose.angle)
            rect = FRect(pose.x + corner.x + 2, pose.y + corner.y - 12, width, 24)
            in_a_run = before and before[1] == kind and before[0].colliderect(rect)
            crowded = any(tag.colliderect(rect) for tag, _ in tags)
            before = rect, kind
            if kind == "hint":
                tags = [tag for tag in tags if not tag[0].colliderect(rect)]
                hinted = None  # a second copy of the card is just playable
            elif in_a_run or crowded:
                canvas.disc((rect.left + pose.width / 10, rect.centery + 1), 11, GOLD, INK)
                continue
            tags.append((rect, kind))
        for rect, kind in tags:
            canvas.plate(rect, CREAM if kind == "hint" else GOLD, 12, GOLD, 2.5)
            canvas.text(words[kind], rect.center, SMALL, "bold", INK, "center")
