"""What a match adds to the statistics, as changes that can be applied more than once."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from ..engine import penalty
from .match import Match
from .statistics import Result, Statistics

Change = Callable[[Statistics], Statistics]


def settled(match: Match, round_time: float) -> Iterator[tuple[str, Change]]:
    """An id and a change for each thing in `match` that is now decided and counts."""
    plan, mode, state = match.plan, match.plan.mode, match.state
    person = plan.people[0]
    out = person in match.attendance.out
    if _counts(match) and (state.outcome or out):
        won = state.outcome is not None and person in state.outcome.winners and not out
        points = state.outcome.points[person] if state.outcome and won else 0
        result = Result(won, points, penalty(state.hand(person)))
        seconds = round_time if mode.resumed_sets_best_time or not match.marks.resumed else None

        def count_round(statistics: Statistics) -> Statistics:
            if plan.day:
                statistics = statistics.with_daily(plan.day, result.penalty)
            tally = statistics.tally(plan.game, plan.rules.players).after(result, seconds)
            return statistics.with_tally(plan.game, plan.rules.players, tally)

        yield _round_id(match), count_round

    if mode.rated and (match.over or out):
        places = match.places()
        place = places.pop(person)
        yield plan.id, lambda statistics: statistics.with_ranked_match(place, places)


def abandoned(match: Match) -> Iterator[tuple[str, Change]]:
    """What it costs to drop `match` where it stands."""
    plan = match.plan
    if _counts(match) and match.marks.moved and not match.round_over:

        def end_streak(statistics: Statistics) -> Statistics:
            tally = replace(statistics.tally(plan.game, plan.rules.players), streak=0)
            return statistics.with_tally(plan.game, plan.rules.players, tally)

        yield _round_id(match), end_streak


def _counts(match: Match) -> bool:
    marks = match.marks
    return match.plan.mode.in_statistics and marks.practice is None and not marks.unattended


def _round_id(match: Match) -> str:
    return f"{match.plan.id}/{match.round_number}"
