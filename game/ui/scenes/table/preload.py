"""Art that is slow to draw the first time, made while the game is at rest."""

from collections.abc import Iterator

from ....engine import Rules
from ...cards.images import upright_card
from ...drawing.canvas import Canvas
from .layout import CARD_WIDTH


def table_art(canvas: Canvas, rules: Rules) -> Iterator[object]:
    for card in (None, *dict.fromkeys(rules.cards)):
        yield upright_card(canvas, card, CARD_WIDTH)
