"""Art that is slow to draw the first time, made while the game is at rest."""

from collections.abc import Iterator
from string import ascii_letters, digits

from .. import art
from ..engine import Rules
from .chips import computer_face
from .drawing.canvas import Canvas
from .drawing.fonts import Face, font
from .memory import tidy_up
from .scenes.base import Scene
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


def chores(canvas: Canvas, rules: Rules, coming: Scene | None) -> Iterator[object]:
    """Each step is short: it makes room, or puts a few things in a cache."""
    return _rehearsal(canvas, coming) if coming else _table_art(canvas, rules)


def _rehearsal(canvas: Canvas, scene: Scene) -> Iterator[object]:
    """Paint a scene as it opens and as it ends up, and show neither."""
    for prepare in (scene.rebuild, scene.settle):
        prepare()
        unfinished = True
        while unfinished:
            canvas.cards.begin_frame()
            scene.paint(canvas, 1, {})
            canvas.compositor.layers.clear()
            unfinished = canvas.allowance.makeshifts > 0
            yield scene


def _table_art(canvas: Canvas, rules: Rules) -> Iterator[object]:
    yield tidy_up()
    yield canvas.compositor.backstage
    for face, sizes in _TYPE.items():
        for size in sizes:
            yield font(face, canvas.px(canvas.text_size(size))).render(_LETTERS, True, "white")
    for width in (CARD_WIDTH, SEAT_CARD_WIDTH):
        yield canvas.cards.face(None, canvas.px(width))
    for mood in art.MOODS:
        for seat in range(1, rules.players):
            yield computer_face(seat, mood, canvas.px(PORTRAIT_SIZE))
    for card in dict.fromkeys(rules.cards):
        yield canvas.cards.face(card, canvas.px(CARD_WIDTH))
