"""The faces of the french deck."""

from ..engine.cards import Suit
from .card_template import (
    WHOLE_CARD,
    Design,
    Inset,
    gilt_frame,
    index,
    index_text,
    lamp_frame,
    margin,
    sunburst,
    window,
)
from .eight import marquee_eight
from .marks import Marks
from .style import GOLD, OLD_GOLD, PALE_GOLD, DeckStyle, tones
from .svg import Point, asset, circle, fill, line, place, recolor, sparkle
from .symbols import lit_pip, suit_shape


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (-33, 33)]


# For each rank, the size of a pip and the pips' traditional places.
_PIPS: dict[str, tuple[float, list[Point]]] = {
    "2": (58, [(0, -74), (0, 74)]),
    "3": (56, [(0, -82), (0, 0), (0, 82)]),
    "4": (43, _pairs(-88, 88)),
    "5": (43, [*_pairs(-88, 88), (0, 0)]),
    "6": (43, _pairs(-88, 0, 88)),
    "7": (42, [*_pairs(-92, 0, 92), (0, -46)]),
    "8": (41, [*_pairs(-92, 0, 92), (0, -46), (0, 46)]),
    "9": (37, [*_pairs(-101, -35, 35, 101), (0, 0)]),
    "10": (37, [*_pairs(-101, -34, 34, 101), (0, -67), (0, 67)]),
}
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}


def french_face(rank: str, suit: Suit, marks: Marks, style: DeckStyle) -> Design:
    if rank in _COURTS:
        design = _court(rank, suit, marks.wild, style)
    elif rank == "8" and marks.wild:
        design = Design(_marquee(suit, style))
    else:
        ground = _wild_ground(style) if marks.wild else _bare_stock(style)
        picture = _ace(suit, style) if rank == "A" else _pips(rank, suit, style)
        fitted = place(picture, scale=_scale(rank, marks, style))
        design = Design(ground, own=Inset(fitted, (86, 132) if rank == "A" else (58, 124)))
    inks = tones(suit, style)
    corner = index(index_text(rank, inks.text, style), suit_shape(suit, inks.pip), style)
    return design._replace(corner=corner)


def _scale(rank: str, marks: Marks, style: DeckStyle) -> float:
    """How far an ace or the pips shrink to clear a badge, a frame or a large index."""
    if marks.names and rank == "A":
        return 0.64
    if marks.wild:
        return 0.8
    if style.large_index:
        return 0.86
    return 0.92 if marks.effect else 1


def _bare_stock(style: DeckStyle) -> str:
    """Gilded in the corner that has no index."""
    half = fill(WHOLE_CARD, style.stock)
    if not style.high_contrast:
        half += line("M60-131H83Q91-131 91-123V-84", OLD_GOLD, 1, 0.7)
        half += fill(sparkle(7, 80, -120) + circle(1.5, 54, -131) + circle(1.5, 91, -78), OLD_GOLD)
    return half


def _wild_ground(style: DeckStyle) -> str:
    if style.high_contrast:
        light = fill(WHOLE_CARD, PALE_GOLD)
    else:
        light = sunburst("#FFF3CF", "#FBCB5E", 0.35)
    return light + margin(window(style), style) + lamp_frame(style)


def _pips(rank: str, suit: Suit, style: DeckStyle) -> str:
    size, places = _PIPS[rank]
    pip = (suit_shape if style.high_contrast else lit_pip)(suit, tones(suit, style).pip)
    return "".join(place(pip, x, y, size / 100, turn=180 if y > 0 else 0) for x, y in places)


def _in_style(name: str, suit: Suit, style: DeckStyle) -> str:
    """An asset drawn in the suit's usual main, deep and tint tones, reprinted in this style's."""
    usual, wanted = tones(suit, DeckStyle()), tones(suit, style)
    swaps = {usual.main: wanted.main, usual.deep: wanted.deep, usual.tint: wanted.tint}
    return recolor(asset(name), swaps)


def _ace(suit: Suit, style: DeckStyle) -> str:
    return (
        _in_style(f"aces/{suit.name.lower()}-wreath", suit, style)
        + place(lit_pip(suit, tones(suit, style).pip), scale=1.04)
        + asset(f"aces/{suit.name.lower()}-inlay")
    )


def _marquee(suit: Suit, style: DeckStyle) -> str:
    inks = tones(suit, style)
    glints = sparkle(13, 67, -106) + sparkle(7, 73, -62) + sparkle(5, 40, -116)
    return (
        sunburst(inks.main, inks.deep, 0.1)
        + fill(glints + sparkle(11, 62, 0) + sparkle(11, -62, 0), PALE_GOLD)
        + place(marquee_eight(lit_pip(suit, inks.pip), style.stock, inks.deep), scale=0.96)
        + margin(window(style), style)
        + gilt_frame(style)
    )


def _court(rank: str, suit: Suit, wild: bool, style: DeckStyle) -> Design:
    """A court's file holds one bust, down to the waist. A brooch pins the two halves together."""
    inks = tones(suit, style)
    bust = _in_style(f"courts/{_COURTS[rank]}-of-{suit.name.lower()}", suit, style)
    if wild:
        bust, frame = recolor(bust, {inks.tint: PALE_GOLD}), lamp_frame(style)
    else:
        frame = line(window(style), inks.text if style.high_contrast else OLD_GOLD, 1.5)
    half = bust + margin(window(style), style) + frame
    brooch = fill(circle(18), OLD_GOLD) + fill(circle(16.8), GOLD) + fill(circle(14), style.stock)
    return Design(half, Inset(brooch + place(suit_shape(suit, inks.pip), scale=0.19), (22, 22)))
