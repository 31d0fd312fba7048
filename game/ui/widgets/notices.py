"""Short messages that show over any scene, one at a time, and go by themselves."""

import math
from collections import deque
from functools import partial

from pygame import FRect

from ..drawing import motion
from ..drawing.canvas import SMALL, Canvas
from ..drawing.theme import CREAM, INK
from .labels import Label


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._answers_to_come: deque[str] = deque()
        self._seconds = 0.0
        self._answers = False
        self.text = ""

    def show(self, text: str, lasting: bool = False) -> None:
        """Show `text` at once: it answers something that the player just did.

        A `lasting` one stays until there is another, or the player is `back`.
        """
        self.text, self._answers = text, True
        self._seconds = motion.NOTICE + motion.NOTICE_PER_LETTER * len(text)
        if lasting:
            self._seconds = math.inf

    def back(self) -> None:
        if self._seconds == math.inf:
            self._seconds = 0

    def drop_answer(self) -> None:
        """An answer belongs to the scene that it was given in."""
        if self._answers:
            self.text = ""

    def queue(self, text: str, first: bool = False) -> None:
        """Show `text` in its turn, or `first` if it is a late answer. Any thread may call this."""
        (self._answers_to_come if first else self._waiting).append(text)

    def update(self, seconds: float) -> bool:
        """Whether the notice changed."""
        if self._answers_to_come:
            self.show(self._answers_to_come.popleft())
            return True
        if self.text:
            self._seconds -= seconds
            if self._seconds <= 0:
                self.text = ""
            return not self.text
        if self._waiting:
            self.show(self._waiting.popleft())
            self._answers = False
        return bool(self.text)

    def label(self, canvas: Canvas, area: FRect) -> Label:
        lines = canvas.wrap(self.text, area.width - 50, SMALL, "medium")
        width = max(canvas.measure(line, SMALL) for line in lines) + 50
        height = min(area.height, len(lines) * canvas.line_height(SMALL) + 24)
        rect = FRect(0, 0, width, height).move_to(midtop=area.midtop)
        look = partial(Label, size=SMALL, face="medium", color=INK, fill=CREAM, padding=(24, 12))
        return look("notice", rect, self.text, centered=True, live=True, wraps=True)
