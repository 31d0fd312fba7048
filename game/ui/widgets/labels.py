"""Things that are only looked at, or listened to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from pygame import FRect

from ..drawing.canvas import BODY, HEADING, Anchor, Canvas
from ..drawing.fonts import Typeface
from ..drawing.theme import Color, faded
from .base import Role, Widget, WidgetState


@dataclass(eq=False, repr=False, kw_only=True)
class Label(Widget):
    """Its name, on one line in the middle of its rectangle, or wrapped from the top."""

    size: float = BODY
    face: Typeface = "regular"
    color: Color | None = None
    quiet: bool = False
    """Whether it takes the theme's quiet color, if it has none of its own."""
    centered: bool = False
    wraps: bool = False
    fill: Color | None = None
    padding: tuple[float, float] = (0, 0)

    role: ClassVar[Role] = "label"

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        if self.fill:
            canvas.plate(self.rect, self.fill)
        self.paint_focus(canvas, state)
        inner = self.rect.inflate(-2 * self.padding[0], -2 * self.padding[1])
        color = self.color or (canvas.theme.quiet if self.quiet else None)
        inner = inner if self.wraps else inner.inflate(0, canvas.line_height(self.size) - inner.h)
        paragraph(canvas, self.name, inner, self.size, self.face, color, self.centered)


def heading(id: str, rect: FRect, text: str, size: float = HEADING, **more: Any) -> Label:
    return Label(id, rect, text, size=size, face="serif", **more)


def paragraph(
    canvas: Canvas,
    text: str,
    rect: FRect,
    size: float = BODY,
    face: Typeface = "regular",
    color: Color | None = None,
    centered: bool = False,
) -> None:
    height = canvas.line_height(size)
    room = max(1, int(rect.height / height + 0.2))
    lines = canvas.wrap(text, rect.width, size, face) if room > 1 else [text]
    lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    anchor: Anchor = "center" if centered else "midleft"
    for number, line in enumerate(lines):
        place = FRect(rect.left, rect.top + number * height, rect.width, height)
        canvas.text(line, getattr(place, anchor), size, face, color, anchor, rect.width)


@dataclass(eq=False, repr=False, kw_only=True)
class Drawing(Widget):
    """A picture, whose name says in words what it shows."""

    draw: Callable[[Canvas], object] = lambda canvas: None

    role: ClassVar[Role] = "label"

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        self.draw(canvas)
        self.paint_focus(canvas, state)


class Hairline(Widget):
    """Along the top of its rectangle."""

    role: ClassVar[Role] = "label"

    def __init__(self, rect: FRect) -> None:
        super().__init__(f"line at {rect.topleft}", rect.move_to(height=1), "")

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        canvas.rule(self.rect, canvas.theme.raised(0.25))


class Panel(Widget):
    """A plate for other widgets to lie on. It has no name, so a screen reader passes over it."""

    role: ClassVar[Role] = "label"

    def __init__(self, rect: FRect, solid: bool = False) -> None:
        super().__init__(f"panel at {rect.topleft}", rect, "")
        self._solid = solid

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme = canvas.theme
        if self._solid:
            canvas.plate(self.rect, theme.panel, 20, faded(theme.quiet, 110))
        else:
            canvas.plate(self.rect, radius=20)
