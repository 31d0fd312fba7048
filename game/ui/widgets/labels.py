"""Things that are only looked at, or listened to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from pygame import FRect

from ..drawing.canvas import BODY, HEADING, SMALL, Anchor, Canvas
from ..drawing.fonts import Typeface
from ..drawing.lettering import NARROWEST
from ..drawing.theme import Color, faded
from .base import Role, Widget, WidgetState

_TIGHT_LINE = 19
_TWO_LINES_BELOW = 0.88
"""Of a line's width. Down to that, one condensed line reads better than two."""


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
        write = paragraph if self.wraps else caption
        write(canvas, self.name, inner, self.size, self.face, color, self.centered)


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
    """Wrapped from the top. Where that is too tall, it is set smaller and then narrower."""

    def fits(size: float, height: float, stretch: float = 1) -> bool:
        return len(canvas.wrap(text, rect.width * stretch, size, face)) <= _rows(rect, height)

    def write(size: float, height: float, stretch: float = 1) -> None:
        lines, last = canvas.wrap(text, rect.width * stretch, size, face), _rows(rect, height) - 1
        lines[last:] = [" ".join(lines[last:])]
        _write_lines(canvas, lines, rect.move_to(height=height), size, face, color, centered)

    if fits(size, canvas.line_height(size)):
        write(size, canvas.line_height(size))
        return
    with canvas.in_usual_text():
        size = min(size, SMALL)
        write(size, _TIGHT_LINE, 1 if fits(size, _TIGHT_LINE) else 1 / NARROWEST)


def caption(
    canvas: Canvas,
    text: str,
    rect: FRect,
    size: float = BODY,
    face: Typeface = "regular",
    color: Color | None = None,
    centered: bool = False,
) -> None:
    """One line in the middle of `rect`, or two where there is room for them and not for one."""
    with canvas.in_usual_text():
        narrowed = rect.width / _TWO_LINES_BELOW
        if rect.height >= 2 * _TIGHT_LINE and canvas.measure(text, SMALL, face) > narrowed:
            lines = canvas.wrap(text, rect.width, SMALL, face)
            if len(lines) > 2:
                lines = canvas.wrap(text, rect.width / NARROWEST, SMALL, face)
            if len(lines) == 2 and " " in text:
                first = rect.move_to(top=rect.centery - _TIGHT_LINE, height=_TIGHT_LINE)
                _write_lines(canvas, lines, first, SMALL, face, color, centered)
                return
    _write_lines(canvas, [text], rect, size, face, color, centered)


def _rows(rect: FRect, line_height: float) -> int:
    return max(1, int(rect.height / line_height + 0.2))


def _write_lines(
    canvas: Canvas,
    lines: list[str],
    first: FRect,
    size: float,
    face: Typeface,
    color: Color | None,
    centered: bool,
) -> None:
    anchor: Anchor = "center" if centered else "midleft"
    for number, line in enumerate(lines):
        at = getattr(first.move(0, number * first.height), anchor)
        canvas.text(line, at, size, face, color, anchor, first.width)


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
