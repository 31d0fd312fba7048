"""The shape shared by the pages from which a challenge, a daily deal or a ranked match starts."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from ...play.modes.mode import Slot
from ...play.player import Player
from ...text import labeled, say
from ..drawing.canvas import BODY, Canvas
from ..drawing.layout import column, row
from ..drawing.theme import GOLD
from ..input.commands import Command
from ..widgets import Button, Drawing, Label, Panel, Widget, heading
from ..widgets.chips import draw_portrait
from .base import BODY_AREA, Scene

_PANELS = row(BODY_AREA, None, None)
STORY, SIDE = (panel.inflate(-72, -56) for panel in _PANELS)
_, OPTIONS_ROW, _RESUME, _START = column(STORY.inflate(0, -4), None, 48, 50, 58, gap=18)


class StartPage(Scene):
    default_id = "start"

    def story(self, title: str, *paragraphs: str) -> Iterator[Widget]:
        yield from map(Panel, _PANELS)
        heights = [self.canvas.text_height(text, STORY.width, BODY) for text in paragraphs]
        top, *rects = column(STORY, 54, *heights, gap=18)
        yield heading("story", top, title, 34, live=True)
        for number, (text, rect) in enumerate(zip(paragraphs, rects, strict=True)):
            yield Label(f"story {number}", rect, text, quiet=number > 0, wraps=True)

    def line_up(self, players: Sequence[Player], middle: float) -> Widget:
        """The faces at the table: the player's, then the computers'."""

        def draw(canvas: Canvas) -> None:
            size = 116 if len(players) == 2 else 92
            for seat, player in enumerate(players):
                x = STORY.centerx + (seat - (len(players) - 1) / 2) * (size + 12)
                draw_portrait(canvas, player, (x + (26 if seat else -26), middle), size)
                if seat == 0:
                    canvas.text(
                        say("widgets-versus"),
                        (x + size / 2 + 6, middle),
                        30,
                        "serif",
                        GOLD,
                        "center",
                    )

        return Drawing("line-up", FRect(STORY.left, middle - 58, STORY.width, 116), "", draw=draw)

    def start_buttons(self, name: str, start: Callable[[], object], slot: Slot) -> Iterator[Widget]:
        main = self.default_id == "start"
        look = partial(Button, size=21, style="primary" if main else "raised")
        yield look("start", _START, name, start, key_hint="Enter" if main else "")
        if saved := self.session.unfinished().get(slot):
            resume, name = (
                partial(self.session.resume, slot),
                labeled(say("menu-resume"), saved.title),
            )
            yield Button(
                "resume",
                _RESUME,
                name,
                resume,
                (Command.RESUME,),
                style="raised" if main else "primary",
            )
