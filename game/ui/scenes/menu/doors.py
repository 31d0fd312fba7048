"""The menu's three doors, and the pictures on them."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from ....engine import GAMES, parse_card
from ....play.player import Character, computer
from ...cards.images import Face, draw_card
from ...drawing.canvas import Canvas
from ...drawing.motion import Pose
from ...drawing.signs import draw_tinted_card
from ...drawing.theme import BLACK, CREAM, WHITE, Color, faded, mix
from ...input.commands import on_a_pad
from ...widgets import Widget, WidgetState
from ...widgets.buttons import key_cap
from ...widgets.chips import draw_figure

VIOLET: Color = (112, 48, 142, 255)
TEAL: Color = (22, 122, 114, 255)
BLUE: Color = (44, 78, 160, 255)
_PHONE: Color = (20, 104, 100, 255)


@dataclass(eq=False, repr=False, kw_only=True)
class Door(Widget):
    tint: Color
    note: str
    picture: Callable[[Canvas, FRect, bool], object]
    """It is told whether the door is lit."""

    @property
    def value(self) -> str:
        return self.note

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        rect, lit = self.rect, state.focused or bool(state.pointer)
        draw_tinted_card(canvas, rect, mix(self.tint, WHITE, 0.08 if lit else 0), lit)
        self.picture(canvas, FRect(rect.left, rect.top + 14, rect.width, 190), lit)
        canvas.text(
            self.name,
            (rect.centerx, rect.top + 240),
            42,
            "serif",
            anchor="center",
            width=rect.w - 28,
        )
        at, quiet = (rect.centerx, rect.top + 292), canvas.theme.quiet
        canvas.text(self.note, at, face="regular", color=quiet, anchor="center", width=rect.w - 28)
        if key := on_a_pad("", self.commands) if canvas.pad_in_use else self.commands[0].label:
            key_cap(canvas, key, rect.right - 14, rect.top + 27, CREAM)


def draw_characters(canvas: Canvas, area: FRect, lit: bool) -> None:
    cast: tuple[tuple[Character, int, int], ...] = (
        ("fox", 0, 190),
        ("owl", -1, 140),
        ("bear", 1, 140),
    )
    for character, side, size in cast:
        rect = FRect(0, 0, size, size).move_to(midbottom=(area.centerx + 108 * side, area.bottom))
        mood = "cheer" if lit else "calm" if side else "smug"
        draw_figure(canvas, computer(character), rect, mood, 0 if lit else -side)


def draw_phones(canvas: Canvas, area: FRect, lit: bool) -> None:
    for card, side, game in (("KC", -1, "standard"), ("5R", 1, "colors"), ("JD", 0, "standard")):
        phone = FRect(0, 0, 86, 150) if side else FRect(0, 0, 100, 176)
        phone.center = area.centerx + 102 * side, area.centery + 8 * abs(side) + 4
        canvas.plate(phone, mix(BLACK, CREAM, 0.05), 16, faded(CREAM, 150), 1.5)
        canvas.plate(phone.inflate(-12, -14), _PHONE, 11)
        canvas.plate(FRect(0, 0, 26, 6).move_to(midtop=(phone.centerx, phone.top + 11)), BLACK, 3)
        pose = Pose(phone.centerx, phone.centery + (-4 if lit else 8), phone.width - 30, side * 5)
        draw_card(canvas, Face.of(parse_card(card), GAMES[game]), pose)
