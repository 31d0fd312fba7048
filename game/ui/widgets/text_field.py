"""A line of text to type in or select from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect, Surface

from ..drawing.canvas import SMALL, Canvas, Point
from ..drawing.fonts import Typeface
from ..drawing.theme import faded
from .base import Role, Widget, WidgetState

MAX_LENGTH = 600


@dataclass(eq=False, repr=False, kw_only=True)
class TextField(Widget):
    text: str
    on_edit: Callable[[str], object] | None = None
    """None makes it read-only."""
    placeholder: str = ""
    any_script: bool = False
    """Whether it is set in the typeface that has every letter, as a name needs."""
    editor_image: Surface | None = None
    """While it has the focus, a `TextEditor` draws its text, caret and selection."""

    role: ClassVar[Role] = "text_input"
    passes_enter: ClassVar[bool] = True

    @property
    def value(self) -> str:
        return self.text or self.placeholder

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
        if self.editor_image:
            canvas.put(self.editor_image, inner.topleft, "topleft")
        else:
            color = theme.text if self.text else theme.quiet
            canvas.text(self.value, inner.midleft, SMALL, self.face, color, width=inner.width)
