"""A page of options, each with its name, its control and a line that explains it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pygame import FRect

from ..drawing.canvas import SMALL
from ..drawing.layout import column, equal, row
from ..drawing.theme import ROSE
from ..widgets import Choice, Hairline, Label, Panel, Widget
from ..widgets.choices import segment_width
from .base import BODY_AREA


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


def form(fields: Sequence[Field], rows: int) -> Iterator[Widget]:
    """`fields` down the left column and then the right."""
    yield Panel(BODY_AREA)
    halves = row(BODY_AREA.inflate(-52, -28), None, None, gap=52)
    cells = [cell for half in halves for cell in column(half, *equal(max(rows, 6)), gap=0)[:rows]]
    for number, (field, cell) in enumerate(zip(fields, cells, strict=False)):
        line, note = column(cell.inflate(0, 72 - cell.height), 42, 26, gap=4)
        name, control = row(line, None, field.control_width, gap=8)
        if number % rows:
            yield Hairline(cell)
        yield Label(f"{field.id} name", name, field.name, face="semibold")
        yield field.control(control)
        id, color = f"{field.id} note", ROSE if field.refused else None
        yield Label(
            id, note, field.explanation, size=SMALL, color=color, quiet=True, live=field.refused
        )
