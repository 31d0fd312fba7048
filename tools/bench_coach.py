"""Checks the coach's estimates and times its work: `python -m tools.bench_coach`."""

import argparse
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import islice
from random import Random
from statistics import fmean

from game.bots import warm_up
from game.bots.clues import Position
from game.coach import Mistake, Review, best_penalty, daily_seed, hint
from game.coach.guessing import guesses
from game.engine import CALL, Record, State, deal, view

from .training.arena import Table, play_out
from .training.figures import margin, milliseconds, percent, print_table
from .training.house_rules import random_game
from .training.workers import map_on_cores

SOUND_LEVELS = ("normal", "hard", "expert")
BANDS = range(10, 100, 10)
"""In percent. Each takes in five points either side."""
REPLAYS = 200


def some_round(seed: int, own_levels: Sequence[str] = SOUND_LEVELS) -> Record:
    """A round of any game, size or house rules, with random levels in the seats."""
    random = Random(seed)
    rules = random_game(random)
    levels = [random.choice(own_levels), *random.choices(SOUND_LEVELS, k=rules.players - 1)]
    [table] = play_out([Table(deal(rules, seed), levels)])
    return Record(rules, seed, actions=tuple(table.actions))


def timed(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def forecasts(seed: int) -> tuple[dict[int, float], float]:
    """The first chance given in each band, and the result. One a round keeps them independent."""
    record = some_round(seed)
    review = Review(record, 0)
    while not review.chances or review.chances[-1].index < len(record.actions):
        review.work()
    *along_the_way, result = (point.chance for point in review.chances)
    return {10 * round(10 * chance): chance for chance in reversed(along_the_way)}, result


def report_calibration(rounds: int) -> None:
    found = list(map_on_cores(forecasts, range(rounds)))

    def row(band: int) -> list[object]:
        given, results = zip(
            *((some[band], won) for some, won in found if band in some), strict=True
        )
        return [f"{100 * fmean(given):.1f}", percent(results), f"{len(given):,}"]

    title = f"Calibration over {rounds:,} rounds"
    print_table(title, ["chance given, %", "won, %", "rounds"], map(row, BANDS))


def replayed_gains(state: State, mistake: Mistake) -> list[float]:
    """What the better action gains on fresh guesses, when Experts play on to the very end."""
    seen = view(state, state.turn)
    states = list(islice(guesses(Position.of(seen), Random(1)), REPLAYS))
    pairs = [[Table(one, ["expert"] * len(one.hands)) for _ in range(2)] for one in states]
    for played, better in pairs:
        played.apply(mistake.played)
        better.choose(mistake.played if mistake.better is CALL else mistake.better)
    tables = list(play_out(*pair for pair in pairs))
    won = {table: seen.seat in table.outcome.winners for table in tables}
    return [won[better] - won[played] for played, better in pairs]


def checked_mistakes(seed: int) -> list[tuple[float, list[float]]]:
    """For each mistake marked in a round of Easy's, its stated cost and its replays."""
    record = some_round(seed, ["easy"])
    review = Review(record, 0)
    while not review.done:
        review.work()
    states = list(record.states())
    return [(found.cost, replayed_gains(states[found.index], found)) for found in review.mistakes]


def report_mistakes(rounds: int) -> None:
    rounds //= 40
    found = [mistake for some in map_on_cores(checked_mistakes, range(rounds)) for mistake in some]
    replays = [gains for _, gains in found]
    row = [
        len(found),
        f"{100 * fmean(cost for cost, _ in found):.1f}",
        percent([fmean(gains) for gains in replays]),
        sum(fmean(gains) > margin(gains) for gains in replays),
        sum(fmean(gains) < -margin(gains) for gains in replays),
    ]
    print_table(
        f"Mistakes marked in {rounds:,} rounds of Easy's, each replayed {REPLAYS} times",
        ["marked", "mean cost stated", "mean cost replayed", "clearly right", "clearly wrong"],
        [row],
    )


def review_slices(record: Record) -> Iterator[float]:
    review = Review(record, 0)
    while not review.done:
        yield timed(review.work)


def timings(rounds: int) -> dict[str, list[float]]:
    warm_up()
    records = [some_round(seed, ["easy", "normal"]) for seed in range(rounds // 60)]
    turns = [view(s, 0) for record in records for s in record.states() if s.legal and s.turn == 0]
    reviews = [list(review_slices(record)) for record in records]
    days = [date(2027, 1, 1) + timedelta(days) for days in range(rounds // 24)]
    return {
        "hint": [timed(partial(hint, seen)) for seen in turns],
        "review: first result": [slices[0] for slices in reviews],
        "review: one slice": [*slices for slices in reviews],
        "review: in all": [sum(slices) for slices in reviews],
        "best penalty": [timed(partial(best_penalty, seed)) for seed in range(rounds * 5)],
        "daily seed": [timed(partial(daily_seed, day)) for day in days],
    }


def report_speed(rounds: int) -> None:
    [found] = map_on_cores(timings, [rounds])
    print_table(
        "Milliseconds of processor time",
        ["work", "times", "median", "99th percentile", "worst"],
        ([work, f"{len(seconds):,}", *milliseconds(seconds)] for work, seconds in found.items()),
    )


PARTS = {"calibration": report_calibration, "mistakes": report_mistakes, "speed": report_speed}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, action="append", help="default: all")
    parser.add_argument("--rounds", type=int, default=6000, help="other parts scale with it")
    arguments = parser.parse_args()
    for part in arguments.part or PARTS:
        PARTS[part](arguments.rounds)


if __name__ == "__main__":
    main()
