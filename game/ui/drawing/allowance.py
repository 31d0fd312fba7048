"""What one frame may spend on new images.

It is counted in turns of a card and not by a clock, so the same input always gives the same frames.
"""

import math

_MOST = 12
"""Beyond this, even a card with nothing to show waits for the next frame."""
_HEAVY = 0.6


class Allowance:
    def __init__(self) -> None:
        self._load = self.spent = 0.0
        self.makeshifts = 0
        """How often this frame has had to make do. Unless never, another frame is needed."""

    def begin(self, load: float) -> None:
        """`load` is its other work: about 1 for a heavy frame, and infinity for a full one."""
        self._load, self.spent, self.makeshifts = load, 0, 0

    def use_up(self) -> None:
        self.spent = _MOST

    @property
    def used_up(self) -> bool:
        return self.spent >= _MOST

    @property
    def full(self) -> bool:
        return self._load == math.inf

    def covers(self, cost: float, pressing: bool) -> bool:
        """Whether to do something that could wait. A heavy frame does only what is `pressing`."""
        return self.spent + cost <= 1 and (not self.full if pressing else self._load < _HEAVY)
