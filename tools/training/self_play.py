"""Trains a policy by proximal policy optimization (PPO).

The policy plays, trying actions in proportion to how much it likes them. A second network, the
critic, learns what each action leads to. Actions that turn out better than the critic expected
of the position become likelier.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from game.bots.features import WAIT, features
from game.bots.network import Floats, Ints, Network
from game.bots.tactics import choices
from game.engine import DRAW, Action, State

from .arena import Table, play_out, positions_to_move
from .curriculum import deals, reward
from .descent import Optimizer, random_network

HIDDEN = (192, 64)
OPPONENTS = {"normal": 0.55, "expert": 0.3, "easy": 0.15}
"""Hard is left out, so that the benchmark has an opponent that Expert has never met."""
DECISIONS_PER_UPDATE = 8192
PASSES = 2
STEPS_PER_PASS = 8
POLICY_RATE = 2e-3
CRITIC_RATE = 1.5e-3
TRACE = 0.5
"""How far an action is judged by what really followed (1) or by the critic's next guess (0)."""
CLIP = 0.2
MAX_RATIO = 3
CURIOSITY = 0.01
"""The reward for keeping several actions in play. It fades with the learning rate."""
DRAWING_COST = 0.025
"""Charged for each draw by choice. Left free, Expert hoards half the deck in Race."""
TIME_COST = 0.0025
"""Charged for every action at the table, under rules that let a round be dragged out."""


class Decision(NamedTuple):
    rows: Floats
    chosen: int
    chance: float
    """With which the policy took the chosen action."""
    position_value: float
    action_value: float
    cost: float
    moment: int
    """How many actions came before it."""


class Lesson(NamedTuple):
    decision: Decision
    result: float


class TrainingTable(Table):
    def __init__(self, state: State, levels: list[str]) -> None:
        super().__init__(state, levels)
        self.decisions: list[list[Decision]] = [[] for _ in levels]

    def lessons(self) -> Iterator[Lesson]:
        """Each decision with its result, worked out backward from the end of the round."""
        rules = self.state.rules
        time_cost = TIME_COST * (rules.recycle and rules.draw != "one")
        for seat, decisions in enumerate(self.decisions):
            result, moment = reward(self.state, seat), len(self.actions)
            for decision in reversed(decisions):
                result -= decision.cost + time_cost * (moment - decision.moment)
                moment = decision.moment
                yield Lesson(decision, result)
                result = decision.position_value + TRACE * (result - decision.action_value)


class Groups:
    """Rows in consecutive groups, one group for each decision."""

    def __init__(self, sizes: list[int]) -> None:
        self.sizes = np.array(sizes)
        self.starts: Ints = np.cumsum(sizes) - sizes

    def sums(self, values: Floats) -> Floats:
        return np.add.reduceat(values, self.starts)

    def spread(self, values: Floats) -> Floats:
        """Each group's value, for each of its rows."""
        return np.repeat(values, self.sizes)

    def softmax(self, scores: Floats) -> Floats:
        weights = np.exp(scores - self.spread(np.maximum.reduceat(scores, self.starts)))
        chances: Floats = weights / self.spread(self.sums(weights))
        return chances

    def sample(self, chances: Floats, random: np.random.Generator) -> Ints:
        """One row from each group."""
        running = np.cumsum(chances, dtype=np.float64)
        before = running[self.starts] - chances[self.starts]
        rows = np.searchsorted(running, before + random.random(len(self.starts)))
        return np.clip(rows, self.starts, self.starts + self.sizes - 1)


class SelfPlay:
    def __init__(self, family: str, seed: int) -> None:
        self._family = family
        self._dealer = Random(seed)
        self._random = np.random.default_rng(seed)
        first = positions_to_move([next(self._tables())])
        width = features(first, [WAIT]).shape[1]
        self.policy = random_network((width, *HIDDEN), self._random)
        self.critic = random_network((width, *HIDDEN), self._random)
        self._policy_steps, self._critic_steps = Optimizer(self.policy), Optimizer(self.critic)
        self._finished = play_out(self._tables(), self._explore, at_once=384)

    def update(self, pace: float) -> None:
        """Play some rounds and learn from them. `pace` falls from 1 toward 0 over the training."""
        lessons: list[Lesson] = []
        while len(lessons) < DECISIONS_PER_UPDATE:
            lessons += next(self._finished).lessons()
        for _ in range(PASSES):
            self._dealer.shuffle(lessons)
            for step in range(STEPS_PER_PASS):
                batch = lessons[step::STEPS_PER_PASS]
                self._teach_critic(batch, pace)
                self._teach_policy(batch, pace)

    def _tables(self) -> Iterator[TrainingTable]:
        for state in deals(self._family, self._dealer):
            levels = self._dealer.choices([*OPPONENTS], [*OPPONENTS.values()]) * state.rules.players
            levels[self._dealer.randrange(len(levels))] = "expert"
            yield TrainingTable(state, levels)

    def _explore(self, tables: list[TrainingTable]) -> list[Action]:
        options = [choices(table.state.legal) for table in tables]
        rows = features(positions_to_move(tables), options)
        groups = Groups([len(some) for some in options])
        chances, values = groups.softmax(self.policy(rows)), self.critic(rows)
        picks = groups.sample(chances, self._random)
        estimates = np.array([chances[picks], groups.sums(chances * values), values[picks]])

        actions = []
        for table, some, start, pick, (chance, before, after) in zip(
            tables, options, groups.starts.tolist(), picks.tolist(), estimates.T.tolist(),
            strict=True,
        ):  # fmt: skip
            action = some[pick - start]
            cost = DRAWING_COST * (action is DRAW and not table.state.debt)
            own_rows = rows[start : start + len(some)]
            decision = Decision(
                own_rows, pick - start, chance, before, after, cost, len(table.actions)
            )
            table.decisions[table.state.turn].append(decision)
            actions.append(action)
        return actions

    def _teach_critic(self, batch: list[Lesson], pace: float) -> None:
        rows = np.array([decision.rows[decision.chosen] for decision, _ in batch])
        results = np.array([result for _, result in batch], np.float32)
        activations = self.critic.activations(rows)
        self._critic_steps.step(activations, activations[-1][:, 0] - results, CRITIC_RATE * pace)

    def _teach_policy(self, batch: list[Lesson], pace: float) -> None:
        groups = Groups([len(decision.rows) for decision, _ in batch])
        picks = groups.starts + np.array([decision.chosen for decision, _ in batch], np.intp)
        gain = np.array([result - decision.position_value for decision, result in batch])
        gain /= gain.std()
        activations = self.policy.activations(np.concatenate([d.rows for d, _ in batch]))
        chances = groups.softmax(activations[-1][:, 0])

        # An action whose chance has already moved far enough the right way is pushed no further.
        ratio = chances[picks] / [decision.chance for decision, _ in batch]
        still_short = np.sign(gain) * (ratio - 1) < CLIP
        push = (gain * np.minimum(ratio, MAX_RATIO) * still_short).astype(np.float32)
        slope = chances * groups.spread(push)
        slope[picks] -= push

        surprise = -np.log(chances + 1e-9)
        entropy = groups.spread(groups.sums(chances * surprise))
        slope -= CURIOSITY * pace * chances * (surprise - entropy)
        self._policy_steps.step(activations, slope, POLICY_RATE * pace)


def train_policy(family: str, updates: int, seed: int) -> tuple[Network, Network]:
    """The trained policy, and its critic."""
    training = SelfPlay(family, seed)
    for update in range(updates):
        training.update(pace=1 - update / updates)
    return training.policy, training.critic
