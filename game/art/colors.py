"""The faces of the Colors deck.

Each color has a shape and a landscape of its own, so no card depends on hue: red is a peak among
mountains, yellow a sun among rays, green a leaf among leaves, and blue a moon over waves.
"""

from functools import cache
from typing import NamedTuple

from ..engine.cards import COLOR_SUITS, Suit
from .card_template import (
    WHOLE_CARD,
    Design,
    Inset,
    gilt_frame,
    index,
    index_layout,
    index_text,
    margin,
    sunburst,
    window,
)
from .lettering import lettering
from .style import GOLD, NIGHT, OLD_GOLD, PALE_GOLD, VIOLET, WHITE, DeckStyle, darker, tones
from .svg import (
    around,
    beads,
    box,
    circle,
    fill,
    glow,
    line,
    mirrored,
    outlined,
    place,
    polar,
    rays,
    sparkle,
    star,
)
from .symbols import action, suit_shape

_ICONS = {"skip": "skip", "rev": "reverse"}


class _Plaque(NamedTuple):
    """How a color's shape sits on the card, and how the rank sits in the shape."""

    scale: float
    rank_scale: float
    y: float = 0
    heart: float = 0
    """How far below its middle the shape is roomiest."""
    lift: float = 0
    """How far it moves up to clear a large index."""


_PLAQUES = {
    Suit.RED: _Plaque(1.48, 0.76, y=-25, heart=20, lift=17),
    Suit.YELLOW: _Plaque(1.4, 0.84),
    Suit.GREEN: _Plaque(1.26, 0.92),
    Suit.BLUE: _Plaque(1.38, 1),
}


def color_face(rank: str, suit: Suit, style: DeckStyle) -> Design:
    inks = tones(suit, style)
    half = (
        glow(WHOLE_CARD, inks.main, inks.deep, 200)
        + ("" if style.high_contrast else _landscape(suit))
        + margin(window(style), style)
        + line(window(style, 4.5), inks.tint, 1, 0.75)
    )
    fit = _PLAQUES[suit]
    lift, scale = (fit.lift, 0.88) if style.large_index else (0, 1)
    plaque = place(_plaque(suit, style), 0, -lift, scale)
    y = scale * (fit.y + fit.heart) - lift
    large_rank = place(_large_rank(rank, inks.text, style), 0, y, scale * fit.rank_scale)
    return Design(
        half,
        Inset(plaque, (78, 104 if suit is Suit.RED else 78)),
        Inset(large_rank, (46, 46), (0, y)),
        index(_small_rank(rank, inks.text, style), _small_shape(suit, style), style),
    )


def _plaque(suit: Suit, style: DeckStyle) -> str:
    inks, fit = tones(suit, style), _PLAQUES[suit]
    hairline = outlined(suit_shape(suit, "none"), inks.pip, 1)
    return (
        place(suit_shape(suit, darker(inks.deep, 0.15)), 0, fit.y + 4, fit.scale)
        + place(suit_shape(suit, style.stock), 0, fit.y, fit.scale)
        + place(hairline, 0, fit.y + 0.07 * fit.heart, 0.9 * fit.scale)
    )


def _large_rank(rank: str, color: str, style: DeckStyle) -> str:
    if rank == "+2":
        front = fill(box(31, 39, 9), style.stock) + fill(box(28, 36, 6), color)
        front += lettering(rank, style.stock, width=27, height=32, pen=7.5)
        behind = place(fill(box(26, 34, 6), color), 14, 3, turn=12)
        return place(behind + place(front, -8, 2, turn=-6), scale=0.92)
    if rank in _ICONS:
        return place(action(_ICONS[rank], color), scale=0.78)
    numeral = lettering(rank, color, width=42, height=68, pen=14.5)
    if rank in ("6", "9"):
        return place(numeral, 0, -5, 0.9) + line("M-16 41H16", color, 6)
    return numeral


def _small_rank(rank: str, color: str, style: DeckStyle) -> str:
    size = index_layout(style)
    if rank in _ICONS:
        return place(action(_ICONS[rank], color), scale=0.38 if style.large_index else 0.34)
    numeral = index_text(rank, color, style)
    if rank in ("6", "9"):
        bar = line(f"M-9 {size.height / 2 + 4}H9", color, 3.2)
        return place(numeral, 0, -3, 0.9) + bar
    return numeral


def _small_shape(suit: Suit, style: DeckStyle) -> str:
    """Edged, because yellow alone is faint on the stock."""
    inks = tones(suit, style)
    return place(outlined(suit_shape(suit, inks.pip), inks.text, 6), scale=0.96)


