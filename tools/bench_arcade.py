"""Measures the arcade's balance with simulated players: `python -m tools.bench_arcade`."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, cycle, product
from math import exp, log
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from game.engine import Rules, View
from game.engine.chain_moves import chain_table
from game.engine.chains.charms import CHARMS
from game.engine.chains.parts import HOST, PLAYER, Progress
from game.engine.chains.table import ChainTable, HeldCharm
from game.engine.chains.twists import TWISTS
from game.play.modes.arcade.attempt import Start, begin
from game.play.modes.arcade.course import TABLES
from game.play.modes.arcade.hosts import HOSTS
from game.play.modes.arcade.starts import KITS, TIERS, KitName

from .arcade import players
from .arcade.runs import Run, Shopper, play_run, play_table
from .arcade.shoppers import BY_RANKING, PLANS, RANKING, at_random, in_firing_order
from .training.figures import print_table
from .training.workers import map_on_cores

_BARE_TARGET = 600
_OUT_OF_REACH = 10**15
SHOPPERS: dict[str, Shopper] = {"at random": at_random, "by ranking": BY_RANKING, **PLANS}


class Batch(NamedTuple):
    player: players.Player
    shopper: str
    runs: int
    early: str = ""
    """A charm that is bought at the first stall."""
    tier: int = 0
    kit: KitName = "pockets"


def play_batch(batch: Batch) -> list[Run]:
    """Buying "for a plan" takes each in turn."""
    starts = (begin(Start(seed, batch.tier, batch.kit)) for seed in range(batch.runs))
    names = [batch.shopper] if batch.shopper in SHOPPERS else [*PLANS]
    shoppers = cycle(SHOPPERS[name] for name in names)
    return [play_run(start, batch.player, next(shoppers), early=batch.early) for start in starts]


def share(facts: Sequence[object]) -> str:
    return f"{100 * fmean(map(bool, facts)):.1f}" if facts else "-"


def cleared(runs: list[Run]) -> str:
    return share([run.end.cleared for run in runs])


def _is_won(table: View) -> bool:
    return bool(table.outcome and PLAYER in table.outcome.winners)


def _progress(table: View) -> Progress:
    return chain_table(table)[1]


def _tables(table: ChainTable, player: players.Player, seeds: range) -> list[Progress]:
    rules, hosts = Rules.of_chains(table), [*HOSTS]
    ends = (play_table(rules, seed, hosts[seed % len(hosts)], player) for seed in seeds)
    return [chain_table(end)[1] for end in ends]


def report_tables(runs: int) -> None:
    choices: list[bool] = []

    def watch(seen: View) -> None:
        sets = {frozenset(cards) for cards in players.chains(seen)}
        choices.append(any(not (a <= b or b <= a) for a, b in combinations(sets, 2)))

    first, bare = [], {}
    for seed in range(runs):
        start = begin(Start(seed))
        end = play_table(start.rules, start.deal_seed, start.stop.host, players.enter_alone)
        first.append(chain_table(end)[1].score >= start.stop.target)
        if seed % 4 == 0:  # a run has dozens of turns
            play_run(start, players.looking_ahead, BY_RANKING, watch)
    for player in (players.top_scoring, players.looking_ahead):
        ends = _tables(ChainTable(_BARE_TARGET), player, range(runs))
        bare[player.__name__] = share([end.score >= _BARE_TARGET for end in ends])
    rows = [
        ["turns with two chains, neither part of the other", share(choices)],
        ["first tables won by Enter alone", share(first)],
        *([f"bare tables won at {_BARE_TARGET}, {name}", won] for name, won in bare.items()),
    ]
    print_table("Tables", ["measure", "%"], rows)


def report_clears(runs: int) -> None:
    batches = [
        Batch(players.careless, "at random", runs),
        Batch(players.top_scoring, "at random", runs),
        Batch(players.looking_ahead, "at random", runs),
        Batch(players.looking_ahead, "by ranking", runs),
        Batch(players.looking_ahead, "for a plan", runs),
    ]
    played = dict(zip(batches, map_on_cores(play_batch, batches), strict=True))
    rows = ([b.player.__name__, b.shopper, *_figures(found)] for b, found in played.items())
    columns = "cleared, %", "turns to win", "won in two, %", "growth", "host out, % of losses"
    print_table("Runs, with medians", ["chains", "buying", *columns], rows)
    planned = played[batches[-1]]
    by_table: list[list[View]] = [[] for _ in range(TABLES)]
    for run in planned:
        number = 0
        for table in run.tables:
            by_table[number].append(table)
            number += _is_won(table)
    print_table(
        "Each table of the plans' runs",
        ["table", "won, %", "turns to win"],
        ([n, share([*map(_is_won, ends)]), _turns(ends)] for n, ends in enumerate(by_table, 1)),
    )
    wins = [run.end for run in planned if run.end.cleared]
    held = Counter(one.charm for end in wins for one in end.charms)
    print_table(
        "Charms held at the end of the plans' cleared runs",
        ["charm", "%"],
        ([name, f"{100 * count / len(wins):.0f}"] for name, count in held.most_common(6)),
    )


def _turns(tables: list[View]) -> float:
    return median([_progress(table).turn for table in tables if _is_won(table)] or [0])


def _figures(runs: list[Run]) -> Iterator[object]:
    tables = [*run.tables for run in runs]
    growth = [r.end.won[-1].best_chain / r.end.won[0].best_chain for r in runs if r.end.cleared]
    yield cleared(runs)
    yield _turns(tables)
    yield share([_progress(table).turn <= 2 for table in tables if _is_won(table)])
    yield f"×{median(growth or [0]):.0f}"
    yield share([not table.counts[HOST] for table in tables if not _is_won(table)])


def report_plans(runs: int) -> None:
    batches = [
        Batch(players.looking_ahead, shopper, runs, plan.key)
        for name, plan in PLANS.items()
        for shopper in (name, "by ranking")
    ]
    found = map(cleared, map_on_cores(play_batch, batches))
    print_table(
        "Runs cleared when a plan's key charm comes at the first stall, %",
        ["plan", "key", "for the plan", "by ranking"],
        ([name, plan.key, next(found), next(found)] for name, plan in PLANS.items()),
    )


def _build(charms: Sequence[str], twist: str = "plain") -> ChainTable:
    held = tuple(HeldCharm(name, 3) for name in in_firing_order([*charms]))
    return ChainTable(_OUT_OF_REACH, twist, held, tickets=20)


def _log_score(table: ChainTable, seed: int) -> float:
    return log(50 + _tables(table, players.looking_ahead, range(seed, seed + 1))[0].score)


def charm_worth(job: tuple[str, str, int]) -> float:
    """By how much it multiplies a table's score, beside three others from a pool."""
    charm, pool, tables = job
    gains = []
    for seed in range(tables):
        others = Random(seed).sample([name for name in pool.split() if name != charm], 3)
        gains.append(_log_score(_build([*others, charm]), seed) - _log_score(_build(others), seed))
    return exp(fmean(gains))


