"""Which rounds each stage of the training learns from."""

from collections.abc import Iterator
from random import Random

from game.bots.network import family_of
from game.engine import GAMES, MAX_SEED, Rules, State, deal

from .arena import FIRST_TRAINING_SEED
from .house_rules import random_rules

GENERAL = "general"
"""The stage that learns every game at once. Each family's networks start from its."""

VARIANTS = {
    "switch_sequences": GAMES["switch"].with_options(several="sequences"),
    "colors_sequences": GAMES["colors"].with_options(several="sequences"),
}
"""House rules that have a family of their own."""

_SEATS = {2: 10, 3: 2, 4: 3, 5: 0.5, 6: 0.7, 7: 0.3, 8: 0.8}
_SHARES = {
    ("standard", 2): 20,
    ("standard", 6): 2,
    ("classic", 2): 3,
    ("classic", 4): 12,
    ("colors", 2): 20,
    ("switch_sequences", 2): 40,
}
"""How often a table is dealt, where that isn't the share that `_SEATS` gives its size."""
_LENGTHS = {"countdown": 3, "race": 2}
"""Games with long rounds are dealt less often, or they would crowd out the others."""
HOUSE_RULES_SHARE = 0.07


def deals(stage: str, random: Random) -> Iterator[State]:
    """Endless fresh rounds of a stage's games and house rules, at any point of a match."""
    games, shares = [], []
    for name, game in (GAMES | VARIANTS).items():
        if stage in (GENERAL, family_of(game)):
            for players, share in _SEATS.items():
                games.append(game.with_options(players=players))
                shares.append(_SHARES.get((name, players), share) / _LENGTHS.get(name, 1))
    while True:
        if random.random() < HOUSE_RULES_SHARE:
            rules = _house_rules(stage, random)
        else:
            [rules] = random.choices(games, shares)
        mid_match = rules.counts_points and random.random() < 0.6
        scores = [random.randrange(rules.target) * mid_match for _ in range(rules.players)]
        yield deal(rules, random.randint(FIRST_TRAINING_SEED, MAX_SEED), scores=scores)


def _house_rules(stage: str, random: Random) -> Rules:
    while stage not in (GENERAL, family_of(rules := random_rules(random))):
        pass
    return rules
