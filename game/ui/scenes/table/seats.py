"""The players' name plates: who they are, their score, their cards, and whose turn it is."""

from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from ....play.seats import Seat
from ...canvas import SMALL, Canvas
from ...chips import draw_face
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
    count: int
    to_move: bool
    own: bool
    """The viewer's plate is a different shape, to fit beside the hand."""
    reactions: Reactions

    role: ClassVar[Role] = "label"

    @property
    def _mood(self) -> str:
        return self.reactions.mood(self.seat, thinking=self.to_move)

    @property
    def appearance(self) -> object:
        return self.rect, self.name, self._mood, self.to_move and self.reactions.thinking_dot

    def paint(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self.rect
        edge, width = (GOLD, 3) if self.to_move else (theme.edge, 1)
        canvas.plate(rect, theme.panel, 16 if self.own else 33, edge, width)
        if self.own:
            middle, size = rect.top + 32, 42
            name_at, detail_at = (rect.left + 60, middle), (rect.left + 14, rect.bottom - 20)
            room = rect.width - 28
        else:
            middle, size = rect.centery, PORTRAIT_SIZE
            name_at, detail_at = (
                (rect.left + 70, middle - 12 * bool(self.detail)),
                (rect.left + 70, middle + 13),
            )
            room = rect.width - 124
        draw_face(canvas, self.seat, self.player, (rect.left + 6 + 27, middle), size, self._mood)
        name = canvas.text(self.caption, name_at, face="semibold", width=76 if self.own else room)
        canvas.text(self.detail, detail_at, SMALL, "regular", theme.quiet, width=room)
        if self.to_move and self.player != "person":
            for dot in range(3):
                lit = dot == self.reactions.thinking_dot
                canvas.disc(
                    (name.right + 12 + dot * 11, name.centery), 6, faded(GOLD, 255 if lit else 110)
                )

        badge = rect.right - (27 if self.own else 31), middle
        canvas.disc(badge, 36 if self.own else 44, CREAM)
        size = SMALL if self.count > 99 else 20 if self.own else 23
        canvas.text(str(self.count), badge, size, "bold", INK, "center", 34)
        if self.count == 1:
            tag = FRect(0, 0, 128, 30)
            tag.center = (rect.left - 76, middle) if self.own else (rect.centerx, rect.bottom + 74)
            canvas.plate(tag, RED, 15)
            canvas.text("Last card!", tag.center, SMALL, "bold", WHITE, "center")
