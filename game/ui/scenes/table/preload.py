"""Art that is slow to draw the first time, made while the game is at rest."""

from collections.abc import Iterator

from ....engine import Rules
from ...cards.images import Face, upright_card
from ...drawing.canvas import Canvas
from .layout import CARD_WIDTH


def table_art(canvas: Canvas, rules: Rules) -> Iterator[object]:
    for face in (None, *(Face.of(card, rules) for card in rules.pack)):
        yield upright_card(canvas, face, CARD_WIDTH)
