"""Controls that set a value: a row of alternatives, and a slider."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar

from pygame import FRect

from ...engine import OPTIONS
from ...text import say
from ..drawing.canvas import SMALL, Canvas, Point
from ..drawing.fonts import font
from ..drawing.theme import CREAM, GOLD, INK, faded
from ..input.commands import Command
from ..input.screen_reader import Control
from .base import Role, Widget, WidgetState

_STEPS = {Command.LEFT: -1, Command.RIGHT: 1}

PLAYERS = {count: str(count) for count in OPTIONS["players"]}


def on_off() -> dict[bool, str]:
    return {False: say("widgets-off"), True: say("widgets-on")}


@cache
def segment_width(label: str) -> float:
    """Room for a label, also in large text."""
    return font("semibold", SMALL).size(label)[0] * 1.1 + 20


@dataclass(eq=False, repr=False, kw_only=True)
class Choice(Widget):
    """One stop in the focus order. Left and Right change it, and Space goes round."""

    labels: Mapping[Any, str]
    chosen: object
    on_choose: Callable[[Any], object]

    role: ClassVar[Role] = "combo_box"
    passes_enter: ClassVar[bool] = True

    @property
    def value(self) -> str:
        return self.labels.get(self.chosen, say("widgets-mixed"))

    def segments(self) -> dict[object, FRect]:
        inner = self.rect.inflate(-8, -8)
        weights = {value: segment_width(label) for value, label in self.labels.items()}
        left, segments = inner.left, {}
        for value, weight in weights.items():
            width = inner.width * weight / sum(weights.values())
            segments[value] = FRect(left, inner.top, width, inner.height)
            left += width
        return segments

    def _at(self, pointer: Point) -> object:
        segments = self.segments()
        return next((v for v, rect in segments.items() if pointer[0] < rect.right), [*segments][-1])

    def _place(self) -> int:
        return [*self.labels].index(self.chosen) if self.chosen in self.labels else -1

    def press(self, pointer: Point | None) -> None:
        following = [*self.labels][(self._place() + 1) % len(self.labels)]
        self.on_choose(self._at(pointer) if pointer else following)

    def take_command(self, command: Command) -> bool:
        if command not in _STEPS:
            return False
        place = self._place() + _STEPS[command]
        self.on_choose([*self.labels][max(0, min(place, len(self.labels) - 1))])
        return True

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme = canvas.theme
        canvas.plate(self.rect, theme.raised(0.13), edge=theme.edge)
        self.paint_focus(canvas, state)
        for value, rect in self.segments().items():
            chosen = value == self.chosen
            if chosen:
                canvas.plate(rect, CREAM, 9)
            elif state.pointer and value == self._at(state.pointer):
                canvas.plate(rect, faded(CREAM, 50 if state.held else 28), 9)
            ink = INK if chosen else theme.text
            canvas.text(
                self.labels[value], rect.center, SMALL, "semibold", ink, "center", rect.w - 12
            )


class Stepper(Choice):
    """Shows only what is chosen, between two arrows, for where the rest wouldn't fit."""

    def press(self, pointer: Point | None) -> None:
        step = -1 if pointer and pointer[0] < self.rect.left + self.rect.width / 3 else 1
        self.on_choose([*self.labels][(self._place() + step) % len(self.labels)])

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme, rect = canvas.theme, self.rect
        canvas.plate(rect, theme.raised(0.2 if state.pointer else 0.13), edge=theme.edge)
        self.paint_focus(canvas, state)
        canvas.icon("left", (rect.left + 24, rect.centery), 22, GOLD)
        canvas.icon("right", (rect.right - 24, rect.centery), 22, GOLD)
        canvas.text(self.value, rect.center, face="semibold", anchor="center", width=rect.w - 80)


@dataclass(eq=False, repr=False, kw_only=True)
class Slider(Widget):
    position: int
    """From 0 to `end`."""
    end: int
    step: int = 1
    on_slide: Callable[[int], object]

    role: ClassVar[Role] = "slider"
    passes_enter: ClassVar[bool] = True

    @property
    def value(self) -> str:
        return say("common-share_of", part=self.position, whole=self.end)

    @property
    def track(self) -> FRect:
        return self.rect.inflate(-32, 0)

    def as_control(self, canvas: Canvas) -> Control:
        return super().as_control(canvas)._replace(scale=(self.position, self.end, self.step))

    def x_of(self, position: float) -> float:
        return self.track.left + self.track.width * position / max(1, self.end)

    def slide_to(self, position: int) -> bool:
        position = max(0, min(position, self.end))
        if position != self.position:
            self.on_slide(position)
        return position != self.position

    def drag(self, pointer: Point) -> bool:
        share = (pointer[0] - self.track.left) / self.track.width
        return self.slide_to(round(share * self.end / self.step) * self.step)

    def take_command(self, command: Command) -> bool:
        if command in _STEPS:
            self.slide_to(self.position + self.step * _STEPS[command])
        return command in _STEPS

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        self.paint_focus(canvas, state)
        bar = FRect(self.track.left, self.rect.centery - 3, self.track.width, 6)
        canvas.plate(bar, faded(CREAM, 60), 3)
        bar.width = self.x_of(self.position) - bar.left
        canvas.plate(bar, GOLD, 3)
        canvas.disc(bar.midright, 26 if state.held or state.pointer else 22, CREAM)
