"""A line of text to type in or select from. pygame-gui edits it; this draws it."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar

from pygame import FRect

from ..drawing.canvas import SMALL, Canvas, Point
from ..theme import GOLD, faded, mix
from .base import Look, Role, Widget

MAX_LENGTH = 600
_PADDING = 14


class Caret:
    """What outlasts one listing of the field. The toolkit keeps it, and fills it in."""

    def __init__(self) -> None:
        self.position = self.anchor = 0
        """The selection runs between the two."""
        self.scroll = 0.0
        self.measure: Callable[[str], float] = len


@dataclass(eq=False, repr=False, kw_only=True)
class TextField(Widget):
    text: str
    on_edit: Callable[[str], object] | None = None
    """None makes it read-only."""
    placeholder: str = ""
    caret: Caret = field(default_factory=Caret)

    role: ClassVar[Role] = "text"
    passes_enter: ClassVar[bool] = True

    @property
    def value(self) -> str:
        return self.text or self.placeholder

    def drag(self, pointer: Point, began: bool) -> bool:
        caret = self.caret
        x = pointer[0] - self.rect.left - _PADDING + caret.scroll + SMALL / 4
        caret.position = bisect(
            range(1, len(self.text) + 1), x, key=lambda end: caret.measure(self.text[:end])
        )
        if began:
            caret.anchor = caret.position
        return True

    def paint(self, canvas: Canvas, look: Look) -> None:
        theme, caret = canvas.theme, self.caret
        fill = theme.raised(0.12 if look.pointer else 0)
        canvas.plate(self.rect, fill, edge=faded(theme.quiet, 120))
        self.paint_focus(canvas, look)
        inner = self.rect.inflate(-2 * _PADDING, -16)
        x, anchor = (caret.measure(self.text[:end]) for end in (caret.position, caret.anchor))
        caret.scroll = max(min(caret.scroll, x), x - inner.width + 2) if look.focused else 0
        left = inner.left - caret.scroll

        with canvas.clipped(inner.inflate(2, 8)):
            if look.focused and x != anchor:
                selection = FRect(left + min(x, anchor), inner.top, abs(x - anchor), inner.height)
                canvas.rule(selection, mix(theme.panel, GOLD, 0.35))
            color = theme.text if self.text else theme.quiet
            canvas.text(self.value, (left, inner.centery), SMALL, "regular", color)
            if look.focused:
                # It doesn't blink, so that a focused field still lets the game rest.
                canvas.rule(FRect(left + x, inner.top + 2, 2, inner.height - 4), GOLD)
