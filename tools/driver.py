"""Plays the real game by posting real events into its loop, on a simulated clock.

The tests, the screenshots, the monkey and the benchmark all go through this.
"""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from datetime import date
from pathlib import Path

import pygame

from game.play.launch import Launch
from game.play.profile.profile import Profile
from game.play.profile.saved_games import SavedGames
from game.play.profile.settings import Settings
from game.play.table.client import Client
from game.play.table.host import Host
from game.play.table.match import Match
from game.play.table.view import Request, TableView
from game.ui.app.app import App
from game.ui.app.launch import handle_launch
from game.ui.app.loop import STEP, Loop, TimeSource
from game.ui.app.running_table import LocalTable
from game.ui.drawing.canvas import Point
from game.ui.drawing.painter import Painter
from game.ui.input.taps import SECOND_TAP
from game.ui.scenes.arcade import ArrivalScene
from game.ui.scenes.arcade.parts import BetweenTables
from game.ui.scenes.arcade.table import ChainScene
from game.ui.scenes.match_scene import MatchScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.special_cards import GlanceScene
from game.ui.scenes.table import TableScene
from game.ui.scenes.table.hand import HandCard
from game.ui.sound import Sounds
from game.ui.widgets import Choice, Widget

TODAY = date(2027, 1, 20)

_MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "cmd": pygame.KMOD_LGUI}
_MODIFIERS |= {"alt": pygame.KMOD_LALT, "num": pygame.KMOD_NUM}
_KEY_NAMES = {"enter": "return", "esc": "escape"}


class PainterOnThisThread(Painter):
    """So that nothing depends on how fast another thread is. It paints nothing ahead."""

    def paint_now(self, job: Callable[[], None]) -> Future[None]:
        job()
        done = Future[None]()
        done.set_result(None)
        return done

    def paint_ahead(self, images: Iterator[object]) -> None:
        pass


class _App(App):
    rasterizes = True

    def _list_layers(self, blend: float, news: list[Widget]) -> None:
        if self.rasterizes:
            super()._list_layers(blend, news)


