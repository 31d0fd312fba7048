"""Buttons, which show their keys."""

from dataclasses import dataclass
from typing import Literal

from pygame import FRect

from ..drawing import shapes
from ..drawing.canvas import BODY, SMALL, Canvas
from ..drawing.theme import BLACK, CLEAR, CREAM, GOLD, INK, RED, WHITE, Color, faded, mix
from ..input.commands import on_a_pad
from .base import Widget, WidgetState

_PADDING = 14


@dataclass(eq=False, repr=False, kw_only=True)
class Button(Widget):
    style: Literal["plain", "raised", "primary", "alert"] = "plain"
    """Plain is for the felt, and raised for a panel."""
    size: float = BODY
    icon: str = ""
    """Drawn in place of the name."""
    key_hint: str = ""
    """A key to show that isn't among its commands', such as Enter while it has the focus."""
    in_a_list: bool = False
    """Its name lines up with those of the buttons that show a key."""

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        fill, ink = self._colors(canvas, state)
        rect = self.rect.inflate(-4, -3).move(0, 1) if state.held and self.enabled else self.rect
        if self.enabled and self.style in ("primary", "alert"):
            rect = _draw_raised(canvas, rect, fill)
        else:
            canvas.plate(rect, fill, edge=canvas.theme.edge if self.enabled else CLEAR)
        self.paint_focus(canvas, state, color=CREAM if self.style == "primary" else GOLD)
        self.paint_name(canvas, rect, ink)

    def paint_name(self, canvas: Canvas, rect: FRect, ink: Color) -> None:
        key = self.key_hint or (self.commands[0].label if self.commands else "")
        key = on_a_pad(key, self.commands) if canvas.pad_in_use else key
        if self.icon:
            canvas.icon(self.icon, rect.center, 24, ink)
        elif key:
            cap = key_cap(canvas, key, rect.right - 10, rect.centery, ink)
            left = rect.left + _PADDING
            room = cap.left - left - 4
            canvas.text(self.name, (left, rect.centery), self.size, "semibold", ink, width=room)
        elif self.in_a_list:
            at, room = (rect.left + _PADDING, rect.centery), rect.width - 2 * _PADDING
            canvas.text(self.name, at, self.size, "semibold", ink, width=room)
        else:
            room = rect.width - 16
            canvas.text(self.name, rect.center, self.size, "semibold", ink, "center", room)

    def _colors(self, canvas: Canvas, state: WidgetState) -> tuple[Color, Color]:
        theme = canvas.theme
        if not self.enabled:
            return faded(theme.panel, 110), mix(theme.quiet, theme.felt_dark, 0.22)
        fill, ink = {
            "plain": (theme.plate, theme.text),
            "raised": (theme.raised(0.28), theme.text),
            "primary": (GOLD, INK),
            "alert": (RED, WHITE),
        }[self.style]
        if state.held:
            return mix(fill, BLACK, 0.14), ink
        return (mix(fill, WHITE, 0.1) if state.pointer else fill), ink


def _draw_raised(canvas: Canvas, rect: FRect, fill: Color) -> FRect:
    """A glossy face on a darker lip. Returns the face."""
    face, shades = (
        rect.move_to(height=rect.height - 4),
        (mix(fill, WHITE, 0.1 + 0.2 * (fill[1] > 99)), fill),
    )
    canvas.plate(rect, mix(fill, (110, 40, 10, 255), 0.5))
    image = canvas.image(shapes.shaded_plate, canvas.box(face).size, canvas.px(12), *shades)
    canvas.put(image, face.topleft, "topleft")
    return face


def key_cap(canvas: Canvas, key: str, right: float, middle: float, ink: Color) -> FRect:
    cap = FRect(0, 0, max(26, canvas.measure(key, SMALL, "regular") + 14), 26)
    cap.midright = right, middle
    canvas.plate(cap, CLEAR, 6, faded(ink, 110))
    canvas.text(key, cap.center, SMALL, "regular", ink, "center")
    return cap
