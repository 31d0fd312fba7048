"""The scene stack, and what all scenes share: window, canvas, sound, notices, screen reader."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

import pygame

from ..engine import Rules
from ..play.profile import Profile
from ..play.settings import Settings
from .drawing.canvas import Canvas, look_of
from .input import Input
from .motion import Pace
from .next_frame import NextFrame
from .notices import Notices
from .scenes.base import Scene
from .screen_reader import ScreenReader
from .sound import Sounds
from .widgets import Look
from .window import GameWindow

if TYPE_CHECKING:
    from .navigation import Navigation


class App:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.today: Callable[[], date] = date.today
        self.window = GameWindow(self.settings.window_size)
        self.reader = ScreenReader(self.window)
        self.window.native.show()
        self.window.set_fullscreen(self.settings.fullscreen)
        self.canvas = Canvas(self.window.surface, self.settings)
        self.sounds = Sounds()
        self.notices = Notices(profile.folder.notices)
        self.input = Input(self)
        self.stack: list[Scene] = []
        self._coming: Scene | None = None
        self._chores: Iterator[object] | None = None
        self.running = True
        self.time = 0.0
        self._focused, self._minimized = True, False
        self._resized = False
        self._frame = NextFrame()
        self._set_volume()

    @cached_property
    def go(self) -> "Navigation":
        from .navigation import Navigation  # imports every scene, which the menu needn't wait for

        return Navigation(self)

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    @property
    def _underlying(self) -> Scene:
        """The topmost scene that fills the window."""
        return next(scene for scene in reversed(self.stack) if not scene.overlay)

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def rules_in_force(self) -> Rules:
        """Those of the round on screen, or else of the game chosen on the menu."""
        shown = (scene.rules_in_force for scene in reversed(self.stack))
        return next(filter(None, shown), None) or self.settings.rules

    @property
    def pace(self) -> Pace:
        return Pace.of(self.settings)

    @property
    def watched(self) -> bool:
        """Whether the player is at the window, so that their time may run."""
        return self._focused and not self._minimized

    # Scenes

    def show(self, scenes: list[Scene]) -> None:
        """Make `scenes` the stack, flowing from what is on screen into its top."""
        if self.stack:
            self.scene.left()
            self.notices.drop_answer()
            self._frame.fade_in(bool(self.time and self.pace.wait(1)))
        self.stack = scenes
        self.input.reset()
        self.scene.entered()
        self.draw_ahead()
        self.refresh()

    def push(self, scene: Scene) -> None:
        self.show([*self.stack, scene])

    def pop(self) -> None:
        self.show(self.stack[:-1])

    def replace(self, scene: Scene) -> None:
        self.show([*self.stack[:-1], scene])

    def refresh(self) -> None:
        """Have the scene describe itself again, after anything that may have changed it."""
        if self.scene.overlay:
            self._underlying.rebuild()
        self.scene.rebuild()
        self.input.sync()
        self._frame.relisted = True
        self.window.set_title(self._underlying.title)
        self.redraw()

    def redraw(self) -> None:
        self._frame.changed = True

    def notify(self, text: str) -> None:
        self.notices.show(text)
        self.redraw()

    def quit(self) -> None:
        self.running = False

    # Settings

    def change_settings(self, **changes: object) -> None:
        self.profile.change_settings(**changes)
        self._set_volume()
        if "fullscreen" in changes:
            self.window.set_fullscreen(self.settings.fullscreen)
        if look_of(self.settings) != self.canvas.look:
            self._new_canvas()

    def toggle_fullscreen(self) -> None:
        self.change_settings(fullscreen=not self.settings.fullscreen)

    def _set_volume(self) -> None:
        self.sounds.volume = 0 if self.settings.muted else self.settings.volume / 100

    def _new_canvas(self) -> None:
        self._resized = False
        self._frame.fade_in(False)
        earlier, self.canvas = self.canvas.cards, Canvas(self.window.surface, self.settings)
        self.canvas.cards.take_over_from(earlier)
        self.draw_ahead()
        self.refresh()

    def draw_ahead(self, scene: Scene | None = None) -> None:
        """Prepare the next table's art in spare time, or else that of a `scene` that is coming."""
        self._coming, self._chores = scene, None

    def _follow_window(self) -> None:
        """Catch up with the window's size: once, however many resizes were queued."""
        if not self._resized:
            return
        window, size = self.window, self.window.native.size
        if not (window.fullscreen or window.maximized) and size != self.settings.window_size:
            self.profile.change_settings(window_size=size)
        self._new_canvas()

    # The loop's calls

    def handle(self, event: pygame.Event) -> None:
        self._frame.hurry()
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWDISPLAYCHANGED:
                self._resized = True
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                self._focused = event.type == pygame.WINDOWFOCUSGAINED
                self.redraw()
            case pygame.WINDOWMINIMIZED:
                self._minimized = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWEXPOSED:
                if event.type != pygame.WINDOWEXPOSED and not self.window.fullscreen:
                    self.window.maximized = event.type == pygame.WINDOWMAXIMIZED
                self._minimized = False
                self.canvas.compositor.forget()
                self.redraw()
            case pygame.DROPFILE:  # also how macOS hands over a link that was clicked
                self.go.open_link_or_file(event.file)
            case _ if event.type in Input.EVENTS:
                self._follow_window()
                self.input.handle(event)

    def update(self, seconds: float) -> None:
        self._follow_window()
        self.time += seconds
        self.input.update(seconds)
        self._frame.step(lambda: self.scene.update(seconds))
        if self.notices.update(seconds) or self.reader.behind:
            self.redraw()

    @property
    def needs_frame(self) -> bool:
        return (self._frame.due or self._resized) and not self._minimized

    def draw(self, blend: float) -> None:
        self._resized |= self.window.surface is not self.canvas.surface
        self._follow_window()
        canvas, scene = self.canvas, self.scene
        canvas.cards.begin_frame(self._frame.load(canvas.compositor.repainted))
        if scene.overlay:
            self._underlying.paint(canvas, 1, {})
            canvas.darken()
        scene.paint(canvas, blend, self.input.looks())
        widgets = scene.widgets
        if self.notices.text:
            widgets = [*widgets, self.notices.label(canvas)]
            widgets[-1].paint(canvas, Look())
        canvas.compositor.finish_frame(self._frame.opacity)
        if canvas.compositor.repainted:
            self.window.present()
        self.reader.describe(widgets, scene.focused, canvas, self._focused)
        self._frame.drawn(finished=not canvas.allowance.makeshifts)

    def work(self, idle: bool) -> bool:
        """Do one slice of a long job, and say whether there was any. Chores wait until `idle`."""
        if self.scene.work():
            return True
        if self._frame.changed or not idle:
            return False
        if self._chores is None:
            from .drawing_ahead import chores  # imports the table

            self._chores = chores(self.canvas, self.rules_in_force, self._coming)
        return next(self._chores, None) is not None
