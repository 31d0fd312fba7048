"""The face of any card, in either deck."""

from dataclasses import replace

import pygame

from ..engine.cards import COLOR_SUITS, Card
from .card_template import print_card
from .colors import color_face, wild_face
from .french import french_face
from .style import DeckStyle

# Below this width in pixels, only the large index can be read.
_SMALL_CARD = 72


def card_face(card: Card, width: int, style: DeckStyle) -> pygame.Surface:
    if width < _SMALL_CARD:
        style = replace(style, large_index=True)
    if card.suit is None:
        design = wild_face(card.rank, style)
    elif card.suit in COLOR_SUITS:
        design = color_face(card.rank, card.suit, style)
    else:
        design = french_face(card.rank, card.suit, style)
    return print_card(design, width, style)
