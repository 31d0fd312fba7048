"""The achievements, with the progress toward each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from ....art import medals
from ....play.profile.achievements import ACHIEVEMENTS, progress
from ....text import say, titled
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, grid, row
from ...drawing.theme import GOLD
from ...widgets import Drawing, Label, Panel, Widget, WidgetState, heading
from ...widgets.awards import prize_text
from ...widgets.chips import draw_bar
from ..base import Scene


@dataclass(eq=False, repr=False, kw_only=True)
class Medal(Widget):
    reached: int

    @property
    def value(self) -> str:
        how, goal = say(f"achievements-list-{self.id}.text"), ACHIEVEMENTS[self.id].goal
        return f"{how} {_progress_text(self.reached, goal)}. {prize_text(self.id)}".strip()

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        rect, goal = self.rect, ACHIEVEMENTS[self.id].goal
        if self.selected or state.pointer:
            canvas.plate(rect, canvas.theme.raised(0.3 if self.selected else 0.15))
        self.paint_focus(canvas, state)
        picture = canvas.art(medals.medal, self.id, canvas.px(82), self.reached == goal)
        canvas.put(picture, (rect.centerx, rect.top + 45))
        if 1 < goal > self.reached:
            draw_bar(
                canvas,
                FRect(rect.left + 20, rect.bottom - 13, rect.width - 40, 8),
                self.reached / goal,
            )


def _progress_text(reached: int, goal: int) -> str:
    if reached == goal:
        return say("achievements-done")
    return (
        say("common-share_of", part=reached, whole=goal)
        if goal > 1
        else say("achievements-not_yet")
    )


class AchievementsTab:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._shown = scene, next(iter(ACHIEVEMENTS))

    def widgets(self, area: FRect) -> Iterator[Widget]:
        scene = self._scene
        reached = {name: progress(scene.statistics, name) for name in ACHIEVEMENTS}
        self._shown = name = scene.focus_id if scene.focus_id in ACHIEVEMENTS else self._shown
        wall, side = row(area, None, 360)
        yield from map(Panel, (wall, side))
        for id, rect in zip(ACHIEVEMENTS, grid(wall.inflate(-28, -28), 6, 6, gap=4), strict=True):
            show, called = partial(setattr, scene, "focus_id", id), say(f"achievements-list-{id}")
            yield Medal(id, rect, called, show, selected=id == name, reached=reached[id])
        count, picture, title, words, bar, state, prize = column(
            side.inflate(-48, -40), 30, 250, 46, 84, 12, 30, None, gap=10
        )
        done = sum(reached[id] == one.goal for id, one in ACHIEVEMENTS.items())
        centered = partial(Label, centered=True)
        text = say("achievements-count", earned=done, all=len(ACHIEVEMENTS))
        yield centered("count", count, text, face="semibold", color=GOLD)
        goal, (called, how) = ACHIEVEMENTS[name].goal, titled(f"achievements-list-{name}")

        def draw(canvas: Canvas) -> None:
            canvas.put(
                canvas.art(medals.medal, name, canvas.px(240), reached[name] == goal),
                picture.center,
            )
            draw_bar(canvas, bar, reached[name] / goal)

        yield Drawing("medal", picture, "", draw=draw)
        yield heading("called", title, called, 32, centered=True)
        yield centered("how", words, how, wraps=True)
        yield centered(
            "progress", state, _progress_text(reached[name], goal), size=SMALL, quiet=True
        )
        yield centered("prize", prize, prize_text(name), face="semibold", color=GOLD, wraps=True)
