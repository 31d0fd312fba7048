"""The application's icon."""

import pygame

from ...engine.cards import Suit
from .eight import marquee_eight
from .style import CREAM, GOLD, PALE_GOLD, DeckStyle, tones
from .svg import both_ways, box, fill, glow, line, place, rays, render, sparkle
from .symbols import lit_mark


def app_icon(size: int) -> pygame.Surface:
    """The gold eight on a tile of felt."""
    tile, shadow = box(128, 128, 56), "#082F33"
    heart = lit_mark(Suit.HEARTS, tones(Suit.HEARTS, DeckStyle()).pip)
    drawing = (
        glow(tile, "#22988C", "#0A3D40", 175)
        + fill(rays(20, 190), GOLD, 0.14)
        + line(box(119, 119, 47), GOLD, 4)
        + both_ways(fill(sparkle(22, -78, -52) + sparkle(12, -84, 24), PALE_GOLD))
        + place(marquee_eight(heart, CREAM, shadow), scale=1.04, turn=12)
    )
    return render(drawing, (256, 256), (size, size), tile)
