"""A page of options, each with its name, its control and a line that explains it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pygame import FRect

from ..drawing.canvas import SMALL
from ..drawing.layout import column, equal, row
from ..drawing.theme import ROSE
from ..widgets import Choice, Hairline, Label, Panel, Widget
from ..widgets.choices import segment_width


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
    words: Sequence[str],
    labels: Mapping[Any, str],
    chosen: object,
    on_choose: Callable[[Any], object],
) -> Field:
    """`words` are its name and its explanation."""

    def control(rect: FRect) -> Widget:
        return Choice(id, rect, words[0], labels=labels, chosen=chosen, on_choose=on_choose)

    width = 8 + sum(map(segment_width, labels.values()))
    return Field(id, words[0], words[1], min(430, max(width, 150)), control)


def form(fields: Sequence[Field], area: FRect, rows: int) -> Iterator[Widget]:
    """`fields` down the left column and then the right."""
    yield Panel(area)
    halves = row(area.inflate(-52, -28), None, None, gap=52)
    cells = [cell for half in halves for cell in column(half, *equal(max(rows, 4)), gap=0)[:rows]]
    for number, (field, cell) in enumerate(zip(fields, cells, strict=False)):
        if number % rows:
            yield Hairline(cell)
        yield from field_widgets(field, cell)


def field_widgets(field: Field, cell: FRect) -> Iterator[Widget]:
    line, under = column(cell.inflate(0, 72 - cell.height), 42, 26, gap=4)
    name, control = row(line, None, field.control_width, gap=8)
    yield Label(f"{field.id} name", name, field.name, face="semibold")
    yield field.control(control)
    note = Label(f"{field.id} note", under, field.explanation, size=SMALL, quiet=True)
    yield replace(note, color=ROSE, live=True) if field.refused else note
