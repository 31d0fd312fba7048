"""A controller that SDL itself provides, so that plugging one in goes through SDL's real code."""

import ctypes
import re
from pathlib import Path

import pytest

_MAPS = Path("/proc/self/maps")
_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15


class VirtualPad:
    def __enter__(self):
        loaded = re.search(r"/\S+/libSDL2-2\S+", _MAPS.read_text()) if _MAPS.exists() else None
        if not loaded:
            pytest.skip("pygame's own copy of SDL can be found only on Linux")
        self._sdl = sdl = ctypes.CDLL(loaded[0])
        sdl.SDL_SetHint(
            b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1"
        )  # a dummy window has no focus
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        self._joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(self._index))
        return self

    def press(self, game, button):
        for down in (1, 0):
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, down)
            game.tick(2)

    def __exit__(self, *error):
        self._sdl.SDL_JoystickClose(self._joystick)
        self._sdl.SDL_JoystickDetachVirtual(self._index)
