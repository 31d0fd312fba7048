"""Playing tables and whole runs through the engine, with no window."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.habits import narrowed
from game.bots.normal import normal
from game.engine import Rules, State, View, apply, deal, view
from game.engine.chains.parts import HOST, PLAYER
from game.engine.chains.table import ChainTable
from game.play.modes.arcade.attempt import Attempt, AttemptView
from game.play.modes.arcade.errands import Errand, after_errand
from game.play.modes.arcade.hosts import HOSTS
from game.play.modes.arcade.stall import Ware, charm_price
from game.play.player import Character

from .players import Player

Shopper = Callable[[AttemptView, Random], Errand | int]
"""Gives the next errand, or else the table to go to."""
Watcher = Callable[[View], object]


class Run(NamedTuple):
    end: AttemptView
    tables: list[View]
    """Each as it ended."""


def play_table(
    rules: Rules, seed: int, host: Character, player: Player, watch: Watcher = id
) -> State:
    state, random = deal(rules, seed), Random(seed)
    while not state.outcome:
        seen = view(state, state.turn)
        if state.turn == HOST:
            state, _ = apply(state, normal(narrowed(seen, HOSTS[host].habit), random))
            continue
        watch(seen)
        for action in player(seen, random):
            state, _ = apply(state, action)
    return state


def play_run(
    run: Attempt, player: Player, shopper: Shopper, watch: Watcher = id, early: str = ""
) -> Run:
    """An `early` charm is on sale at the first stall, and is bought."""
    random, tables = Random(run.seed), []
    while not run.has_a_result:
        if early and run.wares:
            ware = Ware("charm", early, min(run.tickets, charm_price(early)))
            others = (w for w in run.wares[1:] if w.name != early)
            run, early = after_errand(replace(run, wares=(ware, *others)), Errand("buy")), ""
        elif run.wares:
            step = shopper(run.view, random)
            run = after_errand(run, step) if isinstance(step, Errand) else run.going_to(step)
        else:
            state = play_table(run.rules, run.deal_seed, run.stop.host, player, watch)
            tables.append(view(state, PLAYER)._replace(log=(), pile=state.pile[-1:]))
            run = run.after(tables[-1])
    return Run(run.view, [_in_brief(table) for table in tables])


def _in_brief(table: View) -> View:
    """Rules remember the answers of charms, which can't be sent to another process."""
    return table._replace(rules=Rules(chains=ChainTable(1)))
