"""Checked random moves a second, beside two other engines if they are installed."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from game.engine import GAMES, Rules, apply, deal, legal_actions

Round = Callable[[Random], int]
"""Plays one whole round, the deal included, and says how many moves it took."""


def _ours(rules: Rules, random: Random) -> int:
    state, moves = deal(rules, random.getrandbits(32)), 0
    while not state.outcome:
        state, _ = apply(state, random.choice(legal_actions(state)))
        moves += 1
    return moves


def _rlcard() -> Round:
    from rlcard.games.uno.game import UnoGame

    game = UnoGame()

    def play(random: Random) -> int:
        (seen, _), moves = game.init_game(), 0
        while not game.is_over():
            seen, _ = game.step(random.choice(seen["legal_actions"]))
            moves += 1
        return moves

    return play


def _open_spiel() -> Round:
    import pyspiel

    game = pyspiel.load_game("crazy_eights")

    def play(random: Random) -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
            moves += 1  # its deals and draws are actions too, and count here
        return moves

    return play


def _rate(play: Round) -> float:
    random, moves, began = Random(1), 0, time.process_time()
    while moves < 100_000:
        moves += play(random)
    return moves / (time.process_time() - began)


def engine(folder: Path) -> Iterator[str]:
    engines: dict[str, Round] = {name: partial(_ours, rules) for name, rules in GAMES.items()}
    for name, load in (("RLCard uno", _rlcard), ("OpenSpiel crazy_eights", _open_spiel)):
        with suppress(ImportError):
            engines[name] = load()
    # Turn about, so that a slow spell on the machine falls on all alike.
    turns = [{name: _rate(play) for name, play in engines.items()} for _ in range(5)]
    rates = {name: max(turn[name] for turn in turns) for name in engines}
    for name, rate in rates.items():
        ratio = f", {rate / rates['RLCard uno']:.2f} times RLCard" if "RLCard uno" in rates else ""
        yield f"{name}: {rate:,.0f} moves a second{ratio}"
