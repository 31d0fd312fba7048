"""The faces of the Colors deck.

Each color has a shape and a landscape of its own, so no card depends on hue: red is a peak among
mountains, yellow a sun among rays, green a leaf among leaves, and blue a moon over waves.
"""

from functools import cache
from typing import NamedTuple

from ...engine.cards import COLOR_SUITS, Suit
from .lettering import lettering
from .stock import WHOLE_CARD, index_layout, index_text, indices, margin, window
from .style import GOLD, OLD_GOLD, PALE_GOLD, WHITE, DeckStyle, darker, tones
from .svg import (
    around,
    beads,
    both_ways,
    circle,
    fill,
    glow,
    line,
    place,
    polar,
    rays,
    sparkle,
    star,
)
from .symbols import action, mark

_ICONS = {"skip": "skip", "rev": "reverse", "+2": "draw_two"}
_VIOLET, _NIGHT = "#6B3FA8", "#24164F"


class _Plaque(NamedTuple):
    """How a color's shape sits on the card, and how the rank sits in the shape."""

    scale: float
    y: float
    rank_scale: float
    rank_y: float


_PLAQUES = {
    Suit.RED: _Plaque(1.56, -14, 0.86, 8),
    Suit.YELLOW: _Plaque(1.56, 0, 0.94, 0),
    Suit.GREEN: _Plaque(1.26, 0, 1, 0),
    Suit.BLUE: _Plaque(1.38, 0, 1, 0),
}


def color_face(rank: str, suit: Suit, style: DeckStyle) -> str:
    inks, plaque = tones(suit, style), _PLAQUES[suit]
    return (
        glow(WHOLE_CARD, inks.main, inks.deep, 200)
        + ("" if style.high_contrast else _landscape(suit))
        + place(mark(suit, darker(inks.deep, 0.12)), 0, plaque.y + 5, plaque.scale)
        + place(mark(suit, style.stock), 0, plaque.y, plaque.scale)
        + place(_large_rank(rank, inks.text), 0, plaque.rank_y, plaque.rank_scale)
        + margin(window(style), style)
        + line(window(style, 4.5), inks.tint, 1, 0.75)
        + indices(_small_rank(rank, inks.text, style), mark(suit, inks.pip), style)
    )


def _large_rank(rank: str, color: str) -> str:
    if rank in _ICONS:
        return place(action(_ICONS[rank], color), scale=0.74)
    numeral = lettering(rank, color, width=39, height=62, pen=13.5)
    if rank in ("6", "9"):
        return place(numeral, 0, -4, 0.92) + line("M-16 40H16", color, 6)
    return numeral


def _small_rank(rank: str, color: str, style: DeckStyle) -> str:
    size = index_layout(style)
    if rank in ("skip", "rev"):
        return place(action(_ICONS[rank], color), scale=0.39 if style.large_index else 0.35)
    numeral = index_text(rank, color, style)
    if rank in ("6", "9"):
        bar = line(f"M-9 {size.height / 2 + 4}H9", color, 3.2)
        return place(numeral, 0, -3, 0.9) + bar
    return numeral


@cache
def _landscape(suit: Suit) -> str:
    """A pattern in light on the suit's color. The margin crops it."""
    match suit:
        case Suit.RED:
            ridges = (
                f"M-100 {y}l33-44 34 44 33-44 33 44 34-44 33 44" for y in range(-130, 180, 38)
            )
            pattern = "".join(
                f"{ridge}v17l-33-44-34 44-33-44-33 44-34-44-33 44Z" for ridge in ridges
            )
            return fill(pattern, WHITE, 0.12)
        case Suit.YELLOW:
            return fill(rays(16, 175), WHITE, 0.26) + fill(beads(16, 92, 3), WHITE, 0.7)
        case Suit.GREEN:
            sprigs = (
                f"M{x} {y}q0-26 26-26q0 26-26 26q0-26-26-26q0 26 26 26Z"
                for x in range(-84, 85, 56)
                for y in range(-110, 150, 32)
            )
            return fill("".join(sprigs), WHITE, 0.15)
        case _:
            swell, trough = "q12.5 16 25 0t25 0" * 4, "q-12.5-16-25 0t-25 0" * 4
            waves = (f"M-100 {y}{swell}v11{trough}Z" for y in range(-136, 140, 26))
            return fill("".join(waves), WHITE, 0.13)


def wild_face(rank: str, style: DeckStyle) -> str:
    """A rose window of all four colors against a night sky."""
    glints = sparkle(12, 66, -108) + sparkle(6, 40, -114) + sparkle(6, 74, -78)
    glints += sparkle(7, -30, -108)
    if rank == "wild":
        label, heart = "W", _compass()
    else:
        label, heart = "+4", _plus_four(style)
    return (
        glow(WHOLE_CARD, _VIOLET, _NIGHT, 165)
        + fill(rays(24, 175), GOLD, 0.15)
        + both_ways(fill(glints, PALE_GOLD))
        + place(_rose(style) + heart, scale=0.86 if style.large_index else 1)
        + margin(window(style), style)
        + line(window(style), GOLD, 3.2)
        + line(window(style, 5), GOLD, 0.9, 0.8)
        + indices(index_text(label, _NIGHT, style), _four_shapes(style), style)
    )


def _rose(style: DeckStyle) -> str:
    petal = "M0 0C-20-14-32-32-30-48C-28-66-12-74 0-86C12-74 28-66 30-48C32-32 20-14 0 0Z"
    shade = "M0 0C20-14 32-32 30-48C28-66 12-74 0-86Z"
    spike = fill("M0-74 15-40H-15Z", GOLD) + fill("M0-74 15-40H0Z", OLD_GOLD)
    drawing = place(around(spike, 4), turn=45) + both_ways(fill(sparkle(12, 0, -106), GOLD))
    for quarter, suit in enumerate(COLOR_SUITS):
        inks = tones(suit, style)
        glass = fill(petal, inks.main) + fill(shade, inks.deep, 0.35) + line(petal, GOLD, 3)
        drawing += place(glass, turn=90 * quarter)
        drawing += place(mark(suit, style.stock), *polar(53, 90 * quarter), 0.29)
    return drawing


def _compass() -> str:
    point = fill("M0-30 7-7 0 0-7-7Z", PALE_GOLD) + fill("M0-30 7-7 0 0Z", OLD_GOLD)
    return (
        fill(circle(27), GOLD)
        + fill(circle(24), _NIGHT)
        + place(fill(star(4, 21, 7), GOLD), turn=45)
        + around(point, 4)
    )


def _plus_four(style: DeckStyle) -> str:
    return (
        fill(circle(37), GOLD)
        + fill(circle(33.5), style.stock)
        + lettering("+4", _NIGHT, width=27, height=32, pen=8.5)
    )


def _four_shapes(style: DeckStyle) -> str:
    return "".join(
        place(mark(suit, tones(suit, style).pip), *polar(40, 90 * quarter - 45), 0.53)
        for quarter, suit in enumerate(COLOR_SUITS)
    )
