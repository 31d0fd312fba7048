"""Keys as plain names, such as "enter" and "ctrl+z", on any layout."""

import sys
from string import ascii_lowercase

import pygame

_REPEAT_DELAY, _REPEAT_GAP = 0.35, 0.05
_LAST_LATIN_LETTER = 0x24F
_ALIASES = {"return": "enter", "escape": "esc"}
_MODIFIER_KEYS = ("shift", "ctrl", "alt", "meta", "lock", "alt gr")
_MODIFIERS = {
    "ctrl": pygame.KMOD_CTRL | pygame.KMOD_GUI,  # Cmd counts as Ctrl
    "alt": pygame.KMOD_ALT | pygame.KMOD_MODE,
    "shift": pygame.KMOD_SHIFT,
}
_LETTER_PLACES = {pygame.KSCAN_A + n: ord(letter) for n, letter in enumerate(ascii_lowercase)}
_DIGIT_PLACES = {pygame.KSCAN_1 + n: ord(digit) for n, digit in enumerate("1234567890")}
_WITHOUT_NUM_LOCK = {
    pygame.K_KP_0: pygame.K_INSERT,
    pygame.K_KP_1: pygame.K_END,
    pygame.K_KP_2: pygame.K_DOWN,
    pygame.K_KP_3: pygame.K_PAGEDOWN,
    pygame.K_KP_4: pygame.K_LEFT,
    pygame.K_KP_6: pygame.K_RIGHT,
    pygame.K_KP_7: pygame.K_HOME,
    pygame.K_KP_8: pygame.K_UP,
    pygame.K_KP_9: pygame.K_PAGEUP,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}


def as_on_a_us_keyboard(event: pygame.Event) -> pygame.Event:
    """A Latin letter is what the layout says. Digits and other alphabets go by the key's place."""
    key, mod, place = event.key, event.mod, event.scancode
    if place in _DIGIT_PLACES:
        key, mod = _DIGIT_PLACES[place], mod & ~pygame.KMOD_SHIFT  # a French digit needs Shift
    elif place in _LETTER_PLACES and (not key or _LAST_LATIN_LETTER < key <= sys.maxunicode):
        key = _LETTER_PLACES[place]
    elif not mod & pygame.KMOD_NUM and sys.platform != "darwin":  # a Mac has no Num Lock
        key = _WITHOUT_NUM_LOCK.get(key, key)
    return pygame.Event(event.type, key=key, mod=mod, scancode=place)


def key_name(event: pygame.Event) -> str | None:
    """None for a modifier on its own. The keypad's digits count as the number row's."""
    name = pygame.key.name(event.key)
    if name.endswith(_MODIFIER_KEYS):
        return None
    held = [modifier for modifier, mask in _MODIFIERS.items() if event.mod & mask]
    return "+".join([*held, _ALIASES.get(name, name).strip("[]") or name])


class KeyRepeat:
    """Ours and not the system's, so that it can stop at the end of a scene."""

    def __init__(self) -> None:
        self.held: pygame.Event | None = None
        self._wait = 0.0

    def press(self, event: pygame.Event) -> None:
        self.held, self._wait = event, _REPEAT_DELAY

    def is_held(self, button: str) -> bool:
        """For a controller, since one's release mustn't end another's push."""
        return getattr(self.held, "name", None) == button

    def due(self, seconds: float) -> pygame.Event | None:
        self._wait -= seconds
        if self._wait > 0:
            return None
        self._wait = _REPEAT_GAP
        return self.held
