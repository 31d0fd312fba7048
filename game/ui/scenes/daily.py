"""The daily deal, and the calendar of days played."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from ...play.modes.daily import daily_plan
from ...text import say
from ...text.grammar import counted
from ..drawing.canvas import SMALL, Canvas
from ..drawing.layout import column, row
from ..drawing.theme import CLEAR, CREAM, GOLD, INK
from ..widgets import Button, Drawing, Label, Widget, heading
from .context import Context
from .lobby import SIDE, STORY, Lobby

_MONTH, _, _GRID, _KEY = column(SIDE.inflate(10, 0).move(0, 4), 46, 24, 450, 32, gap=20)
_DAY = 73


class DailyScene(Lobby):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._today = context.today()
        self._month = self._today.replace(day=1)

    def update(self, seconds: float) -> bool:
        if self._today != self.context.today():
            self._today, self.stale = self.context.today(), True
            self._turn_to(self._today)
        return False

    def build(self) -> Iterator[Widget]:
        today, statistics, plan = (
            self._today,
            self.statistics,
            daily_plan(self._today, self.settings.people),
        )
        score = statistics.daily.get(today)
        status = "seen" if self.go.was_opened(plan.seed) else "untried"
        if today in statistics.daily:
            status = "unscored" if score is None else "scored"
        lines = (say(f"pages.daily.{key}", score=score) for key in ("about", status))
        yield from self.story(f"{today:%A}, {today:%B} {today.day}", *lines)
        streak = statistics.daily_streak(today)
        rect = FRect(STORY.left, 390, STORY.width, 200)
        draw = partial(_draw_streak, streak=streak)
        yield Drawing("streak", rect, f"Streak: {counted(streak, 'day')}", draw=draw)
        name = "Play today's deal" if status == "untried" else "Practice today's deal"
        yield from self.start_buttons(name, partial(self.go.start, plan), "challenge")

        month, (left, title, right) = self._month, row(_MONTH, 46, None, 46)
        earlier, later = (partial(self._turn_to, month + timedelta(days)) for days in (-1, 31))
        arrow, first = partial(Button, style="raised"), min(statistics.daily, default=today)
        yield arrow("earlier", left, "Earlier month", earlier, icon="left", enabled=month > first)
        yield heading("month", title, f"{month:%B %Y}", centered=True)
        past = month < today.replace(day=1)
        yield arrow("later", right, "Later month", later, icon="right", enabled=past)
        scores = {day: s for day, s in statistics.daily.items() if day.replace(day=1) == month}
        days = [f"{day.day}: penalty {s}" for day, s in sorted(scores.items()) if s is not None]
        draw = partial(_draw_month, month=month, scores=scores, today=today)
        yield Drawing("calendar", _GRID, f"Days played: {'; '.join(days) or 'none'}", draw=draw)
        yield Label("key", _KEY, say("pages.daily.key"), size=SMALL, quiet=True, centered=True)
        yield from self.page_header("Daily deal")

    def _turn_to(self, day: date) -> None:
        self._month = day.replace(day=1)


def _draw_streak(canvas: Canvas, streak: int) -> None:
    canvas.text(str(streak), (STORY.centerx, 460), 130, "serif", GOLD, "center")
    caption = "day in a row" if streak == 1 else "days in a row"
    canvas.text(caption, (STORY.centerx, 560), 22, anchor="center")


def _draw_month(canvas: Canvas, month: date, scores: dict[date, int | None], today: date) -> None:
    theme = canvas.theme
    for place, name in enumerate(("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")):
        at = _GRID.left + (place + 0.5) * _DAY, _GRID.top - 24
        canvas.text(name, at, SMALL, "regular", theme.quiet, "center")
    first_weekday, length = monthrange(month.year, month.month)
    for number in range(length):
        day = month + timedelta(number)
        week, weekday = divmod(first_weekday + number, 7)
        cell = FRect(_GRID.left + weekday * _DAY + 4, _GRID.top + week * 75, _DAY - 8, 67)
        score = scores.get(day)
        fill = {None: theme.raised(0.17), 0: GOLD}.get(score, CREAM)
        canvas.plate(cell, CLEAR if day > today else fill, 10)
        if day == today:
            canvas.plate(cell.inflate(8, 8), CLEAR, 13, GOLD, 2)
        ink = INK if score is not None else theme.quiet
        canvas.text(str(day.day), (cell.centerx, cell.top + 17), SMALL, "regular", ink, "center")
        mark = cell.centerx, cell.bottom - 22
        if score == 0:
            canvas.icon("check", mark, 26, INK)
        elif day in scores:
            canvas.text("–" if score is None else str(score), mark, 22, "bold", ink, "center")
