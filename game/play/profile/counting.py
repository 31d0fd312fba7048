"""What a match adds to the record. Each change has an id, so that it counts only once."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial

from msgspec.structs import replace

from ...engine import write_actions
from ..modes.challenge import challenge_from
from ..table.host import Host
from ..table.match import Match
from . import rivals
from .finished import with_round
from .history import Ending, PastMatch, PastRound
from .statistics import Change, Result, ScoredDeal, Statistics, Tally, level_key

Changes = Iterator[tuple[str, Change]]


def settled(host: Host) -> Changes:
    """For each thing in the match that is now decided and counts."""
    match = host.match
    plan, marks, outcome = match.plan, match.marks, match.state.outcome
    person = plan.people[0]
    out = person in match.attendance.out
    if marks.helped:
        yield from _counted(match, lambda tally: replace(tally, helped=tally.helped + 1, streak=0))
    elif not marks.practice and (outcome or out):
        result = _loss(match)
        if outcome and person in outcome.winners and not out:
            result = replace(result, won=True, points=outcome.points[person])
        timed = plan.mode.resumed_sets_best_time or not marks.resumed
        yield from _played(match, result, host.clock.round_time if timed else None)
        if day := plan.day:
            yield f"{plan.id}/day", lambda statistics: statistics.with_daily(day, result.penalty)
        if plan.mode.scored and outcome:
            yield f"{plan.id}/deal", partial(_with_challenge, match=match)
    if match.over or out:
        yield from _match_ended(match)
    if outcome and not (marks.practice or marks.unattended or out):
        table = host.view_for(person)
        yield f"{plan.id}/{match.round_number}/seen", partial(with_round, table=table)
    if (attempt := match.attempt) and attempt.view.over:
        yield from _attempt_ended(match)


def abandoned(match: Match) -> Changes:
    """Dropping a round after a move loses it, and its match."""
    if match.marks.moved and not (match.marks.practice or match.round_over):
        yield from _played(match, _loss(match), None)
    if match.marks.moved or match.past:
        yield from _match_ended(match)
    yield from _attempt_ended(match)


def _match_ended(match: Match) -> Changes:
    plan, places = match.plan, match.places()
    result, person = match.result(0), plan.people[0]
    if plan.mode.rated:
        place = places.pop(person)
        yield plan.id, lambda statistics: statistics.with_ranked_match(place, places)
    if plan.mode.in_statistics and not _had_practice(match):
        won = bool(match.over and result and person in result.winners)
        yield f"{plan.id}/match", lambda statistics: statistics.with_match(_level_key(match), won)


def _attempt_ended(match: Match) -> Changes:
    if (attempt := match.attempt) and not attempt.practice and attempt.view.score:
        view, today = attempt.view, datetime.now().date()
        yield attempt.id, lambda statistics: statistics.with_high_score(view, today)


def _with_challenge(statistics: Statistics, match: Match) -> Statistics:
    deal = ScoredDeal(challenge_from(match.timeline.record), match.plan.day)
    statistics, friend = rivals.with_deal(statistics, deal), match.plan.friend
    return rivals.with_answer(statistics, friend) if friend else statistics


def _had_practice(match: Match) -> bool:
    return any(marks.practice for marks in (match.marks, *(past.marks for past in match.past)))


def _loss(match: Match) -> Result:
    state, person = match.state, match.plan.people[0]
    return Result(False, 0, state.seat_rules[person].hand_penalty(state.hand(person)))


def _level_key(match: Match) -> str:
    return level_key(match.plan.game, match.plan.players, match.plan.has_house_rules)


def _played(match: Match, result: Result, seconds: float | None) -> Changes:
    by_level = partial(Statistics.with_round, key=_level_key(match), won=result.won)
    return _counted(match, lambda tally: tally.after(result, seconds), by_level)


def _counted(
    match: Match, change: Callable[[Tally], Tally], then: Change = lambda same: same
) -> Changes:
    plan, game, players = match.plan, match.plan.game, match.plan.rules.players

    def count(statistics: Statistics) -> Statistics:
        tally = change(statistics.tally(game, players, plan.has_house_rules))
        return then(statistics.with_tally(game, players, tally, plan.has_house_rules))

    if plan.mode.in_statistics and not match.marks.unattended:
        yield f"{plan.id}/{match.round_number}", count


def past_match(match: Match, ending: Ending) -> PastMatch:
    played = [(past.record, past.outcome.winners) for past in match.past]
    outcome, result = match.state.outcome, match.result(0)
    played.append((match.timeline.record, outcome.winners if outcome else ()))
    nothing = (0,) * match.plan.rules.players
    return PastMatch(
        match.plan,
        datetime.now().astimezone().replace(microsecond=0),
        ending,
        match.plan.people[0],
        match.scores,
        result.winners if result and match.over else (),
        tuple(PastRound(write_actions(r.actions), r.scores or nothing, won) for r, won in played),
        _had_practice(match),
    )
