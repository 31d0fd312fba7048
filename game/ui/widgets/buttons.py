"""Buttons, which show their keys."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pygame import FRect

from ..drawing import shapes
from ..drawing.canvas import BODY, SMALL, Canvas
from ..drawing.layout import GAP, row
from ..drawing.theme import BLACK, CLEAR, CREAM, GOLD, INK, RED, WHITE, Color, faded, mix
from ..input.commands import on_a_pad
from .base import Widget, WidgetState
from .labels import caption

_PADDING = 14

Style = Literal["plain", "raised", "primary", "alert"]


@dataclass(eq=False, repr=False, kw_only=True)
class Button(Widget):
    style: Style = "plain"
    """Plain is for the felt, and raised for a panel."""
    size: float = BODY
    icon: str = ""
    """Drawn in place of the name."""
    key_hint: str = ""
    """A key to show that isn't among its commands', such as Enter while it has the focus."""
    in_a_list: bool = False
    """Its name lines up with those of the buttons that show a key."""

    def natural_width(self, canvas: Canvas) -> float:
        """The least that shows its name at full size."""
        key = self.key_hint or (self.commands[0].label if self.commands else "")
        beside = _cap_width(canvas, key) + _PADDING + 14 if key else 16
        return canvas.measure(self.name, self.size, "semibold") + beside + 1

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
            return
        room = rect.inflate(-2 * _PADDING if key or self.in_a_list else -16, 0)
        if key:
            room.width = (
                key_cap(canvas, key, rect.right - 10, rect.centery, ink).left - room.left - 4
            )
        centered = not (key or self.in_a_list)
        caption(canvas, self.name, room, self.size, "semibold", ink, centered)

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
        (mix(fill, WHITE, 0.3 if fill[1] > 99 else 0.1), fill),
    )
    canvas.plate(rect, mix(fill, (110, 40, 10, 255), 0.5))
    image = canvas.image(shapes.shaded_plate, canvas.box(face).size, canvas.px(12), *shades)
    canvas.put(image, face.topleft, "topleft")
    return face


def button_bar(
    canvas: Canvas, area: FRect, *items: tuple[float, Button] | None, gap: float = GAP
) -> Iterator[Button]:
    """Buttons side by side, each of its usual width or as wide as its name. None is spare room."""
    widths = [item and max(item[0], item[1].natural_width(canvas)) for item in items]
    room = area.width - gap * (len(items) - 1) - widths.count(None)
    # Only a name of several words can make do with less, on two lines.
    giving = [n for n, item in enumerate(items) if item and " " in item[1].name]
    excess = max(0, sum(filter(None, widths)) - room) / max(1, len(giving))
    cells = row(
        area, *(w - excess if w and n in giving else w for n, w in enumerate(widths)), gap=gap
    )
    for item, cell in zip(items, cells, strict=True):
        if item:
            item[1].rect = cell
            yield item[1]


def _cap_width(canvas: Canvas, key: str) -> float:
    return max(26, canvas.measure(key, SMALL, "regular") + 14)


def key_cap(canvas: Canvas, key: str, right: float, middle: float, ink: Color) -> FRect:
    cap = FRect(0, 0, _cap_width(canvas, key), 26)
    cap.midright = right, middle
    canvas.plate(cap, CLEAR, 6, faded(ink, 110))
    canvas.text(key, cap.center, SMALL, "regular", ink, "center")
    return cap
