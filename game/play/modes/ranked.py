"""Ranked play: its matches, and the local Elo rating."""

from collections.abc import Sequence

from ...engine import GAMES
from ..player import Controller, seated
from .plan import Plan
from .seeds import random_seed

TABLE_SIZES = (2, 3, 4)
START = 1200.0
OPPONENT = 1200.0
K = 32
TIERS = {
    "tin": -10_000,
    "bronze": 1170,
    "silver": 1240,
    "gold": 1300,
    "ruby": 1370,
    "diamond": 1450,
}
"""The lowest rating in each."""


def tier_of(rating: float) -> str:
    """By the rating as it is shown, in whole points."""
    return [tier for tier, lowest in TIERS.items() if round(rating) >= lowest][-1]


def ranked_plan(players: int) -> Plan:
    controllers: list[Controller] = ["person", "normal", "normal", "normal"]
    rules = GAMES["race"].with_options(players=players)
    return Plan("ranked", "race", rules, seated(controllers[:players]), random_seed())


def rating_after(
    rating: float, place: int, other_places: Sequence[int], other_ratings: Sequence[float] = ()
) -> float:
    """A match is a game against each opponent, with K shared between them.

    >>> rating_after(1200, 1, [2])
    1216.0
    """
    expected = [1 / (1 + 10 ** ((other - rating) / 400)) for other in other_ratings or [OPPONENT]]
    results = [1 if place < other else 0.5 if place == other else 0 for other in other_places]
    return rating + K * (sum(results) / len(results) - sum(expected) / len(expected))
