"""The card backs. Each is the same either way up, so only its top half is drawn."""

import math
from functools import cache

import pygame

from .card_template import WHOLE_CARD, Design, margin, print_card
from .eight import ribbon_eight
from .style import CREAM, GOLD, OLD_GOLD, PALE_GOLD, DeckStyle, lighter
from .svg import (
    around,
    box,
    circle,
    fill,
    glow,
    line,
    mirrored,
    outlined,
    painted,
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


def _flower(petals: int, color: str, eye: str, edge: str) -> str:
    """About 20 units across."""
    half = 180 / petals

    def head(reach: float, spread: float) -> str:
        # One path for all the petals, since outlining each of them is slow.
        curves = (
            "C{:.1f} {:.1f} {:.1f} {:.1f} 0 0".format(
                *polar(reach, 2 * half * petal - spread), *polar(reach, 2 * half * petal + spread)
            )
            for petal in range(petals)
        )
        return f'<path d="M0 0{"".join(curves)}Z"/>'

    spread = 1.22 * half
    reach = 14 / math.cos(math.radians(spread))
    return (
        painted(head(reach * 1.1, spread + 3), edge)
        + painted(head(reach, spread), color)
        + fill(circle(2.9), eye)
    )


@cache
def _meadow() -> str:
    """A wreath of daisies among wild flowers, with a butterfly at either end."""
    moss, fresh, coral = "#17502F", "#B4DC78", "#FF8A70"
    daisy, poppy = _flower(10, CREAM, GOLD, moss), _flower(5, coral, PALE_GOLD, "#B83C38")
    cornflower = _flower(6, "#A8D4FF", CREAM, "#34508C")
    leaf = fill("M0 0C-6-5-5-12 0-17C5-12 6-5 0 0Z", fresh) + fill(
        "M0 0V-17C5-12 6-5 0 0Z", "#7CBC58"
    )
    leaves = [(68, -14, 24), (68, -14, -34), (70, -36, 14), (70, -36, -48), (66, -58, 24)]
    leaves += [(64, -62, -70), (58, -100, -80), (62, -98, 150), (40, -72, -24), (40, -72, 48)]
    vine = (
        line("M66 0C74-30 72-50 56-76S50-96 60-102M30-52Q42-66 40-84", fresh, 1.3)
        + "".join(place(leaf, x, y, 0.9, turn) for x, y, turn in leaves)
        + place(poppy, 62, -102, 1.35)
        + place(cornflower, 40, -90, 0.8)
        + place(daisy, 62, -77, 0.7)
        + place(cornflower, 68, 0, 0.75)
        + fill(circle(1.5, 34, -112) + circle(1.2, 22, -70) + circle(1.3, 53, -46), PALE_GOLD)
    )
    wings = "M1-1C6-17 25-23 26-11C26-3 16 1 10 1C22 4 19 18 10 16C4 14 2 7 1-1Z"
    butterfly = (
        mirrored(
            outlined(fill(wings, GOLD), moss, 1)
            + fill("M5-3C9-13 21-17 21-10C20-5 12-3 5-3Z" + circle(3.4, 10.5, 9), "#E0603C")
            + fill(circle(1.7, 17, -10.5) + circle(1.2, 10.5, 9), CREAM)
            + line("M0-7Q2-16 6-18", PALE_GOLD, 0.8)
        )
        + line("M0-7V10", moss, 4.6)
        + line("M0-7V10", CREAM, 2.8)
    )
    wreath = around(place(leaf, 0, -47, turn=-32) + place(leaf, 0, -47, turn=32), 8)
    return (
        glow(WHOLE_CARD, "#4CA850", "#1F6E3C", 150)
        + mirrored(vine)
        + place(butterfly, 0, -92)
        + fill(circle(53), moss)
        + place(wreath, turn=22.5)
        + around(place(daisy, 0, -49, 1.25), 8)
        + place(around(place(poppy, 0, -47, 0.55), 8), turn=22.5)
        + line(circle(34), GOLD, 1.4)
        + _monogram(moss, 0.27)
        + mirrored(fill(sparkle(5, 23, 0), PALE_GOLD))
        + _border(PALE_GOLD, moss)
    )


def _curtain(color: str, hem: float, sway: float, phase: float) -> str:
    """A band of northern light: a bright hem, and rays that fade upward in steps."""
    xs = range(-84, 85, 3)
    edge = [(x, hem + sway * math.sin(x / 27 + phase) - x / 7) for x in xs]
    reach = [1 + 0.22 * math.sin(x * 0.9) + 0.25 * math.sin(x / 11 + phase) for x in xs]
    tops = (
        [(x, y - height * tall) for (x, y), tall in zip(edge, reach, strict=True)]
        for height in (34, 28, 23, 19, 15, 12, 9, 6, 3)
    )
    veils = "".join(fill(polygon(edge + top[::-1]), color, 0.15) for top in tops)
    path = polygon(edge).removesuffix("Z")
    return veils + line(path, color, 4, 0.25) + line(path, lighter(color, 0.6), 0.9)


@cache
def _aurora() -> str:
    """Northern lights over pines and a lake, round an ice crystal."""
    deep, ice, slope = "#0C2440", "#D8F8F4", "#5CB4D8"
    pine = fill("M0-30 5-19H2.5L8-9H4L11 1H-11L-4-9H-8L-2.5-19H-5Z", deep)
    pines = "".join(place(pine, x, 0, tall) for x, tall in ((50, 0.6), (62, 0.8), (74, 1.1)))

    def shard(tip: int, half: int) -> str:
        whole = f"M0 {-tip}L{half} {16 - tip} {half - 4}-30H{4 - half}L{-half} {16 - tip}Z"
        facet = f"M0 {-tip}L{half} {16 - tip} {half - 4}-30H0Z"
        return line(whole, deep, 2.4) + fill(whole, ice) + fill(facet, slope)

    stars = [(-62, -108, 5), (-20, -111, 3), (66, -58, 4), (-68, -66, 3), (20, -72, 2.5)]
    dust = [(-42, -113), (-73, -94), (4, -114), (44, -66), (-38, -60), (73, -42), (-4, -101)]
    hexagon = polygon(polar(42, angle) for angle in range(0, 360, 60))
    return (
        glow(WHOLE_CARD, "#12607C", "#101840", 140)
        + _curtain("#E070F0", -94, 8, 1.6)
        + _curtain("#40F8B0", -56, 13, 0.8)
        + "".join(fill(box(90, height), "#48D8F8", 0.06) for height in range(2, 40, 2))
        + fill("".join(sparkle(radius, x, y) for x, y, radius in stars), CREAM)
        + fill("".join(circle(0.9, x, y) for x, y in dust), ice)
        + mirrored(pines)
        + line("M-90 0H90", ice, 1)
        + place(around(shard(52, 7), 6), turn=30)
        + around(shard(66, 9), 6)
        + outlined(fill(hexagon, deep), ice, 2)
        + place(line(hexagon, "#40D8B0", 1), scale=0.9)
        + _monogram(deep, 0.27)
        + mirrored(fill(sparkle(5, 23, 0), ice))
        + _border("#9CF0DC", deep)
    )


@cache
def _harlequin() -> str:
    """Stitched motley and a jester's collar, with a mask at either end."""
    plum, teal, rose = "#3C1660", "#1CA8A4", "#E0488C"
    cells = [(x, y) for x in range(-3, 4) for y in range(-3, 1)]
    motley = "".join(
        fill(f"M{28 * x} {44 * y - 22}l14 22-14 22-14-22Z", rose if (x + y) % 2 else teal)
        + fill(f"M{28 * x} {44 * y - 22}l14 22-14 22Z", plum, 0.16)
        for x, y in cells
    )
    seams = "".join(f"M{x} 22l98-154M{x} 22l-98-154" for x in range(-168, 169, 28))
    studs = "".join(
        circle(1.8, 28 * x, 44 * y - 22) + circle(1.8, 28 * x + 14, 44 * y) for x, y in cells
    )
    face = "M0-7C10-15 24-9 37-18C38 4 28 14 16 13C8 12 5 6 0 6C-5 6-8 12-16 13"
    face += "C-28 14-38 4-37-18C-24-9-10-15 0-7Z"
    mask = (
        line(face, plum, 6)
        + outlined(fill(face, CREAM), GOLD, 1.8)
        + mirrored(
            fill("M7 2Q15-8 27-4Q21 8 7 2Z", plum)
            + line("M8-4Q18-11 31-9", OLD_GOLD, 0.9)
            + fill(circle(1.2, 17, 8.5) + circle(1.2, 23, 7) + circle(1.2, 28, 3), rose)
        )
        + outlined(fill("M0-20 5-11 0-2-5-11Z", GOLD), plum, 1.2)
    )
    bell = outlined(fill(circle(4.4, 0, -64), GOLD), plum, 1.4) + line("M0-65V-68", plum, 1)

    def point(color: str, shade: str) -> str:
        cloth = "M0-61Q6-48 18-40L14-30H-14L-18-40Q-6-48 0-61Z"
        return line(cloth, plum, 4) + fill(cloth, color) + fill("M0-61Q6-48 18-40L14-30H0Z", shade)

    collar = place(around(point(GOLD, OLD_GOLD) + bell, 4), turn=45)
    collar += around(point(CREAM, "#DCC4DC") + bell, 4)
    return (
        fill(WHOLE_CARD, "#6430A0")
        + motley
        + line(seams, GOLD, 0.8)
        + fill(studs, PALE_GOLD)
        + place(mask, 0, -91, 1.1)
        + collar
        + outlined(fill(circle(38), plum), GOLD, 2.4)
        + _monogram(plum, 0.29)
        + mirrored(fill(sparkle(6, 25, 0), PALE_GOLD))
        + _border(GOLD, plum)
    )
