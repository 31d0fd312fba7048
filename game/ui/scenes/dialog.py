"""A question over the scene that raised it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from ..drawing.canvas import PAGE
from ..widgets import Button, Label, Panel, Widget
from .base import Scene, row

if TYPE_CHECKING:
    from ..app import App


class Answer(NamedTuple):
    label: str
    then: Callable[[], object] | None
    key: str


class Dialog(Scene):
    overlay = True
    default_id = "answer-0"

    def __init__(self, app: "App", heading: str, text: str, answers: list[Answer]) -> None:
        super().__init__(app)
        self._heading, self._text, self._answers = heading, text, answers

    def build(self) -> Iterator[Widget]:
        panel = FRect(0, 0, max(580, 250 * len(self._answers)), 264)
        panel.center = PAGE.center
        left, width = panel.left + 32, panel.width - 64
        yield Panel(panel, solid=True)
        heading = FRect(left, panel.top + 24, width, 50)
        yield Label("heading", heading, self._heading, size=32, face="serif", live=True)
        text = FRect(left, panel.top + 82, width, 92)
        yield Label(
            "text", text, self._text, color=self.app.canvas.theme.quiet, live=True, wraps=True
        )
        places = row(left, panel.bottom - 80, width, 52, len(self._answers))
        for number, (answer, rect) in enumerate(zip(self._answers, places, strict=True)):
            yield Button(
                f"answer-{number}",
                rect,
                answer.label,
                partial(self._answer, answer),
                keys=(answer.key,),
                style="raised" if number else "primary",
            )

    def _answer(self, answer: Answer) -> None:
        self.app.pop()
        if answer.then:
            answer.then()
