"""The daily deal, and the calendar of days played. Any past day can be chosen."""

from calendar import monthrange
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import ClassVar

from pygame import FRect

from ....coach.daily import candidates, is_a_good_puzzle, is_daily_seed
from ....play.modes.daily import daily_plan
from ....play.profile.rivals import day_to_share
from ....text import labeled, say
from ...drawing.canvas import SMALL, Canvas, Point
from ...drawing.layout import column, row
from ...drawing.theme import CLEAR, CREAM, GOLD, INK
from ...input.commands import Command
from ...widgets import Button, Drawing, Label, Widget, WidgetState, heading
from ...widgets.base import Role
from ..context import Context
from ..start_page import OPTIONS_ROW, SIDE, STORY, StartPage
from .share import ShareScene

_MONTH, _, _GRID, _KEY = column(SIDE.inflate(10, 0).move(0, 4), 46, 24, 450, 32, gap=20)
_DAY = 73
_PRACTICE_REACHES_BACK = timedelta(365)


class DailyScene(StartPage):
    _unweighed: Iterator[int]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._today = context.today()
        self._choose(self._today)

    def work(self) -> bool:
        """Look for the day's deal while the page is being read, so that it starts at once."""
        seed = next(self._unweighed, None)
        if seed is not None and is_a_good_puzzle(seed):
            self._unweighed = iter(())
        return seed is not None

    def update(self, seconds: float) -> bool:
        if self._today != self.context.today():
            self._today, self.stale = self.context.today(), True
            self._choose(self._today)
        return False

    def build(self) -> Iterator[Widget]:
        day, today, statistics = self._day, self._today, self.statistics
        score, status = statistics.daily.get(day), self._status()
        lines = (
            say(f"daily-{key}", score=statistics.resumed_days.get(day, score))
            for key in ("about", status)
        )
        yield from self.story(say("daily-heading", day=day), *lines)
        streak, rect = statistics.daily_streak(today), FRect(STORY.left, 350, STORY.width, 180)
        draw = partial(_draw_streak, streak=streak)
        yield Drawing("streak", rect, say("share-streak", days=streak), draw=draw)
        key = "play" if status == "untried" else "again" if day == today else "practice"
        name = say(f"daily-{key}")
        yield from self.start_buttons(name, self._start, "challenge")
        if score is not None:
            rect = OPTIONS_ROW.move(0, 0 if "challenge" in self.session.unfinished() else 68)
            yield Button(
                "share", rect, say("daily-share"), self._share, (Command.SHARE,), style="raised"
            )
        yield from self._calendar()
        yield from self.page_header(say("titles-daily"))

    def _status(self) -> str:
        day, daily = self._day, self.statistics.daily
        if day in self.statistics.resumed_days:
            return "resumed"
        if day == self._today == self.statistics.day_in_play:
            return "in_play"
        if day != self._today:
            return "past" if daily.get(day) is None else "past_scored"
        if day in daily:
            return "unscored" if daily[day] is None else "scored"
        seen = any(
            self.session.was_seen(seed) and is_daily_seed(seed, day) for seed in candidates(day)
        )
        return "seen" if seen else "untried"

    def _calendar(self) -> Iterator[Widget]:
        month, today, daily = self._day.replace(day=1), self._today, self.statistics.daily
        left, title, right = row(_MONTH, 46, None, 46)
        last = month + timedelta(monthrange(month.year, month.month)[1])
        arrow, first = (
            partial(Button, style="raised"),
            min([*daily, today - _PRACTICE_REACHES_BACK]),
        )
        earlier, later = (partial(self._choose, day) for day in (month - timedelta(1), last))
        yield arrow(
            "earlier", left, say("daily-earlier"), earlier, icon="left", enabled=month > first
        )
        yield heading("month", title, say("daily-month", day=month), centered=True)
        yield arrow("later", right, say("daily-later"), later, icon="right", enabled=last <= today)
        scores = {day: score for day, score in daily.items() if month <= day < last}
        resumed = {d: p for d, p in self.statistics.resumed_days.items() if month <= d < last}
        days = [
            say(
                "daily-day_resumed" if day in resumed else "daily-day_scored",
                day=day.day,
                score=score,
            )
            for day, score in sorted((scores | resumed).items())
            if score is not None
        ]
        played = labeled(say("daily-days_played"), "; ".join(days) or say("widgets-none"))
        name = f"{played}. " + say("daily-day")
        yield Calendar(
            "calendar",
            _GRID,
            name,
            chosen=self._day,
            today=today,
            scores=scores,
            resumed=resumed,
            on_choose=self._choose,
        )
        yield Label(
            "key", _KEY.inflate(0, 8), say("daily-key"), size=SMALL, quiet=True, centered=True
        )

    def _choose(self, day: date) -> None:
        self._day = min(day, self._today)
        self._unweighed = iter(candidates(self._day))

    def _start(self) -> None:
        self.session.start(daily_plan(self._day))

    def _share(self) -> None:
        challenge = day_to_share(self.statistics, self._day)
        self.go.show(ShareScene(self.context, challenge, day=self._day))


