"""The daily deal, and the calendar of days played."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ...play.plans import daily_plan
from ..drawing.canvas import SMALL, Canvas
from ..theme import CLEAR, CREAM, GOLD, INK
from ..widgets import Button, Drawing, Label, Widget
from ..words import counted
from .lobby import SIDE, TEXT, Lobby

if TYPE_CHECKING:
    from ..app import App

_GRID = FRect(SIDE.left + 31, 246, 511, 450)
_DAY = 73


class DailyScene(Lobby):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.profile.statistics.reload()
        self._month = app.today().replace(day=1)

    def build(self) -> Iterator[Widget]:
        today, statistics = self.app.today(), self.app.profile.statistics.value
        tried, score = today in statistics.daily, statistics.daily.get(today)
        news = "Your first try is scored: the penalty left in your hand."
        if tried:
            result = "wasn't scored" if score is None else f"scored a penalty of {score}"
            news = f"Today's first try {result}. Any more are practice."
        yield from self.story(
            f"{today:%A}, {today:%B} {today.day}",
            "One deal a day, the same for everyone, and always one that can be won.",
            news,
        )
        streak = statistics.daily_streak(today)
        rect = FRect(TEXT.left, 390, TEXT.width, 200)
        draw = partial(_draw_streak, streak=streak)
        yield Drawing("streak", rect, f"Streak: {counted(streak, 'day')}", draw=draw)
        name = "Practice today's deal" if tried else "Play today's deal"
        yield from self.start_buttons(name, self._start, "challenge")

        month = self._month
        yield Button(
            "earlier",
            FRect(_GRID.left, 136, 46, 46),
            "Earlier month",
            partial(self._turn_to, month - timedelta(1)),
            style="raised",
            icon="left",
            enabled=month > min(statistics.daily, default=today),
        )
        rect = FRect(_GRID.left + 60, 136, _GRID.width - 120, 46)
        yield Label("month", rect, f"{month:%B %Y}", size=28, face="serif", centered=True)
        yield Button(
            "later",
            FRect(_GRID.right - 46, 136, 46, 46),
            "Later month",
            partial(self._turn_to, month + timedelta(31)),
            style="raised",
            icon="right",
            enabled=month < today.replace(day=1),
        )
        scores = {day: s for day, s in statistics.daily.items() if day.replace(day=1) == month}
        days = [f"{day.day}: penalty {s}" for day, s in sorted(scores.items()) if s is not None]
        draw = partial(_draw_month, month=month, scores=scores, today=today)
        yield Drawing("calendar", _GRID, f"Days played: {'; '.join(days) or 'none'}", draw=draw)
        key = "A tick is a win. A number is the penalty left."
        rect = FRect(_GRID.left, 716, _GRID.width, 32)
        yield Label("key", rect, key, size=SMALL, color=self.app.canvas.theme.quiet, centered=True)
        yield from self.page_header("Daily deal")

    def _start(self) -> None:
        self.app.go.start(daily_plan(self.app.today()))

    def _turn_to(self, day: date) -> None:
        self._month = day.replace(day=1)


def _draw_streak(canvas: Canvas, streak: int) -> None:
    canvas.text(str(streak), (TEXT.centerx, 460), 130, "serif", GOLD, "center")
    caption = "day in a row" if streak == 1 else "days in a row"
    canvas.text(caption, (TEXT.centerx, 560), 22, anchor="center")


def _draw_month(canvas: Canvas, month: date, scores: dict[date, int | None], today: date) -> None:
    theme = canvas.theme
    for column, name in enumerate(("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")):
        at = _GRID.left + (column + 0.5) * _DAY, _GRID.top - 24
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
