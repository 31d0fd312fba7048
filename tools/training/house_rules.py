"""Random house rules, for training and the benchmarks."""

from random import Random

from game.engine import DECKS, GAMES, OPTIONS, Rules
from game.engine.rules import HOUSE_EFFECTS


def random_game(random: Random) -> Rules:
    """One of the named games at any size of table, or now and then random house rules."""
    house = random_rules(random)
    return random.choice([house, *(g.with_options(players=house.players) for g in GAMES.values())])


def random_rules(random: Random) -> Rules:
    """Any sound combination of options. The rarer and slower ones are chosen less often."""
    options: dict[str, object] = {name: random.choice(values) for name, values in OPTIONS.items()}
    deck = DECKS[str(options["deck"])]
    options["players"] = random.choice([2, 2, 3, 4, options["players"]])
    options["countdown"] = random.choice([None, None, options["countdown"]])
    options["recycle"] = options["recycle"] or bool(options["countdown"])
    if options["deck"] == "short":
        options["wild_rank"] = random.choice(deck.ranks)
    ranks = random.sample([*deck.ranks, "joker"], random.choice([0, 0, 1, 2, 3, 4, 5]))
    cards = random.sample([*deck.pack], random.randint(0, len(ranks) // 2))
    options["effects"] = {str(target): random.choice(HOUSE_EFFECTS) for target in (*ranks, *cards)}
    numbers = random.sample("0123456789", random.choice([0, 0, 1, 2]))
    options["color_effects"] = {number: random.choice(HOUSE_EFFECTS) for number in numbers}
    return Rules().with_options(**options)
