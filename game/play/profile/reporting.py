"""What a table has to tell the player's record."""

from datetime import datetime

from ...engine import add_to_scores, write_actions
from ..modes.plan import Plan
from ..modes.seeds import seeded_number
from ..table.host import Host
from ..table.marks import RoundMarks
from ..table.match import Match
from ..table.view import TableView
from .history import Ending, PastMatch, PastRound
from .reports import MatchEnd, RoundReport
from .statistics import Result

_DROPPED_OUT = -1


def report_on(host: Host) -> RoundReport | None:
    match, mode = host.match, host.match.plan.mode
    seat, marks, outcome = match.plan.people[0], match.marks, match.state.outcome
    out, done = seat in match.attendance.out, match.over or not match.people_in
    if not (outcome or out or done or marks.practice):
        return None
    counts = mode.counts(marks.practice) and not (marks.unattended or marks.helped)
    result = _loss(match) if counts and (outcome or out) else None
    if result and outcome and seat in outcome.winners and not out:
        result = Result(True, outcome.points[seat], result.penalty)
    timed = mode.resumed_sets_best_time or not marks.resumed
    return RoundReport(
        match.plan,
        match.round_number,
        seat,
        marks,
        result,
        seconds=host.clock.round_time if timed else None,
        table=host.view_for(seat) if result and outcome and not out else None,
        record=match.timeline.record if outcome else None,
        match_end=_match_end(match) if match.over or out else None,
        attempt=match.attempt,
        past_match=_past_match(match, "finished" if match.over else "given_up") if done else None,
    )


def report_on_giving_up(match: Match) -> RoundReport:
    """Dropping a round after a move loses it, and its match."""
    marks = match.marks
    begun = marks.moved or bool(match.past)
    lost = marks.moved and match.plan.mode.counts(marks.practice) and not match.round_over
    return RoundReport(
        match.plan,
        match.round_number,
        match.plan.people[0],
        marks,
        _loss(match) if lost else None,
        given_up=True,
        match_end=_match_end(match) if begun else None,
        attempt=match.attempt,
        past_match=_past_match(match, "given_up") if begun else None,
    )


def report_from_a_network_table(table: TableView, leaving: bool = False) -> RoundReport | None:
    """A guest has only their view. Going out, or `leaving`, loses a round and the match."""
    result, seen = table.result, table.round
    out = leaving or seen.seat in table.out
    if table.watching or not (result or leaving):
        return None
    plan = Plan(
        table.mode_name, table.game, seen.rules, table.players, 0, id=f"away/{table.match_id}"
    )
    winners = seen.outcome.winners if seen.outcome else result.winners if result else ()
    end = MatchEnd((), (), False) if leaving else None
    if result and table.match_over:
        end = MatchEnd(result.places, result.winners, False)
    # Someone who is out sees the computer play on for them, and loses one round for all of those.
    number = _DROPPED_OUT if out else table.round_number
    return RoundReport(
        plan,
        number,
        seen.seat,
        RoundMarks(),
        Result(seen.seat in winners and not out, 0, 0),
        table=table if seen.outcome and not out else None,
        match_end=end,
        past_match=_past_network_match(table),
    )


def _loss(match: Match) -> Result:
    state, person = match.state, match.plan.people[0]
    return Result(False, 0, state.seat_rules[person].hand_penalty(state.hand(person)))


def _match_end(match: Match) -> MatchEnd:
    result, mode = match.result(0), match.plan.mode
    marks = match.marks, *(past.marks for past in match.past)
    return MatchEnd(
        tuple(match.places()),
        result.winners if result and match.over else (),
        had_practice=not all(mode.counts(one.practice) for one in marks),
    )


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def _past_match(match: Match, ending: Ending) -> PastMatch:
    played = [(past.record, past.outcome.winners) for past in match.past]
    outcome, end = match.state.outcome, _match_end(match)
    played.append((match.timeline.record, outcome.winners if outcome else ()))
    nothing = (0,) * match.plan.rules.players
    rounds = (PastRound(write_actions(r.actions), r.scores or nothing, won) for r, won in played)
    seat = match.plan.people[0]
    run = attempt.view if (attempt := match.attempt) else None
    result = seat, match.scores, end.winners, (*rounds,), end.had_practice, run
    return PastMatch(match.plan, _now(), ending, *result)


def _past_network_match(table: TableView) -> PastMatch | None:
    """A host gives up the seed and the moves only when the match is over."""
    result, rules, seed = table.result, table.round.rules, table.seed
    if not (result and result.actions and seed is not None):
        return None
    rounds, scores = [], (0,) * rules.players
    for number, actions in enumerate(result.actions):
        outcome = result.outcomes[number] if number < len(result.outcomes) else None
        rounds.append(PastRound(actions, scores, outcome.winners if outcome else ()))
        scores = add_to_scores(rules, scores, outcome) if outcome else scores
    id = f"{seeded_number(seed):x}"
    plan = Plan(table.mode_name, table.game, rules, table.players, seed, id=id)
    return PastMatch(
        plan, _now(), "finished", table.round.seat, result.scores, result.winners, tuple(rounds)
    )
