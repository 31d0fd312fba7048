"""Rows of a name and a value, for the side panel."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from ....text import labeled
from ...drawing.canvas import Canvas
from ...drawing.layout import column
from ...widgets import Drawing, Widget

Fact = tuple[str, str]


def fact_rows(id: str, area: FRect, facts: Sequence[Fact], pitch: float = 44) -> Iterator[Widget]:
    rows = column(area, *[pitch] * len(facts), gap=0)
    for number, ((name, value), rect) in enumerate(zip(facts, rows, strict=True)):
        draw = partial(_draw_fact, rect=rect, name=name, value=value)
        yield Drawing(f"{id} {number}", rect, labeled(name, value), draw=draw)


def _draw_fact(canvas: Canvas, rect: FRect, name: str, value: str) -> None:
    theme = canvas.theme
    canvas.rule(FRect(rect.topleft, (rect.width, 1)), theme.raised(0.42))
    shown = canvas.text(value, rect.midright, 21, "semibold", anchor="midright")
    canvas.text(name, rect.midleft, 17, "regular", theme.quiet, width=rect.w - shown.w - 8)
