"""The achievements, how each is measured, and what it opens.

Their names and sentences are in achievements.ftl.
"""

from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import Literal, NamedTuple

from msgspec.structs import replace

from ...engine import GAMES, Event, events
from ...engine.chains.score import LONG_CHAIN
from ..feats import Feat, Step, steps
from ..modes.arcade.attempt import AttemptView
from ..modes.arcade.course import TABLES
from ..modes.arcade.starts import TOP_TIER
from ..modes.ranked import TIERS
from ..table.view import TableView
from .statistics import Statistics

PrizeKind = Literal["place", "back", "portrait", "charm", "kit"]


class FinishedRound:
    """What a round that counts says about the player."""

    def __init__(self, table: TableView) -> None:
        seen = table.round
        assert table.result and seen.outcome
        self.table, self.seat, self.steps = table, seen.seat, [*steps(seen)]
        self.won = seen.seat in seen.outcome.winners
        self.points = seen.outcome.points[seen.seat]
        self.won_the_match = table.match_over and seen.seat in table.result.winners
        self.attempt: AttemptView | None = table.result.attempt
        self.progress = seen.progress
        happened = [step.event for step in self.steps]
        self.plays = [e for e in happened if isinstance(e, events.Played) and e.seat == seen.seat]
        self.drew = any(
            isinstance(e, events.Drew)
            and e.seat == seen.seat
            and e.cause not in ("new_level", "refill")
            for e in happened
        )

    def count(self, kind: type[Event]) -> int:
        return sum(isinstance(step.event, kind) for step in self.steps)

    def feats(self, feat: Feat) -> int:
        return sum(feat in step.feats for step in self.steps)


def _went_out_on_a_wild(played: FinishedRound) -> bool:
    return played.feats("out") > 0 and played.plays[-1].wild


def _wilds_played(played: FinishedRound) -> int:
    return sum(play.wild for play in played.plays)


def _largest_hand_in_a_win(played: FinishedRound) -> int:
    return max(step.counts[played.seat] for step in played.steps) if played.won else 0


def _largest_debt_dealt(played: FinishedRound) -> int:
    def debt(step: Step) -> int:
        return step.event.debt if step.own_doing and isinstance(step.event, events.Owed) else 0

    return max(map(debt, played.steps))


def _longest_run(played: FinishedRound) -> int:
    if played.progress:  # whose chains are no runs
        return 0
    return max((step.run_length for step in played.steps if step.own_doing), default=0)


def _beat_expert(played: FinishedRound) -> bool:
    return played.won and any(player.controller == "expert" for player in played.table.players)


def _longest_chain(played: FinishedRound) -> int:
    return max(played.progress.lengths, default=0) if played.progress else 0


def _tables_won(played: FinishedRound) -> int:
    return len(played.attempt.won) if played.attempt else 0


def _cleared_the_top_tier(played: FinishedRound) -> bool:
    return bool(played.attempt and played.attempt.cleared and played.attempt.tier == TOP_TIER)


def _rounds_won(statistics: Statistics) -> int:
    return sum(tally.won for tally in statistics.tallies.values())


def _best_of(field: str) -> Callable[[Statistics], int]:
    return lambda record: max((getattr(t, field) for t in record.tallies.values()), default=0)


def _games_won(statistics: Statistics) -> int:
    return len({*statistics.games_won()} & {*GAMES})


def _longest_daily_streak(statistics: Statistics) -> int:
    days = statistics.days_finished
    ends = (day for day in days if day + timedelta(1) not in days)
    return max(map(statistics.daily_streak, ends), default=0)


def _won_the_day(played: FinishedRound) -> bool:
    table = played.table
    return bool(table.day and not table.practice and not table.round.hand)


class Achievement(NamedTuple):
    goal: int
    prize: tuple[PrizeKind, str] | None = None
    adds: Callable[[FinishedRound], int] = lambda played: 0
    """What a round adds to the progress."""
    reaches: Callable[[FinishedRound], int] = lambda played: 0
    """How far a single round goes."""
    stands: Callable[[Statistics], int] = lambda statistics: 0
    """What the statistics already show, perhaps from before there were achievements."""


