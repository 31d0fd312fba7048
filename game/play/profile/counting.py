"""What a match adds to the statistics. Each change has an id, so that it counts only once."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from ..table.match import Match
from .statistics import Result, Statistics, Tally

Change = Callable[[Statistics], Statistics]


def settled(match: Match, round_time: float) -> Iterator[tuple[str, Change]]:
    """For each thing in `match` that is now decided and counts."""
    plan, marks, outcome = match.plan, match.marks, match.state.outcome
    person = plan.people[0]
    out = person in match.attendance.out
    if marks.helped:
        yield from _counted(match, lambda tally: replace(tally, helped=tally.helped + 1, streak=0))
    elif not marks.practice and (outcome or out):
        result = _loss(match)
        if outcome and person in outcome.winners and not out:
            result = replace(result, won=True, points=outcome.points[person])
        seconds = round_time if plan.mode.resumed_sets_best_time or not marks.resumed else None
        yield from _counted(match, lambda tally: tally.after(result, seconds))
        if day := plan.day:
            yield f"{plan.id}/day", lambda statistics: statistics.with_daily(day, result.penalty)

    if plan.mode.rated and (match.over or out):
        places = match.places()
        place = places.pop(person)
        yield plan.id, lambda statistics: statistics.with_ranked_match(place, places)


def abandoned(match: Match) -> Iterator[tuple[str, Change]]:
    """Dropping a round after a move loses it."""
    if match.marks.moved and not (match.marks.practice or match.round_over):
        yield from _counted(match, lambda tally: tally.after(_loss(match), None))


def _loss(match: Match) -> Result:
    state, person = match.state, match.plan.people[0]
    return Result(False, 0, state.seat_rules[person].hand_penalty(state.hand(person)))


def _counted(match: Match, change: Callable[[Tally], Tally]) -> Iterator[tuple[str, Change]]:
    plan, game, players = match.plan, match.plan.game, match.plan.rules.players

    def count(statistics: Statistics) -> Statistics:
        tally = change(statistics.tally(game, players, plan.has_house_rules))
        return statistics.with_tally(game, players, tally, plan.has_house_rules)

    if plan.mode.in_statistics and not match.marks.unattended:
        yield f"{plan.id}/{match.round_number}", count
