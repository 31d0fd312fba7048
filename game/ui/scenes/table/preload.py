"""Art that is slow to draw the first time, made while the game is at rest."""

from collections.abc import Iterator

from ....art import figures
from ....engine import Rules
from ....play.table.view import TableView
from ...cards.images import Face, upright_card
from ...drawing import shouts
from ...drawing.canvas import Canvas
from .stage import CARD_WIDTH, Stage

_COMMON_MOODS = ("think", "sad", "smug", "talk", "wince", "cheer", "shock")


def card_art(canvas: Canvas, rules: Rules) -> Iterator[object]:
    for face in (None, *(Face.of(card, rules) for card in rules.pack)):
        yield upright_card(canvas, face, CARD_WIDTH)


def table_art(canvas: Canvas, stage: Stage, view: TableView) -> Iterator[object]:
    poses = [(mood, 0) for mood in _COMMON_MOODS]
    poses[1:1] = [("calm", -1), ("calm", 1)] * (len(view.players) > 2)
    for mood, glance in poses:
        for seat, player in enumerate(view.players):
            spot = stage.spot(view.round, seat)
            if player.character and spot.seated:
                size = canvas.px(spot.face.width)
                yield canvas.art(figures.figure, player.character, mood, size, glance)
    yield shouts.rays(canvas, shouts.BURST_SIZE)
