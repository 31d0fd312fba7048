"""Measures the computers' strength and speed: `python -m tools.bench_bots`.

Every deal is played with the levels in each of their seatings, so no one gains by the cards or by
going first, and a deal's plays count as one sample.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.bots import BOTS, warm_up
from game.bots.network import FAMILIES, family_of
from game.engine import GAMES, Rules, add_to_scores, apply, deal, match_winners, view

from .training.arena import Table, play_out
from .training.curriculum import VARIANTS
from .training.figures import milliseconds, percent, percentile, print_table
from .training.house_rules import random_game, random_rules
from .training.workers import map_on_cores

TABLES = {(game, 2): 8 for game in GAMES} | {
    ("standard", 2): 1,
    ("colors", 2): 1,
    ("classic", 4): 1,
    ("standard", 6): 6,
    ("party", 2): 4,
    ("prsi", 2): 2,
    ("switch_sequences", 2): 4,
}
"""What `--deals` is divided by at each. The tables that are measured most closely get them all."""
LADDER_SEATS = {2: 25, 4: 12, 8: 10}
"""The same for each size of table in the ladder. Skill shows less at a large one."""
LONG_ROUNDS = {"countdown": 12, "race": 2, "pesten": 2, "switch": 2}
"""These games get so many times fewer deals again."""
HOUSE_RULES = "house_rules"


class Contest(NamedTuple):
    level: str
    against: str
    game: str
    players: int
    deals: int
    alternating: bool = False
    """Whether the levels take every second seat. Otherwise `level` takes just one."""

    @property
    def name(self) -> str:
        return self.game if self.game == HOUSE_RULES else f"{self.game}, {self.players}"

    def rules(self, seed: int) -> Rules:
        if self.game == HOUSE_RULES:
            return random_rules(Random(seed))
        return (GAMES | VARIANTS)[self.game].with_options(players=self.players)

    def first_rounds(self, family: str) -> Iterator[Table]:
        for seed in range(self.deals):
            if family_of(rules := self.rules(seed)) == family:
                state, every = deal(rules, seed), 2 if self.alternating else rules.players
                levels = [self.level, *[self.against] * (every - 1)]
                for shift in range(every):
                    yield Table(state, [levels[(s + shift) % every] for s in range(rules.players)])


class Results(NamedTuple):
    wins: list[float]
    """For each deal, the share of its plays that the level won."""
    leads: list[float]
    """For each deal, that share less the other level's."""
    lengths: list[int]


def play_rounds(contest: Contest) -> Results:
    results = Results([0.0] * contest.deals, [0.0] * contest.deals, [])
    for family in FAMILIES:
        for table in play_out(contest.first_rounds(family)):
            seed, plays = table.state.setup.seed, 2 if contest.alternating else len(table.levels)
            winners = {table.levels[seat] for seat in table.outcome.winners}
            won, lost = contest.level in winners, contest.against in winners
            results.wins[seed] += won / plays
            results.leads[seed] += (won - lost) / plays
            results.lengths.append(len(table.actions))
    return results


def play_matches(contest: Contest) -> list[float]:
    """For each seed, the share of its matches that the level won."""
    wins = [0.0] * contest.deals
    rules = contest.rules(0)
    tables = list(contest.first_rounds(family_of(rules)))
    while tables:
        next_rounds = []
        for table in play_out(tables):
            setup = table.state.setup
            scores = add_to_scores(rules, setup.scores, table.outcome)
            winners = match_winners(rules, scores)
            if winners is None:
                state = deal(rules, setup.seed, setup.round_number + 1, scores)
                next_rounds.append(Table(state, table.levels))
            else:
                wins[setup.seed] += (table.levels.index(contest.level) in winners) / rules.players
        tables = next_rounds
    return wins


def time_decisions(level: str) -> list[float]:
    """Seconds for each real choice, through `BOTS` as the game asks, under every game and more."""
    warm_up()
    seconds = []
    for seed in range(200):
        random = Random(seed)
        state = deal(random_game(random), seed)
        while not state.outcome:
            seen = view(state, state.turn)
            started = time.process_time()
            action = BOTS[level](seen, random)
            if len(state.legal) > 1:
                seconds.append(time.process_time() - started)
            state, _ = apply(state, action)
    return seconds


def report_rounds(levels: Sequence[str], games: Sequence[str], deals: int) -> None:
    contests = [
        Contest(level, "normal", game, players, deals // fewer // LONG_ROUNDS.get(game, 1))
        for level in levels
        for (game, players), fewer in TABLES.items()
        if game in games
    ]
    print_table(
        "Rounds won from one seat against Normal in the rest, and their length in actions",
        ["table", "level", "rounds", "won, %", "mean length", "99th percentile", "longest"],
        (
            [contest.name, contest.level, f"{len(found.lengths):,}", percent(found.wins),
             f"{fmean(found.lengths):.1f}", percentile(found.lengths, 0.99), max(found.lengths)]
            for contest, found in zip(contests, map_on_cores(play_rounds, contests), strict=True)
        ),
    )  # fmt: skip


def report_matches(levels: Sequence[str], games: Sequence[str], deals: int) -> None:
    contests = [Contest(level, "normal", "race", 2, deals // 40) for level in levels]
    print_table(
        f"Two-player Race matches to 100 against Normal, {deals // 40:,} seeds from both seats",
        ["level", "won, %"],
        zip(levels, map(percent, map_on_cores(play_matches, contests)), strict=True),
    )


def report_ladder(levels: Sequence[str], games: Sequence[str], deals: int) -> None:
    steps = [(upper, lower) for lower, upper in pairwise(BOTS) if upper in levels]
    tables = [
        (game, players, deals // LADDER_SEATS[players] // LONG_ROUNDS.get(game, 1))
        for game, players in product(GAMES, LADDER_SEATS)
    ]
    rows = [
        [Contest(upper, lower, *table, alternating=True) for upper, lower in steps]
        for table in [*tables, (HOUSE_RULES, 0, deals // 60)]
        if table[0] in games
    ]
    results = map_on_cores(play_rounds, [*row for row in rows])
    print_table(
        "With two levels in alternate seats: the upper's % of rounds won, less the lower's",
        ["table", "deals", *(f"{upper} over {lower}" for upper, lower in steps)],
        (
            [row[0].name, f"{row[0].deals:,}", *(percent(next(results).leads, "+") for _ in row)]
            for row in rows
        ),
    )


def report_speed(levels: Sequence[str], games: Sequence[str], deals: int) -> None:
    timings = zip(levels, map_on_cores(time_decisions, levels), strict=True)
    print_table(
        "Milliseconds of processor time for a decision",
        ["level", "decisions", "median", "99th percentile", "worst"],
        ([level, f"{len(seconds):,}", *milliseconds(seconds)] for level, seconds in timings),
    )


PARTS = {
    "rounds": (report_rounds, ["hard", "expert"]),
    "matches": (report_matches, ["hard", "expert"]),
    "ladder": (report_ladder, ["normal", "hard", "expert"]),
    "speed": (report_speed, ["hard", "expert"]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, action="append", help="default: all")
    parser.add_argument("--level", choices=[*BOTS][1:], action="append", help="default: all")
    games = [*GAMES, *VARIANTS, HOUSE_RULES]
    parser.add_argument("--game", choices=games, action="append", help="for rounds and ladder")
    parser.add_argument("--deals", type=int, default=20_000, help="other parts scale with it")
    arguments = parser.parse_args()
    for part in arguments.part or PARTS:
        report, levels = PARTS[part]
        report(arguments.level or levels, arguments.game or games, arguments.deals)


if __name__ == "__main__":
    main()
