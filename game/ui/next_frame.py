"""Whether a frame is due, and how much it already has to do."""

import math
from collections.abc import Callable

from . import motion

_HEAVY_REPAINT = 0.24
"""Repainting this share of the screen leaves a frame no time for what can wait."""


class NextFrame:
    def __init__(self) -> None:
        self.changed = False
        self.relisted = False
        """Whether the scene has listed its widgets anew, which is most of a frame's work."""
        self._moving = self._held_back = False
        self._fade_steps = 0

    @property
    def due(self) -> bool:
        return (self.changed or self._moving) and not self._held_back

    def fade_in(self, fading: bool) -> None:
        self._fade_steps = motion.SCENE_FADE_STEPS if fading else 0

    def hurry(self) -> None:
        """The player has done something, and the answer must not wait."""
        self._held_back = False

    def step(self, update_scene: Callable[[], bool]) -> None:
        """Run one step of the scene, which says whether anything is moving."""
        asked_for = self.relisted
        self._moving = update_scene() or self._fade_steps > 0
        self._fade_steps = max(0, self._fade_steps - 1)
        self.changed |= self._moving
        # A computer's move shifts no card until the next step, so one frame can serve for both.
        self._held_back = self.relisted and not (asked_for or self._moving)

    @property
    def opacity(self) -> float:
        """Each frame closes its share of the gap that is left between the old scene and the new."""
        return 1 / (1 + 0.6 * self._fade_steps)

    def load(self, last_repainted: float) -> float:
        """As `Allowance` counts it. A frame will probably repaint as much as the last one did."""
        if self.relisted:
            return math.inf
        return last_repainted / _HEAVY_REPAINT

    def drawn(self, finished: bool) -> None:
        self.changed, self.relisted = not finished, False
