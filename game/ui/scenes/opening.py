"""A scene that opens with an animation, which any key skips."""

from ..drawing.motion import clamp
from .base import Scene


class OpeningScene(Scene):
    opening_seconds = 0.0
    """At the speed that the player has chosen."""
    age = 0.0

    def share(self, start: float = 0, end: float = 1) -> float:
        """How far along a part of the opening is, given where in the whole it starts and ends."""
        whole = self.age / self.opening_seconds if self.opening_seconds else 1
        return clamp((whole - start) / (end - start))

    def update(self, seconds: float) -> bool:
        moving = self.age < self.opening_seconds
        self.age += seconds
        return moving

    def skip_animation(self) -> bool:
        running = self.age < self.opening_seconds
        self.settle()
        return running

    def settle(self) -> None:
        self.opening_seconds = 0
