"""Trains the judge, which tells the coach a seat's chance of winning at any point of a round."""

from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np

from game.bots.features import features
from game.bots.moves import moves
from game.bots.network import Network, logistic
from game.engine import Action, State, preview

from .arena import Table, play_out, positions_to_move
from .curriculum import deals
from .descent import Optimizer
from .groups import Groups

LEVELS = ("normal", "expert")
"""Each seat is either, so the judge assumes a sound player among equals."""
ROUNDS_PER_UPDATE = 256
STEPS_PER_UPDATE = 8
RATE = 3e-3
TRACE = 0.85
SHARE_OF_POSITIONS = 0.4
"""Neighboring positions are much alike, so it pays to look at fewer and play more rounds."""


class WatchedTable(Table):
    """Keeps some of the positions that one seat passes through."""

    def __init__(self, state: State, random: Random) -> None:
        super().__init__(state, random.choices(LEVELS, k=state.rules.players))
        self.seat = random.randrange(state.rules.players)
        self.seen = [self.snapshot(self.seat)]

    def apply(self, action: Action) -> None:
        super().apply(action)
        if not self.state.outcome and self._random.random() < SHARE_OF_POSITIONS:
            self.seen.append(self.snapshot(self.seat))

    def targets(self, guesses: Iterator[float]) -> list[float]:
        """For each position seen, a blend of the later guesses and the real result."""
        targets = [float(self.seat in self.outcome.winners)]
        for guess in reversed(list(islice(guesses, len(self.seen)))[1:]):
            targets.append(guess + TRACE * (targets[-1] - guess))
        return targets[::-1]


def train_judge(family: str, policy: Network, critic: Network, updates: int, seed: int) -> Network:
    """Start from the policy's critic, which already knows a good position from a bad one."""
    dealer, random = Random(seed), np.random.default_rng(seed)
    judge = Network([layer.copy() for layer in critic.layers])
    steps = Optimizer(judge)

    def move(tables: list[WatchedTable]) -> None:
        positions = positions_to_move(tables)
        options = [moves(position.view) for position in positions]
        groups = Groups([len(some) for some in options])
        picks = groups.sample(groups.softmax(policy(features(positions, options))), random)
        for table, some, pick in zip(tables, options, picks - groups.starts, strict=True):
            table.make(some[pick])

    finished = play_out((WatchedTable(state, dealer) for state in deals(family, dealer)), move)
    for update in range(updates):
        tables = list(islice(finished, ROUNDS_PER_UPDATE))
        positions = [*table.seen for table in tables]
        rows = features(positions, [[preview(position.view)] for position in positions])
        guesses = iter(logistic(judge(rows)).tolist())
        targets = np.concatenate([table.targets(guesses) for table in tables])
        for batch in np.array_split(random.permutation(len(rows)), STEPS_PER_UPDATE):
            activations = judge.activations(rows[batch])
            slope = logistic(activations[-1][:, 0]) - targets[batch]
            steps.step(activations, slope, RATE * (1 - update / updates))
    return judge
