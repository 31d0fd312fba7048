"""What the table and the results share: a session, its timer and its practice mark."""

import math
from typing import TYPE_CHECKING

from pygame import FRect

from ...play.modes import PRACTICE_REASONS, Practice
from ...play.session import Session
from ..drawing import shapes
from ..drawing.canvas import SMALL, Canvas, Point
from ..theme import GOLD, INK, ROSE
from ..widgets import Drawing, Label, Widget
from .base import Scene

if TYPE_CHECKING:
    from ..app import App

_RING_STEPS = 100
_HURRY_SECONDS = 5


class SessionScene(Scene):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.rules_in_force = session.plan.rules
        self._timer_shown = _timer_reading(session)

    def timer_moved(self) -> bool:
        """Whether the timer has come to look different since this was last asked."""
        if self.session.clock.timer == "off":
            return False
        before, self._timer_shown = self._timer_shown, _timer_reading(self.session)
        return before != self._timer_shown


def _timer_reading(session: Session) -> tuple[int, float]:
    """Whole seconds, and the share of the ring."""
    seconds, limit = session.time_left or (0, 1)
    return math.ceil(seconds), math.ceil(seconds / limit * _RING_STEPS) / _RING_STEPS


def timer_ring(session: Session, rect: FRect, name: str) -> Widget:
    def draw(canvas: Canvas) -> None:
        seconds, share = _timer_reading(session)
        size, color = rect.width, ROSE if seconds <= _HURRY_SECONDS else GOLD
        ring = canvas.image(shapes.arc, canvas.px(size - 6), share, color, canvas.px(size / 13))
        canvas.disc(rect.center, size, canvas.theme.panel)
        canvas.put(ring, rect.center)
        canvas.text(str(seconds), rect.center, size * 0.36, "bold", color, "center")

    return Drawing("timer", rect, name, draw=draw, phase=lambda: _timer_reading(session))


def practice_mark(canvas: Canvas, reason: Practice, at: Point) -> Widget:
    text = f"Practice: {PRACTICE_REASONS[reason]}"
    rect = FRect(at, (canvas.measure(text, SMALL, "semibold") + 30, 30))
    return Label(
        "practice",
        rect,
        text,
        size=SMALL,
        face="semibold",
        color=INK,
        fill=GOLD,
        centered=True,
        live=True,
    )
