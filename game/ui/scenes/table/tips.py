"""A new player's few tips: each comes once, at the moment when it matters."""

import math
from collections.abc import Callable, Collection, Iterator
from contextlib import nullcontext

from pygame import FRect

from ....engine import DRAW, Phase, View
from ....text import labeled, say
from ....text.cards import deck_of
from ...drawing.canvas import SMALL, Canvas
from ...drawing.theme import CREAM, GOLD, INK
from ...widgets import Button, Drawing, Widget
from ...widgets.labels import paragraph
from .stage import Stage


def tip_for(view: View, seen: Collection[str]) -> str | None:
    wild = [view.own_rules.is_wild(card) for card in view.playable]
    applies = {
        "run": view.phase is Phase.RUN and bool(view.legal),
        "debt": view.phase is Phase.OWING and bool(view.legal),
        "stuck": view.legal == (DRAW,) and not view.debt,
        "match": not all(wild) and not view.debt,
        "wild": any(wild) and not view.debt,
    }
    return next((name for name, now in applies.items() if now and name not in seen), None)


def note(
    canvas: Canvas, stage: Stage, id: str, title: str, text: str, tallest: float = math.inf
) -> Widget:
    """If large text would make it too tall, it keeps the usual size."""
    fits = canvas.text_height(text, 240, SMALL) + 60 <= tallest
    sized = nullcontext if fits else canvas.in_usual_text
    with sized():
        height = canvas.text_height(text, 240, SMALL)
    rect = FRect(0, 0, 272, height + 60).move_to(bottomleft=stage.tip_area.bottomleft)

    def draw(canvas: Canvas) -> None:
        canvas.plate(rect, CREAM, 16, GOLD, 3)
        canvas.text(title, (rect.left + 16, rect.top + 26), 24, "serif", INK)
        words = FRect(rect.left + 16, rect.top + 46, 240, height)
        with sized():
            paragraph(canvas, text, words, SMALL, color=INK)

    return Drawing(id, rect, labeled(title, text), draw=draw, live=True, above=True)


def tip(
    canvas: Canvas, stage: Stage, view: View, name: str, turn_off: Callable[[], object]
) -> Iterator[Widget]:
    shown = note(
        canvas, stage, "tip", say("table-tip"), say(f"help-tips-{name}", deck=deck_of(view.suit))
    )
    yield shown
    button = FRect(shown.rect.right - 162, shown.rect.top + 10, 150, 32)
    yield Button(
        "no tips", button, say("table-no_tips"), turn_off, style="raised", size=SMALL, above=True
    )
