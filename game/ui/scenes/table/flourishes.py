"""The table's larger animations. Each is a function of how far along it is."""

import math

from pygame import FRect

from .... import art
from ....engine import Suit
from ...cards.images import draw_card
from ...drawing.canvas import Canvas, Point
from ...drawing.motion import Pace, Pose, clamp, overshoot
from ...drawing.shouts import Shout
from ...drawing.theme import CREAM, GOLD, faded, mix, rgba
from .stage import Spot

_SPOKES = 12
_MOST_BURYING = 14


def draw_wave(canvas: Canvas, progress: float, suit: Suit, at: Point) -> None:
    """Rings of the named suit, rolling out from the pile."""
    ink = rgba(art.suit_color(suit, canvas.style))
    color = mix(ink, CREAM, 0.3 if max(ink[:3]) > 100 else 0.9)  # black would turn to mud
    for ring, size in enumerate((48, 32)):
        share = clamp(progress * 1.2 - ring * 0.2)
        reach, alpha = 70 + 520 * (1 - (1 - share) ** 2), min(1, 2.2 * (1 - share))
        for spoke in range(_SPOKES if 0 < share < 1 else 0):
            around = math.tau * (spoke + ring / 2) / _SPOKES
            x, y = reach * math.cos(around), reach * math.sin(around) * 0.5
            canvas.suit(suit, (at[0] + x, at[1] + y), size, color, alpha)


def draw_burial(canvas: Canvas, progress: float, spot: Spot, count: int) -> None:
    """Cards rain down and heap up to the victim's eyes, and then sink into their hand."""
    count, width = min(count + 4, _MOST_BURYING), spot.card_width + 20
    for number in range(count):
        fallen = clamp((progress - 0.4 * number / count) / 0.2)
        sunk = clamp((progress - 0.82) / 0.18) ** 2
        level = number / count
        x = spot.fan[0] + math.sin(number * 2.4) * width * (1.35 - level) * (1 - sunk)
        rest = spot.fan[1] - level * width * 1.25 * (1 - sunk)
        y = rest - (1 - fallen**2) * 340
        if fallen and sunk < 0.9:
            draw_card(canvas, None, Pose(x, y, width, 14 * (number * 5 % 7 - 3)))


def draw_skip(canvas: Canvas, progress: float, at: Point, way: int) -> None:
    """The turn leaps over its victim's head, as a trail of arrows."""
    for trail in range(5):
        share = progress * 1.5 - 0.09 * trail
        if 0 < share < 1:
            around = math.pi * share
            x, y = at[0] - way * 150 * math.cos(around), at[1] + 30 - 130 * math.sin(around)
            angle = 10 * round((math.degrees(around) - 90) / 10)
            size, color = 64 - 8 * trail, faded(CREAM, 255 - 40 * trail)
            canvas.icon("right", (x, y), size, color, angle if way > 0 else 180 - angle)


def draw_floating(canvas: Canvas, progress: float, shout: Shout, at: Point, pace: Pace) -> None:
    if pace.reduced_motion:
        shout.draw(canvas, at)
        return
    x, y = at[0] + 14 * math.sin(progress * 9), at[1] - 190 * progress
    shout.draw(canvas, (x, y), min(overshoot(progress * 12), 10 * (1 - progress)))


def draw_own_win(canvas: Canvas, progress: float, text: str, at: Point, pace: Pace) -> None:
    """In large letters, where the hand was."""
    size = min(96, 96 * 780 / canvas.measure(text, 96, "black"))
    zoom = 1 if pace.reduced_motion else 0.4 + 0.6 * overshoot(progress * 14)
    Shout(text, size, angle=-3).draw(canvas, at, zoom)


def draw_verdict(canvas: Canvas, progress: float, text: str, at: Point, pace: Pace) -> None:
    landed = 1 if pace.reduced_motion else overshoot(progress * 10)
    size = round(8 * (0.6 + 0.4 * landed)) / 8  # few sizes, so they are all cached
    width = min(canvas.measure(text, 46, "serif"), 760)
    banner = FRect(0, 0, (width + 80) * size, 78 * size).move_to(center=at)
    canvas.plate(banner, canvas.theme.panel, 26, GOLD, 4)
    canvas.text(text, at, 46, "serif", GOLD, "center", width + 10, size)
