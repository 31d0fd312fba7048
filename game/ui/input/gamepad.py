"""Controllers, through SDL's mapping. Their buttons get plain names, such as "pad a"."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "pad a",
    pygame.CONTROLLER_BUTTON_B: "pad b",
    pygame.CONTROLLER_BUTTON_X: "pad x",
    pygame.CONTROLLER_BUTTON_Y: "pad y",
    pygame.CONTROLLER_BUTTON_START: "pad start",
    pygame.CONTROLLER_BUTTON_BACK: "pad select",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad rb",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "pad left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "pad right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "pad up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "pad down",
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("pad left", "pad right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("pad up", "pad down"),
}
_PUSHED, _RELEASED = 23_000, 17_000
"""Of 32,767. A worn stick can rest almost halfway out, and the gap is for one that trembles."""

PAD_DOWN, PAD_UP = pygame.event.custom_type(), pygame.event.custom_type()
"""Events with the button's `name`."""
PAD_LOST = pygame.event.custom_type()
"""The controller that was last used has been unplugged."""


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._pushed: dict[int, tuple[int, str]] = {}
        """For each controller whose stick is being held: the axis, and the button it stands for."""
        self._last_used: int | None = None

    def start(self) -> None:
        """SDL then announces those that are plugged in, now or later."""
        with suppress(pygame.error):
            controller.init()

    def translated(self, event: pygame.Event) -> pygame.Event:
        """A controller's event as one of ours if it means anything, and any other as it is."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it may be gone again already
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self._pushed.pop(event.instance_id, None)
                if event.instance_id == self._last_used:
                    return pygame.Event(PAD_LOST)
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                self._last_used = event.instance_id
                return pygame.Event(PAD_DOWN, name=_BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                return pygame.Event(PAD_UP, name=_BUTTONS[event.button])
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                return self._stick_moved(event)
        return event

    def _stick_moved(self, event: pygame.Event) -> pygame.Event:
        pad, name = event.instance_id, _STICK[event.axis][event.value > 0]
        axis, held = self._pushed.get(pad, (None, ""))
        if axis in (None, event.axis) and name != held and abs(event.value) > _PUSHED:
            self._pushed[pad], self._last_used = (event.axis, name), pad
            return pygame.Event(PAD_DOWN, name=name)
        if axis == event.axis and (name != held or abs(event.value) < _RELEASED):
            del self._pushed[pad]
            return pygame.Event(PAD_UP, name=held)
        return event


def is_raw(event: pygame.Event) -> bool:
    """Whether it is a controller's event that means nothing to the game, as a stick's drift is."""
    return pygame.JOYAXISMOTION <= event.type < pygame.FINGERDOWN
