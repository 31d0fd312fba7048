"""The faces of the french deck."""

from ...engine.cards import RANK_WORDS, Suit
from .eight import marquee_eight
from .stock import WHOLE_CARD, index_text, indices, margin, window
from .style import GOLD, OLD_GOLD, PALE_GOLD, DeckStyle, tones
from .svg import (
    Point,
    asset,
    both_ways,
    circle,
    fill,
    glow,
    line,
    place,
    rays,
    recolor,
    sparkle,
)
from .symbols import lit_mark, mark

_COLUMN = 32
_END = 92


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (-_COLUMN, _COLUMN)]


# For each rank, the size of a pip and the pips' traditional places.
_PIPS: dict[str, tuple[float, list[Point]]] = {
    "2": (58, [(0, -78), (0, 78)]),
    "3": (56, [(0, -84), (0, 0), (0, 84)]),
    "4": (44, _pairs(-82, 82)),
    "5": (44, [*_pairs(-82, 82), (0, 0)]),
    "6": (44, _pairs(-88, 0, 88)),
    "7": (43, [*_pairs(-_END, 0, _END), (0, -_END / 2)]),
    "9": (39, [*_pairs(-99, -33, 33, 99), (0, 0)]),
    "10": (39, [*_pairs(-99, -33, 33, 99), (0, -66), (0, 66)]),
}


def french_face(rank: str, suit: Suit, style: DeckStyle) -> str:
    if rank in _PIPS:
        picture = _on_bare_stock(_pips(rank, suit, style), style)
    elif rank == "A":
        picture = _on_bare_stock(_ace(suit, style), style)
    elif rank == "8":
        picture = _eight(suit, style)
    else:
        picture = _court(rank, suit, style)
    inks = tones(suit, style)
    return picture + indices(index_text(rank, inks.text, style), mark(suit, inks.pip), style)


def _on_bare_stock(picture: str, style: DeckStyle) -> str:
    """Gild the two corners that have no index, and make room for a large one."""
    corner = line("M52-130H82Q90-130 90-122V-76", OLD_GOLD, 1, 0.7) + fill(
        sparkle(7, 79, -119) + circle(1.6, 46, -130) + circle(1.6, 90, -70), OLD_GOLD, 0.8
    )
    return (
        fill(WHOLE_CARD, style.stock)
        + ("" if style.high_contrast else both_ways(corner))
        + place(picture, scale=0.9 if style.large_index else 1)
    )


def _pips(rank: str, suit: Suit, style: DeckStyle) -> str:
    size, places = _PIPS[rank]
    pip = (mark if style.high_contrast else lit_mark)(suit, tones(suit, style).pip)
    return "".join(place(pip, x, y, size / 100, turn=180 if y > 0 else 0) for x, y in places)


def _in_style(name: str, suit: Suit, style: DeckStyle) -> str:
    """An asset drawn in the suit's usual tones, reprinted in this style's."""
    usual, wanted = tones(suit, DeckStyle()), tones(suit, style)
    swaps = {usual.main: wanted.main, usual.deep: wanted.deep, usual.tint: wanted.tint}
    return recolor(asset(name), swaps)


def _ace(suit: Suit, style: DeckStyle) -> str:
    return (
        _in_style(f"aces/{suit.word}-wreath", suit, style)
        + place(lit_mark(suit, tones(suit, style).pip), scale=1.04)
        + asset(f"aces/{suit.word}-inlay")
    )


def _eight(suit: Suit, style: DeckStyle) -> str:
    inks = tones(suit, style)
    glints = sparkle(13, 67, -106) + sparkle(7, 74, -66) + sparkle(9, 70, 0) + sparkle(5, 42, -116)
    return (
        glow(WHOLE_CARD, inks.main, inks.deep, 165)
        + fill(rays(24, 175), GOLD, 0.2)
        + both_ways(fill(glints, PALE_GOLD))
        + marquee_eight(lit_mark(suit, inks.pip), style.stock, inks.deep)
        + margin(window(style), style)
        + line(window(style), GOLD, 3.2)
        + line(window(style, 5), GOLD, 0.9, 0.8)
    )


def _court(rank: str, suit: Suit, style: DeckStyle) -> str:
    inks = tones(suit, style)
    return (
        _in_style(f"courts/{RANK_WORDS[rank]}-of-{suit.word}", suit, style)
        + fill(circle(17), GOLD)
        + fill(circle(14), style.stock)
        + place(mark(suit, inks.pip), scale=0.19)
        + margin(window(style), style)
        + line(window(style), inks.text if style.high_contrast else OLD_GOLD, 1.5)
    )
