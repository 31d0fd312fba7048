"""Art that is slow to draw the first time, made while the game is at rest."""

from collections.abc import Iterator

from ..engine import Rules
from ..play.seats import COMPUTER_NAMES
from . import art
from .canvas import Canvas
from .scenes.table.center import ring_image
from .scenes.table.layout import CARD_WIDTH, SEAT_CARD_WIDTH
from .scenes.table.seats import PORTRAIT_SIZE


def table_art(canvas: Canvas, rules: Rules) -> Iterator[object]:
    """Each step puts one image in the canvas's caches."""
    yield canvas.compositor.backstage
    yield ring_image(canvas)
    for width in (CARD_WIDTH, SEAT_CARD_WIDTH):
        yield canvas.cards.face(None, canvas.px(width))
    for mood in art.MOODS:
        for name in COMPUTER_NAMES[1 : rules.players]:
            yield canvas.image(art.portrait, name, mood, canvas.px(PORTRAIT_SIZE))
    for card in dict.fromkeys(rules.cards):
        yield canvas.cards.face(card, canvas.px(CARD_WIDTH))