class Driver:
    rasterizes = True
    """If not, frames are blank until someone looks at the `screen`."""

    def __init__(self, folder: Path, launch: Launch | None = None, **settings: object) -> None:

        os.environ.setdefault("CRAZY_EIGHTS_ADDRESS", "127.0.0.1")  # nothing is ever announced
        os.environ.setdefault("CRAZY_EIGHTS_PACE", "0")
        self.on_close: list[Callable[[], object]] = []
        self.profile = Profile(folder)
        self.games = SavedGames(self.profile)
        self.profile.change_settings(**settings)
        self.app = _App(self.profile, self.games, self.make_sounds(), self.make_painter())
        self.app.rasterizes = self.rasterizes
        self.app.context.today = lambda: TODAY
        handle_launch(self.app, launch or Launch())
        self.time = 0.0
        self.loop = Loop(self.app, TimeSource(now=lambda: self.time))
        self.frames = 0
        pygame.event.get()
        self.tick()

    def make_sounds(self) -> Sounds:
        return Sounds()

    def make_painter(self) -> Painter:
        return PainterOnThisThread()

    def change_settings(self, **changes: object) -> None:
        self.profile.change_settings(**changes)
        self.app.refresh()

    def close(self) -> None:
        for tidy_up in self.on_close:
            tidy_up()
        self.app.close()
        self.games.close()
        self.app.window.native.destroy()
        pygame.event.get()  # `clear` would leak what the events refer to, which is the whole game

    # Time

    def tick(self, steps: int = 1) -> None:
        self.time += steps * STEP * 1.000001
        self.frames += self.loop.tick()
        self.loop.use_spare_time()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP / 5)):
            self.tick(5)

    def wait_until(self, done: Callable[[], object], seconds: float = 300) -> None:
        deadline = self.time + seconds
        while not done():
            if self.time > deadline:
                raise TimeoutError(
                    f"still at {self.title!r} after {seconds} simulated seconds:\n{self.text}"
                )
            self.tick(5)

    def start_painting(self) -> None:
        if not self.app.rasterizes:
            self.app.rasterizes = True
            self.app.draw(blend=0)

    def dismiss_awards(self) -> None:
        self.profile.just_earned.clear()
        self.wait_until(lambda: not self.app.awards.showing)

    def settle(self) -> None:
        """Wait until a tick draws and changes nothing."""
        for _ in range(2000):
            frames, widgets = self.frames, self.app.scene.widgets
            self.tick(2)
            scene = self.app.scene
            unchanged = self.frames == frames and scene.widgets is widgets
            if unchanged and not (scene.work() or scene.stale):
                return
        raise TimeoutError("the screen never came to rest")

    # Input

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def post_key(self, name: str, kinds: tuple[int, ...] = (pygame.KEYDOWN, pygame.KEYUP)) -> None:
        *held, key = name.split("+")
        code, mod = (
            pygame.key.key_code(_KEY_NAMES.get(key, key)),
            sum(map(_MODIFIERS.__getitem__, held)),
        )
        for kind in kinds:
            self.post(kind, key=code, mod=mod, scancode=0)

    def press(self, *names: str) -> None:
        """Deliberately: each key waits until it can't be taken for a second tap."""
        for name in names:
            self._pause_before(name)
            self.tap(name)

    def tap(self, name: str) -> None:
        """At once, whatever came before."""
        self.post_key(name)
        self.tick()

    def _pause_before(self, key: str) -> None:
        self.wait_until(lambda: not self.app.would_ignore(key), seconds=30)

    def pad(self, *buttons: str) -> None:
        """Press a controller's buttons, such as "a" and "dpad_left"."""
        for button in buttons:
            self._pause_before(f"pad {button}")
            code = getattr(pygame, f"CONTROLLER_BUTTON_{button.upper()}")
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.post(kind, instance_id=0, button=code)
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
        self.post(kind, pos=(x / density, y / density), button=1, clicks=1)
        self.tick()

    def click_at(self, at: Point) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, at)

    def click(self, id: str) -> None:
        """A deliberate click, too late to be the second half of a double-click."""
        self._pause_before_a_click(id)
        self.click_at(self.spot(id))

    def _pause_before_a_click(self, id: str) -> None:
        self.wait(SECOND_TAP + 0.05)
        self.wait_until(lambda: not self.app.taps.would_ignore(self.spot(id), self.widget(id)), 5)

    def choose(self, id: str, value: object) -> None:
        choice = self.widget(id)
        assert isinstance(choice, Choice)
        self._pause_before_a_click(id)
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
        self.tick(11)

    # Looking

    @property
    def title(self) -> str:
        return self.app.window.native.title

    @property
    def screen(self) -> pygame.Surface:
        self.start_painting()
        return self.app.window.surface

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def _client(self) -> Client:
        showing = (
            s for s in self.app.stack if isinstance(s, MatchScene | BetweenTables | ReplayScene)
        )
        return next(showing).client

    @property
    def view(self) -> TableView:
        return self._client.view

    @property
    def host(self) -> Host:
        table = self.app.session.tables[-1]
        assert isinstance(table, LocalTable)
        return table.host

    @property
    def match(self) -> Match:
        return self.host.match

    @property
    def at_results(self) -> bool:
        return isinstance(self.app.stack.underlying, ResultsScene | BetweenTables)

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
        (sprite,) = (s for s in self.table.presenter.field if f"card {s.serial}" == id)
        pose = sprite.place.pose
        corner = pygame.Vector2(rect.centerx - pose.x, 30 - pose.width * 0.7).rotate(pose.angle)
        return pose.x + corner.x, pose.y + corner.y

    @property
    def table(self) -> TableScene | ReplayScene:
        assert isinstance(self.app.scene, TableScene | ReplayScene)
        return self.app.scene

    # Playing

    def wait_for_turn(self) -> None:
        """Until a person has something to decide, or the results are up."""

        def ready() -> bool:
            if isinstance(self.app.scene, GlanceScene | ArrivalScene):
                self.press("enter")
            view = self.view
            if view.cover == "hand":
                return bool(self.app.scene.find("show"))
            if isinstance(scene := self.app.scene, ChainScene):
                return scene.teller.effects.dealt and (scene.decides or view.paused)
            waiting = not view.result and (
                view.viewer_decides or view.cover or view.paused or Request.LET_GO in view.allowed
            )
            return self.at_results or bool(waiting and self.table.presenter.shown is view)

        self.wait_until(ready)

    def play_until(self, done: Callable[[], object]) -> None:
        """Press Enter on each turn."""
        for _ in range(5000):
            self.wait_for_turn()
            if self.at_results or done():
                return

            self.press("enter")
        raise TimeoutError("the round never ended")

    def finish_round(self) -> None:
        self.play_until(lambda: False)
        self.settle()
