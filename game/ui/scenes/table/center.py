"""The middle of the table: the stock, the suit in play, the direction and a debt."""

import math
from dataclasses import dataclass

from pygame import FRect, Surface

from ....engine import DRAW, Suit, View
from ... import shapes
from ...art import CARD_RATIO
from ...canvas import SMALL, Canvas, Point
from ...motion import Pose
from ...theme import CREAM, GOLD, RED, WHITE, faded
from ...widgets import Look, Widget
from .layout import RING_SIZE, Stage


def card_rect(pose: Pose) -> FRect:
    rect = FRect(0, 0, pose.width, pose.width * CARD_RATIO)
    rect.center = pose.x, pose.y
    return rect


def stock_text(view: View) -> str:
    left = f"{view.stock_count} left" if view.stock_count else "Empty"
    return left if view.recycles_left else f"{left} · No more reshuffles"


@dataclass(eq=False, repr=False, kw_only=True)
class Stock(Widget):
    view: View

    @property
    def focusable(self) -> bool:
        return False  # the Draw button stands for it

    @property
    def appearance(self) -> object:
        view = self.view
        return self.rect, self.name, view.legal == (DRAW,), bool(view.legal), len(view.pile) > 1

    def paint(self, canvas: Canvas, look: Look) -> None:
        rect, count = self.rect, self.view.stock_count
        if self.view.legal == (DRAW,):
            canvas.plate(rect.inflate(22, 22).move(2, 2), faded(GOLD, 50), 20, GOLD, 3)
        if not count:
            canvas.plate(rect, faded(canvas.theme.panel, 90), 11, faded(CREAM, 90), 2)
            if self.view.recycles_left and len(self.view.pile) > 1:
                canvas.text("Reshuffle", rect.center, SMALL, anchor="center")
        layers = min(4, math.ceil(count / 6))
        for layer in reversed(range(layers)):
            lift = -4 if layer == 0 and look.pointer and not look.held and self.view.legal else 0
            canvas.card(
                None, Pose(rect.centerx + layer * 2, rect.centery + layer * 2 + lift, rect.w)
            )
        draw_caption(canvas, stock_text(self.view), (rect.centerx, rect.bottom + 29))


def draw_caption(canvas: Canvas, text: str, at: Point) -> None:
    plate = FRect(0, 0, canvas.measure(text, SMALL) + 26, 28)
    plate.center = at
    canvas.plate(plate, radius=14)
    canvas.text(text, at, SMALL, anchor="center")


def draw_suit_in_play(canvas: Canvas, at: Point, suit: Suit, swell: float) -> None:
    size = 2 * round(46 * (1 + 0.22 * swell))
    canvas.disc(at, size, CREAM, GOLD, 4)
    canvas.suit(suit, at, size * 0.54)
    draw_caption(canvas, suit.word.title(), (at[0], at[1] + 70))


def draw_debt(canvas: Canvas, pile: Pose, debt: int, swell: float) -> None:
    at = card_rect(pile).topright
    size = 2 * round((28 + min(debt, 16)) * (1 + 0.35 * swell))
    canvas.disc(at, size, RED, CREAM, 3)
    canvas.text(f"+{debt}", at, max(21, size * 0.42), "bold", WHITE, "center")


def ring_image(canvas: Canvas) -> Surface:
    size = tuple(map(canvas.px, RING_SIZE))
    return canvas.image(shapes.ellipse, size, faded(CREAM, 46), canvas.px(2))


def draw_ring(canvas: Canvas, stage: Stage, direction: int, spin: float) -> None:
    """The direction of play. `spin` is how far, in half turns, its arrows have yet to go."""
    ring = stage.ring
    canvas.put(ring_image(canvas), ring.center)
    for side in (0, math.pi):
        for trail in range(3):
            around = side - direction * (spin * math.pi + (trail - 1) * 0.085)
            x, y = math.cos(around) * (ring.w / 2 - 2), math.sin(around) * (ring.h / 2 - 2)
            heading = math.degrees(
                math.atan2(math.cos(around) * ring.h, -math.sin(around) * ring.w)
            )
            heading = 5 * round(heading / 5) + (0 if direction > 0 else 180)
            color = faded(GOLD, 255 - 80 * trail)
            canvas.icon("right", (ring.centerx + x, ring.centery + y), 30, color, heading % 360)
