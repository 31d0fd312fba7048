"""A new player's few tips: each comes once, at the moment when it matters."""

from collections.abc import Callable, Collection, Iterator

from pygame import FRect

from ....engine import DRAW, View
from ...drawing.canvas import SMALL, Canvas
from ...help_text import help_text
from ...theme import CREAM, GOLD, INK
from ...widgets import Button, Drawing, Widget
from ...widgets.labels import paragraph
from ...words import suit_noun
from .layout import MARGIN, Stage


def tip_for(view: View, seen: Collection[str]) -> str | None:
    playable = [action.card for action in view.legal if action.card]
    applies = {
        "debt": view.debt > 0 and bool(view.legal),
        "stuck": view.legal == (DRAW,) and not view.debt,
        "match": any(not card.wild for card in playable) and not view.debt,
        "wild": any(card.wild for card in playable) and not view.debt,
    }
    return next((name for name, now in applies.items() if now and name not in seen), None)


def tip_widgets(
    canvas: Canvas, stage: Stage, view: View, tip: str, turn_off: Callable[[], object]
) -> Iterator[Widget]:
    text = help_text()["tips"][tip].format(suit=suit_noun(view.rules))
    height = len(canvas.wrap(text, 240, SMALL)) * canvas.line_height(SMALL)
    rect = FRect(0, 0, 272, height + 60)
    rect.bottomleft = stage.rect.left + MARGIN, stage.rect.bottom - 276

    def draw(canvas: Canvas) -> None:
        canvas.plate(rect, CREAM, 16, GOLD, 3)
        canvas.text("Tip", (rect.left + 16, rect.top + 26), 24, "serif", INK)
        paragraph(canvas, text, FRect(rect.left + 16, rect.top + 46, 240, height), SMALL, color=INK)

    yield Drawing("tip", rect, f"Tip: {text}", draw=draw, live=True, above=True)
    button = FRect(rect.right - 162, rect.top + 10, 150, 32)
    yield Button(
        "no tips", button, "No more tips", turn_off, style="raised", size=SMALL, above=True
    )
