"""The shape shared by the pages from which a challenge, a daily deal or a ranked match starts."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from ...play.modes import Slot
from ..chips import draw_face
from ..drawing.canvas import Canvas
from ..theme import GOLD
from ..widgets import Button, Drawing, Label, Panel, Widget
from ..words import match_title
from .base import LEFT, WIDTH, Scene, row

STORY, SIDE = row(LEFT, 104, WIDTH, 668, 2)
TEXT = STORY.inflate(-72, -56)


class Lobby(Scene):
    default_id = "start"

    def story(self, heading: str, *paragraphs: str) -> Iterator[Widget]:
        canvas = self.app.canvas
        yield Panel(STORY)
        yield Panel(SIDE)
        yield Label(
            "story", FRect(TEXT.topleft, (TEXT.w, 56)), heading, size=34, face="serif", live=True
        )
        top = TEXT.top + 72
        for number, text in enumerate(paragraphs):
            height = len(canvas.wrap(text, TEXT.width, 18)) * canvas.line_height(18)
            rect = FRect(TEXT.left, top, TEXT.width, height)
            yield Label(
                f"story {number}",
                rect,
                text,
                color=canvas.theme.quiet if number else None,
                wraps=True,
            )
            top += height + 18

    def line_up(self, players: int, middle: float) -> Widget:
        """The faces at the table: the player's, then the computers'."""

        def draw(canvas: Canvas) -> None:
            size = 116 if players == 2 else 92
            for seat in range(players):
                x = TEXT.centerx + (seat - (players - 1) / 2) * (size + 12) + (26 if seat else -26)
                draw_face(canvas, seat, "normal" if seat else "person", (x, middle), size)
                if seat == 0:
                    canvas.text("vs", (x + size / 2 + 32, middle), 30, "serif", GOLD, "center")

        return Drawing("line-up", FRect(TEXT.left, middle - 58, TEXT.width, 116), "", draw=draw)

    def start_buttons(self, name: str, start: Callable[[], object], slot: Slot) -> Iterator[Widget]:
        rect = FRect(TEXT.left, TEXT.bottom - 60, TEXT.width, 58)
        yield Button(
            "start",
            rect,
            name,
            start,
            style="primary",
            size=21,
            key_hint="Enter" * (self.default_id == "start"),
        )
        if saved := self.app.profile.saved(slot):
            rect = FRect(TEXT.left, rect.top - 66, TEXT.width, 50)
            resume = partial(self.app.go.resume, slot)
            name = f"Resume: {match_title(saved.plan)}"
            yield Button("resume", rect, name, resume, keys=("r",), style="raised")