def _draw_streak(canvas: Canvas, streak: int) -> None:
    canvas.text(str(streak), (STORY.centerx, 418), 130, "serif", GOLD, "center")
    caption = say("daily-days_in_a_row", count=streak)
    canvas.text(caption, (STORY.centerx, 510), 22, anchor="center")


@dataclass(eq=False, repr=False, kw_only=True)
class Calendar(Widget):
    """The month of the chosen day. Left and Right move by a day."""

    chosen: date
    today: date
    scores: Mapping[date, int | None]
    resumed: Mapping[date, int]
    on_choose: Callable[[date], object]

    role: ClassVar[Role] = "combo_box"
    passes_enter: ClassVar[bool] = True

    @property
    def value(self) -> str:
        return say("common-day", day=self.chosen)

    def cells(self) -> dict[date, FRect]:
        first_weekday, length = monthrange(self.chosen.year, self.chosen.month)
        places = (divmod(first_weekday + number, 7) for number in range(length))
        return {
            self.chosen.replace(day=number): FRect(
                self.rect.left + weekday * _DAY + 4, self.rect.top + 4 + week * 74, _DAY - 8, 66
            )
            for number, (week, weekday) in enumerate(places, 1)
        }

    def press(self, pointer: Point | None) -> None:
        for day, cell in self.cells().items():
            if pointer and cell.collidepoint(pointer):
                self.on_choose(day)

    def take_command(self, command: Command) -> bool:
        if step := {Command.LEFT: -1, Command.RIGHT: 1}.get(command):
            self.on_choose(self.chosen + timedelta(step))
        return bool(step)

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme = canvas.theme
        self.paint_focus(canvas, state)
        monday = self.chosen - timedelta(self.chosen.weekday())
        for place in range(7):
            name = say("daily-weekday", day=monday + timedelta(place))
            at = self.rect.left + (place + 0.5) * _DAY, self.rect.top - 24
            canvas.text(name, at, SMALL, "regular", theme.quiet, "center")
        for day, cell in self.cells().items():
            score, pointed = (
                self.scores.get(day),
                state.pointer and cell.collidepoint(state.pointer),
            )
            fill = {None: theme.raised(0.3 if pointed else 0.17), 0: GOLD}.get(score, CREAM)
            canvas.plate(cell, CLEAR if day > self.today else fill, 10)
            if day == self.chosen:
                canvas.plate(cell.inflate(8, 8), CLEAR, 13, GOLD, 2)
            ink = INK if score is not None else theme.quiet
            canvas.text(
                str(day.day), (cell.centerx, cell.top + 17), SMALL, "regular", ink, "center"
            )
            mark = cell.centerx, cell.bottom - 22
            if score == 0:
                canvas.icon("check", mark, 26, INK)
            elif day in self.resumed:
                canvas.text(f"({self.resumed[day]})", mark, 20, "bold", GOLD, "center")
            elif day in self.scores:
                canvas.text("–" if score is None else str(score), mark, 22, "bold", ink, "center")