ACHIEVEMENTS = {
    "first_win": Achievement(1, ("back", "meadow"), lambda r: r.won, stands=_rounds_won),
    "regular": Achievement(25, ("place", "honey_stall"), lambda r: r.won, stands=_rounds_won),
    "veteran": Achievement(
        200,
        ("back", "aurora"),
        lambda r: 1,
        stands=lambda s: sum(t.played for t in s.tallies.values()),
    ),
    "hat_trick": Achievement(3, ("portrait", "lantern"), stands=_best_of("best_streak")),
    "wild_finish": Achievement(5, ("charm", "magic_wand"), _went_out_on_a_wild),
    "wild_child": Achievement(80, ("place", "rooftops"), _wilds_played),
    "clean_hands": Achievement(1, ("charm", "tightrope"), lambda r: r.won and not r.drew),
    "comeback": Achievement(12, ("portrait", "rocket"), reaches=_largest_hand_in_a_win),
    "avalanche": Achievement(6, ("charm", "firecracker"), reaches=_largest_debt_dealt),
    "three_of_a_kind": Achievement(3, reaches=_longest_run),
    "turncoat": Achievement(100, ("place", "lantern_pond"), lambda r: r.feats("switch")),
    "spoilsport": Achievement(15, ("charm", "top_hat"), lambda r: r.feats("stop")),
    "big_haul": Achievement(100, reaches=lambda r: r.points, stands=_best_of("best_score")),
    "giant_killer": Achievement(1, ("place", "night_train"), _beat_expert),
    "full_house": Achievement(1, adds=lambda r: r.won and len(r.table.players) == 8),
    "world_tour": Achievement(8, ("place", "boathouse"), stands=_games_won),
    "house_style": Achievement(1, adds=lambda r: r.table.has_house_rules),
    "marathon": Achievement(1, adds=lambda r: r.won_the_match and not r.table.single_round),
    "daily_habit": Achievement(3, ("portrait", "sun"), stands=_longest_daily_streak),
    "daily_week": Achievement(
        7, ("back", "harlequin"), _won_the_day, stands=lambda s: [*s.daily.values()].count(0)
    ),
    "challenger": Achievement(1, stands=lambda s: sum(friend.won for friend in s.friends)),
    "climber": Achievement(
        1,
        ("portrait", "mountain"),
        stands=lambda s: max(s.ratings, default=0) >= TIERS["gold"] - 0.5,
    ),
    "good_company": Achievement(1, adds=lambda r: sum(p.is_person for p in r.table.players) > 1),
    "ticket": Achievement(1, ("place", "carousel"), reaches=_tables_won),
    "halfway": Achievement(TABLES // 2, ("place", "pier"), reaches=_tables_won),
    "champion": Achievement(TABLES, ("place", "big_top"), reaches=_tables_won),
    "on_fire": Achievement(LONG_CHAIN, ("charm", "hot_air"), reaches=_longest_chain),
    "name_in_lights": Achievement(
        50_000, ("charm", "snowball"), reaches=lambda r: r.attempt.score if r.attempt else 0
    ),
    "collector": Achievement(15, stands=lambda s: len(s.charms_held)),
    "legend": Achievement(1, adds=_cleared_the_top_tier),
    "sleight_of_hand": Achievement(5, ("kit", "magician"), lambda r: r.count(events.UsedTrick)),
    "nest_egg": Achievement(
        25, ("kit", "banker"), reaches=lambda r: r.attempt.tickets if r.attempt else 0
    ),
    "roadblock": Achievement(40, ("kit", "highwayman"), lambda r: r.count(events.HeldUp)),
    "show_stopper": Achievement(
        25_000, ("kit", "daredevil"), reaches=lambda r: r.progress.best if r.progress else 0
    ),
    "after_hours": Achievement(TABLES + 2, reaches=_tables_won),
    "matinee": Achievement(3, stands=lambda s: sum(map(bool, s.daily_runs.values()))),
}
OPEN_TO_A_SHARED_SCREEN = ("good_company", "house_style")
"""In pass and play there is no telling whose the other feats are."""


def progress(statistics: Statistics, name: str) -> int:
    achievement = ACHIEVEMENTS[name]
    reached = max(statistics.progress.get(name, 0), achievement.stands(statistics))
    return min(int(reached), achievement.goal)


def earned(statistics: Statistics) -> list[str]:
    return [name for name, one in ACHIEVEMENTS.items() if progress(statistics, name) == one.goal]


def within_reach(statistics: Statistics) -> list[str]:
    """Those with a prize still to be won, the nearest first."""
    shares = {n: progress(statistics, n) / one.goal for n, one in ACHIEVEMENTS.items() if one.prize}
    return sorted((name for name in shares if shares[name] < 1), key=lambda name: -shares[name])


def locked(statistics: Statistics, kind: PrizeKind) -> dict[str, str]:
    """The prizes of a kind that are still to be won, each with the achievement that opens it."""
    return {
        one.prize[1]: name
        for name, one in ACHIEVEMENTS.items()
        if one.prize and one.prize[0] == kind and progress(statistics, name) < one.goal
    }


def after_a_round(statistics: Statistics, table: TableView, names: Iterable[str]) -> Statistics:
    played, reached = FinishedRound(table), dict(statistics.progress)
    for name in names:
        one = ACHIEVEMENTS[name]
        reached[name] = max(reached.get(name, 0) + one.adds(played), one.reaches(played))
    return with_progress_kept(replace(statistics, progress=reached))


def with_progress_kept(statistics: Statistics) -> Statistics:
    """With all progress written down, so that none goes when the totals are reset."""
    reached = {name: progress(statistics, name) for name in ACHIEVEMENTS}
    return replace(statistics, progress={name: n for name, n in reached.items() if n})
