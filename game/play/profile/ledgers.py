"""How each part of the record takes in a round. A mode lists the parts that its rounds go into.

Each change has an id, so that it counts only once, however often its round is reported.
"""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from msgspec.structs import replace

from ..modes.challenge import challenge_from
from ..modes.mode import Ledger
from . import rivals
from .achievements import ACHIEVEMENTS, OPEN_TO_A_SHARED_SCREEN, after_a_round
from .reports import RoundReport
from .statistics import Change, ScoredDeal, Statistics, level_key

Changes = Iterator[tuple[str, Change]]


def changes_from(report: RoundReport) -> Changes:
    for ledger in report.plan.mode.ledgers:
        yield from _LEDGERS[ledger](report)


def _level_key(report: RoundReport) -> str:
    return level_key(report.plan.game, report.plan.players, report.plan.has_house_rules)


def _tally(report: RoundReport) -> Changes:
    plan, result = report.plan, report.result
    game, players, changed = plan.game, plan.rules.players, plan.has_house_rules

    def count(statistics: Statistics) -> Statistics:
        tally = statistics.tally(game, players, changed)
        if result:
            tally = tally.after(result, report.seconds)
            statistics = statistics.with_round(_level_key(report), result.won)
        else:
            tally = replace(tally, helped=tally.helped + 1, streak=0)
        return statistics.with_tally(game, players, tally, changed)

    if (result or report.marks.helped) and not report.marks.unattended:
        yield f"{plan.id}/{report.number}", count
    yield from _match_by_level(report)


def _levels(report: RoundReport) -> Changes:
    """A network round is counted by its opponents alone, and sets no streak or best."""
    if result := report.result:
        count = partial(Statistics.with_round, key=_level_key(report), won=result.won)
        yield f"{report.plan.id}/{report.number}", count
    yield from _match_by_level(report)


def _match_by_level(report: RoundReport) -> Changes:
    if (end := report.match_end) and not end.had_practice:
        won = report.seat in end.winners
        yield (
            f"{report.plan.id}/match",
            partial(Statistics.with_match, key=_level_key(report), won=won),
        )


def _deals(report: RoundReport) -> Changes:
    plan, record = report.plan, report.record

    def count(statistics: Statistics) -> Statistics:
        assert record
        statistics = rivals.with_deal(statistics, ScoredDeal(challenge_from(record), plan.day))
        return rivals.with_answer(statistics, plan.friend) if plan.friend else statistics

    if report.result and record and not report.marks.practice:
        yield f"{plan.id}/deal", count


def _days(report: RoundReport) -> Changes:
    plan, day, result, practice = report.plan, report.plan.day, report.result, report.marks.practice
    if day and result and not report.given_up:
        count = Statistics.with_resumed_day if practice else Statistics.with_daily
        yield f"{plan.id}/day", partial(count, day=day, penalty=result.penalty)
    elif report.given_up or not plan.mode.counts(practice):
        yield f"{plan.id}/day", lambda statistics: replace(statistics, day_in_play=None)


def _rating(report: RoundReport) -> Changes:
    if report.match_end:
        others = [*report.match_end.places]
        place = others.pop(report.seat)
        yield report.plan.id, lambda statistics: statistics.with_ranked_match(place, others)


def _names(report: RoundReport) -> Changes:
    if report.table and (end := report.match_end):
        count = partial(rivals.with_standings, players=report.plan.players, winners=end.winners)
        yield f"{report.plan.id}/names", count


def _arcade(report: RoundReport) -> Changes:
    id, run = report.plan.id, report.attempt
    if report.table and run and report.plan.attempt:
        charms = [held.charm for held in report.plan.attempt.charms]
        yield f"{id}/charms", partial(Statistics.with_charms, charms=charms)
        yield f"{id}/day", partial(Statistics.with_daily_run, run=run)
    if run and run.score and not run.practice and (report.given_up or run.has_a_result):
        yield f"{id}/score", partial(Statistics.with_high_score, run=run, day=date.today())


def _feats(report: RoundReport, achievements: tuple[str, ...] = (*ACHIEVEMENTS,)) -> Changes:
    if report.table:
        count = partial(after_a_round, table=report.table, names=achievements)
        yield f"{report.plan.id}/{report.number}/seen", count


_LEDGERS: dict[Ledger, Callable[[RoundReport], Changes]] = {
    "tally": _tally,
    "levels": _levels,
    "deals": _deals,
    "days": _days,
    "rating": _rating,
    "names": _names,
    "arcade": _arcade,
    "feats": _feats,
    "shared_feats": partial(_feats, achievements=OPEN_TO_A_SHARED_SCREEN),
}
