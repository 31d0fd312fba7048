"""Rebuilds Expert's networks from nothing: `python -m tools.train_expert`.

One policy first learns every game at once. Each family then trains a copy of it further, and a
judge. The families of the loud rules start from a family that is like them.
A stage starts from the files of the one before, so the stages can be run one at a time.
"""

import argparse
import time
from functools import partial
from pathlib import Path

from game.bots.network import FAMILIES, WEIGHTS, Network

from .training.curriculum import GENERAL
from .training.judging import train_judge
from .training.self_play import SelfPlay
from .training.workers import map_on_cores

SEED = 8
POLICY_UPDATES = {GENERAL: 360, "plain": 700, "action": 260, "colors": 420, "race": 200}
POLICY_UPDATES |= {"party": 200, "prsi": 100, "sequences": 140}
JUDGE_UPDATES = {"plain": 120, "action": 80, "colors": 100, "race": 50}
JUDGE_UPDATES |= {"party": 60, "prsi": 50, "sequences": 50}
PARENTS = {"party": "colors", "prsi": "action", "sequences": "action"}
UPDATES_PER_CHECKPOINT = 20
ROLES = ("policy", "critic")


def train(stage: str, out: Path, checkpoints: Path, scale: float) -> str:
    started = time.process_time()
    training = _train_policy(stage, out, checkpoints, max(1, round(scale * POLICY_UPDATES[stage])))
    if stage != GENERAL:
        training.policy.save(out / f"{stage}-policy.npz")
        updates = max(1, round(scale * JUDGE_UPDATES[stage]))
        judge = train_judge(stage, training.policy, training.critic, updates, SEED + 2)
        judge.save(out / f"{stage}-judge.npz")
    return f"{stage}: {(time.process_time() - started) / 60:.1f} minutes of one core"


def _train_policy(stage: str, out: Path, checkpoints: Path, updates: int) -> SelfPlay:
    if stage == GENERAL:
        training = SelfPlay(stage, SEED)
    elif stage in PARENTS:
        policy, judge = (
            Network.load(out / f"{PARENTS[stage]}-{n}.npz") for n in ("policy", "judge")
        )
        # Near even odds, a chance is a half and a quarter of the log odds.
        judge.layers[-1] /= 4
        judge.layers[-1][-1] += 0.5
        training = SelfPlay(stage, SEED + 1, (policy, judge))
    else:
        policy, critic = (Network.load(checkpoints / f"{GENERAL}-{role}.npz") for role in ROLES)
        training = SelfPlay(stage, SEED + 1, (policy, critic))
    for update in range(1, updates + 1):
        left = 1 - (update - 1) / updates
        # The general stage is only a start, so it doesn't slow down to a stop.
        training.update(pace=max(left, 0.5) if stage == GENERAL else 0.7 * left)
        if update % UPDATES_PER_CHECKPOINT == 0 or update == updates:
            for role, network in zip(ROLES, (training.policy, training.critic), strict=True):
                network.save(checkpoints / f"{stage}-{role}.npz")
            print(f"{stage}: update {update} of {updates}", flush=True)
    return training


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stage", choices=POLICY_UPDATES, action="append", help="default: all")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder for the networks")
    parser.add_argument("--checkpoints", type=Path, default=Path("build/expert"), help="a folder")
    parser.add_argument("--scale", type=float, default=1, help="0.1 trains for a tenth as long")
    arguments = parser.parse_args()
    for folder in (arguments.out, arguments.checkpoints):
        folder.mkdir(parents=True, exist_ok=True)
    job = partial(
        train, out=arguments.out, checkpoints=arguments.checkpoints, scale=arguments.scale
    )
    for together in ([GENERAL], [one for one in FAMILIES if one not in PARENTS], [*PARENTS]):
        stages = [stage for stage in together if stage in (arguments.stage or POLICY_UPDATES)]
        for report in map_on_cores(job, stages):
            print(report, flush=True)


if __name__ == "__main__":
    main()
