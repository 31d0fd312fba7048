"""What the table and the results share: a client, its timer, undo and the practice mark."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from ...play.modes.mode import Practice
from ...play.profile.stakes import stake_in_help
from ...play.table.client import Client
from ...play.table.view import Request
from ...text import say
from ..drawing import shapes
from ..drawing.canvas import SMALL, Canvas, Point
from ..drawing.theme import GOLD, INK, ROSE
from ..widgets import Drawing, Label, Widget
from .base import Scene
from .context import Context

_RING_STEPS = 100
_HURRY_SECONDS = 5


class MatchScene(Scene):
    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context)
        self.client = client
        self.rules_in_force = client.view.round.rules
        self._timer_shown = (0, 0.0)

    def asking_for(self, request: Request) -> Callable[[], None]:
        return partial(self.client.request, request)

    def with_help(self, then: Callable[[], object]) -> None:
        """Undo and hints make a round practice, so ask first if that would cost anything."""
        self.go.ask(stake_in_help(self.client.view, self.statistics), then)

    def back(self) -> None:
        self.session.leave()

    def timer_moved(self) -> bool:
        """Whether the timer has come to look different since this was last asked."""
        if not self.client.view.time_left:
            return False
        before, self._timer_shown = self._timer_shown, _timer_reading(self.client)
        return before != self._timer_shown


def _timer_reading(client: Client) -> tuple[int, float]:
    """Whole seconds, and the share of the ring."""
    seconds, limit = client.time_left or (0, 1)
    return math.ceil(seconds), math.ceil(seconds / limit * _RING_STEPS) / _RING_STEPS


def timer_ring(client: Client, rect: FRect, name: str) -> Widget:
    def draw(canvas: Canvas) -> None:
        seconds, share = _timer_reading(client)
        size, color = rect.width, ROSE if seconds <= _HURRY_SECONDS else GOLD
        ring = canvas.image(shapes.arc, canvas.px(size - 6), share, color, canvas.px(size / 13))
        canvas.disc(rect.center, size, canvas.theme.panel)
        canvas.put(ring, rect.center)
        canvas.text(str(seconds), rect.center, size * 0.36, "bold", color, "center")

    return Drawing("timer", rect, name, draw=draw)


def practice_mark(canvas: Canvas, reason: Practice, at: Point, widest: float = 500) -> Widget:
    text = say(f"table-practice-{reason}")
    lines = canvas.wrap(text, widest - 30, SMALL, "semibold")
    width = max(canvas.measure(line, SMALL, "semibold") for line in lines) + 32
    rect = FRect(at, (width, len(lines) * canvas.line_height(SMALL) + 4))
    look = partial(Label, size=SMALL, face="semibold", color=INK, fill=GOLD, padding=(14, 2))
    return look("practice", rect, text, centered=True, live=True, wraps=True)
