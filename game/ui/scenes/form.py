"""A page of options, each with its name, its control and a line that explains it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from ..drawing.canvas import SMALL, Canvas
from ..theme import ROSE
from ..widgets import Choice, Drawing, Label, Panel, Widget
from ..widgets.choices import segment_width
from .base import LEFT, WIDTH

_PANEL = FRect(LEFT, 104, WIDTH, 668)
_COLUMN, _GUTTER = 528, 52


class Field(NamedTuple):
    id: str
    name: str
    explanation: str
    control_width: float
    control: Callable[[FRect], Widget]
    refused: bool = False
    """Whether the explanation is of why a change was refused."""


def choice_field(
    id: str,
    name: str,
    explanation: str,
    labels: Mapping[Any, str],
    chosen: object,
    on_choose: Callable[[Any], object],
) -> Field:
    width = 8 + sum(map(segment_width, labels.values()))
    return Field(
        id,
        name,
        explanation,
        min(430, max(width, 150)),
        lambda rect: Choice(id, rect, name, labels=labels, chosen=chosen, on_choose=on_choose),
    )


def form(canvas: Canvas, fields: Sequence[Field], rows: int) -> Iterator[Widget]:
    """`fields` down the left column and then the right."""
    yield Panel(_PANEL)
    pitch = (_PANEL.height - 28) / max(rows, 6)
    for number, field in enumerate(fields):
        left = _PANEL.left + 26 + (number // rows) * (_COLUMN + _GUTTER)
        top = _PANEL.top + 14 + (number % rows + 0.5) * pitch - 36
        name = FRect(left, top, _COLUMN - field.control_width - 8, 42)
        if number % rows:
            line = FRect(left, top + 36 - pitch / 2, _COLUMN, 1)
            draw = partial(Canvas.rule, rect=line, color=canvas.theme.raised(0.25))
            yield Drawing(f"{field.id} line", line, "", draw=draw)
        yield Label(f"{field.id} name", name, field.name, face="semibold")
        yield field.control(
            FRect(left + _COLUMN - field.control_width, top, field.control_width, 42)
        )
        note = FRect(left, top + 46, _COLUMN, 26)
        yield Label(
            f"{field.id} note",
            note,
            field.explanation,
            size=SMALL,
            color=ROSE if field.refused else canvas.theme.quiet,
            live=field.refused,
        )
