"""Art that a chain table is likely to need, for the painter to make ahead."""

from collections.abc import Iterator

from .....art import MOODS, figures
from .....engine.chains.parts import HOST
from .....play.table.view import TableView
from ....cards.images import Face, upright_card
from ....drawing import shouts
from ....drawing.canvas import Canvas
from .stage import CARD_WIDTH, HOSTS_CARD_WIDTH, ChainStage


def chain_art(canvas: Canvas, stage: ChainStage, view: TableView) -> Iterator[object]:
    """Paints one image for each item taken, the most urgent first."""
    seen, host = view.round, view.players[HOST].character

    for size in (400, shouts.BURST_SIZE):
        yield shouts.rays(canvas, size)
    for mood in MOODS if host else ():
        yield canvas.art(figures.figure, host, mood, canvas.px(stage.spot(seen, HOST).face.w), 0)
    for card in seen.rules.pack:
        yield upright_card(canvas, Face.of(card, seen.rules), CARD_WIDTH)
        yield upright_card(canvas, Face.of(card, seen.rules.of_seat(HOST)), HOSTS_CARD_WIDTH)
