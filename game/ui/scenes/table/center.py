"""The middle of the table: the stock, the suit in play, the direction and a debt."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

from pygame import FRect, Vector2

from ....art import CARD_RATIO
from ....engine import DRAW, Suit, View
from ....text.cards import card_name, suit_name
from ....text.grammar import counted
from ...cards.images import draw_card
from ...drawing.canvas import SMALL, Canvas, Point
from ...drawing.motion import Pose
from ...drawing.theme import CREAM, GOLD, RED, WHITE, faded
from ...widgets import Drawing, Widget, WidgetState
from ...widgets.base import Role
from .effects import Effects
from .layout import Stage

_STITCH = 20
"""From one dot of the ring to the next."""


def card_rect(pose: Pose) -> FRect:
    return FRect(0, 0, pose.width, pose.width * CARD_RATIO).move_to(center=(pose.x, pose.y))


def center_widgets(
    stage: Stage, view: View, effects: Effects, draw: Callable[[], object]
) -> Iterator[Widget]:
    yield Ring("ring", stage.ring, "")
    name = f"Stock: {stock_text(view)}"
    yield Stock("stock", card_rect(stage.stock), name, draw, silent=True, view=view)
    owed = f". {counted(view.debt, 'card')} owed" if view.debt else ""
    way = "clockwise" if view.direction > 0 else "counterclockwise"
    name = f"Pile: {card_name(view.top)}{owed}. Play goes {way}"
    yield Drawing("pile", card_rect(stage.pile), name)
    rect = FRect(0, 0, 92, 92).move_to(center=stage.beside_center(246))

    def draw_suit(canvas: Canvas) -> None:
        if effects.dealt:
            draw_suit_in_play(canvas, rect.center, view.suit, effects.swell("suit"))

    yield Drawing("suit", rect, f"In play: {suit_name(view.suit)}", draw=draw_suit)


def stock_text(view: View) -> str:
    left = f"{view.stock_count} left" if view.stock_count else "Empty"
    return left if view.recycles_left else f"{left} · No more reshuffles"


@dataclass(eq=False, repr=False, kw_only=True)
class Stock(Widget):
    view: View

    @property
    def focusable(self) -> bool:
        return False  # the Draw button stands for it

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        rect, count = self.rect, self.view.stock_count
        if self.view.legal == (DRAW,):
            canvas.plate(rect.inflate(22, 22).move(2, 2), faded(GOLD, 50), 20, GOLD, 3)
        if not count:
            canvas.plate(rect, faded(canvas.theme.panel, 90), 11, faded(CREAM, 90), 2)
            if self.view.recycles_left and len(self.view.pile) > 1:
                canvas.text("Reshuffle", rect.center, SMALL, anchor="center")
        layers = min(4, math.ceil(count / 6))
        lifted = state.pointer and not state.held and self.view.legal
        for layer in reversed(range(layers)):
            y = rect.centery + (-4 if lifted and layer == 0 else layer * 2)
            draw_card(canvas, None, Pose(rect.centerx + layer * 2, y, rect.w))
        draw_caption(canvas, stock_text(self.view), (rect.centerx, rect.bottom + 29))


def draw_caption(canvas: Canvas, text: str, at: Point) -> None:
    canvas.plate(FRect(0, 0, canvas.measure(text, SMALL) + 26, 28).move_to(center=at), radius=14)
    canvas.text(text, at, SMALL, anchor="center")


def draw_suit_in_play(canvas: Canvas, at: Point, suit: Suit, swell: float) -> None:
    size = 2 * round(46 * (1 + 0.22 * swell))
    canvas.disc(at, size, CREAM, GOLD, 4)
    canvas.suit(suit, at, size * 0.54)
    draw_caption(canvas, suit_name(suit).title(), (at[0], at[1] + 70))


def draw_debt(canvas: Canvas, pile: Pose, debt: int, swell: float) -> None:
    at = card_rect(pile).topright
    radius = 28 + min(debt, 16)
    swollen = round(radius * (1 + 0.35 * swell))
    canvas.disc(at, 2 * swollen, RED, CREAM, 3)
    canvas.text(f"+{debt}", at, radius * 0.84, "bold", WHITE, "center", zoom=swollen / radius)


class Ring(Widget):
    """The path of play, stitched into the felt. Dots cost far less to repaint than a line."""

    role: ClassVar[Role] = "label"

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        around = math.pi / 2 - _STITCH / self.rect.w
        while around > 0.24:  # the arrows rest in the gaps at either end
            x, y = math.cos(around) * self.rect.w / 2, math.sin(around) * self.rect.h / 2
            for right, down in product((-x, x), (-y, y)):
                canvas.disc(
                    (self.rect.centerx + right, self.rect.centery + down), 5, faded(CREAM, 70)
                )
            around -= 2 * _STITCH / _heading(self.rect, around).length()


def _heading(ring: FRect, around: float) -> Vector2:
    return Vector2(-math.sin(around) * ring.w, math.cos(around) * ring.h)


def draw_arrows(canvas: Canvas, ring: FRect, direction: int, spin: float) -> None:
    """The direction of play. `spin` is how far, in half turns, the arrows have yet to go."""
    for side, trail in product((0, math.pi), range(3)):
        around = side - direction * (spin * math.pi + (trail - 1) * 0.085)
        at = (
            ring.centerx + math.cos(around) * ring.w / 2,
            ring.centery + math.sin(around) * ring.h / 2,
        )
        angle = 5 * round((_heading(ring, around) * direction).angle / 5)
        canvas.icon("right", at, 30, faded(GOLD, 255 - 80 * trail), angle)
