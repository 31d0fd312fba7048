"""The pygame-gui elements behind the widgets.

pygame-gui supplies how controls behave: hover, press, hold and release, and the editing of text.
Its own drawing is slow to build and doesn't scale, so its elements here have no image.
"""

# mypy: allow-untyped-calls

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import pygame
from pygame_gui import UIManager
from pygame_gui.core.drawable_shapes import DrawableShape
from pygame_gui.elements import UIButton, UITextEntryLine

from ..drawing.canvas import SMALL, Canvas
from .base import Widget
from .text_field import MAX_LENGTH, Caret, TextField

_NOWHERE = (-1000, -1000)


class _Manager(UIManager):
    def _update_mouse_position(self) -> None:
        """The position comes from events, in their order, not from asking where the mouse is."""


class _Outline(DrawableShape):
    def collide_point(self, point: Any) -> bool:
        return bool(self.containing_rect.collidepoint(point))

    def set_active_state(self, state_id: str) -> None:
        pass


class _Hotspot(UIButton):
    def rebuild_from_changed_theme_data(self) -> None:
        self.drawable_shape = _Outline(self.rect, {}, ["normal"], self.ui_manager)


class _Editor(UITextEntryLine):
    def rebuild(self) -> None:
        pass


class Toolkit:
    def __init__(self, on_click: Callable[[str], None]) -> None:
        self._on_click = on_click
        self._manager = _Manager((1 << 15, 1 << 15), enable_live_theme_updates=False)
        self._manager.mouse_position = _NOWHERE
        # It sets 4 MB aside for shapes, and is never asked to draw one.
        self._manager.get_theme().shape_cache.cache_surfaces.clear()
        self._hotspots: dict[str, _Hotspot] = {}
        self._carets: dict[str, Caret] = {}
        self._editor: _Editor | None = None
        """Of the focused text field."""
        self._editing = ""

    def clear(self) -> None:
        for hotspot in self._hotspots.values():
            hotspot.kill()
        self._hotspots.clear()
        self._carets.clear()
        self._edit(None)

    def sync(
        self, widgets: Sequence[Widget], focused: Widget | None, canvas: Canvas, density: float
    ) -> None:
        """Keep one element for each control, where the control is."""
        self._manager.mouse_pos_scale_factor = [density, density]
        boxes = {w.id: canvas.box(w.rect) for w in widgets if w.interactive and w.clickable}
        for id, hotspot in list(self._hotspots.items()):
            if boxes.get(id) != hotspot.rect:
                self._hotspots.pop(id).kill()
        for id in (added := boxes.keys() - self._hotspots.keys()):
            self._hotspots[id] = _Hotspot(
                boxes[id], "", manager=self._manager, command=partial(self._on_click, id)
            )
        for field in widgets:
            if isinstance(field, TextField):
                field.caret = self._carets.setdefault(field.id, field.caret)
                field.caret.measure = canvas.ruler(SMALL, "regular")
        self._edit(focused if isinstance(focused, TextField) else None)
        if added:
            self._manager.update(0)  # one of them may be under the pointer

    def point_at(self, pixel: tuple[int, int] | None) -> bool:
        """Move the pointer, and say whether it is or was over a control."""
        was_over = self.touched()
        self._manager.mouse_position = pixel or _NOWHERE
        self._manager.update(0)
        return bool(was_over or self.touched())

    def click(self, event: pygame.Event) -> None:
        # Straight to the buttons: the manager would move its own focus, and there is only one.
        for hotspot in list(self._hotspots.values()):
            if hotspot.alive() and hotspot.process_event(event):
                break
        self._manager.update(0)

    def touched(self) -> list[tuple[str, bool]]:
        """The id of each control that is hovered or held, and whether it is held."""
        return [(id, spot.held) for id, spot in self._hotspots.items() if spot.hovered or spot.held]

    def under_pointer(self, widgets: Sequence[Widget]) -> Widget | None:
        at = self._manager.mouse_position
        ids = [id for id, hotspot in self._hotspots.items() if hotspot.rect.collidepoint(at)]
        return next((widget for widget in widgets if widget.id in ids), None)

    def _edit(self, field: TextField | None) -> None:
        if self._editing == (field.id if field else ""):
            return
        self._editing = field.id if field else ""
        if self._editor:
            self._editor.unfocus()
            self._editor.kill()
            self._editor = None
        # While text input is on, macOS answers a held letter with its menu of accents.
        pygame.key.stop_text_input()
        if field:
            self._editor = _Editor(pygame.Rect(_NOWHERE, (10, 10)), manager=self._manager)
            self._editor.set_text_length_limit(MAX_LENGTH)
            self._editor.focus()
            field.caret.anchor, field.caret.position = 0, len(field.text)
            pygame.key.start_text_input()

    def type_into(self, field: TextField, event: pygame.Event) -> None:
        editor, caret = self._editor, field.caret
        assert editor is not None
        position, anchor = min(caret.position, len(field.text)), min(caret.anchor, len(field.text))
        editor.text, editor.edit_position = field.text, position
        editor.select_range = sorted((anchor, position)) if anchor != position else [0, 0]
        if event.type == pygame.TEXTINPUT:
            event = pygame.Event(event.type, text="".join(filter(str.isprintable, event.text)))
        with suppress(pygame.error):  # copying fails where there is no clipboard
            editor.process_event(event)
        if editor.text != field.text:
            if field.on_edit is None:
                return
            field.on_edit("".join(filter(str.isprintable, editor.text)))
        start, end = editor.select_range
        caret.position = editor.edit_position
        caret.anchor = caret.position if start == end else start if end == caret.position else end
