"""A themed pygame-gui text entry, which lies over the text field that has the focus."""

from contextlib import suppress
from functools import lru_cache

import pygame
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from ..drawing.canvas import SMALL, Canvas
from ..drawing.fonts import Typeface, font_path
from ..drawing.theme import GOLD, Theme, mix
from .text_field import MAX_LENGTH, TextField


@lru_cache(maxsize=2)
def _manager(theme: Theme, face: Typeface, pixels: int) -> UIManager:
    """pygame-gui doesn't scale, so each size of text needs a theme of its own."""
    colors = {"dark_bg": theme.panel, "normal_text": theme.text, "selected_text": theme.text}
    colors |= {"selected_bg": mix(theme.panel, GOLD, 0.35), "text_cursor": GOLD}
    entry = {
        "colours": {name: pygame.Color(color).hex for name, color in colors.items()},
        "font": {"name": face, "size": str(pixels), "regular_path": font_path(face)},
        "misc": {"border_width": "0", "shadow_width": "0", "padding": "0,0"},
    }
    return UIManager((1 << 15, 1 << 15), {"text_entry_line": entry}, False)


class TextEditor:
    def __init__(self, field: TextField, canvas: Canvas, density: float) -> None:
        self.place = field.id, field.rect, canvas
        self._manager = _manager(canvas.theme, field.face, canvas.px(canvas.text_size(SMALL)))
        self._manager.mouse_pos_scale_factor = [density, density]
        self._entry = UITextEntryLine(canvas.box(field.inner), manager=self._manager)
        self._entry.set_text_length_limit(MAX_LENGTH)
        self._entry.focus()
        pygame.key.set_repeat(0)  # which focusing turns on, for every key
        self.show(field)
        self.handle(field, pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_CTRL))

    def close(self) -> None:
        self._entry.kill()

    def show(self, field: TextField) -> None:
        """Take the field's text, which the scene may have changed, and give it an image."""
        if self._entry.get_text() != field.text[:MAX_LENGTH]:
            self._entry.select_range = [0, 0]
            self._entry.set_text(field.text[:MAX_LENGTH])
        # No time passes, so the caret doesn't blink and the game can rest.
        for _ in range(3):  # the entry takes up each change to its picture one update later
            self._manager.update(0)
        field.editor_image = self._entry.image and self._entry.image.copy()

    def handle(self, field: TextField, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.clicks == 1:
            self._manager.update(1)  # or, with time standing still, it would be a double-click
        with suppress(pygame.error):  # copying fails where there is no clipboard
            self._entry.process_event(event)
        if field.on_edit and self._entry.get_text() != field.text[:MAX_LENGTH]:
            field.on_edit(self._entry.get_text())
