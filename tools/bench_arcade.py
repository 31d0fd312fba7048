"""Plays whole arcade runs with computers in the player's seat, to check the balance.

python -m tools.bench_arcade [--runs 2000] [--part clears|tables|charms|stalling|tiers]
"""

import argparse
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec.structs import replace

from game.bots import BOTS, Bot
from game.bots.normal import normal
from game.engine import CALL, PASS, Action, Phase, View, apply, deal, view
from game.play.modes.arcade.attempt import Attempt
from game.play.modes.arcade.charms import CHARMS, LOCKED, MOST_CHARMS, Charm
from game.play.modes.arcade.course import TABLES, TOP_TIER
from game.play.modes.plan import arcade_plan
from game.play.table.computers import computers_choice

_POOR_ROUND = 1_000
"""Times the table's worth: a win below this is thrown away for a new deal, given a spare life."""


def stalling(seen: View, random: Random) -> Action:
    """Plays like Normal, but hoards what it draws for a long streak until the rival is close."""
    safe = min(count for seat, count in enumerate(seen.counts) if seat != seen.seat) > 3
    if safe and PASS in seen.legal and seen.phase is Phase.DRAWN:
        return PASS
    wilds = [action for action in seen.legal if action.suit]
    action = normal(seen, random)
    if safe and action.suit:  # it names its shortest suit, to have to draw again
        return min(wilds, key=lambda wild: sum(card.suit is wild.suit for card in seen.hand))
    return action


PLAYERS: dict[str, Bot] = {**BOTS, "stalling": stalling, "throwing": normal}


def using_what_is_shown(seen: View) -> View:
    """The computers ignore a spied hand, but a person would leave it nothing to play."""
    rival = (seen.seat + seen.direction) % seen.rules.players
    if not (seen.exposed and seen.exposed[rival]) or CALL in seen.legal:
        return seen

    def blocks(action: Action) -> bool:
        suit, rank = (
            action.suit_after,
            action.card.rank if action.card and not action.suit else None,
        )
        fits = seen.seat_rules[rival].fits
        return suit is not None and not any(fits(card, suit, rank) for card in seen.exposed[rival])

    return seen._replace(legal=tuple(filter(blocks, seen.legal)) or seen.legal)


class Round(NamedTuple):
    twist: str
    table: int
    won: bool
    points: int
    on_target: bool
    actions: int


def play_round(attempt: Attempt, player: str) -> tuple[Attempt, Round]:
    plan, random, actions = arcade_plan(attempt), Random(attempt.deal_seed), 0
    state = deal(plan.rules, plan.seed)
    while not state.outcome:
        if state.turn == 0:
            action = PLAYERS[player](using_what_is_shown(view(state, 0)), random)
        else:
            action = computers_choice(plan, state, actions)
        state, actions = apply(state, action)[0], actions + 1
    after = attempt.after(view(state, 0))
    won = after.lives == attempt.lives
    points = after.points[-1] if won else 0
    if (
        player == "throwing"
        and won
        and attempt.lives > 1
        and points < _POOR_ROUND * attempt.view.worth
    ):
        after, won, points = replace(attempt, lives=attempt.lives - 1), False, 0
    on_target = bool(after.view.second_offer)
    return after, Round(
        attempt.stop.twist.name, len(attempt.points) + 1, won, points, on_target, actions
    )


def play_run(player: str, seed: int, tier: int = 0) -> tuple[Attempt, list[Round]]:
    """It takes any of the charms on offer, and keeps its first five."""
    attempt, rounds, random = Attempt(seed, tier, unlocked=LOCKED), [], Random(seed)
    while not attempt.view.over:
        attempt, played = play_round(attempt, player)
        rounds.append(played)
        offer = attempt.view.offer if len(attempt.charms) < MOST_CHARMS else ()
        attempt = attempt.choosing(random.choice(offer) if offer else None)
    return attempt, rounds


def _each[Result](job: Callable[[int], Result], count: int) -> list[Result]:
    with ProcessPoolExecutor() as pool:
        return [*pool.map(job, range(count), chunksize=25)]


def _mean(values: Iterable[float], scale: float = 1, digits: int = 1) -> str:
    """With its standard error."""
    numbers = [value * scale for value in values]
    return f"{fmean(numbers):.{digits}f} ±{stdev(numbers) / len(numbers) ** 0.5:.{digits}f}"


def _report(name: str, runs: Sequence[tuple[Attempt, list[Round]]]) -> None:
    rounds = [played for _, some in runs for played in some]
    cleared = [some for attempt, some in runs if attempt.view.cleared]
    length = fmean(sum(played.actions for played in some) for some in cleared) if cleared else 0
    per_win = [played.points / played.table for played in rounds if played.won]
    print(
        f"{name:10} clears {_mean((attempt.view.cleared for attempt, _ in runs), 100)}%,"
        f" scores {_mean((attempt.view.score for attempt, _ in runs), digits=0)},"
        f" {_mean(per_win, digits=0)} a won round at worth 1, {length:.0f} actions to clear"
    )


def clears(runs: int, players: Sequence[str] = ("easy", "normal", "hard", "expert")) -> None:
    for player in players:
        _report(player, _each(partial(play_run, player), runs))


def tiers(runs: int) -> None:
    for tier in range(TOP_TIER + 1):
        _report(f"tier {tier}", _each(partial(play_run, "expert", tier=tier), runs))


def tables(runs: int) -> None:
    """Normal's share of rounds won, by table and by twist."""
    groups: dict[str, list[Round]] = defaultdict(list)
    for _, rounds in _each(partial(play_run, "normal"), runs):
        for played in rounds:
            groups[f"table {played.table}"].append(played)
            groups[f"twist {played.twist}"].append(played)
    for name, rounds in sorted(groups.items()):
        actions = fmean(played.actions for played in rounds)
        wins, on_target = (r.won for r in rounds), fmean(r.on_target for r in rounds if r.won)
        print(
            f"{name:18} wins {_mean(wins, 100)}%, {on_target:.0%} on target, {actions:.0f} actions"
        )


def _with_and_without(seed: int) -> dict[Charm | None, Round]:
    """One deal at a middle table, with two charms held, and each other charm as a third."""
    random = Random(seed)
    held = tuple(random.sample(CHARMS, 2))
    attempt = Attempt(seed, charms=held, points=(0,) * random.randrange(1, TABLES - 2))
    thirds: list[Charm | None] = [None, *(charm for charm in CHARMS if charm not in held)]
    return {
        third: play_round(replace(attempt, charms=(*held, third) if third else held), "normal")[1]
        for third in thirds
    }


def charms(runs: int) -> None:
    deals = _each(_with_and_without, runs)
    usual = fmean(deal[None].points for deal in deals)
    for charm in CHARMS:
        pairs = [(deal[charm], deal[None]) for deal in deals if charm in deal]
        wins = _mean((held.won - plain.won for held, plain in pairs), 100)
        points = _mean((held.points - plain.points for held, plain in pairs), 100 / usual, 0)
        print(f"{charm:14} rounds won {wins:>10} points in 100, score {points:>7}%")


PARTS: dict[str, Callable[[int], None]] = {
    "clears": clears,
    "tables": tables,
    "charms": charms,
    "stalling": partial(clears, players=("normal", "stalling", "throwing")),
    "tiers": tiers,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--part", choices=PARTS, action="append")
    arguments = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for part in arguments.part or PARTS:
        print(f"\n{part}")
        PARTS[part](arguments.runs)


if __name__ == "__main__":
    main()
