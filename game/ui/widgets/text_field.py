"""A line of text to type in or select from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pygame import FRect

from ..drawing.canvas import SMALL, Canvas, Point
from ..drawing.fonts import Typeface
from ..drawing.theme import GOLD, faded, mix
from .base import Role, Widget, WidgetState

MAX_LENGTH = 600


class Caret(NamedTuple):
    """What a `TextEditor` knows of the field that has the focus. Places count characters."""

    place: int
    selection: tuple[int, int]
    composition: str
    """What an input method is putting together there."""
    scrolled: int
    """In pixels."""


@dataclass(eq=False, repr=False, kw_only=True)
class TextField(Widget):
    text: str
    on_edit: Callable[[str], object] | None = None
    """None makes it read-only."""
    placeholder: str = ""
    any_script: bool = False
    """Whether it takes every letter that there is a font for, as a name needs."""
    stand_in: str = ""
    """Is typed in place of text of which no letter can be drawn."""
    caret: Caret | None = None
    quick_group: str = "text"

    role: ClassVar[Role] = "text_input"
    passes_enter: ClassVar[bool] = True

    @property
    def value(self) -> str:
        return self._with_composition or self.placeholder

    @property
    def _with_composition(self) -> str:
        if not (self.caret and self.caret.composition):
            return self.text
        start, end = self.caret.selection
        start, end = (start, end) if start < end else (self.caret.place,) * 2
        return self.text[:start] + self.caret.composition + self.text[end:]

    @property
    def face(self) -> Typeface:
        return "world" if self.any_script else "regular"

    @property
    def inner(self) -> FRect:
        return self.rect.inflate(-28, -12)

    def drag(self, pointer: Point) -> bool:
        return True  # the editor follows the pointer itself

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme, inner = canvas.theme, self.inner
        canvas.plate(self.rect, theme.panel, edge=faded(theme.quiet, 220 if state.pointer else 120))
        self.paint_focus(canvas, state)
        if self.caret:
            with canvas.clipped(inner.inflate(4, 0)):
                self._paint_as_edited(canvas, self.caret)
        else:
            color = theme.text if self.text else theme.quiet
            canvas.text(self.value, inner.midleft, SMALL, self.face, color, width=inner.width)

    def _paint_as_edited(self, canvas: Canvas, caret: Caret) -> None:
        text, inner, (start, end) = self._with_composition, self.inner, caret.selection
        left, height = inner.left - caret.scrolled / canvas.scale, canvas.line_height(SMALL)

        def span(first: int, last: int) -> FRect:
            x, right = (left + canvas.measure(text[:n], SMALL, self.face) for n in (first, last))
            return FRect(x, inner.centery - height / 2, max(1.5, right - x), height)

        place = caret.place
        if caret.composition:
            start = start if start < end else place
            place = start + len(caret.composition)
            canvas.rule(span(start, place).move(0, height).move_to(height=1.5), GOLD)
        elif start < end:
            canvas.rule(span(start, end), mix(canvas.theme.panel, GOLD, 0.35))
        room = canvas.measure(text, SMALL, self.face) + 1
        canvas.text(text, (left, inner.centery), SMALL, self.face, width=room)
        canvas.rule(span(place, place), GOLD)
