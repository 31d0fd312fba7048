"""Sums, chances and samples over the rows that belong to each decision."""

import numpy as np

from game.bots.network import Floats, Ints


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
