"""The card backs. Each is the same either way up, so only its top half is drawn."""

from functools import cache

import pygame

from .card_template import WHOLE_CARD, Design, margin, print_card
from .eight import ribbon_eight
from .style import CREAM, GOLD, OLD_GOLD, PALE_GOLD, DeckStyle
from .svg import (
    around,
    box,
    circle,
    fill,
    glow,
    line,
    mirrored,
    place,
    polar,
    polygon,
    sparkle,
    star,
)

_PANEL = box(90, 130, 7)


def card_back(width: int, style: DeckStyle) -> pygame.Surface:
    half = {
        "crimson": _crimson,
        "midnight": _midnight,
        "ivory": _ivory,
        "meadow": _meadow,
        "aurora": _aurora,
        "harlequin": _harlequin,
    }[style.back]
    return print_card(Design(half() + margin(_PANEL, style)), width, style)


def _monogram(ground: str, scale: float) -> str:
    """A gold eight with an engraved line."""
    return place(ribbon_eight(GOLD, 24) + ribbon_eight(ground, 5), scale=scale)


def _border(color: str, ground: str) -> str:
    return (
        fill(WHOLE_CARD + box(80, 120, 2), ground)
        + line(box(84.5, 124.5, 4), color, 1.8)
        + line(box(80, 120, 2), color, 0.8)
    )


@cache
def _crimson() -> str:
    """A rosette on a quilted lattice."""
    wine = "#7C1828"
    cells = [(x, y) for x in range(-80, 81, 20) for y in range(-120, 1, 30)]
    quilt = "".join(f"M{x} {y - 15}l10 15-10 15-10-15Z" for x, y in cells)
    studs = "".join(f"M{x} {y - 3}l2 3-2 3-2-3Z" for x, y in cells)
    petal = "M0-68Q15-54 9-42H-9Q-15-54 0-68Z"
    fan = fill(circle(27), wine) + fill(star(12, 23, 11), GOLD) + line(circle(27), GOLD, 1.2)
    finial = (
        "M0-108Q12-92 0-74Q-12-92 0-108ZM3-73Q8-90 25-88Q20-72 3-73ZM-3-73Q-8-90-25-88Q-20-72-3-73Z"
    )
    return (
        glow(WHOLE_CARD, "#D23A44", "#A02232", 160)
        + fill(quilt, wine, 0.36)
        + fill(studs, GOLD, 0.75)
        + mirrored(place(fan, 80, -120))
        + line(finial, wine, 6)
        + fill(finial, GOLD)
        + fill(circle(69), wine)
        + place(around(fill(petal, OLD_GOLD), 16), scale=0.95, turn=11.25)
        + around(fill(petal, GOLD) + fill("M0-61Q6-53 0-44Q-6-53 0-61Z", wine), 16)
        + fill(circle(47), wine)
        + line(circle(44), GOLD, 1.6)
        + _monogram(wine, 0.34)
        + mirrored(fill(sparkle(7, 29, 0), PALE_GOLD))
        + _border(GOLD, wine)
    )


@cache
def _midnight() -> str:
    """A star chart, with the moon at either end."""
    night = "#16214F"
    crescent = "M-17-8A19 19 0 1 0 17-8A17.5 17.5 0 1 1-17-8Z"
    ticks = "".join(
        polygon([polar(56, a), polar(64, a - 1), polar(64, a + 1)]) for a in range(-90, 91, 6)
    )
    stars = [(-62, -102), (-44, -86), (-64, -66), (-36, -108), (42, -104), (62, -92), (52, -72)]
    dust = [(-70, -84), (-26, -78), (28, -80), (70, -110), (70, -56), (-72, -42), (30, -113)]
    point = fill("M0-76 9-38H-9Z", PALE_GOLD) + fill("M0-76 9-38H0Z", OLD_GOLD)
    sky = (
        line("M-36-108-62-102-44-86-64-66M42-104 62-92 52-72", "#9DB4F0", 0.7)
        + fill("".join(sparkle(6.5, x, y) for x, y in stars), CREAM)
        + fill("".join(circle(1.2, x, y) for x, y in dust), PALE_GOLD)
        + place(fill(crescent, GOLD) + fill(sparkle(8, 0, -5), CREAM), 0, -102)
    )
    return (
        glow(WHOLE_CARD, "#3F5FC0", night, 150)
        + sky
        + line(circle(67) + circle(53), GOLD, 1)
        + fill(ticks, GOLD)
        + place(fill(star(16, 52, 38), "#9DB4F0"), turn=11.25)
        + place(around(point, 4), scale=0.86, turn=45)
        + around(point, 4)
        + fill(circle(40), GOLD)
        + fill(circle(37.5), night)
        + _monogram(night, 0.29)
        + _border(GOLD, night)
    )


@cache
def _ivory() -> str:
    """Art deco fans, and a jade lozenge."""
    jade, paper = "#14665F", "#F4E7C6"
    ribs = "".join("M0 20L{:.1f} {:.1f}".format(*polar(15, a)) for a in (-64, -30, 0, 30, 64))
    shell = (
        fill(circle(20), paper)
        + line("M-20 0A20 20 0 0 1 20 0", jade, 1.6)
        + line(ribs, OLD_GOLD, 0.9)
    )
    shells = "".join(
        place(shell, x + 20 * (row % 2), 20 * row - 120)
        for row in range(6)
        for x in range(-80, 81 - row % 2, 40)
    )
    lozenge = "M0-78 60 0 0 78-60 0Z"
    return (
        fill(WHOLE_CARD, paper)
        + shells
        + fill(box(90, 11), jade)
        + line("M-90-7H90", GOLD, 1)
        + line(lozenge, paper, 10)
        + fill(lozenge, jade)
        + place(line(lozenge, GOLD, 1.8), scale=0.9)
        + _monogram(jade, 0.37)
        + fill(circle(2.6, 0, -54), GOLD)
        + mirrored(fill(sparkle(9, 34, 0) + sparkle(5, 72, 0), PALE_GOLD))
        + _border(jade, paper)
    )


@cache
def _meadow() -> str:
    return fill(WHOLE_CARD, "#3C9A4C") + _monogram("#3C9A4C", 0.4) + _border(GOLD, "#3C9A4C")


@cache
def _aurora() -> str:
    return fill(WHOLE_CARD, "#0A5560") + _monogram("#0A5560", 0.4) + _border(GOLD, "#0A5560")


@cache
def _harlequin() -> str:
    return fill(WHOLE_CARD, "#8A3FA8") + _monogram("#8A3FA8", 0.4) + _border(GOLD, "#8A3FA8")
