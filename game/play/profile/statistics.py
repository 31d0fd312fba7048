"""The player's record. It keeps totals and capped lists, so it stays small."""

from collections.abc import Callable, Collection, Sequence
from datetime import date, timedelta
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ...engine import MAX_SEED
from ..modes.arcade.attempt import AttemptView
from ..modes.arcade.course import Points
from ..modes.arcade.starts import Tier
from ..modes.challenge import Challenge
from ..modes.ranked import START, rating_after
from ..player import LEVELS, Name, NameNumber, Player
from ..table.clock import Seconds

Count = Annotated[int, Meta(ge=0, le=10**9)]
Rating = Annotated[float, Meta(ge=-10_000, le=10_000)]

RECENT_KEPT = 40
HIGH_SCORES_KEPT = 10
_IDS_KEPT = 300
_SEEDS_KEPT = 5_000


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

    def after(self, result: Result, seconds: float | None) -> Tally:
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
    return f"{game}+house/{players}" if house_rules else f"{game}/{players}"


def level_key(game: str, players: Sequence[Player], house_rules: bool) -> str:
    """A table's level is that of its best computer, unless other people are at it."""
    levels = [level for level in LEVELS if any(player.controller == level for player in players)]
    alone = sum(player.is_person for player in players) == 1
    return f"{_key(game, len(players), house_rules)}/{levels[-1] if alone else 'people'}"


class Wins(Struct, frozen=True, array_like=True):
    played: Count = 0
    won: Count = 0


def _with_one_more(counts: dict[str, Wins], key: str, won: bool) -> dict[str, Wins]:
    before = counts.get(key, Wins())
    return counts | {key: Wins(before.played + 1, before.won + won)}


class Standing(Struct, frozen=True, omit_defaults=True):
    """Someone's matches in pass and play."""

    name: Name
    played: Count = 0
    won: Count = 0
    number: NameNumber = 0
    """As a `Player`'s."""


class Friend(Struct, frozen=True, omit_defaults=True):
    """How the player has done against them in challenges. Those with no name are one."""

    name: Name
    won: Count = 0
    lost: Count = 0
    drawn: Count = 0


class ScoredDeal(Struct, frozen=True, omit_defaults=True):
    challenge: Challenge
    day: date | None = None
    answered_by: tuple[Friend, ...] = ()


class HighScore(Struct, frozen=True):
    score: Points
    tables: Count
    tier: Tier
    day: date
    charms: tuple[str, ...]
    attempt: str = field(name="run")
    best_chain: Points = 0


Change = Callable[["Statistics"], "Statistics"]


