"""Every move of the round, in a drawer over the table."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ...play.session import Session
from ..chips import draw_move
from ..drawing.canvas import SMALL, Canvas
from ..theme import CREAM, faded
from ..widgets import Button, Drawing, Label, Panel, Widget
from ..words import Move, moves
from .base import Scene, row

if TYPE_CHECKING:
    from ..app import App

_ROWS, _PITCH = 18, 33


class MoveLogScene(Scene):
    overlay = True
    default_id = "close"

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self._moves = moves(session.view.log, session.names)
        self._last_top = self._top = max(0, len(self._moves) - _ROWS)

    def build(self) -> Iterator[Widget]:
        # On the left, where it leaves the pile and the suit in play in sight.
        self._panel = panel = FRect(max(self.app.canvas.bounds.left, -180) + 16, 20, 452, 760)
        left, width = panel.left + 26, panel.width - 52
        yield Panel(panel, solid=True)
        yield Label("heading", FRect(left, 38, 200, 46), "Moves", size=32, face="serif")
        close = FRect(panel.right - 156, 40, 130, 44)
        yield Button("close", close, "Close", self.back, keys=("l",), style="raised")
        for line, move in enumerate(self._moves[self._top : self._top + _ROWS]):
            number = self._top + line + 1
            rect = FRect(left, 100 + line * _PITCH, width - 14, _PITCH)
            draw = partial(_draw_line, rect=rect, number=number, move=move)
            yield Drawing(f"move {number}", rect, f"{number}. {move.spoken}", draw=draw)
        for name, step, rect in zip(
            ("Earlier", "Later"), (-1, 1), row(left, 712, width, 46, 2), strict=True
        ):
            yield Button(
                name,
                rect,
                name,
                partial(self.scrolled, step * _ROWS // 3),
                keys=("page up" if step < 0 else "page down",),
                key_hint="PgUp" if step < 0 else "PgDn",
                style="raised",
                enabled=self._top != (0 if step < 0 else self._last_top),
            )

    def scrolled(self, lines: int) -> None:
        self._scroll_to(self._top + 3 * lines)

    def _scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, self._last_top))

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        tops = {"up": self._top - 1, "down": self._top + 1, "home": 0, "end": self._last_top}
        return {key: partial(self._scroll_to, top) for key, top in tops.items()}

    def pointer_pressed(self, pointer: tuple[float, float]) -> None:
        if not self._panel.collidepoint(pointer):
            self.back()

    def draw_over(self, canvas: Canvas, blend: float) -> None:
        if self._last_top:
            track = _ROWS * _PITCH
            length = max(30, track * _ROWS / len(self._moves))
            top = 100 + (track - length) * self._top / self._last_top
            canvas.plate(FRect(self._panel.right - 22, top, 5, length), faded(CREAM, 110), 2)


def _draw_line(canvas: Canvas, rect: FRect, number: int, move: Move) -> None:
    canvas.text(
        str(number),
        (rect.left + 32, rect.centery),
        SMALL,
        "regular",
        canvas.theme.quiet,
        "midright",
    )
    draw_move(canvas, move, (rect.left + 48, rect.centery), rect.width - 48)
