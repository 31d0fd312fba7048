"""The player's record. It keeps totals, so its size doesn't grow with the rounds played."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from ...storage import Format
from ..modes.ranked import START, rating_after
from ..table.clock import Seconds
from . import migrations

Count = Annotated[int, Meta(ge=0, le=10**9)]
Rating = Annotated[float, Meta(ge=-10_000, le=10_000)]

RECENT_KEPT = 40
_IDS_KEPT = 300


class Result(Struct, frozen=True, array_like=True):
    won: bool
    points: Count
    penalty: Count


class Tally(Struct, frozen=True):
    """One game, plain or with house rules, at one table size."""

    played: Count = 0
    won: Count = 0
    streak: Count = 0
    best_streak: Count = 0
    best_time: Seconds | None = None
    best_score: Count = 0
    recent: tuple[Result, ...] = ()
    helped: Count = 0
    """Rounds that became practice along the way. They are not among those played."""

    def after(self, result: Result, seconds: float | None) -> "Tally":
        streak = self.streak + 1 if result.won else 0
        times = [t for t in (self.best_time, seconds if result.won else None) if t and t >= 1]
        return Tally(
            self.played + 1,
            self.won + result.won,
            streak,
            max(self.best_streak, streak),
            min(times, default=None),
            max(self.best_score, result.points),
            (*self.recent, result)[-RECENT_KEPT:],
            self.helped,
        )


def _key(game: str, players: int, house_rules: bool) -> str:
    return f"{game}{'+house' * house_rules}/{players}"


class Statistics(Struct, frozen=True):
    tallies: dict[str, Tally] = {}
    ratings: tuple[Rating, ...] = ()
    """The rating after each recent ranked match."""
    ranked_played: Count = 0
    daily: dict[date, Count | None] = {}
    """The penalty of each day's first try. None if it was begun but not scored."""
    counted: tuple[str, ...] = ()
    """The latest rounds and matches that are in these totals."""

    @property
    def rating(self) -> float:
        return self.ratings[-1] if self.ratings else START

    def tally(self, game: str, players: int, house_rules: bool = False) -> Tally:
        return self.tallies.get(_key(game, players, house_rules), Tally())

    def daily_streak(self, today: date) -> int:
        """Days in a row with a scored try. A day not yet played doesn't break it."""
        day = today if today in self.daily else today - timedelta(1)
        streak = 0
        while self.daily.get(day - timedelta(streak)) is not None:
            streak += 1
        return streak

    def with_tally(
        self, game: str, players: int, tally: Tally, house_rules: bool = False
    ) -> "Statistics":
        return replace(self, tallies=self.tallies | {_key(game, players, house_rules): tally})

    def with_ranked_match(self, place: int, other_places: list[int]) -> "Statistics":
        ratings = (*self.ratings, rating_after(self.rating, place, other_places))
        return replace(self, ratings=ratings[-RECENT_KEPT:], ranked_played=self.ranked_played + 1)

    def with_daily(self, day: date, penalty: int | None) -> "Statistics":
        if self.daily.get(day) is not None:
            return self
        return replace(self, daily=self.daily | {day: penalty})

    def once(self, id: str, change: Callable[["Statistics"], "Statistics"]) -> "Statistics":
        """Apply `change` unless `id` has been counted."""
        if id in self.counted:
            return self
        return replace(change(self), counted=(*self.counted, id)[-_IDS_KEPT:])

    def cleared(self, today: date) -> "Statistics":
        # Resetting must not buy a second first try at today's deal.
        tried: dict[date, int | None] = {today: None} if today in self.daily else {}
        return Statistics(daily=tried, counted=self.counted)


STATISTICS_FORMAT = Format("statistics", Statistics, [migrations.statistics_1])
