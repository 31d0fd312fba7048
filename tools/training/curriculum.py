"""Which rounds a family's networks learn from, and what a finished round is worth."""

from collections.abc import Iterator
from random import Random

from game.bots.network import family_of
from game.engine import GAMES, MAX_SEED, Rules, State, deal

from .arena import FIRST_TRAINING_SEED, random_rules

GAME_SHARES = {
    "french": {
        ("standard", 2): 9,
        ("standard", 3): 1,
        ("standard", 4): 1,
        ("classic", 2): 1,
        ("classic", 3): 2,
        ("classic", 4): 5,
    },
    "race": {("race", 2): 6, ("race", 3): 1, ("race", 4): 3},
    "colors": {("colors", 2): 5, ("colors", 3): 1, ("colors", 4): 4},
}
HOUSE_RULES_SHARE = 0.2
POINTS_PER_WIN = 100
"""Where points decide, winning the round is worth as much as this many points besides."""


def deals(family: str, random: Random) -> Iterator[State]:
    """Endless fresh rounds of the family's games and house rules, at any stage of a match."""
    shares = GAME_SHARES[family]
    games = [GAMES[name].with_options(players=players) for name, players in shares]
    while True:
        if random.random() < HOUSE_RULES_SHARE:
            rules = _house_rules(family, random)
        else:
            [rules] = random.choices(games, list(shares.values()))
        mid_match = rules.counts_points and random.random() < 0.6
        scores = [random.randrange(rules.target) * mid_match for _ in range(rules.players)]
        yield deal(rules, random.randint(FIRST_TRAINING_SEED, MAX_SEED), scores=scores)


def _house_rules(family: str, random: Random) -> Rules:
    while family_of(rules := random_rules(random)) != family:
        pass
    return rules


def reward(end: State, seat: int) -> float:
    """1 for a win, and where points decide, the points that count toward the target too."""
    rules, outcome = end.rules, end.outcome
    assert outcome, "the round is still being played"
    won = float(seat in outcome.winners)
    if not rules.counts_points:
        return won
    gains = [
        min(points, rules.target - score, 2 * POINTS_PER_WIN)
        for points, score in zip(outcome.points, end.setup.scores, strict=True)
    ]
    lead = gains[seat] - (sum(gains) - gains[seat]) / (rules.players - 1)
    return won + lead / POINTS_PER_WIN
