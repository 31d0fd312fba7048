"""The end of a match: the first three on a podium, and the rest beside it."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from ....art import figures
from ....play.table.view import RoundResult, TableView
from ....text import say
from ...drawing import motion, shapes, shouts
from ...drawing.canvas import SMALL, Canvas
from ...drawing.shouts import GILT, ICE, Shout
from ...drawing.theme import BLACK, CREAM, GOLD, Color, mix
from ...widgets import Drawing, Widget
from ...widgets.chips import draw_figure, draw_portrait

# For each place: the height of its step, and its color.
_FIGURES = {True: (240, "cheer"), False: (196, "sad")}
"""A winner's size and mood, and anyone else's."""
_STEPS: dict[int, tuple[float, Color]] = {
    1: (216, (176, 40, 60, 255)),
    2: (168, (58, 72, 150, 255)),
    3: (138, (22, 104, 100, 255)),
}
_WIDTH = 220


def standings(view: TableView, result: RoundResult) -> list[tuple[int, int, str]]:
    """Each place, seat and figure, best first."""
    return sorted((place, seat, view.figure_of(seat)) for seat, place in enumerate(result.places))


def podium(
    view: TableView, result: RoundResult, area: FRect, share: Callable[[float, float], float]
) -> Iterator[Widget]:
    rows = standings(view, result)
    floor = area.bottom - (70 if rows[3:] else 0)
    offsets = (0, -1, 1) if rows[2:] else (-0.5, 0.5)
    for number, (place, seat, figure) in enumerate(rows):
        name = say(
            "results-on_the_podium", place=place, name=view.players[seat].name, figure=figure
        )
        if number < len(offsets):
            step = FRect(0, 0, _WIDTH, _STEPS[min(place, 3)][0] - (20 if rows[3:] else 0))
            step.midbottom = area.centerx + offsets[number] * (_WIDTH + 14), floor
            draw = partial(_draw_step, view, result, (place, seat, figure), step, share)
        else:
            step = FRect(0, floor + 10, min(220, area.width / len(rows[3:])) - 6, 60)
            step.centerx = area.centerx + (number - 3 - (len(rows) - 4) / 2) * (step.width + 6)
            draw = partial(_draw_also_ran, view, (place, seat, figure), step)
        yield Drawing(f"place {seat}", step, name, draw=draw)


def podium_art(canvas: Canvas, view: TableView, result: RoundResult) -> Iterator[object]:
    for _, seat, _ in standings(view, result)[: len(_STEPS)]:
        if character := view.players[seat].character:
            size, mood = _FIGURES[seat in result.winners]
            yield canvas.art(figures.figure, character, mood, canvas.px(size), 0)


def _draw_step(
    view: TableView,
    result: RoundResult,
    standing: tuple[int, int, str],
    step: FRect,
    share: Callable[[float, float], float],
    canvas: Canvas,
) -> None:
    place, seat, figure = standing
    player, won, color = view.players[seat], seat in result.winners, _STEPS[min(place, 3)][1]
    start = 0.12 * (3 - min(place, 3))
    risen = share(start, start + 0.22)
    size, mood = _FIGURES[won]
    face = FRect(0, 0, size, size).move_to(midbottom=(step.centerx, step.top + 0.13 * size))
    if won and not canvas.plain:
        shouts.draw_rays(canvas, face.center, 560, risen)
    shades = mix(color, CREAM, 0.06), mix(color, BLACK, 0.55)
    image = canvas.image(shapes.shaded_plate, canvas.box(step).size, canvas.px(14), *shades)
    canvas.put(image, step.center)
    canvas.plate(step.inflate(14, 0).move_to(height=20), GOLD if won else CREAM, 8)
    if risen:
        face.y -= round(120 * (1 - motion.overshoot(risen)))
        draw_figure(canvas, player, face, mood, crowned=won)
    Shout(str(place), 56 if won else 36, GILT if won else ICE, 0).draw(
        canvas, (step.centerx, step.top + (step.height - 24) / 2 - 4)
    )
    canvas.text(
        player.name, (step.centerx, step.bottom - 44), 21, "semibold", None, "center", _WIDTH - 16
    )
    canvas.text(
        figure,
        (step.centerx, step.bottom - 19),
        SMALL,
        "medium",
        anchor="center",
        width=_WIDTH - 16,
    )


def _draw_also_ran(
    view: TableView, standing: tuple[int, int, str], rect: FRect, canvas: Canvas
) -> None:
    place, seat, figure = standing
    canvas.plate(rect)
    draw_portrait(canvas, view.players[seat], (rect.left + 24, rect.centery), 38, "sad")
    left, room = rect.left + 48, rect.width - 52
    name = f"{place}. {view.players[seat].name}"
    canvas.text(name, (left, rect.centery - 11), SMALL, "semibold", width=room)
    canvas.text(figure, (left, rect.centery + 12), SMALL, "regular", canvas.theme.quiet, width=room)
