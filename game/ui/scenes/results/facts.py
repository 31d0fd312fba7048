"""Rows of a name and a value, for the side panel."""

from collections.abc import Iterator, Mapping
from functools import partial

from pygame import FRect

from ...drawing.canvas import Canvas
from ...drawing.layout import column
from ...widgets import Drawing, Widget


def fact_rows(
    id: str, area: FRect, facts: Mapping[str, str], pitch: float = 44
) -> Iterator[Widget]:
    rows = column(area, *[pitch] * len(facts), gap=0)
    for number, ((name, value), rect) in enumerate(zip(facts.items(), rows, strict=True)):
        draw = partial(_draw_fact, rect=rect, name=name, value=value)
        yield Drawing(f"{id} {number}", rect, f"{name}: {value}", draw=draw)


def _draw_fact(canvas: Canvas, rect: FRect, name: str, value: str) -> None:
    theme = canvas.theme
    canvas.rule(FRect(rect.topleft, (rect.width, 1)), theme.raised(0.42))
    shown = canvas.text(value, rect.midright, 21, "semibold", anchor="midright")
    canvas.text(name, rect.midleft, 17, "regular", theme.quiet, width=rect.w - shown.w - 8)
