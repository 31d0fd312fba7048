"""The menu's tile for each game."""

from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from ...engine import parse_card
from ..drawing.canvas import HEADING, SMALL, Canvas, Point
from ..motion import Pose
from ..theme import CREAM, GOLD, WHITE, mix
from ..widgets import Look, Widget
from ..widgets.base import Role
from ..widgets.labels import paragraph

_PITCHES = {
    "standard": ("One round. Draw one\ncard when you are stuck.", "7D 7C"),
    "classic": ("Draw until you can play.\nThe stock runs out.", "QS JH"),
    "race": ("Draw when you like.\nFirst to 100 points.", "KD AS"),
    "colors": ("Skips, reverses and\nstacking draw cards.", "+2B 5R"),
}


@dataclass(eq=False, repr=False, kw_only=True)
class GameTile(Widget):
    game: str
    start: Widget

    role: ClassVar[Role] = "radio"

    @property
    def value(self) -> str:
        return _PITCHES[self.game][0].replace("\n", " ")

    @property
    def appearance(self) -> object:
        return self.selected

    def press(self, pointer: Point | None) -> None:
        # From the keyboard the first Enter chooses the game, and the second starts it.
        if self.selected and pointer is None:
            self.start.press(None)
        else:
            super().press(pointer)

    def paint(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self.rect.inflate(-4, -4) if look.held else self.rect
        fill = mix(theme.plate, WHITE, 0.05) if look.pointer else theme.plate
        canvas.plate(
            rect, fill, 18, GOLD if self.selected else theme.edge, 3 if self.selected else 1
        )
        self.paint_focus(canvas, look, 18, CREAM)
        blurb, cards = _PITCHES[self.game]
        spread = 1.35 if look.pointer or self.selected else 1
        for side, card in zip((-spread, spread), cards.split(), strict=True):
            pose = Pose(self.rect.centerx + side * 26, self.rect.top + 80, 84, side * 8)
            canvas.card(parse_card(card), pose)
        x, top = self.rect.centerx, self.rect.top
        canvas.text(self.game.title(), (x, top + 168), HEADING, "serif", anchor="center")
        text = FRect(self.rect.left + 10, top + 188, self.rect.width - 20, 54)
        paragraph(canvas, blurb, text, SMALL, color=theme.quiet, centered=True)
        if self.selected:
            canvas.disc((rect.right - 26, rect.top + 26), 26, GOLD)
            canvas.icon("check", (rect.right - 26, rect.top + 26), 16, theme.panel)
