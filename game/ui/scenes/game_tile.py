"""The menu's tile for each game."""

from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from ...engine import parse_card
from ...text import say
from ..cards.images import draw_card
from ..drawing.canvas import HEADING, SMALL, Canvas, Point
from ..drawing.motion import Pose
from ..drawing.theme import CREAM, GOLD, WHITE, mix
from ..widgets import Widget, WidgetState
from ..widgets.base import Role
from ..widgets.labels import paragraph


@dataclass(eq=False, repr=False, kw_only=True)
class GameTile(Widget):
    start: Widget

    role: ClassVar[Role] = "radio_button"

    @property
    def value(self) -> str:
        return say(f"help.games.{self.id}.pitch").replace("\n", " ")

    def press(self, pointer: Point | None) -> None:
        # From the keyboard the first Enter chooses the game, and the second starts it.
        if self.selected and pointer is None:
            self.start.press(None)
        else:
            super().press(pointer)

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme, rect = canvas.theme, self.rect.inflate(-4, -4) if state.held else self.rect
        fill = mix(theme.plate, WHITE, 0.05) if state.pointer else theme.plate
        canvas.plate(
            rect, fill, 18, GOLD if self.selected else theme.edge, 3 if self.selected else 1
        )
        self.paint_focus(canvas, state, 18, CREAM)
        blurb, cards = (say(f"help.games.{self.id}.{key}") for key in ("pitch", "cards"))
        spread = 1.35 if state.pointer or self.selected else 1
        for side, card in zip((-spread, spread), cards.split(), strict=True):
            pose = Pose(self.rect.centerx + side * 26, self.rect.top + 80, 84, side * 8)
            draw_card(canvas, parse_card(card), pose)
        x, top = self.rect.centerx, self.rect.top
        canvas.text(self.name, (x, top + 168), HEADING, "serif", anchor="center")
        text = FRect(self.rect.left + 10, top + 188, self.rect.width - 20, 54)
        paragraph(canvas, blurb, text, SMALL, color=theme.quiet, centered=True)
        if self.selected:
            canvas.disc((rect.right - 26, rect.top + 26), 26, GOLD)
            canvas.icon("check", (rect.right - 26, rect.top + 26), 16, theme.panel)