def report_charms(runs: int) -> None:
    def pool(charm: str) -> str:
        plans = (plan.wanted.split() for plan in PLANS.values() if charm in plan.wanted.split())
        return " ".join(dict.fromkeys([*next(plans, RANKING[:30]), "ruby", "matchstick"]))

    jobs = [(c, p, runs // 10) for c in CHARMS for p in (" ".join(CHARMS), pool(c))]
    found = map_on_cores(charm_worth, jobs)
    rows = [(next(found), next(found), name) for name in CHARMS]
    print_table(
        "What each charm multiplies a table's score by",
        ["charm", "rarity", "beside any three", "in its plan, or beside good ones"],
        (
            [name, CHARMS[name].rarity, f"{alone:.2f}", f"{planned:.2f}"]
            for alone, planned, name in sorted(rows, reverse=True)
        ),
    )


def twist_cost(job: tuple[str, int]) -> float:
    builds = (Random(seed).sample(RANKING[:40], 4) for seed in range(job[1]))
    return fmean(_log_score(_build(charms, job[0]), seed) for seed, charms in enumerate(builds))


def report_twists(runs: int) -> None:
    plain, *others = map_on_cores(twist_cost, [(name, runs // 3) for name in TWISTS])
    print_table(
        "The score under each twist, and its target, in % of a plain table's",
        ["twist", "score", "target"],
        (
            [name, f"{100 * exp(cost - plain):.0f}", TWISTS[name].target]
            for name, cost in zip([*TWISTS][1:], others, strict=True)
        ),
    )


def report_starts(runs: int) -> None:
    starts = [*product(range(len(TIERS)), [*KITS][:1]), *product([0], [*KITS][1:])]
    batches = [
        Batch(players.looking_ahead, "by ranking", runs // 5, "", *start) for start in starts
    ]
    found = map_on_cores(play_batch, batches)
    rows = ([*start, cleared(next(found))] for start in starts)
    print_table("Runs cleared from each start", ["tier", "kit", "%"], rows)


def report_stalling(runs: int) -> None:
    ways = players.looking_ahead, players.stalling, players.throwing_a_life
    found = map_on_cores(play_batch, [Batch(player, "by ranking", runs // 3) for player in ways])
    print_table(
        "Trying to gain by playing badly",
        ["player", "cleared, %", "mean score"],
        (
            [player.__name__, cleared(played), f"{fmean(run.end.score for run in played):,.0f}"]
            for player, played in zip(ways, found, strict=True)
        ),
    )


PARTS: dict[str, Callable[[int], None]] = {
    "tables": report_tables,
    "clears": report_clears,
    "plans": report_plans,
    "charms": report_charms,
    "twists": report_twists,
    "starts": report_starts,
    "stalling": report_stalling,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, action="append", help="default: all")
    parser.add_argument("--runs", type=int, default=1000)
    arguments = parser.parse_args()
    for part in arguments.part or PARTS:
        PARTS[part](arguments.runs)


if __name__ == "__main__":
    main()
