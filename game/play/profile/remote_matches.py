"""A match played over a network, as the player's own record takes it in."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from ...engine import add_to_scores
from ..modes.arcade.course import seeded_number
from ..modes.plan import Plan
from ..table.view import TableView
from .finished import with_round
from .history import PastMatch, PastRound
from .statistics import Change


def remote_round_changes(table: TableView, name: str) -> Iterator[tuple[str, Change]]:
    """`name` tells the table from others. The hands tell its round from others there."""
    if (
        table.result
        and table.round.outcome
        and not table.watching
        and table.round.seat not in table.out
    ):
        id = seeded_number(name, table.round_number, table.result.hands, len(table.round.log))
        yield f"away/{id}", partial(with_round, table=table)


def past_remote_match(table: TableView) -> PastMatch | None:
    """A host gives up the seed and the moves only when the match is over."""
    result, rules = table.result, table.round.rules
    if table.watching or not (result and result.actions and table.seed is not None):
        return None
    rounds, scores = [], (0,) * rules.players
    for number, actions in enumerate(result.actions):
        outcome = result.outcomes[number] if number < len(result.outcomes) else None
        rounds.append(PastRound(actions, scores, outcome.winners if outcome else ()))
        scores = add_to_scores(rules, scores, outcome) if outcome else scores
    plan = Plan(
        "together",
        table.game,
        rules,
        table.players,
        table.seed,
        id=f"{seeded_number(table.seed):x}",
    )
    ended = datetime.now().astimezone().replace(microsecond=0)
    return PastMatch(
        plan, ended, "finished", table.round.seat, result.scores, result.winners, tuple(rounds)
    )
