"""Art that is slow to draw the first time, made while the game is at rest."""

from collections.abc import Iterator
from itertools import product

from .... import art
from ....engine import Rules
from ...cards.images import Face, upright_card
from ...drawing.canvas import Canvas
from .layout import CARD_WIDTH, portrait_size


def table_art(canvas: Canvas, rules: Rules) -> Iterator[object]:
    for face in (None, *(Face.of(card, rules) for card in rules.pack)):
        yield upright_card(canvas, face, CARD_WIDTH)
    size = canvas.px(portrait_size(rules.players))
    for character, mood in product(art.CHARACTERS[: rules.players], art.MOODS):
        yield canvas.image(art.portrait, character, mood, size)