@cache
def _landscape(suit: Suit) -> str:
    """The top half of a pattern in light on the suit's color."""
    match suit:
        case Suit.RED:
            ridges = (f"M-100 {y}l33-44 34 44 33-44 33 44 34-44 33 44" for y in range(-114, 39, 38))
            pattern = "".join(
                f"{ridge}v17l-33-44-34 44-33-44-33 44-34-44-33 44Z" for ridge in ridges
            )
            return fill(pattern, WHITE, 0.12)
        case Suit.YELLOW:
            return fill(rays(16, 175), WHITE, 0.26)
        case Suit.GREEN:
            sprigs = (
                f"M{x} {y}q0-26 26-26q0 26-26 26q0-26-26-26q0 26 26 26Z"
                for x in range(-84, 85, 56)
                for y in range(-124, 5, 31)
            )
            return fill("".join(sprigs), WHITE, 0.15)
        case _:
            swell, trough = "q12.5 16 25 0t25 0" * 4, "q-12.5-16-25 0t-25 0" * 4
            waves = (f"M-100 {y}{swell}v10{trough}Z" for y in range(-135, 0, 26))
            return fill("".join(waves), WHITE, 0.13)


def wild_face(rank: str, style: DeckStyle) -> Design:
    """All four colors against a night sky: a rose window, or four cards for a draw four."""
    scale = 0.82 if style.large_index else 0.96
    glints = sparkle(12, 66, -106) + sparkle(6, 38, -115) + sparkle(6, 75, -76)
    glints += sparkle(7, -29, -108)
    half = (
        sunburst(VIOLET, NIGHT, 0.08)
        + fill(glints, PALE_GOLD)
        + place(_aureole(), scale=scale)
        + margin(window(style), style)
        + gilt_frame(style)
    )
    letter = index_text("W" if rank == "wild" else "+4", NIGHT, style)
    center = _rose(style) if rank == "wild" else _four_cards(style)
    return Design(
        half,
        own=Inset(place(center, scale=scale), (88, 88)),
        corner=index(letter, _four_shapes(style), style),
    )


def _aureole() -> str:
    needle = fill("M0-126 11-60H-11Z", PALE_GOLD) + fill("M0-126 11-60H0Z", OLD_GOLD)
    flank = fill("M0-102 7-60H-7Z", GOLD)
    return (
        needle
        + mirrored(place(flank, turn=20))
        + fill(circle(71), NIGHT)
        + line(circle(71), GOLD, 2)
        + fill(beads(40, 65.5, 1.6), PALE_GOLD)
    )


def _spikes() -> str:
    return place(
        around(fill("M0-62 17-32H-17Z", GOLD) + fill("M0-62 17-32H0Z", OLD_GOLD), 4), turn=45
    )


def _rose(style: DeckStyle) -> str:
    shade = "M0 0C20-14 30-32 28-48C26-66 12-74 0-86"
    petal = f"{shade}C-12-74-26-66-28-48C-30-32-20-14 0 0Z"
    drawing = _spikes()
    for quarter, suit in enumerate(COLOR_SUITS):
        inks = tones(suit, style)
        glass = fill(petal, inks.main) + fill(shade, inks.deep, 0.35) + line(petal, GOLD, 3)
        drawing += place(glass, turn=90 * quarter)
        drawing += place(suit_shape(suit, style.stock), *polar(52, 90 * quarter), 0.29)
    return drawing + _compass()


def _four_cards(style: DeckStyle) -> str:
    drawing = ""
    for quarter, suit in enumerate(COLOR_SUITS):
        card = fill(box(24, 31, 6), style.stock) + fill(box(21, 28, 3.5), tones(suit, style).pip)
        drawing += place(card, *polar(51, 90 * quarter), turn=90 * quarter + 12)
        drawing += place(suit_shape(suit, style.stock), *polar(58, 90 * quarter + 1), 0.27)
    seal = fill(star(24, 41, 37), GOLD) + fill(circle(34), NIGHT)
    return drawing + seal + lettering("+4", style.stock, width=29, height=33, pen=8.5)


def _compass() -> str:
    point = fill("M0-30 7-7 0 0-7-7Z", PALE_GOLD) + fill("M0-30 7-7 0 0Z", OLD_GOLD)
    return (
        fill(circle(27), GOLD)
        + fill(circle(24), NIGHT)
        + place(fill(star(4, 21, 7), GOLD), turn=45)
        + around(point, 4)
    )


def _four_shapes(style: DeckStyle) -> str:
    return "".join(
        place(suit_shape(suit, tones(suit, style).pip), *polar(40, 90 * quarter - 45), 0.53)
        for quarter, suit in enumerate(COLOR_SUITS)
    )
