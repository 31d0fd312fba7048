"""What the table keeps one press away: the seed, and the things that are seldom needed."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from ....text import say
from ...drawing.canvas import SMALL, Point
from ...drawing.layout import column
from ...input.commands import Command
from ...widgets import Button, Label, Panel, Widget, heading
from ..base import Scene, Shortcuts
from ..context import Context, Entry

_WIDTH, _BUTTON, _GAP = 400, 46, 8


class MoreScene(Scene):
    overlay = True
    default_id = "close"

    def __init__(self, context: Context, title: str, note: str, entries: Sequence[Entry]) -> None:
        super().__init__(context)
        self._title, self._note, self._entries = title, note, entries

    def build(self) -> Iterator[Widget]:
        bounds = self.canvas.bounds
        note = self.canvas.text_height(self._note, _WIDTH - 48, SMALL) + 10
        heights = 44, note, *[_BUTTON] * (len(self._entries) + 1)
        self._panel = FRect(0, 0, _WIDTH, sum(heights) + _GAP * len(heights) + 36)
        self._panel.topright = min(bounds.right, 1460) - 16, bounds.top + 12
        title, words, close, *rects = column(self._panel.inflate(-48, -40), *heights, gap=_GAP)
        yield Panel(self._panel, solid=True)
        yield heading("heading", title, self._title, live=True)
        yield Label("note", words, self._note, size=SMALL, quiet=True, wraps=True)
        yield Button(
            "close", close, say("table-back_to_it"), self.back, (Command.BACK,), style="primary"
        )
        for entry, rect in zip(self._entries, rects, strict=True):
            commands, press = (
                (entry.command,) if entry.command else (),
                partial(self._pick, entry.then),
            )
            look = partial(Button, style="raised", enabled=entry.enabled, in_a_list=True)
            yield look(entry.id, rect, entry.label, press, commands)

    def _pick(self, then: Callable[[], object]) -> None:
        self.back()
        then()

    def shortcuts(self) -> Shortcuts:
        return {Command.MORE: self.back}

    def pointer_pressed(self, pointer: Point) -> None:
        if not self._panel.collidepoint(pointer):
            self.back()
