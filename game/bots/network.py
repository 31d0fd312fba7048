"""A plain multilayer network, and the files that Expert's networks are kept in."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine import Rules
from ..resources import ASSETS

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]

WEIGHTS = ASSETS / "expert"
FAMILIES = ("plain", "action", "colors", "race", "party", "prsi", "sequences")
"""Games that play so differently that each has networks of its own."""


def family_of(rules: Rules) -> str:
    effects = rules.card_effects.values()
    may_bluff = rules.strict_draw_four == "challenge" and rules.applies("strict_draw_four")
    if may_bluff or "swap" in effects or "rotate" in effects:
        return "party"
    if rules.several == "sequences":
        return "sequences"
    if rules.draw == "by_choice" or (rules.answer_skips and "skip" in effects):
        return "prsi"
    if rules.draw == "any":
        return "race"
    if rules.deck == "colors":
        return "colors"
    return "action" if rules.card_effects or rules.has_runs or rules.top_level > 1 else "plain"


class Network(NamedTuple):
    """Turns each row of features into one number."""

    layers: list[Floats]
    """Each is a matrix of weights, with the biases as its last row."""

    def activations(self, rows: Floats) -> list[Floats]:
        """The input and then every layer's output, which training needs."""
        outputs = [rows]
        for layer in self.layers:
            output = outputs[-1] @ layer[:-1]
            output += layer[-1]
            if layer is not self.layers[-1]:
                np.maximum(output, 0, out=output)
            outputs.append(output)
        return outputs

    def __call__(self, rows: Floats) -> Floats:
        return self.activations(rows)[-1][:, 0]

    def save(self, path: Path) -> None:
        np.savez(path, *(layer.astype(np.float16) for layer in self.layers))

    @classmethod
    def load(cls, path: Path) -> Network:
        with np.load(path, allow_pickle=False) as arrays:
            return cls([arrays[name].astype(np.float32) for name in arrays.files])


@cache
def trained(family: str, role: str) -> Network:
    """A family's `policy`, which ranks actions, or its `judge`, which gives the odds of a win."""
    return Network.load(WEIGHTS / f"{family}-{role}.npz")


def logistic(log_odds: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(log_odds / 2)).astype(np.float32)
