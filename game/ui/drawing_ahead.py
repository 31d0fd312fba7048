"""Art that is slow to draw the first time, made while the game is at rest."""

from collections.abc import Iterator
from string import ascii_letters, digits

from ..engine import Rules
from ..play.seats import COMPUTER_NAMES
from . import art
from .canvas import Canvas
from .fonts import Face, font
from .memory import tidy_up
from .scenes.table.layout import CARD_WIDTH, SEAT_CARD_WIDTH
from .scenes.table.seats import PORTRAIT_SIZE

# A typeface's first letters at each size cost a millisecond, and a new scene has a dozen sizes.
_TYPE: dict[Face, tuple[int, ...]] = {
    "regular": (16, 17, 20),
    "medium": (16, 18, 20),
    "semibold": (17, 18, 20, 21),
    "bold": (16, 20, 23, 32),
    "serif": (24, 26, 28, 52),
}
_LETTERS = ascii_letters + digits


def table_art(canvas: Canvas, rules: Rules) -> Iterator[object]:
    """Each step is short: it makes room, or puts one thing in a cache."""
    yield tidy_up()
    yield canvas.compositor.backstage
    for face, sizes in _TYPE.items():
        for size in sizes:
            yield font(face, canvas.px(canvas.text_size(size))).render(_LETTERS, True, "white")
    for width in (CARD_WIDTH, SEAT_CARD_WIDTH):
        yield canvas.cards.face(None, canvas.px(width))
    for mood in art.MOODS:
        for name in COMPUTER_NAMES[1 : rules.players]:
            yield canvas.image(art.portrait, name, mood, canvas.px(PORTRAIT_SIZE))
    for card in dict.fromkeys(rules.cards):
        yield canvas.cards.face(card, canvas.px(CARD_WIDTH))
