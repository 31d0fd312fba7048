"""Every move of the round, in a drawer over the table."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....play.table.view import TableView
from ....text import say
from ....text.moves import LogLine, moves
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, equal, row
from ...drawing.theme import CREAM, faded
from ...input.commands import Command
from ...widgets import Button, Drawing, Panel, Widget, heading
from ...widgets.chips import draw_move
from ..base import Scene, Shortcuts
from ..context import Context

_ROWS, _PITCH = 18, 33


class MoveLogScene(Scene):
    overlay = True
    default_id = "close"

    def __init__(self, context: Context, view: TableView) -> None:
        super().__init__(context)
        self._moves = moves(view.log, view.names)
        self._last_top = self._top = max(0, len(self._moves) - _ROWS)

    def build(self) -> Iterator[Widget]:
        # On the left, where it leaves the pile and the suit in play in sight.
        self._panel = panel = FRect(max(self.canvas.bounds.left, -180) + 16, 20, 452, 760)
        top, lines, bottom = column(panel.inflate(-52, -38), 46, _ROWS * _PITCH, 46, gap=17)
        (title, close), button = row(top, None, 130), partial(Button, style="raised")
        yield Panel(panel, solid=True)
        yield heading("heading", title, say("table-moves"), 32)
        yield button("close", close, say("widgets-close"), self.back, (Command.MOVE_LOG,))
        rects = column(lines.move_to(width=lines.width - 14), *equal(_ROWS), gap=0)
        for number, (move, rect) in enumerate(
            zip(self._moves[self._top :], rects, strict=False), self._top + 1
        ):
            draw = partial(_draw_line, rect=rect, number=number, move=move)
            yield Drawing(f"move {number}", rect, f"{number}. {move.spoken}", draw=draw)
        left, right = row(bottom, None, None)
        up, down = (partial(self._scroll_to, self._top + step) for step in (-_ROWS, _ROWS))
        yield button(
            "earlier", left, say("table-earlier"), up, (Command.PAGE_UP,), enabled=self._top > 0
        )
        more = self._top < self._last_top
        yield button("later", right, say("table-later"), down, (Command.PAGE_DOWN,), enabled=more)

    def scrolled(self, lines: int) -> None:
        self._scroll_to(self._top + 3 * lines)

    def _scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, self._last_top))

    def shortcuts(self) -> Shortcuts:
        tops = {Command.UP: self._top - 1, Command.DOWN: self._top + 1}
        tops |= {Command.HOME: 0, Command.END: self._last_top}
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


def _draw_line(canvas: Canvas, rect: FRect, number: int, move: LogLine) -> None:
    at = rect.left + 32, rect.centery
    canvas.text(str(number), at, SMALL, "regular", canvas.theme.quiet, "midright")
    draw_move(canvas, move, (rect.left + 48, rect.centery), rect.width - 48)
