"""What training rewards, and what it charges for."""

from typing import NamedTuple

from game.engine import Rules, State

MAX_POINTS = 200
"""A round that scores more counts as this many, or a few freak rounds would swamp the rest."""


class Rewards(NamedTuple):
    """All relative to winning the round, which is worth 1."""

    points_per_win: int = 100
    """Where points decide, this many are worth as much as the win."""
    drawing_cost: float = 0.035
    """For each draw by choice."""
    time_cost: float = 0.004
    """For every action at a table of two. Left free, Expert hoards half the deck in Race."""

    def for_round(self, end: State, seat: int) -> float:
        rules, outcome = end.rules, end.outcome
        assert outcome, "the round is still being played"
        won = float(seat in outcome.winners)
        if not rules.counts_points:
            return won
        gains = [
            min(points, rules.target - score, MAX_POINTS)
            for points, score in zip(outcome.points, end.setup.scores, strict=True)
        ]
        lead = gains[seat] - (sum(gains) - gains[seat]) / (rules.players - 1)
        return won + lead / self.points_per_win

    def cost_per_action(self, rules: Rules) -> float:
        """Nothing, unless a round can be dragged out. Less where rounds are long anyway."""
        can_drag = rules.recycle and rules.draw != "one"
        return self.time_cost * can_drag * (2 / rules.players / rules.top_level)


def rewards_of(stage: str, rules: Rules) -> Rewards:
    if stage != "race":
        return Rewards()
    # In Race stalling pays well, and in points above all. This keeps rounds as short as Normal's.
    if rules.players == 2:
        return Rewards(400, drawing_cost=0, time_cost=0.009)
    # At a larger table such a charge teaches Expert to help whoever is about to go out.
    return Rewards(400, drawing_cost=0.015, time_cost=0.001)
