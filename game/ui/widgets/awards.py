"""Announces each achievement for a few seconds, over whatever scene can spare the corner."""

from collections import deque

from pygame import FRect

from ...art import medals
from ...play.profile.achievements import ACHIEVEMENTS
from ...text import say, titled
from ..drawing import motion
from ..drawing.canvas import SMALL, Canvas
from ..drawing.motion import Pace
from ..drawing.theme import GOLD
from ..sound import Sounds
from .base import Widget
from .labels import Drawing

_SLIDE = 0.3


def prize_text(name: str) -> str:
    """What an achievement opens, if anything."""
    prize = ACHIEVEMENTS[name].prize
    if prize is None:
        return ""
    kind, id = prize
    return say(f"achievements-opens-{kind}", prize=id)


class Awards:
    def __init__(self, waiting: deque[str], sounds: Sounds) -> None:
        self._waiting, self._sounds = waiting, sounds
        self.showing: str | None = None
        self._age = 0.0

    def update(self, seconds: float, welcome: bool) -> bool:
        """Whether it looks different. One that isn't `welcome` any longer is cut short."""
        if self.showing:
            self._age += seconds
            if self._age > motion.AWARD or not welcome:
                self.showing = None
            return not self.showing or self._age < _SLIDE + seconds
        if self._waiting and welcome:
            self.showing, self._age = self._waiting.popleft(), 0
            self._sounds.play("achievement")
        return bool(self.showing)

    def widget(self, canvas: Canvas, pace: Pace) -> Widget:
        name = self.showing
        assert name
        (title, how), prize = titled(f"achievements-list-{name}"), prize_text(name)
        rect = FRect(0, 0, 440, 98).move_to(topright=canvas.bounds.topright).move(-20, 12)
        if pace.travel(1):
            rect.x += round(460 * (1 - motion.ease_out(self._age / _SLIDE)))

        def draw(canvas: Canvas) -> None:
            left, room = rect.left + 102, rect.width - 114
            canvas.plate(rect, canvas.theme.panel, 20, GOLD, 3)
            canvas.put(
                canvas.art(medals.medal, name, canvas.px(84)), (rect.left + 54, rect.centery)
            )
            top = rect.top + (26 if prize else 36)
            canvas.text(title, (left, top), 25, "serif", width=room)
            canvas.text(how, (left, top + 27), SMALL, "regular", canvas.theme.quiet, width=room)
            canvas.text(prize, (left, top + 51), SMALL, "semibold", GOLD, width=room)

        spoken = f"{say('achievements-earned', name=title)}. {how} {prize}"
        return Drawing("award", rect, spoken, draw=draw, live=True)
