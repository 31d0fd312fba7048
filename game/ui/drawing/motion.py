"""Every duration on screen, in seconds at normal speed, and the curves that motion follows."""

from typing import NamedTuple

from ...play.profile.settings import Settings

MOVE = 0.23
PASS_HANDS = 0.8
RELAYOUT = 0.12
DRAW = 0.28
FLIP = 0.15
SHAKE = 0.36
ROUND_END = 3.0
WAVE = 0.68
"""Over before the next computer moves."""
SHOUT = 1.1
BURST = 0.8
BURIAL = 1.4
POINTS = 1.0
SPIN = 0.7
PULSE = 0.35
MOOD = 1.4
COUNT_UP = 1.5
CONFETTI = 2.6
REPLAY_BEAT = 0.7
OPENING = 0.7
PODIUM = 1.4

# These are about hands and eyes, not about the game's pace, so the speed setting leaves them be.
HAND_OVER = 1.5
SPEECH = 2.8
AWARD = 4.0
HOLD, HOLD_AGAIN = 0.4, 0.22
SCENE_FADE_STEPS = 7
PRESS = 0.1

THINKING_DOT = 0.35
NOTICE = 3.0
NOTICE_PER_LETTER = 0.05

_SPEEDS = {"relaxed": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}


class Pace(NamedTuple):
    factor: float
    reduced_motion: bool

    @classmethod
    def of(cls, settings: Settings) -> Pace:
        return cls(_SPEEDS[settings.speed], settings.reduced_motion)

    def wait(self, seconds: float) -> float:
        return seconds * self.factor

    def travel(self, seconds: float) -> float:
        """The time for something that moves across the screen. Zero means that it doesn't."""
        return 0 if self.reduced_motion else seconds * self.factor


class Pose(NamedTuple):
    """A card's center, width and clockwise angle in degrees."""

    x: float
    y: float
    width: float
    angle: float = 0

    def toward(self, other: Pose, share: float) -> Pose:
        x, y, width, angle = self
        return Pose(
            x + (other.x - x) * share,
            y + (other.y - y) * share,
            width + (other.width - width) * share,
            angle + (other.angle - angle) * share,
        )


def clamp(share: float) -> float:
    return 0.0 if share < 0 else 1.0 if share > 1 else share


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def overshoot(share: float) -> float:
    """Like `ease_out`, but goes a little past its end and comes back."""
    rest = clamp(share) - 1
    return 1 + 2.7 * rest**3 + 1.7 * rest**2
