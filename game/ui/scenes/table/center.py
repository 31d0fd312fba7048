"""The middle of the table: the stock, the suit in play, the direction and a debt."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

from pygame import FRect, Vector2

from ....art import CARD_RATIO
from ....engine import DRAW, Suit, View
from ....text import dotted, labeled, say
from ....text.cards import suit_label
from ...cards.images import Face, draw_card
from ...drawing.canvas import SMALL, Canvas, Point
from ...drawing.motion import Pose
from ...drawing.theme import CREAM, GOLD, RED, WHITE, faded
from ...widgets import Drawing, Widget, WidgetState
from .effects import Effects
from .stage import Stage

Press = Callable[[], object]


def card_rect(pose: Pose) -> FRect:
    return FRect(0, 0, pose.width, pose.width * CARD_RATIO).move_to(center=(pose.x, pose.y))


def stock(stage: Stage, view: View, draw: Press, keep_drawing: Press) -> Widget:
    name = labeled(
        say("table-stock"),
        dotted(_cards_left(view), None if view.recycles_left else say("table-no_reshuffles")),
    )
    if view.next_card:
        name += ". " + say("table-next_is", card=view.next_card)
    look = partial(Stock, on_hold=keep_drawing, silent=True, view=view)
    # Where a second tap would pass, it is no quick tap.
    return look(
        "stock",
        card_rect(stage.stock),
        name,
        draw,
        quick_group="draw" if DRAW in view.legal else "",
    )


def pile_and_suit(stage: Stage, view: View, effects: Effects) -> Iterator[Widget]:
    parts = [say("table-pile", card=view.top)]
    if view.debt:
        parts.append(say("table-owed", count=view.debt))
    parts.append(say("table-clockwise") if view.direction > 0 else say("table-counterclockwise"))
    name = ". ".join(parts)
    yield Drawing("pile", card_rect(stage.pile), name)
    rect = FRect(0, 0, 80, 80).move_to(center=stage.beside_center(236))

    def draw_suit(canvas: Canvas) -> None:
        if effects.dealt:
            draw_suit_in_play(canvas, rect.center, view.suit, effects.swell("suit"))

    yield Drawing("suit", rect, say("table-in_play", suit=view.suit), draw=draw_suit)


def _cards_left(view: View) -> str:
    return say("table-left", count=view.stock_count) if view.stock_count else say("table-empty")


@dataclass(eq=False, repr=False, kw_only=True)
class Stock(Widget):
    view: View

    @property
    def focusable(self) -> bool:
        return False  # the Draw button stands for it

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        view, rect, count = self.view, self.rect, self.view.stock_count
        if view.legal == (DRAW,):
            canvas.plate(rect.inflate(22, 22).move(2, 2), faded(GOLD, 50), 20, GOLD, 3)
        if not count:
            canvas.plate(rect, faded(canvas.theme.panel, 90), 11, faded(CREAM, 90), 2)
            if view.recycles_left and len(view.pile) > 1:
                canvas.text(
                    say("table-reshuffle"), rect.center, SMALL, anchor="center", width=rect.w - 12
                )
        lifted = state.pointer and not state.held and view.legal
        top = Face.of(view.next_card, view.rules, view.own_rules) if view.next_card else None
        for layer in reversed(range(min(3, math.ceil(count / 8)))):
            y = rect.centery + (-4 if lifted and layer == 0 else layer * 2.5)
            pose = Pose(rect.centerx + layer * 2.5, y, rect.w)
            draw_card(canvas, None if layer else top, pose, dim=bool(top))
        draw_caption(canvas, _cards_left(view), (rect.centerx, rect.bottom - 27))
        if top or not view.recycles_left:
            draw_caption(
                canvas,
                say("table-next_card") if top else say("table-last_stock"),
                (rect.centerx, rect.bottom - 59),
            )


def draw_caption(canvas: Canvas, text: str, at: Point) -> None:
    rect = FRect(0, 0, canvas.measure(text, SMALL) + 26, 28).move_to(center=at)
    canvas.plate(rect, canvas.theme.panel, 14, canvas.theme.edge)
    canvas.text(text, at, SMALL, anchor="center")


def draw_suit_in_play(canvas: Canvas, at: Point, suit: Suit, swell: float) -> None:
    size = 2 * round(40 * (1 + 0.22 * swell))
    canvas.disc(at, size, CREAM, GOLD, 4)
    canvas.suit(suit, at, size * 0.54)
    draw_caption(canvas, suit_label(suit), (at[0], at[1] + 62))


def draw_debt(canvas: Canvas, pile: Pose, debt: int, swell: float) -> None:
    x, y = card_rect(pile).topright
    radius = 24 + min(debt, 12)
    swollen = round(radius * (1 + 0.35 * swell))
    canvas.disc((x + 6, y + 22), 2 * swollen, RED, CREAM, 3)
    canvas.text(
        f"+{debt}", (x + 6, y + 22), radius * 0.84, "bold", WHITE, "center", zoom=swollen / radius
    )


def draw_arrows(canvas: Canvas, ring: FRect, direction: int, spin: float) -> None:
    """The direction of play. `spin` is how far, in half turns, the arrows have yet to go."""
    for side, trail in product((0, math.pi), range(4)):
        around = side - direction * (spin * math.pi + (trail - 1.5) * 0.21)
        x, y = math.cos(around) * ring.w / 2, math.sin(around) * ring.h / 2
        heading = Vector2(-math.sin(around) * ring.w * 0.6, math.cos(around) * ring.h) * direction
        color, angle = faded(GOLD, 255 - 45 * trail), 5 * round(heading.angle / 5)
        canvas.icon("right", (ring.centerx + x, ring.centery + y), 48 - 5 * trail, color, angle)
