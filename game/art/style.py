"""The choices a player has about the deck, and the inks that follow from them."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame

from ..engine.cards import Suit

BACKS = ("crimson", "midnight", "ivory", "meadow", "aurora", "harlequin")

CREAM = "#FBF5E6"
WHITE = "#FFFFFF"
INK = "#1B2437"
GOLD = "#F0B848"
PALE_GOLD = "#FFE3A0"
OLD_GOLD = "#C48A2C"
VIOLET = "#6B3FA8"
NIGHT = "#24164F"
OUTLINE = "#26142E"

# The inks that stand for a material in a charm or a medal, and its shades from lit to dark.
_MATERIALS = {
    GOLD: ("#FFF6C8", "#FFD566", "#F0B040", "#B46C1C"),
    "#C4D0E4": (WHITE, "#DCE6F4", "#A8B6D2", "#6C7AA4"),  # silver
    "#D08448": ("#FFD0A0", "#E09858", "#B86A34", "#7C3C20"),  # bronze
    "#68749A": ("#A4B2D2", "#68749A", "#383E60"),  # iron
    "#3A3456": ("#6C6498", "#38325A", "#1A1430"),  # jet
    "#B8703A": ("#E4A464", "#B8703A", "#7C4222"),  # wood
    "#FFF4DC": (WHITE, "#FFF4DC", "#E2C49C"),  # ivory
    "#EAF4FF": (WHITE, "#F0F8FF", "#9CB8EC"),  # snow
    "#E83C48": ("#FF8474", "#E83C48", "#A41838"),
    "#FF8C2C": ("#FFC45C", "#FF8C2C", "#DC4C20"),
    "#FFD43C": ("#FFF6A8", "#FFD43C", "#F09C1C"),
    "#54C458": ("#B8F078", "#54C458", "#1C8450"),
    "#2CC4B8": ("#94F4DC", "#2CC4B8", "#128094"),
    "#9CDCFF": ("#E8FAFF", "#9CDCFF", "#50A0EC"),
    "#3C88EC": ("#80C4FF", "#3C88EC", "#244CB4"),
    "#9858E0": ("#CC9CFF", "#9858E0", "#5830A8"),
    "#FF84AC": ("#FFCCDC", "#FF84AC", "#DC4484"),
}


@dataclass(frozen=True)
class DeckStyle:
    four_color: bool = False
    high_contrast: bool = False
    large_index: bool = False
    back: str = "crimson"

    @property
    def stock(self) -> str:
        """The color of the card itself."""
        return WHITE if self.high_contrast else CREAM


class Tones(NamedTuple):
    """The shades in which one suit is printed."""

    pip: str
    text: str
    """Dark enough to read on the stock."""
    main: str
    deep: str
    tint: str


_BLACK = Tones(INK, INK, "#34508C", "#1A2748", "#D8E3E6")
_RED = Tones("#C8323C", "#C8323C", "#C8323C", "#821B2C", "#F8DFC6")

_TONES = {
    Suit.CLUBS: _BLACK,
    Suit.DIAMONDS: _RED,
    Suit.HEARTS: _RED,
    Suit.SPADES: _BLACK,
    Suit.RED: Tones("#D2382F", "#B02522", "#DE4433", "#951C24", "#F9C9B4"),
    Suit.YELLOW: Tones("#F2AE1C", "#855200", "#FFCE45", "#E8961A", "#FFF0BC"),
    Suit.GREEN: Tones("#38A159", "#1A6B3B", "#62BE68", "#23864C", "#D3EDC2"),
    Suit.BLUE: Tones("#2A69CF", "#1D4CA8", "#3478DC", "#1A3690", "#C5DDF8"),
}
_FOUR_COLOR_TONES = _TONES | {
    Suit.CLUBS: Tones("#1A7C42", "#1A7C42", "#2A8F50", "#124D2E", "#DDEBCB"),
    Suit.DIAMONDS: Tones("#1766CC", "#1766CC", "#2673D6", "#153B86", "#D6E6F6"),
    Suit.SPADES: Tones(INK, INK, "#474E63", "#1A1E2B", "#E2DFD8"),
}


def to_hex(color: pygame.typing.ColorLike) -> str:
    red, green, blue, _ = pygame.Color(color)
    return f"#{red:02X}{green:02X}{blue:02X}"


def darker(color: str, amount: float) -> str:
    return to_hex(pygame.Color(color).lerp("black", amount))


def tones(suit: Suit, style: DeckStyle) -> Tones:
    usual = (_FOUR_COLOR_TONES if style.four_color else _TONES)[suit]
    if not style.high_contrast:
        return usual
    return usual._replace(pip=darker(usual.pip, 0.2), text=darker(usual.text, 0.3))


def suit_color(suit: Suit, style: DeckStyle) -> pygame.Color:
    """The color of a suit's pips."""
    return pygame.Color(tones(suit, style).pip)


def suit_text_color(suit: Suit, style: DeckStyle) -> pygame.Color:
    """A shade of the suit with a contrast of 4.5:1 or more on cream, which yellow itself lacks."""
    return pygame.Color(tones(suit, style).text)


def lighter(color: str, amount: float) -> str:
    return to_hex(pygame.Color(color).lerp("white", amount))


def polished(drawing: str) -> str:
    """Shade each shape that is filled with a material's ink, from its top left corner."""
    for ink, shades in _MATERIALS.items():
        if f'fill="{ink}"' not in drawing:
            continue
        name = f"lit{ink[1:]}"
        stops = "".join(
            f'<stop offset="{step / (len(shades) - 1):.2f}" stop-color="{shade}"/>'
            for step, shade in enumerate(shades)
        )
        # The SVG reader fits a gradient to its shape only when given percentages.
        slope = 'x1="20%" y1="0%" x2="75%" y2="100%"'
        drawing = drawing.replace(f'fill="{ink}"', f'fill="url(#{name})"')
        drawing = f'<linearGradient id="{name}" {slope}>{stops}</linearGradient>{drawing}'
    return drawing
