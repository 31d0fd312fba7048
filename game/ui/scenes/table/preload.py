"""Art that a round is likely to need, for the painter to make ahead."""

from collections.abc import Iterator

from .... import art
from ....art import figures
from ....play.table.view import RoundResult, TableView
from ...cards.images import card_art, upright_card
from ...drawing import shouts
from ...drawing.canvas import Canvas
from .effects import usual_shouts
from .layout import card_places
from .podium import podium_art
from .stage import Stage

_COMMON_MOODS = ("think", "sad", "smug", "talk", "wince", "cheer", "shock")


def table_art(canvas: Canvas, stage: Stage, view: TableView) -> Iterator[object]:
    """Paints one image for each item taken, the most urgent first."""
    if view.result:
        yield from _hands_turned_over(canvas, stage, view, view.result)
        yield from podium_art(canvas, view, view.result)
        return
    yield from card_art(canvas, view.round.rules)
    yield from _faces(canvas, stage, view)
    for shout in usual_shouts(view.round.rules):
        yield shout.lettering(canvas)
    yield shouts.rays(canvas, shouts.BURST_SIZE)


def _hands_turned_over(
    canvas: Canvas, stage: Stage, view: TableView, result: RoundResult
) -> Iterator[object]:
    places = card_places(stage, view.round, view.round.hand, result.hands)
    for seat in range(len(view.players)):
        for place in places[seat]:
            yield upright_card(canvas, place.face, place.pose.width)


def _faces(canvas: Canvas, stage: Stage, view: TableView) -> Iterator[object]:
    poses = [(mood, 0) for mood in _COMMON_MOODS]
    if len(view.players) > 2:
        poses[1:1] = [("calm", -1), ("calm", 1)]
    for mood, glance in poses:
        for seat, player in enumerate(view.players):
            spot = stage.spot(view.round, seat)
            size = canvas.px(spot.face.width)
            if player.character and spot.seated:
                yield canvas.art(figures.figure, player.character, mood, size, glance)
            else:
                yield canvas.art(art.portrait, player.portrait, mood, size)
