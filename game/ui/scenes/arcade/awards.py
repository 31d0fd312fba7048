"""Each award in turn, with the sum that made it, on its way to the score."""

from ....play.modes.arcade.charms import CHARMS
from ....play.modes.arcade.scoring import Award
from ....text import number, say
from ....text.phrases import signed
from ...drawing.canvas import SMALL, Canvas, Point
from ...drawing.motion import Pace
from ...drawing.shouts import FIRE, FLIES_AT, GILT, ICE, MINT, Shout
from .parts import charm_words

LINE_HEIGHT = 56
_LINES = 4
_BETWEEN_AWARDS = 0.17
"""So that an award has left its line before another needs it."""


class AwardLines:
    """Gives each award a line and a moment of its own."""

    def __init__(self) -> None:
        self._line, self._wait = 0, 0.0
        """The wait is below zero once the last award's moment has passed."""

    def next_line(self, pace: Pace) -> tuple[int, float]:
        """And the seconds until it is free."""
        gap = pace.wait(_BETWEEN_AWARDS)
        line = 0 if self._wait < -_LINES * gap else self._line
        delay = max(0, self._wait)
        self._line, self._wait = (line + 1) % _LINES, delay + gap
        return line, delay

    def step(self, seconds: float) -> None:
        self._wait -= seconds


def draw_award(
    canvas: Canvas, share: float, award: Award, start: Point, end: Point, pace: Pace
) -> None:
    stays = share < FLIES_AT
    if stays or (award.points and not pace.reduced_motion):
        _shout(award).fly(canvas, share, start, end, pace)
    factors = [number(abs(factor)) for factor in award.factors if factor != 1]
    if stays and award.points and factors[1:]:
        canvas.text(" × ".join(factors), (start[0], start[1] + 25), SMALL, "bold", anchor="center")


def _shout(award: Award) -> Shout:
    points = f" {signed(award.points)}" if award.points else ""
    if award.name == "card":
        return Shout(points.strip(), 38, ICE, 0)
    if award.name in CHARMS:
        return Shout(charm_words(award.name)[0] + points, 26, MINT, 0)
    name = say(f"arcade-feats-{award.name}")
    return Shout(name + points, 28, FIRE if award.points < 0 else GILT, 0)
