"""Things that are only looked at, or listened to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from ..drawing.canvas import BODY, Anchor, Canvas
from ..drawing.fonts import Face
from ..theme import Color, faded
from .base import Look, Role, Widget


@dataclass(eq=False, repr=False, kw_only=True)
class Label(Widget):
    """Its name, on one line in the middle of its rectangle, or wrapped from the top."""

    size: float = BODY
    face: Face = "regular"
    color: Color | None = None
    centered: bool = False
    wraps: bool = False
    fill: Color | None = None
    padding: tuple[float, float] = (0, 0)

    role: ClassVar[Role] = "label"

    @property
    def appearance(self) -> object:
        return self.rect, self.name, self.size, self.color

    def paint(self, canvas: Canvas, look: Look) -> None:
        if self.fill:
            canvas.plate(self.rect, self.fill)
        self.paint_focus(canvas, look)
        inner = self.rect.inflate(-2 * self.padding[0], -2 * self.padding[1])
        if self.wraps:
            paragraph(canvas, self.name, inner, self.size, self.face, self.color, self.centered)
        else:
            _line(canvas, self.name, inner, self.size, self.face, self.color, self.centered)


def _line(
    canvas: Canvas,
    text: str,
    rect: FRect,
    size: float,
    face: Face,
    color: Color | None,
    centered: bool,
) -> None:
    anchor: Anchor = "center" if centered else "midleft"
    canvas.text(text, getattr(rect, anchor), size, face, color, anchor, rect.width)


def paragraph(
    canvas: Canvas,
    text: str,
    rect: FRect,
    size: float = BODY,
    face: Face = "regular",
    color: Color | None = None,
    centered: bool = False,
) -> None:
    height = canvas.line_height(size)
    room = max(1, int(rect.height / height + 0.2))
    lines = canvas.wrap(text, rect.width, size, face)
    lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    for number, line in enumerate(lines):
        place = FRect(rect.left, rect.top + number * height, rect.width, height)
        _line(canvas, line, place, size, face, color, centered)


@dataclass(eq=False, repr=False, kw_only=True)
class Drawing(Widget):
    """A picture, whose name says in words what it shows."""

    draw: Callable[[Canvas], object] = lambda canvas: None
    phase: Callable[[], object] = lambda: None
    """All that can change it between one listing and the next."""

    role: ClassVar[Role] = "label"

    @property
    def appearance(self) -> object:
        return self, self.phase()

    def paint(self, canvas: Canvas, look: Look) -> None:
        self.draw(canvas)
        self.paint_focus(canvas, look)


class Panel(Widget):
    """A plate for other widgets to lie on. It has no name, so a screen reader passes over it."""

    role: ClassVar[Role] = "label"

    def __init__(self, rect: FRect, solid: bool = False) -> None:
        super().__init__(f"panel at {rect.topleft}", rect, "")
        self._solid = solid

    def paint(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        if self._solid:
            canvas.plate(self.rect, theme.panel, 20, faded(theme.quiet, 110))
        else:
            canvas.plate(self.rect, radius=20)
