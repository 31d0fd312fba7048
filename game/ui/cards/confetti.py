"""The shower of cards that greets a win."""

from random import Random

from ...engine import View
from ..drawing.canvas import Canvas
from ..drawing.motion import Pose
from .images import Face, draw_card

_CARDS = 30
_WIDTH = 62
_TURN = 5
"""Degrees, about a frame's worth. Turning in such steps lets the cards share their images."""
_FLIGHT = 0.52
"""The share of the shower for which each card is in the air."""


class Confetti:
    """Cards thrown up from the bottom corners. Each one's place is a function of the time."""

    def __init__(self, view: View) -> None:
        random = Random(8)
        wilds = filter(view.own_rules.is_wild, view.rules.pack)
        faces = [*(Face.of(card, view.rules, view.own_rules) for card in wilds), None]
        self._throws = [
            (
                faces[n % len(faces)],
                random.uniform(0.2, 1.05),
                random.uniform(0.6, 1),
                random.choice((-1, 1)) * random.uniform(0.8, 1.2),
            )
            for n in range(_CARDS)
        ]

    def draw(self, canvas: Canvas, share: float) -> None:
        bounds = canvas.bounds
        for number, (card, reach, height, spin) in enumerate(self._throws):
            flown = (share - (1 - _FLIGHT) * number / _CARDS) / _FLIGHT
            if 0 < flown < 1:
                across = reach * flown * bounds.width * 0.8
                x = bounds.left + across if number % 2 else bounds.right - across
                y = bounds.bottom + _WIDTH - 4 * flown * (1 - flown) * height * bounds.height
                angle = _TURN * round(spin * 300 * flown / _TURN) % 360
                draw_card(canvas, card, Pose(x, y, _WIDTH, angle))
