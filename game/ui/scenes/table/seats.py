"""The players' name plates: who they are, their score, their cards, and whose turn it is."""

from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from ....play.seats import Seat
from ...chips import draw_face
from ...drawing.canvas import SMALL, Canvas
from ...theme import CREAM, GOLD, INK, RED, WHITE, faded
from ...widgets import Look, Widget
from ...widgets.base import Role
from .reactions import Reactions

PORTRAIT_SIZE = 54


@dataclass(eq=False, repr=False, kw_only=True)
class SeatPlate(Widget):
    seat: int
    player: Seat
    caption: str
    detail: str
    footer: str
    count: int
    to_move: bool
    thinking: bool
    own: bool
    """The viewer's plate is a different shape, to fit beside the hand."""
    reactions: Reactions

    role: ClassVar[Role] = "label"

    @property
    def _mood(self) -> str:
        return self.reactions.mood(self.seat, self.thinking)

    @property
    def appearance(self) -> object:
        return self.rect, self.name, self._mood, self.thinking and self.reactions.thinking_dot + 1

    def paint(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self.rect
        edge, width = (GOLD, 3) if self.to_move else (theme.edge, 1)
        canvas.plate(rect, theme.panel, 16 if self.own else 33, edge, width)
        middle = rect.top + 31 if self.own else rect.centery
        size, left = (42, rect.left + 60) if self.own else (PORTRAIT_SIZE, rect.left + 70)
        room = 76 if self.own else rect.width - 124
        draw_face(canvas, self.seat, self.player, (rect.left + 33, middle), size, self._mood)
        at = left, middle - 12 * bool(self.detail)
        name = canvas.text(self.caption, at, face="semibold", width=room)
        canvas.text(self.detail, (left, middle + 12), SMALL, "regular", theme.quiet, width=room)
        if self.own:
            at = rect.left + 14, rect.bottom - 18
            canvas.text(self.footer, at, SMALL, "regular", theme.quiet, width=rect.width - 28)
        elif self.thinking:
            for dot in range(3):
                color = faded(GOLD, 255 if dot == self.reactions.thinking_dot else 110)
                canvas.disc((name.right + 12 + dot * 11, name.centery), 6, color)

        badge = rect.right - (27 if self.own else 31), middle
        canvas.disc(badge, 36 if self.own else 44, CREAM)
        size = SMALL if self.count > 99 else 20 if self.own else 23
        canvas.text(str(self.count), badge, size, "bold", INK, "center", 34)
        if self.count == 1:
            tag = FRect(0, 0, 128, 30)
            tag.center = (rect.left - 76, middle) if self.own else (rect.centerx, rect.bottom + 74)
            canvas.plate(tag, RED, 15)
            canvas.text("Last card!", tag.center, SMALL, "bold", WHITE, "center")
