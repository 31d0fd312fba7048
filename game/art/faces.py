"""The face of any card, in either deck."""

from dataclasses import replace

import pygame

from ..engine.cards import FRENCH_CARDS, Card
from .card_template import Design, print_card, under_index
from .colors import color_face, wild_face
from .french import french_face
from .jokers import joker_face
from .marks import Marks, badge
from .style import DeckStyle

# Below this width in pixels, only the large index can be read.
_SMALL_CARD = 72
_UNMARKED = Marks()


def card_face(
    card: Card, width: int, style: DeckStyle, marks: Marks = _UNMARKED, variant: int = 0
) -> pygame.Surface:
    """`variant`, 0 or 1, picks the joker. In Colors only the numbers need `marks`."""
    if width < _SMALL_CARD:
        style = replace(style, large_index=True)
    if card in FRENCH_CARDS:
        design = _marked_face(card, marks, variant, style)
    elif card.suit:
        design = color_face(card.rank, card.suit, style)
        if marks.effect and card.rank.isdigit():
            design = design._replace(badges=under_index([badge(marks.effect)], style))
    else:
        design = wild_face(card.rank, style)
    return print_card(design, width, style)


def _marked_face(card: Card, marks: Marks, variant: int, style: DeckStyle) -> Design:
    if card.suit:
        design = french_face(card.rank, card.suit, marks, style)
    else:
        design = joker_face(variant, marks.wild, style)
    badges = [badge(name) for name in marks.names]
    return design._replace(badges=under_index(badges, style)) if badges else design
