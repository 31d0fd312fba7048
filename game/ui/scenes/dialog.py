"""A question over the scene that raised it."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from ..drawing.canvas import BODY, PAGE
from ..drawing.layout import column, equal, row
from ..widgets import Button, Label, Panel, Widget, heading
from .base import Scene
from .context import Answer, Context


class Dialog(Scene):
    overlay = must_be_read = True
    default_id = "answer-0"

    def __init__(self, context: Context, title: str, text: str, answers: Sequence[Answer]) -> None:
        super().__init__(context)
        self._title, self._text, self._answers = title, text, answers

    def build(self) -> Iterator[Widget]:
        width = max(580, min(1240, 250 * len(self._answers)))
        height = 180 + min(400, max(84, self.canvas.text_height(self._text, width - 64, BODY) + 8))
        panel = FRect(0, 0, width, height).move_to(center=PAGE.center)
        title, text, buttons = column(panel.inflate(-64, -52).move(0, -2), 50, None, 52, gap=8)
        yield Panel(panel, solid=True)
        yield heading("heading", title, self._title, 32, live=True)
        yield Label("text", text, self._text, quiet=True, live=True, wraps=True)
        for number, rect in enumerate(row(buttons, *equal(len(self._answers)))):
            label, _, command = answer = self._answers[number]
            press, id = partial(self._answer, answer), f"answer-{number}"
            yield Button(
                id, rect, label, press, (command,), style="raised" if number else "primary"
            )

    def _answer(self, answer: Answer) -> None:
        self.go.back()
        if answer.then:
            answer.then()
