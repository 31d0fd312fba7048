"""Measures the computers' strength and speed: `python -m tools.bench_bots`.

One level takes one seat and another takes the rest. Every deal is played once from each seat, so
no one gains by the cards or by going first, and a deal's plays count as one sample.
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

from .training.arena import Table, play_out, random_rules
from .training.figures import milliseconds, percent, percentile, print_table
from .training.workers import map_on_cores

TABLES = [("standard", 2), ("classic", 4), ("race", 2), ("colors", 2), ("colors", 4)]
HOUSE_RULES = "random house rules"


class Contest(NamedTuple):
    level: str
    against: str
    game: str
    players: int
    deals: int

    @property
    def name(self) -> str:
        return self.game if self.game == HOUSE_RULES else f"{self.game.title()}, {self.players}"

    def rules(self, seed: int) -> Rules:
        if self.game == HOUSE_RULES:
            return random_rules(Random(seed))
        return GAMES[self.game].with_options(players=self.players)

    def first_rounds(self, family: str) -> Iterator[Table]:
        for seed in range(self.deals):
            if family_of(rules := self.rules(seed)) == family:
                state, seats = deal(rules, seed), range(rules.players)
                for seat in seats:
                    yield Table(state, [self.level if s == seat else self.against for s in seats])


class Results(NamedTuple):
    wins: list[float]
    """For each deal, the share of its plays that the level won."""
    leads: list[float]
    """For each deal, that share less the average opponent's."""
    lengths: list[int]


def play_rounds(contest: Contest) -> Results:
    results = Results([0.0] * contest.deals, [0.0] * contest.deals, [])
    for family in FAMILIES:
        for table in play_out(contest.first_rounds(family)):
            seed, players = table.state.setup.seed, len(table.levels)
            winners = table.outcome.winners
            won = table.levels.index(contest.level) in winners
            results.wins[seed] += won / players
            results.leads[seed] += (won - (len(winners) - won) / (players - 1)) / players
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
    for seed in range(400):
        random = Random(seed)
        games = [game.with_options(players=random.randint(2, 4)) for game in GAMES.values()]
        state = deal(random.choice([*games, random_rules(random)]), seed)
        while not state.outcome:
            seen = view(state, state.turn)
            started = time.process_time()
            action = BOTS[level](seen, random)
            if len(state.legal) > 1:
                seconds.append(time.process_time() - started)
            state, _ = apply(state, action)
    return seconds


def report_rounds(levels: Sequence[str], deals: int) -> None:
    contests = [Contest(level, "normal", *table, deals) for level in levels for table in TABLES]
    contests += [Contest(level, "easy", *TABLES[0], deals) for level in levels]
    print_table(
        f"Rounds won, {deals:,} deals from every seat",
        ["table", "level", "against", "won, %", "actions: mean", "99th percentile", "most"],
        (
            [contest.name, contest.level, contest.against, percent(found.wins),
             round(fmean(found.lengths)), percentile(found.lengths, 0.99), max(found.lengths)]
            for contest, found in zip(contests, map_on_cores(play_rounds, contests), strict=True)
        ),
    )  # fmt: skip


def report_matches(levels: Sequence[str], deals: int) -> None:
    contests = [Contest(level, "normal", "race", 2, deals // 10) for level in levels]
    print_table(
        f"Two-player Race matches to 100 against Normal, {deals // 10:,} seeds from both seats",
        ["level", "won, %"],
        zip(levels, map(percent, map_on_cores(play_matches, contests)), strict=True),
    )


def report_ladder(levels: Sequence[str], deals: int) -> None:
    steps = [(upper, lower) for lower, upper in pairwise(BOTS) if upper in levels]
    rows = [
        [Contest(*step, game, players, deals // 10) for step in steps]
        for game, players in [*product(GAMES, (2, 3, 4)), (HOUSE_RULES, 0)]
    ]
    results = map_on_cores(play_rounds, [contest for row in rows for contest in row])
    print_table(
        f"Rounds won less the average opponent's, in points of %, {deals // 10:,} deals",
        ["table", *(f"{upper} over {lower}" for upper, lower in steps)],
        ([row[0].name, *(percent(next(results).leads, "+") for _ in row)] for row in rows),
    )


def report_speed(levels: Sequence[str], deals: int) -> None:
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
    parser.add_argument("--level", choices=["hard", "expert"], action="append", help="default: all")
    parser.add_argument("--deals", type=int, default=20_000, help="other parts scale with it")
    arguments = parser.parse_args()
    for part in arguments.part or PARTS:
        report, levels = PARTS[part]
        report(arguments.level or levels, arguments.deals)


if __name__ == "__main__":
    main()
