"""Trains a policy by proximal policy optimization (PPO).

The policy plays, trying actions in proportion to how much it likes them. A second network, the
critic, learns what each action leads to. Actions that turn out better than the critic expected
of the position become likelier.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.bots.features import features
from game.bots.moves import moves
from game.bots.network import Floats, Network
from game.engine import DRAW, State, preview

from .arena import Table, play_out, positions_to_move
from .curriculum import deals
from .descent import Optimizer, random_network
from .groups import Groups
from .rewards import Rewards, rewards_of

HIDDEN = (192, 64)
OPPONENTS = {"normal": 0.7, "expert": 0.22, "easy": 0.08}
"""Hard is left out, so that the benchmark has an opponent that Expert has never met."""
TABLES_AT_ONCE = 384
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
    gain: float
    """How much better the result was than the critic expected of the position."""


class TrainingTable(Table):
    def __init__(self, state: State, levels: list[str], rewards: Rewards) -> None:
        super().__init__(state, levels)
        self.rewards = rewards
        self.decisions: list[list[Decision]] = [[] for _ in levels]

    def lessons(self) -> Iterator[Lesson]:
        """Each decision with its result, worked out backward from the end of the round."""
        time_cost = self.rewards.cost_per_action(self.state.rules)
        for seat, decisions in enumerate(self.decisions):
            result, moment = self.rewards.for_round(self.state, seat), len(self.actions)
            for decision in reversed(decisions):
                result -= decision.cost + time_cost * (moment - decision.moment)
                moment = decision.moment
                yield Lesson(decision, result, result - decision.position_value)
                result = decision.position_value + TRACE * (result - decision.action_value)


class SelfPlay:
    def __init__(self, stage: str, seed: int, start: tuple[Network, Network] | None = None) -> None:
        """`start` is a policy and a critic to go on from."""
        self._stage = stage
        self._dealer = Random(seed)
        self._random = np.random.default_rng(seed)
        [first] = positions_to_move([next(self._tables())])
        sizes = features([first], [[preview(first.view)]]).shape[1], *HIDDEN
        self.policy, self.critic = start or [random_network(sizes, self._random) for _ in range(2)]
        self._policy_steps, self._critic_steps = Optimizer(self.policy), Optimizer(self.critic)
        self._finished = play_out(self._tables(), self._explore, TABLES_AT_ONCE)

    def update(self, pace: float) -> None:
        """Play some rounds and learn from them. `pace` falls from 1 toward 0 over the training."""
        lessons = self._gather()
        for _ in range(PASSES):
            self._dealer.shuffle(lessons)
            for step in range(STEPS_PER_PASS):
                batch = lessons[step::STEPS_PER_PASS]
                self._teach_critic(batch, pace)
                self._teach_policy(batch, pace)

    def _gather(self) -> list[Lesson]:
        """Lessons from fresh rounds, with the gains at each sort of table brought to one scale.

        A move matters less among eight players or in a long Countdown, and would be drowned out.
        """
        by_sort: defaultdict[object, list[Lesson]] = defaultdict(list)
        while sum(map(len, by_sort.values())) < DECISIONS_PER_UPDATE:
            table = next(self._finished)
            rules = table.state.rules
            sort = min(rules.players // 2, 3), rules.top_level > 1, rules.counts_points
            by_sort[sort] += table.lessons()
        lessons = []
        for some in filter(None, by_sort.values()):
            scale = sqrt(fmean([lesson.gain**2 for lesson in some])) + 0.01
            lessons += [Lesson(decision, result, gain / scale) for decision, result, gain in some]
        return lessons

    def _tables(self) -> Iterator[TrainingTable]:
        for state in deals(self._stage, self._dealer):
            players = state.rules.players
            levels = self._dealer.choices([*OPPONENTS], [*OPPONENTS.values()]) * players
            # Only the experts' turns teach anything, so they take half of a large table.
            for seat in self._dealer.sample(range(players), players // 2):
                levels[seat] = "expert"
            yield TrainingTable(state, levels, rewards_of(self._stage, state.rules))

    def _explore(self, tables: list[TrainingTable]) -> None:
        positions = positions_to_move(tables)
        options = [moves(position.view) for position in positions]
        rows = features(positions, options)
        groups = Groups([len(some) for some in options])
        chances, values = groups.softmax(self.policy(rows)), self.critic(rows)
        picks = groups.sample(chances, self._random)
        estimates = np.array([chances[picks], groups.sums(chances * values), values[picks]])

        for table, some, start, pick, (chance, before, after) in zip(
            tables, options, groups.starts.tolist(), picks.tolist(), estimates.T.tolist(),
            strict=True,
        ):  # fmt: skip
            move = some[pick - start]
            cost = table.rewards.drawing_cost * (move.actions[0] is DRAW and not table.state.debt)
            own_rows = rows[start : start + len(some)].copy()  # a slice would keep all the rows
            decision = Decision(
                own_rows, pick - start, chance, before, after, cost, len(table.actions)
            )
            table.decisions[table.state.turn].append(decision)
            table.make(move)

    def _teach_critic(self, batch: list[Lesson], pace: float) -> None:
        rows = np.array([decision.rows[decision.chosen] for decision, _, _ in batch])
        results = np.array([lesson.result for lesson in batch], np.float32)
        activations = self.critic.activations(rows)
        self._critic_steps.step(activations, activations[-1][:, 0] - results, CRITIC_RATE * pace)

    def _teach_policy(self, batch: list[Lesson], pace: float) -> None:
        decisions = [lesson.decision for lesson in batch]
        groups = Groups([len(decision.rows) for decision in decisions])
        picks = groups.starts + np.array([decision.chosen for decision in decisions], np.intp)
        gain = np.array([lesson.gain for lesson in batch])
        activations = self.policy.activations(np.concatenate([d.rows for d in decisions]))
        chances = groups.softmax(activations[-1][:, 0])

        # An action whose chance has already moved far enough the right way is pushed no further.
        ratio = chances[picks] / [decision.chance for decision in decisions]
        still_short = np.sign(gain) * (ratio - 1) < CLIP
        push = (gain * np.minimum(ratio, MAX_RATIO) * still_short).astype(np.float32)
        slope = chances * groups.spread(push)
        slope[picks] -= push

        surprise = -np.log(chances + 1e-9)
        entropy = groups.spread(groups.sums(chances * surprise))
        slope -= CURIOSITY * pace * chances * (surprise - entropy)
        self._policy_steps.step(activations, slope, POLICY_RATE * pace)
