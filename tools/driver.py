"""Plays the real game by posting real events into its loop, on a simulated clock.

The tests, the screenshots, the monkey and the benchmark all go through this.
"""

from collections.abc import Callable
from datetime import date
from pathlib import Path

import pygame

from game.play.profile import Profile
from game.play.session import Session
from game.ui.drawing.canvas import Point
from game.ui.launch import Launch, open_app
from game.ui.loop import STEP, Loop
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.session_scene import SessionScene
from game.ui.scenes.table import TableScene
from game.ui.scenes.table.hand import HandCard
from game.ui.widgets import Choice, Widget

TODAY = date(2027, 1, 20)

_MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "cmd": pygame.KMOD_LGUI}
_KEY_NAMES = {"enter": "return", "esc": "escape"}


class SimulatedClock:
    def __init__(self) -> None:
        self.time = 0.0

    def now(self) -> float:
        return self.time

    def sleep(self, seconds: float) -> None:
        self.time += seconds

    def doze(self, seconds: float) -> None:
        self.sleep(0 if pygame.event.peek() else seconds)


class Driver:
    def __init__(self, folder: Path, launch: Launch | None = None, **settings: object) -> None:
        self.profile = Profile(folder)
        if settings:
            self.profile.change_settings(**settings)
        self.app = open_app(self.profile, launch or Launch())
        self.app.today = lambda: TODAY
        self.clock = SimulatedClock()
        self.loop = Loop(self.app, self.clock)
        self.frames = 0
        pygame.event.get()
        self.tick()

    def close(self) -> None:
        self.profile.close()
        self.app.window.native.destroy()
        pygame.event.get()  # `clear` would leak what the events refer to, which is the whole game

    # Time

    def tick(self, steps: int = 1) -> None:
        self.clock.sleep(steps * STEP * 1.000001)
        self.frames += self.loop.tick()
        self.loop.use_spare_time()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP / 5)):
            self.tick(5)

    def wait_until(self, done: Callable[[], object], seconds: float = 300) -> None:
        deadline = self.clock.time + seconds
        while not done():
            if self.clock.time > deadline:
                raise TimeoutError(f"still at {self.title!r} after {seconds} simulated seconds")
            self.tick(5)

    def settle(self) -> None:
        """Wait until a tick draws and changes nothing."""
        for _ in range(2000):
            frames, widgets = self.frames, self.app.scene.widgets
            self.tick(2)
            scene = self.app.scene
            if self.frames == frames and scene.widgets is widgets and not scene.work():
                return
        raise TimeoutError("the screen never came to rest")

    # Input

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def post_key(self, name: str) -> None:
        *held, key = name.split("+")
        code = pygame.key.key_code(_KEY_NAMES.get(key, key))
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, key=code, mod=sum(_MODIFIERS[m] for m in held), unicode="")

    def press(self, *names: str) -> None:
        for name in names:
            self.post_key(name)
            self.tick()

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.tick()

    def paste(self, text: str) -> None:
        pygame.scrap.put_text(text)
        self.press("ctrl+v")

    def mouse(self, kind: int, at: Point) -> None:
        x, y = self.app.canvas.to_pixels(at)
        density = self.app.window.density
        self.post(kind, pos=(x / density, y / density), button=1, rel=(0, 0), buttons=(0, 0, 0))
        self.tick()

    def click_at(self, at: Point) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, at)

    def click(self, id: str) -> None:
        """A deliberate click, too late to be the second half of a double-click."""
        self.wait(0.45)
        self.click_at(self.spot(id))

    def choose(self, id: str, value: object) -> None:
        choice = self.widget(id)
        assert isinstance(choice, Choice)
        self.wait(0.45)
        self.click_at(choice.segments()[value].center)

    def drag(self, start: Point, end: Point, release: bool = True) -> None:
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        for step in range(1, 7):
            x, y = pygame.Vector2(start).lerp(end, step / 6)
            self.mouse(pygame.MOUSEMOTION, (x, y))
        if release:
            self.mouse(pygame.MOUSEBUTTONUP, end)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.tick()

    # Looking

    @property
    def title(self) -> str:
        return self.app.window.native.title

    @property
    def session(self) -> Session:
        scenes = reversed(self.app.stack)
        return next(s.session for s in scenes if isinstance(s, SessionScene))

    @property
    def at_results(self) -> bool:
        return isinstance(self.app.scene, ResultsScene)

    @property
    def text(self) -> str:
        """All that a screen reader could read."""
        names = [f"{widget.name} {widget.value}".strip() for widget in self.app.scene.widgets]
        return "\n".join([*names, self.app.notices.text])

    @property
    def hand(self) -> list[HandCard]:
        return [widget for widget in self.app.scene.widgets if isinstance(widget, HandCard)]

    def widget(self, id: str) -> Widget:
        widget = self.app.scene.find(id)
        if widget is None:
            raise LookupError(f"no {id!r} among {[w.id for w in self.app.scene.widgets]}")
        return widget

    def spot(self, id: str) -> Point:
        """Where a person would aim: a card's strip is surest just below its top."""
        widget = self.widget(id)
        rect = widget.rect
        if not isinstance(widget, HandCard):
            return rect.center
        (sprite,) = (s for s in self.table.field if f"card {s.serial}" == id)
        pose = sprite.place.pose
        corner = pygame.Vector2(rect.centerx - pose.x, 30 - pose.width * 0.7).rotate(pose.angle)
        return pose.x + corner.x, pose.y + corner.y

    @property
    def table(self) -> TableScene:
        assert isinstance(self.app.scene, TableScene)
        return self.app.scene

    # Playing

    def wait_for_turn(self) -> None:
        """Until a person has something to decide, or the results are up."""

        def ready() -> bool:
            session = self.session
            deciding = session.viewer_to_move and not session.runs_by_itself
            waiting = deciding or session.covered or session.paused
            return self.at_results or (not session.round_over and waiting)

        self.wait_until(ready)

    def play_until(self, done: Callable[[], object]) -> None:
        """Press Enter on each turn."""
        for _ in range(5000):
            self.wait_for_turn()
            if self.at_results or done():
                return
            if self.session.handing_over:
                self.wait_until(lambda: self.app.scene.find("show"))
            self.press("enter")
        raise TimeoutError("the round never ended")

    def finish_round(self) -> None:
        self.play_until(lambda: False)
        self.settle()
