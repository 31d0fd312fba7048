"""The application's icon."""

import pygame

from ..engine.cards import Suit
from .eight import marquee_eight
from .style import CREAM, WHITE, DeckStyle, tones
from .svg import box, fill, glow, place, rays, render_square
from .symbols import lit_pip


def app_icon(size: int) -> pygame.Surface:
    """Two cards on a tile of felt, the front one bearing the gold eight."""
    red, black = tones(Suit.HEARTS, DeckStyle()), tones(Suit.SPADES, DeckStyle())
    eight = place(marquee_eight(lit_pip(Suit.HEARTS, red.pip), CREAM, red.deep), scale=0.86)
    drawing = (
        glow(box(128, 128), "#2BAA9C", "#0C4A4C", 175)
        + fill(rays(20, 190), WHITE, 0.07)
        + place(_card(black.main, black.deep), -28, 3, 0.92, turn=-14)
        + place(_card(red.main, red.deep) + eight, 20, 0, turn=9.7)
    )
    return render_square(drawing, 256, size, outline=box(128, 128, 56))


def _card(light: str, deep: str) -> str:
    shadow = place(fill(box(77, 106, 16), "#04191C", 0.35), -1, 3)
    return shadow + fill(box(74, 104, 14), CREAM) + glow(box(67, 97, 8), light, deep, 150)
