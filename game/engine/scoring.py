"""Who won a round or a match, and by how much."""

from collections.abc import Sequence
from dataclasses import dataclass

from .rules import Rules


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    penalties: tuple[int, ...]
    points: tuple[int, ...]
    blocked: bool


def score_round(
    rules: Rules,
    penalties: Sequence[int],
    first: int,
    went_out: int | None = None,
    levels: Sequence[int] = (),
) -> Outcome:
    """The outcome of a round that seat `went_out` finished, or else that was blocked.

    >>> score_round(Rules(players=3), [5, 12, 20], first=0).points
    (22, 0, 0)
    """
    standings = [*zip(levels or [1] * rules.players, penalties, strict=True)]
    winners = _blocked_winners(rules, standings, first) if went_out is None else (went_out,)
    points = tuple(
        sum(max(0, other - own) for other in penalties) if seat in winners else 0
        for seat, own in enumerate(penalties)
    )
    return Outcome(winners, tuple(penalties), points, blocked=went_out is None)


def _blocked_winners(rules: Rules, standings: list[tuple[int, int]], first: int) -> tuple[int, ...]:
    """The lowest level comes first, and then the lowest penalty."""
    lowest = tuple(seat for seat, own in enumerate(standings) if own == min(standings))
    if len(lowest) == 1 or rules.tie == "shared":
        return lowest
    if rules.tie == "nobody":
        return ()
    return (min(lowest, key=lambda seat: (seat - first) % rules.players),)


def add_to_scores(rules: Rules, scores: Sequence[int], outcome: Outcome) -> tuple[int, ...]:
    """The match's scores, in points or in rounds won, once `outcome` is counted."""
    return tuple(
        score + (outcome.points[seat] if rules.counts_points else seat in outcome.winners)
        for seat, score in enumerate(scores)
    )


def match_winners(rules: Rules, scores: Sequence[int]) -> tuple[int, ...] | None:
    """Who has won the match, given the scores after a round. None if it goes on."""
    best = max(scores)
    if best >= rules.target:
        return tuple(seat for seat, score in enumerate(scores) if score == best)
    return () if rules.match == "1_round" else None
