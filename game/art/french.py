"""The faces of the french deck."""

from ..engine.cards import Suit
from .card_template import WHOLE_CARD, Design, Inset, gilt_frame, index, index_text, margin, window
from .eight import marquee_eight
from .style import GOLD, OLD_GOLD, PALE_GOLD, WHITE, DeckStyle, tones
from .svg import Point, asset, circle, fill, glow, line, place, rays, recolor, sparkle
from .symbols import lit_mark, mark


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
    "9": (37, [*_pairs(-101, -35, 35, 101), (0, 0)]),
    "10": (37, [*_pairs(-101, -34, 34, 101), (0, -67), (0, 67)]),
}
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}


def french_face(rank: str, suit: Suit, style: DeckStyle) -> Design:
    if rank in _PIPS:
        design = _on_bare_stock(_pips(rank, suit, style), (58, 124), style)
    elif rank == "A":
        design = _on_bare_stock(_ace(suit, style), (86, 132), style)
    elif rank == "8":
        design = Design(_eight(suit, style))
    else:
        design = _court(rank, suit, style)
    inks = tones(suit, style)
    corner = index(index_text(rank, inks.text, style), mark(suit, inks.pip), style)
    return design._replace(corner=corner)


def _on_bare_stock(picture: str, reach: Point, style: DeckStyle) -> Design:
    """Gild the corner that has no index, and make room for a large one."""
    half = fill(WHOLE_CARD, style.stock)
    if not style.high_contrast:
        half += line("M60-131H83Q91-131 91-123V-84", OLD_GOLD, 1, 0.7)
        half += fill(sparkle(7, 80, -120) + circle(1.5, 54, -131) + circle(1.5, 91, -78), OLD_GOLD)
    return Design(half, own=Inset(place(picture, scale=0.86 if style.large_index else 1), reach))


def _pips(rank: str, suit: Suit, style: DeckStyle) -> str:
    size, places = _PIPS[rank]
    pip = (mark if style.high_contrast else lit_mark)(suit, tones(suit, style).pip)
    return "".join(place(pip, x, y, size / 100, turn=180 if y > 0 else 0) for x, y in places)


def _in_style(name: str, suit: Suit, style: DeckStyle) -> str:
    """An asset drawn in the suit's usual main, deep and tint tones, reprinted in this style's."""
    usual, wanted = tones(suit, DeckStyle()), tones(suit, style)
    swaps = {usual.main: wanted.main, usual.deep: wanted.deep, usual.tint: wanted.tint}
    return recolor(asset(name), swaps)


def _ace(suit: Suit, style: DeckStyle) -> str:
    return (
        _in_style(f"aces/{suit.name.lower()}-wreath", suit, style)
        + place(lit_mark(suit, tones(suit, style).pip), scale=1.04)
        + asset(f"aces/{suit.name.lower()}-inlay")
    )


def _eight(suit: Suit, style: DeckStyle) -> str:
    inks = tones(suit, style)
    glints = sparkle(13, 67, -106) + sparkle(7, 73, -62) + sparkle(5, 40, -116)
    return (
        glow(WHOLE_CARD, inks.main, inks.deep, 175)
        + fill(rays(24, 175), WHITE, 0.1)
        + fill(glints + sparkle(11, 62, 0) + sparkle(11, -62, 0), PALE_GOLD)
        + place(marquee_eight(lit_mark(suit, inks.pip), style.stock, inks.deep), scale=0.96)
        + margin(window(style), style)
        + gilt_frame(style)
    )


def _court(rank: str, suit: Suit, style: DeckStyle) -> Design:
    """A court's file holds one bust, down to the waist. A brooch pins the two halves together."""
    inks = tones(suit, style)
    half = (
        _in_style(f"courts/{_COURTS[rank]}-of-{suit.name.lower()}", suit, style)
        + margin(window(style), style)
        + line(window(style), inks.text if style.high_contrast else OLD_GOLD, 1.5)
    )
    brooch = fill(circle(18), OLD_GOLD) + fill(circle(16.8), GOLD) + fill(circle(14), style.stock)
    return Design(half, Inset(brooch + place(mark(suit, inks.pip), scale=0.19), (22, 22)))
