"""Takes commands, clicks, typing and screen-reader requests to the scene and its widgets."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from ...text import say
from ..drawing import motion
from ..drawing.canvas import Point
from ..drawing.fonts import can_spell
from ..drawing.lettering import drawable
from ..input.commands import DIRECTIONS, REPEATING, Command, commands_for
from ..input.gamepad import PAD_DOWN, PAD_LOST, PAD_UP
from ..input.keyboard import KeyRepeat, as_on_a_us_keyboard, key_name
from ..input.screen_reader import ReaderRequest
from ..input.taps import TapGuard
from ..scenes.base import Scene, Shortcuts
from ..widgets import Slider, TextField, Widget, WidgetState
from ..widgets.focus import nearest, next_in_order
from ..widgets.text_field import MAX_LENGTH
from .window import GameWindow
lazy from ..widgets.text_editor import TextEditor

_NOT_TYPING = {
    *("tab", "shift+tab", "enter", "esc", "up", "down"),
    *("ctrl+v", "ctrl+q", "f1", "f11", "alt+enter"),
}


class Dispatcher:
    """One serves each visit to a scene, so nothing that was held or begun carries into the next."""

    def __init__(
        self, scene: Scene, window: GameWindow, taps: TapGuard, anywhere: Shortcuts
    ) -> None:
        self.scene, self._window, self._anywhere = scene, window, anywhere
        self.pointer: Point | None = None
        self._taps = taps
        self._repeat = KeyRepeat()
        self._held_id: str | None = None
        self._pressed_id: str | None = None
        self._holding: str | None = None
        """The widget on which a key or the pointer is being held down, if it has a use for that."""
        self._until_hold = 0.0
        self._since_press = 0.0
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
        if self._editor:
            self._editor.step()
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
            case pygame.KEYDOWN if self._editor and self._editor.is_composing:
                return False  # the key is the input method's
            case pygame.KEYDOWN:
                self._key(as_on_a_us_keyboard(event), first=True)
            case kind if kind == PAD_DOWN:
                self._key(event, first=True)
            case kind if kind == PAD_UP and not self._repeat.is_held(event.name):
                self._holding = None
                return False
            case kind if kind in (pygame.KEYUP, PAD_UP, PAD_LOST):
                self._repeat.held = self._holding = None
                return False
            case pygame.TEXTINPUT if self._may_type:
                self._compose("")
                self._type(event.text)
            case pygame.TEXTEDITING:
                self._compose(event.text)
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
        if scene.skip_animation():
            self._taps.skipped_with(pointer)
            return
        if not self._taps.takes(pointer, under):
            return
        if under is None:
            scene.pointer_pressed(pointer)
            return
        self._held_id = under.id
        self._hold(under)
        # Other clicks leave the focus alone, so that Enter still takes the natural next step.
        if isinstance(under, TextField) or self._editor:
            scene.focus_id = under.id if isinstance(under, TextField) else None
            self._follow_focus()
            self._edit(event)
        under.drag(pointer)

    def _button_up(self, event: pygame.Event) -> None:
        held, self._held_id, self._holding = self.scene.find(self._held_id), None, None
        self._edit(event)
        self.scene.pointer_released(self.pointer)
        if held and held is self._hovered:
            self._press(held, self.pointer)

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
        elif self.scene.skip_animation():
            self._taps.skipped_with(name)
        else:
            self._pressed_id = None
            self._see_controls()  # which skipping may have changed
            target = self._guarded_target(name) if first else None
            if target is None or self._taps.takes(name, target):
                any(self.command(command) for command in self._commands_for(name))
                self._hold(self.scene.find(self._pressed_id))

    def _commands_for(self, key: str) -> list[Command]:
        on_screen = {command for widget in self.scene.widgets for command in widget.commands}
        return sorted(commands_for(key), key=lambda command: command not in on_screen)

    def would_ignore(self, key: str) -> bool:
        target = self._guarded_target(key)
        return target is not None and self._taps.would_ignore(key, target)

    def _guarded_target(self, key: str) -> Widget | None:
        """Going back is never the wrong thing to do twice."""
        target = None if Command.BACK in commands_for(key) else self._target_of(key)
        return target if target and target.interactive else None

    def _target_of(self, key: str) -> Widget | None:
        """The control that a key would press, if any."""
        scene, focused = self.scene, self.scene.focused
        for command in self._commands_for(key):
            if widget := next((w for w in scene.widgets if command in w.commands), None):
                return widget
            if command is Command.CONFIRM and focused and focused.passes_enter:
                return scene.find(scene.default_id) or focused
            if command in (Command.CONFIRM, Command.SELECT):
                return focused
        return None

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

        meanings: Shortcuts = {
            Command.CONFIRM: lambda: self._press(self._target_of("enter")),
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

    def follow_widgets(self) -> None:
        """The scene has listed them anew."""
        self._see_controls()
        self._follow_focus()

    def _see_controls(self) -> None:
        scene, controls = self.scene, (w for w in self.scene.widgets if w.interactive)
        self._taps.see((scene, scene.question), scene.must_be_read, controls)

    # Text

    def _follow_focus(self) -> None:
        """Keep an editor on the text field that has the focus, if one does."""
        field, canvas = self.scene.focused, self.scene.canvas
        if self._editor and not (field and self._editor.place == (field.id, field.rect, canvas)):
            self.close()
        if isinstance(field, TextField):
            if not self._editor:
                self._editor = TextEditor(field, canvas, self._window.density)
                pygame.key.start_text_input()
                pygame.key.set_text_input_rect(self._window.to_points(canvas.box(field.rect)))
            self._editor.show(field)

    def close(self) -> None:
        if self._editor:
            self._editor.close()
            self._editor = None
            pygame.key.stop_text_input()  # or macOS answers a held letter with its menu of accents

    def _edit(self, event: pygame.Event) -> None:
        if self._editor and isinstance(field := self.scene.focused, TextField):
            self._editor.handle(field, event)

    def _compose(self, text: str) -> None:
        if self._editor:
            self._editor.compose(text)

    def _type(self, text: str) -> None:
        field, text = self.scene.focused, "".join(filter(str.isprintable, text))
        if not isinstance(field, TextField):
            return
        if field.any_script and drawable(text) != text.strip():
            self.scene.refuse(say("naming-no_font"))
            text = drawable(text) or ("" if field.text else field.stand_in)
        elif not (field.any_script or can_spell(text, "regular")):
            self.scene.refuse(say("notices-not_here"))
            return
        self._edit(pygame.Event(pygame.TEXTINPUT, text=text))

    def _paste_from_clipboard(self) -> None:
        with suppress(pygame.error):
            self._paste(pygame.scrap.get_text())

    def _paste(self, text: str) -> None:
        if self.scene.pasted(text) or not self._editor:
            return
        if len(text := " ".join(text.split())) > MAX_LENGTH:
            self.scene.refuse(say("notices-too_long_to_paste", most=MAX_LENGTH))
        else:
            self._type(text)