class Statistics(Struct, frozen=True):
    tallies: dict[str, Tally] = {}
    ratings: tuple[Rating, ...] = ()
    """The rating after each recent ranked match."""
    ranked_played: Count = 0
    daily: dict[date, Count | None] = {}
    """The penalty of each day's first try. None if it was begun but not scored."""
    resumed_days: dict[date, Count] = {}
    """The penalty of each first try that was resumed. It has no score, but keeps the streak."""
    day_in_play: date | None = None
    """Whose first try has begun, and can still keep the streak."""
    counted: tuple[str, ...] = ()
    """The latest rounds and matches that are in these totals."""
    rounds: dict[str, Wins] = {}
    """By `level_key`, as are the matches."""
    matches: dict[str, Wins] = {}
    names: tuple[Standing, ...] = ()
    friends: tuple[Friend, ...] = ()
    deals: tuple[ScoredDeal, ...] = ()
    high_scores: tuple[HighScore, ...] = ()
    """The best first."""
    old_high_scores: tuple[HighScore, ...] = ()
    """From before there were chains."""
    daily_runs: dict[date, Points] = {}
    """The score of each day's first try, as far as it has come."""
    charms_held: tuple[str, ...] = ()
    progress: dict[str, Count] = {}
    """Toward each achievement."""
    won_before_a_reset: tuple[str, ...] = ()
    """Games, for the achievement that asks for all of them."""
    seen_seeds: tuple[int, ...] = ()
    """The latest whose cards have been shown. Playing one again is practice."""

    @property
    def rating(self) -> float:
        return self.ratings[-1] if self.ratings else START

    def tally(self, game: str, players: int, house_rules: bool = False) -> Tally:
        return self.tallies.get(_key(game, players, house_rules), Tally())

    @property
    def days_finished(self) -> set[date]:
        return {day for day, score in self.daily.items() if score is not None} | {
            *self.resumed_days
        }

    def daily_streak(self, today: date) -> int:
        """Days in a row with a finished try. A day that can still be played doesn't break it."""
        still_open = today not in self.daily or today == self.day_in_play
        day, finished, streak = today - timedelta(1 if still_open else 0), self.days_finished, 0
        while day - timedelta(streak) in finished:
            streak += 1
        return streak

    def games_won(self) -> tuple[str, ...]:
        keys = [key for key, tally in self.tallies.items() if tally.won]
        keys += [key for key, rounds in self.rounds.items() if rounds.won]
        games = (key.split("/")[0].split("+")[0] for key in keys)
        return tuple(dict.fromkeys((*self.won_before_a_reset, *games)))

    def with_tally(
        self, game: str, players: int, tally: Tally, house_rules: bool = False
    ) -> Statistics:
        return replace(self, tallies=self.tallies | {_key(game, players, house_rules): tally})

    def by_level(self, game: str, players: int, house_rules: bool, level: str) -> tuple[Wins, Wins]:
        """Rounds and matches."""
        key = f"{_key(game, players, house_rules)}/{level}"
        return self.rounds.get(key, Wins()), self.matches.get(key, Wins())

    def with_round(self, key: str, won: bool) -> Statistics:
        return replace(self, rounds=_with_one_more(self.rounds, key, won))

    def with_match(self, key: str, won: bool) -> Statistics:
        return replace(self, matches=_with_one_more(self.matches, key, won))

    def with_daily_run(self, run: AttemptView) -> Statistics:
        if run.practice or not run.day:
            return self
        return replace(self, daily_runs=self.daily_runs | {run.day: run.score})

    def with_high_score(self, run: AttemptView, day: date) -> Statistics:
        """A run that goes on past the last table replaces its own."""
        charms = tuple(held.charm for held in run.charms)
        scored = HighScore(run.score, len(run.won), run.tier, day, charms, run.id, run.best_chain)
        others = (one for one in self.high_scores if one.attempt != run.id)
        best_first = sorted((*others, scored), key=lambda one: -one.score)
        return replace(self, high_scores=tuple(best_first[:HIGH_SCORES_KEPT]))

    def with_ranked_match(self, place: int, other_places: list[int]) -> Statistics:
        ratings = (*self.ratings, rating_after(self.rating, place, other_places))
        return replace(self, ratings=ratings[-RECENT_KEPT:], ranked_played=self.ranked_played + 1)

    def with_daily(self, day: date, penalty: int | None) -> Statistics:
        """None is a first try that has just begun."""
        if self.daily.get(day) is not None:
            return self
        in_play = day if penalty is None else None
        return replace(self, daily=self.daily | {day: penalty}, day_in_play=in_play)

    def with_resumed_day(self, day: date, penalty: int) -> Statistics:
        return replace(self, resumed_days={day: penalty} | self.resumed_days, day_in_play=None)

    def with_charms(self, charms: Sequence[str]) -> Statistics:
        return replace(self, charms_held=tuple(dict.fromkeys((*self.charms_held, *charms))))

    def with_seed_seen(self, seed: int) -> Statistics:
        if seed in self.seen_seeds or seed > MAX_SEED:  # which no one could choose
            return self
        return replace(self, seen_seeds=(*self.seen_seeds, seed)[-_SEEDS_KEPT:])

    def with_counted(self, id: str, in_play: Collection[str]) -> Statistics:
        """The oldest ids go, but none of a match `in_play`, which could be reported again."""
        ids = (*self.counted, id)
        needed = (old for old in ids[:-_IDS_KEPT] if old.partition("/")[0] in in_play)
        return replace(self, counted=(*needed, *ids[-_IDS_KEPT:]))

    def cleared(self, today: date) -> Statistics:
        """Resetting loses no progress, and buys no second first try at any deal."""
        return Statistics(
            daily={today: None} if today in self.daily else {},
            daily_runs={today: 0} if today in self.daily_runs else {},
            day_in_play=self.day_in_play,
            counted=self.counted,
            charms_held=self.charms_held,
            progress=self.progress,
            won_before_a_reset=self.games_won(),
            seen_seeds=self.seen_seeds,
        )
