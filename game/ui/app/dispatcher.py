"""Takes commands, clicks, typing and screen-reader requests to the scene and its widgets."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from ...text import say
from ..drawing import motion
from ..drawing.canvas import Point
from ..drawing.fonts import can_spell
from ..input.commands import DIRECTIONS, REPEATING, Command, commands_for
from ..input.gamepad import PAD_DOWN, PAD_UP
from ..input.keyboard import KeyRepeat, as_on_a_us_keyboard, key_name
from ..input.screen_reader import ReaderRequest
from ..scenes.base import Scene, Shortcuts
from ..widgets import Slider, TextField, Widget, WidgetState
from ..widgets.focus import nearest, next_in_order
from ..widgets.text_field import MAX_LENGTH
from .window import GameWindow

if TYPE_CHECKING:
    from ..widgets.text_editor import TextEditor

_SAME_SPOT = 12
_NOT_TYPING = {
    *("tab", "shift+tab", "enter", "esc", "up", "down"),
    *("ctrl+v", "ctrl+q", "f1", "f11", "alt+enter"),
}


class Dispatcher:
    """One serves each visit to a scene, so nothing that was held or begun carries into the next."""

    def __init__(self, scene: Scene, window: GameWindow, anywhere: Shortcuts) -> None:
        self.scene, self._window, self._anywhere = scene, window, anywhere
        self.pointer: Point | None = None
        self.last_click: tuple[Point, str | None] | None = None
        """Where it was and on what, for as long as a second would make a double-click."""
        self._repeat = KeyRepeat()
        self._held_id: str | None = None
        self._pressed_id: str | None = None
        self._holding: str | None = None
        """The widget on which a key or the pointer is being held down, if it has a use for that."""
        self._until_hold = 0.0
        self._since_press = self._since_click = 0.0
        self._editor: TextEditor | None = None
        self._dropped: list[str] = []
        self._may_type = False
        """Not until a key or button changes: one that is still held belongs to the last scene."""

    def widget_states(self) -> dict[str, WidgetState]:
        focused, hovered = self.scene.focused, self._hovered
        return {
            widget.id: WidgetState(
                focused=widget is focused,
                held=widget.id in (self._held_id, self._pressed_id),
                pointer=self.pointer if widget is hovered else None,
            )
            for widget in self.scene.widgets
            if widget.interactive or widget is focused
        }

    def update(self, seconds: float) -> bool:
        """Whether anything changed."""
        self._since_press += seconds
        self._since_click += seconds
        if self._since_click >= motion.DOUBLE_CLICK:
            self.last_click = None
        self._until_hold -= seconds
        if held := self._repeat.due(seconds):
            self._key(held)
        elif self._holding and self._until_hold <= 0:
            self._until_hold, self._held_id = motion.HOLD_AGAIN, None  # so letting go is no click
            if (widget := self.scene.find(self._holding)) and widget.on_hold:
                widget.on_hold()
        elif self._pressed_id and self._since_press >= motion.PRESS:
            self._pressed_id = None
        else:
            return False
        return True

    def handle(self, event: pygame.Event) -> bool:
        """Whether the widgets may have to be listed anew."""
        self._may_type |= event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEBUTTONDOWN)
        match event.type:
            case pygame.MOUSEMOTION | pygame.WINDOWLEAVE:
                return self._pointer_moved(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer_moved(event)
                self._button_down(event)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._pointer_moved(event)
                self._button_up(event)
            case pygame.MOUSEWHEEL:
                self.scene.scrolled(-event.y)
            case pygame.KEYDOWN:
                self._key(as_on_a_us_keyboard(event), first=True)
            case kind if kind == PAD_DOWN:
                self._key(event, first=True)
            case kind if kind in (pygame.KEYUP, PAD_UP):
                self._repeat.held = self._holding = None
                return False
            case pygame.TEXTINPUT if self._may_type:
                self._type(event.text)
            case pygame.WINDOWFOCUSLOST:
                self._held_id = self._holding = self._repeat.held = None
                self.scene.pointer_released(None)
            case pygame.WINDOWFOCUSGAINED if not self._editor:
                pygame.key.stop_text_input()  # only now does it turn off Windows' input method
            case pygame.DROPTEXT:  # one event for each line
                self._dropped.append(event.text)
            case pygame.DROPCOMPLETE if self._dropped:
                text, self._dropped = "\n".join(self._dropped), []
                self._paste(text)
            case _:
                return False
        return True

    # Pointer

    @property
    def _hovered(self) -> Widget | None:
        controls = (w for w in self.scene.widgets if w.interactive and w.clickable)
        return next(
            (w for w in controls if self.pointer and w.rect.collidepoint(self.pointer)), None
        )

    def _pointer_moved(self, event: pygame.Event) -> bool:
        if event.type != pygame.WINDOWLEAVE:
            self.pointer = self.scene.canvas.to_units(self._window.to_pixels(event.pos))
        elif not pygame.mouse.get_pressed()[0]:
            self.pointer = None
        self.scene.pointer_moved(self.pointer)
        held = self.scene.find(self._held_id)
        return bool(held and self.pointer and held.drag(self.pointer))

    def _button_down(self, event: pygame.Event) -> None:
        scene, pointer, under = self.scene, self.pointer, self._hovered
        assert pointer is not None
        if self._is_stray_second_click(pointer, under) or scene.skip_animation():
            return
        if under is None:
            scene.pointer_pressed(pointer)
            return
        self._held_id = under.id
        self._hold(under)
        # Other clicks leave the focus alone, so that Enter still takes the natural next step.
        if isinstance(under, TextField) or self._editor:
            scene.focus_id = under.id if isinstance(under, TextField) else None
            self.follow_focus()
            self._edit(event)
        under.drag(pointer)

    def _button_up(self, event: pygame.Event) -> None:
        held, self._held_id, self._holding = self.scene.find(self._held_id), None, None
        self._edit(event)
        self.scene.pointer_released(self.pointer)
        if held and held is self._hovered:
            self._press(held, self.pointer)

    def _is_stray_second_click(self, pointer: Point, under: Widget | None) -> bool:
        """Whether this is a double-click's second half, landing on what the first one uncovered."""
        where, widget_id = self.last_click or ((math.inf, 0), None)
        if math.dist(pointer, where) < _SAME_SPOT and not (under and under.id == widget_id):
            return True
        self.last_click, self._since_click = (pointer, under.id if under else None), 0
        return False

    # Commands

    def _key(self, event: pygame.Event, first: bool = False) -> None:
        on_a_pad = event.type == PAD_DOWN
        name = event.name if on_a_pad else key_name(event)
        if name is None:
            return
        typing = self._editor and not on_a_pad and name not in _NOT_TYPING
        commands = commands_for(name)
        if first and (typing or REPEATING.intersection(commands)):
            self._repeat.press(event)
        if typing:
            self._edit(event)
        elif not self.scene.skip_animation():
            self._pressed_id = None
            on_screen = {command for widget in self.scene.widgets for command in widget.commands}
            commands.sort(key=lambda command: command not in on_screen)
            any(self.command(command) for command in commands)
            self._hold(self.scene.find(self._pressed_id))

    def _hold(self, widget: Widget | None) -> None:
        self._holding = widget.id if widget and widget.on_hold else None
        self._until_hold = motion.HOLD

    def command(self, command: Command) -> bool:
        """Whether anything had a use for it."""
        scene, focused = self.scene, self.scene.focused
        if focused and focused.take_command(command):
            return True
        if widget := next((w for w in scene.widgets if command in w.commands), None):
            self._press(widget)
        elif act := scene.shortcuts().get(command) or self._usual_meaning(command):
            act()
        else:
            return False
        return True

    def _usual_meaning(self, command: Command) -> Callable[[], object] | None:
        scene, focused = self.scene, self.scene.focused
        if command in DIRECTIONS:
            return lambda: self._focus(nearest(scene.widgets, focused, DIRECTIONS[command]))
        default = scene.find(scene.default_id) if focused and focused.passes_enter else None
        meanings: Shortcuts = {
            Command.CONFIRM: lambda: self._press(default or focused),
            Command.SELECT: lambda: self._press(focused),
            Command.NEXT: lambda: self._focus(next_in_order(scene.widgets, focused, 1)),
            Command.PREVIOUS: lambda: self._focus(next_in_order(scene.widgets, focused, -1)),
            Command.BACK: scene.back,
            Command.PASTE: self._paste_from_clipboard,
        }
        return (meanings | self._anywhere).get(command)

    def _focus(self, widget: Widget | None) -> None:
        if widget:
            self.scene.focus_id = widget.id

    def _press(self, widget: Widget | None, pointer: Point | None = None) -> None:
        if widget and widget.enabled and widget.interactive:
            self._pressed_id, self._since_press = widget.id, 0
            if not widget.silent:
                self.scene.context.sounds.play("press")
            widget.press(pointer)
        elif widget and widget.on_refused:
            widget.on_refused()

    def answer_reader(self, request: ReaderRequest) -> None:
        widget = self.scene.find(request.id)
        if request.kind == "focus":
            self._focus(widget)
        elif request.kind == "set" and isinstance(widget, Slider):
            widget.slide_to(request.value)
        elif not self.scene.skip_animation():
            self._press(widget)

    # Text

    def follow_focus(self) -> None:
        """Keep an editor on the text field that has the focus, if one does."""
        field, canvas = self.scene.focused, self.scene.canvas
        if self._editor and not (field and self._editor.place == (field.id, field.rect, canvas)):
            self.close()
        if isinstance(field, TextField):
            if not self._editor:
                from ..widgets.text_editor import TextEditor  # pygame-gui is slow to import

                self._editor = TextEditor(field, canvas, self._window.density)
                pygame.key.start_text_input()
            self._editor.show(field)

    def close(self) -> None:
        if self._editor:
            self._editor.close()
            self._editor = None
            pygame.key.stop_text_input()  # or macOS answers a held letter with its menu of accents

    def _edit(self, event: pygame.Event) -> None:
        if self._editor and isinstance(field := self.scene.focused, TextField):
            self._editor.handle(field, event)

    def _type(self, text: str) -> None:
        field, text = self.scene.focused, "".join(filter(str.isprintable, text))
        if isinstance(field, TextField) and not can_spell(text, field.face):
            self.scene.refuse(
                say("pages.naming.cant_draw" if field.any_script else "pages.not_here")
            )
        else:
            self._edit(pygame.Event(pygame.TEXTINPUT, text=text))

    def _paste_from_clipboard(self) -> None:
        with suppress(pygame.error):
            self._paste(pygame.scrap.get_text())

    def _paste(self, text: str) -> None:
        if self.scene.pasted(text) or not self._editor:
            return
        if len(text := " ".join(text.split())) > MAX_LENGTH:
            self.scene.refuse(say("pages.too_long_to_paste", most=MAX_LENGTH))
        else:
            self._type(text)
