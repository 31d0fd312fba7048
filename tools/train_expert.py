"""Rebuilds Expert's networks from nothing: `python -m tools.train_expert`."""

import argparse
import gc
import time
from functools import partial
from pathlib import Path

from game.bots.network import FAMILIES, WEIGHTS

from .training.judging import train_judge
from .training.self_play import train_policy
from .training.workers import map_on_cores

SEED = 8
UPDATES = {"french": (1100, 350), "race": (350, 200), "colors": (700, 300)}
"""For each family's policy, and for its judge."""


def train(family: str, folder: Path, scale: float) -> str:
    started = time.process_time()
    gc.set_threshold(200_000)  # play makes millions of tuples and no cycles
    policy_updates, judge_updates = (max(1, round(scale * count)) for count in UPDATES[family])
    policy, critic = train_policy(family, policy_updates, SEED)
    policy.save(folder / f"{family}-policy.npz")
    judge = train_judge(family, policy, critic, judge_updates, SEED + 1)
    judge.save(folder / f"{family}-judge.npz")
    return f"{family}: {(time.process_time() - started) / 60:.1f} minutes of one core"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--family", choices=FAMILIES, action="append", help="default: all")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder to write to")
    parser.add_argument("--scale", type=float, default=1, help="0.1 trains for a tenth as long")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    job = partial(train, folder=arguments.out, scale=arguments.scale)
    for report in map_on_cores(job, arguments.family or FAMILIES):
        print(report, flush=True)


if __name__ == "__main__":
    main()
