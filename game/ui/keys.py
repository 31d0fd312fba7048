"""Key presses as plain names, such as "enter", "shift+u" and "ctrl+z"."""

import pygame

from . import motion

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

_ALIASES = {"return": "enter", "escape": "esc"}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "lock", "alt gr")


def key_name(event: pygame.Event) -> str | None:
    """None for a modifier on its own. Cmd counts as Ctrl, and the keypad as the number row."""
    name = pygame.key.name(event.key)
    if name.endswith(_MODIFIERS):
        return None
    name = _ALIASES.get(name, name).strip("[]") or name
    if event.mod & pygame.KMOD_SHIFT:
        name = f"shift+{name}"
    if event.mod & pygame.KMOD_LALT:
        name = f"alt+{name}"
    return f"ctrl+{name}" if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else name


def key_label(name: str) -> str:
    return name.title().replace("+", " ")


class ArrowRepeat:
    """Repeats a held arrow and no other key, so that a held Enter can't play a whole hand."""

    def __init__(self) -> None:
        self._held: tuple[str, int] | None = None
        self._wait = 0.0

    def pressed(self, name: str, code: int) -> None:
        self._held = (name, code) if name in ARROWS else None
        self._wait = motion.KEY_REPEAT_DELAY

    def due(self, seconds: float) -> str | None:
        if self._held is None:
            return None
        name, code = self._held
        self._wait -= seconds
        if not pygame.key.get_pressed()[code]:
            self._held = None
        elif self._wait <= 0:
            self._wait = motion.KEY_REPEAT_GAP
            return name
        return None
