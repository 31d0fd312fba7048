"""Short messages that show over any scene, one at a time, and go by themselves."""

from collections import deque

from pygame import FRect

from . import motion
from .drawing.canvas import PAGE, SMALL, Canvas
from .theme import CREAM, INK
from .widgets import Label


class Notices:
    def __init__(self, waiting: deque[str]) -> None:
        self._waiting = waiting
        self._seconds = 0.0
        self._answers = False
        self.text = ""

    def show(self, text: str) -> None:
        """Show `text` at once: it answers something that the player just did."""
        self.text, self._answers = text, True
        self._seconds = motion.NOTICE + motion.NOTICE_PER_LETTER * len(text)

    def drop_answer(self) -> None:
        """An answer belongs to the scene that it was given in."""
        if self._answers:
            self.text = ""

    def queue(self, text: str) -> None:
        """Show `text` in its turn. Any thread may call this."""
        self._waiting.append(text)

    def update(self, seconds: float) -> bool:
        """Whether the notice changed."""
        if self.text:
            self._seconds -= seconds
            if self._seconds <= 0:
                self.text = ""
            return not self.text
        if self._waiting:
            self.show(self._waiting.popleft())
            self._answers = False
        return bool(self.text)

    def label(self, canvas: Canvas) -> Label:
        lines = canvas.wrap(self.text, 860, SMALL, "medium")
        width = min(860, max(canvas.measure(line, SMALL) for line in lines)) + 50
        rect = FRect(0, 0, width, len(lines) * canvas.line_height(SMALL) + 24)
        rect.midtop = PAGE.centerx, canvas.bounds.top + 14
        return Label(
            "notice",
            rect,
            self.text,
            size=SMALL,
            face="medium",
            color=INK,
            fill=CREAM,
            padding=(24, 12),
            centered=True,
            live=True,
            wraps=True,
        )
