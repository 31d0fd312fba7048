"""The plain parts of the side panel: a heading, and rows of a name and a value."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from ...drawing.canvas import Canvas
from ...widgets import Drawing, Label, Widget


def heading(inner: FRect, text: str) -> Widget:
    return Label("side", FRect(inner.topleft, (inner.width, 42)), text, size=28, face="serif")


def fact_rows(
    inner: FRect, top: float, facts: Sequence[tuple[str, str]], pitch: float = 44
) -> Iterator[Widget]:
    def draw(canvas: Canvas, rect: FRect, name: str, value: str) -> None:
        theme = canvas.theme
        canvas.rule(FRect(rect.topleft, (rect.width, 1)), theme.raised(0.42))
        shown = canvas.text(value, rect.midright, 21, "semibold", anchor="midright")
        canvas.text(name, rect.midleft, 17, "regular", theme.quiet, width=rect.w - shown.w - 8)

    for number, (name, value) in enumerate(facts):
        rect = FRect(inner.left, top + number * pitch, inner.width, pitch)
        yield Drawing(
            name, rect, f"{name}: {value}", draw=partial(draw, rect=rect, name=name, value=value)
        )
