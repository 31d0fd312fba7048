"""Turns keys, clicks, pastes and screen-reader requests into presses on the scene's widgets."""

import math
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from . import motion
from .drawing.canvas import Point
from .keys import ARROWS, ArrowRepeat, key_name
from .widgets import Look, TextField, Widget
from .widgets.focus import nearest, next_in_order

if TYPE_CHECKING:
    from .app import App
    from .widgets.toolkit import Toolkit

_SAME_SPOT = 12
_NOT_TYPING = ("tab", "shift+tab", "enter", "esc", "up", "down", "ctrl+v", "f1", "f11")


class Input:
    EVENTS = frozenset(
        {
            pygame.KEYDOWN,
            pygame.TEXTINPUT,
            pygame.MOUSEBUTTONDOWN,
            pygame.MOUSEBUTTONUP,
            pygame.MOUSEMOTION,
            pygame.MOUSEWHEEL,
            pygame.WINDOWLEAVE,
            pygame.DROPTEXT,
            pygame.DROPCOMPLETE,
        }
    )

    def __init__(self, app: "App") -> None:
        self._app = app
        self._loaded: Toolkit | None = None
        self._repeat = ArrowRepeat()
        self.pointer: Point | None = None
        self._last_click: tuple[float, Point, str | None] = (-math.inf, (0, 0), None)
        self._flash: tuple[str, float] | None = None
        self._dropped: list[str] = []

    @property
    def _toolkit(self) -> "Toolkit":
        """Loaded for the first pointer or typing: it is slow to load, and keys do without it."""
        if self._loaded is None:
            from .widgets.toolkit import Toolkit

            self._loaded = Toolkit(self._clicked)
            self.sync()
        return self._loaded

    def reset(self) -> None:
        """A new scene is on top, and nothing that was begun in the old one carries over."""
        if self._loaded:
            self._loaded.clear()
        self._flash = None

    def sync(self) -> None:
        app = self._app
        widgets, focused = app.scene.widgets, app.scene.focused
        if self._loaded or isinstance(focused, TextField):
            self._toolkit.sync(widgets, focused, app.canvas, app.window.density)

    def looks(self) -> dict[str, Look]:
        """The few widgets, by id, that are focused, held or under the pointer."""
        focused = self._app.scene.focused
        looks = {focused.id: Look(focused=True)} if focused else {}
        for id, held in self._loaded.touched() if self._loaded else ():
            looks[id] = Look(id in looks, held, self.pointer)
        if self._flash:
            looks[self._flash[0]] = looks.get(self._flash[0], Look())._replace(held=True)
        return looks

    def update(self, seconds: float) -> None:
        app = self._app
        if self._flash and app.time >= self._flash[1]:
            self._flash = None
            app.redraw()
        if (name := self._repeat.due(seconds)) and not isinstance(app.scene.focused, TextField):
            self._key(name)
            app.refresh()
        if request := app.reader.take_request():
            self._answer_reader(*request)
            app.refresh()

    def handle(self, event: pygame.Event) -> None:
        app, scene = self._app, self._app.scene
        match event.type:
            case pygame.MOUSEMOTION | pygame.WINDOWLEAVE:
                if app.time:  # the window opening under the pointer is no reason to load more
                    self._pointer_moved(event)
                return
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == 1:
                self._pointer_moved(event)
                self._button(event)
            case pygame.MOUSEWHEEL:
                scene.scrolled(-event.y)
            case pygame.KEYDOWN if name := key_name(event):
                self._repeat.pressed(name, event.key)
                if isinstance(scene.focused, TextField) and name not in _NOT_TYPING:
                    self._toolkit.type_into(scene.focused, event)
                elif not scene.cut_flourish():
                    self._key(name)
            case pygame.TEXTINPUT if isinstance(scene.focused, TextField):
                self._toolkit.type_into(scene.focused, event)
            case pygame.DROPTEXT:  # one event for each line
                self._dropped.append(event.text)
            case pygame.DROPCOMPLETE if self._dropped:
                text, self._dropped = "\n".join(self._dropped), []
                scene.pasted(text)
            case _:
                return
        app.refresh()

    # Pointer

    def _pointer_moved(self, event: pygame.Event) -> None:
        app = self._app
        if event.type != pygame.WINDOWLEAVE:
            self.pointer = app.canvas.to_units(app.window.to_pixels(event.pos))
        elif not pygame.mouse.get_pressed()[0]:
            self.pointer = None
        if self._toolkit.point_at(self.pointer and app.canvas.to_pixels(self.pointer)):
            app.redraw()
        app.scene.pointer_moved(self.pointer)
        held = app.scene.find(next((id for id, held in self._toolkit.touched() if held), None))
        if held and self.pointer and held.drag(self.pointer, began=False):
            app.refresh()

    def _button(self, event: pygame.Event) -> None:
        scene, pointer = self._app.scene, self.pointer
        assert pointer is not None
        if event.type == pygame.MOUSEBUTTONUP:
            scene.pointer_released(pointer)
            self._toolkit.click(event)
            return
        under = self._toolkit.under_pointer(scene.widgets)
        if self._is_stray_second_click(pointer, under) or scene.cut_flourish():
            return
        if under is None:
            scene.pointer_pressed(pointer)
            return
        self._toolkit.click(event)
        # Other clicks leave the focus alone, so that Enter still takes the natural next step.
        if isinstance(under, TextField) or isinstance(scene.focused, TextField):
            scene.focus_id = under.id if isinstance(under, TextField) else None
            self.sync()
        under.drag(pointer, began=True)

    def _is_stray_second_click(self, pointer: Point, under: Widget | None) -> bool:
        """Whether this is a double-click's second half, landing on what the first one uncovered."""
        when, where, widget_id = self._last_click
        quick = self._app.time - when < motion.DOUBLE_CLICK
        if (
            quick
            and math.dist(pointer, where) < _SAME_SPOT
            and not (under and under.id == widget_id)
        ):
            return True
        self._last_click = (self._app.time, pointer, under.id if under else None)
        return False

    def _clicked(self, widget_id: str) -> None:
        if widget := self._app.scene.find(widget_id):
            self._press(widget, self.pointer)

    # Keys

    def _key(self, name: str) -> None:
        app, scene = self._app, self._app.scene
        focused, default = scene.focused, scene.find(scene.default_id)
        if focused and focused.take_key(name):
            return
        if widget := next((widget for widget in scene.widgets if name in widget.keys), None):
            self._press(widget)
        elif shortcut := scene.shortcuts().get(name):
            shortcut()
        elif name == "enter" and focused and focused.passes_enter and default:
            self._press(default)
        elif name in ("enter", "space") and focused:
            self._press(focused)
        elif name in ("tab", "shift+tab"):
            self._focus(next_in_order(scene.widgets, focused, 1 if name == "tab" else -1))
        elif name in ARROWS:
            self._focus(nearest(scene.widgets, focused, ARROWS[name]))
        elif name == "esc":
            scene.back()
        elif name == "f1":
            app.go.how_to_play()
        elif name in ("f", "f11"):
            app.toggle_fullscreen()
        elif name == "m":
            app.change_settings(muted=not app.settings.muted)
            app.notify("Sound off" if app.settings.muted else "Sound on")
        elif name == "ctrl+v":
            with suppress(pygame.error):
                scene.pasted(pygame.scrap.get_text())

    def _focus(self, widget: Widget | None) -> None:
        if widget:
            self._app.scene.focus_id = widget.id

    def _press(self, widget: Widget, pointer: Point | None = None) -> None:
        if widget.enabled and widget.interactive:
            self._flash = widget.id, self._app.time + motion.PRESS
            if not widget.silent:
                self._app.sounds.play("press")
            widget.press(pointer)
        elif widget.on_refused:
            widget.on_refused()

    def _answer_reader(self, widget_id: str, press: bool) -> None:
        scene = self._app.scene
        if widget := scene.find(widget_id):
            if press:
                scene.cut_flourish()
                self._press(widget)
            else:
                self._focus(widget)
