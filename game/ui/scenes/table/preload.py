"""Art that a round is likely to need, for the painter to make ahead."""

from collections.abc import Iterator

from ....art import figures
from ....play.table.view import TableView
from ...cards.images import card_art
from ...drawing import shouts
from ...drawing.canvas import Canvas
from .stage import Stage

_COMMON_MOODS = ("think", "sad", "smug", "talk", "wince", "cheer", "shock")


def table_art(canvas: Canvas, stage: Stage, view: TableView) -> Iterator[object]:
    poses = [(mood, 0) for mood in _COMMON_MOODS]
    if len(view.players) > 2:
        poses[1:1] = [("calm", -1), ("calm", 1)]
    yield from card_art(canvas, view.round.rules)
    for mood, glance in poses:
        for seat, player in enumerate(view.players):
            spot = stage.spot(view.round, seat)
            if player.character and spot.seated:
                size = canvas.px(spot.face.width)
                yield canvas.art(figures.figure, player.character, mood, size, glance)
    yield shouts.rays(canvas, shouts.BURST_SIZE)
