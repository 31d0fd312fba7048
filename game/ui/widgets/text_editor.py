"""Editing the text field that has the focus, through a pygame-gui entry that is never shown."""

from contextlib import suppress
from functools import lru_cache

import pygame
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from ..drawing.canvas import SMALL, Canvas
from ..drawing.fonts import Typeface, font_path
from .text_field import MAX_LENGTH, Caret, TextField


@lru_cache(maxsize=2)
def _manager(face: Typeface, pixels: int) -> UIManager:
    """pygame-gui doesn't scale, so each size of text needs a theme of its own."""
    entry = {
        "font": {"name": face, "size": str(pixels), "regular_path": font_path(face)},
        "misc": {"border_width": "0", "shadow_width": "0", "padding": "0,0"},
    }
    return UIManager((1 << 15, 1 << 15), {"text_entry_line": entry}, False)


class TextEditor:
    def __init__(self, field: TextField, canvas: Canvas, density: float) -> None:
        self.place = field.id, field.rect, canvas
        self._manager = _manager(field.face, canvas.px(canvas.text_size(SMALL)))
        self._composition, self._just_composed = "", False
        self._manager.mouse_pos_scale_factor = [density, density]
        self._entry = UITextEntryLine(canvas.box(field.inner), manager=self._manager)
        self._entry.set_text_length_limit(MAX_LENGTH)
        self._entry.focus()
        pygame.key.set_repeat(0)  # which focusing turns on, for every key
        self.show(field)
        self.handle(field, pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_CTRL))

    @property
    def is_composing(self) -> bool:
        """Some systems send the Enter that ends a composition only after its text."""
        return bool(self._composition) or self._just_composed

    def compose(self, text: str) -> None:
        self._just_composed, self._composition = self.is_composing, text

    def step(self) -> None:
        self._just_composed = False

    def close(self) -> None:
        self._entry.kill()

    def show(self, field: TextField) -> None:
        """Take the field's text, which the scene may have changed, and give it a caret."""
        if self._entry.get_text() != field.text[:MAX_LENGTH]:
            self._entry.select_range = [0, 0]
            self._entry.set_text(field.text[:MAX_LENGTH])
        entry = self._entry
        for _ in range(3):  # it scrolls to the caret some updates after a change
            self._manager.update(0)
        start, end = sorted(entry.select_range)
        box = entry.drawable_shape and entry.drawable_shape.text_box_layout
        scrolled = box.x_scroll_offset if box else 0
        field.caret = Caret(entry.edit_position, (start, end), self._composition, scrolled)

    def handle(self, field: TextField, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.clicks == 1:
            self._manager.update(1)  # or, with time standing still, it would be a double-click
        with suppress(pygame.error):  # copying fails where there is no clipboard
            self._entry.process_event(event)
        if field.on_edit and self._entry.get_text() != field.text[:MAX_LENGTH]:
            field.on_edit(self._entry.get_text())
