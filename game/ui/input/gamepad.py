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
_PUSHED, _RELEASED = 20_000, 12_000
"""Of 32,767. The gap keeps a trembling stick from repeating."""

PAD_DOWN, PAD_UP = pygame.event.custom_type(), pygame.event.custom_type()
"""Events with the button's `name`."""


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._pushed: tuple[int, int] | None = None
        """The controller and the axis along which a stick is being held."""

    def start(self) -> None:
        """SDL then announces those that are plugged in, now or later."""
        with suppress(pygame.error):
            controller.init()

    def translated(self, event: pygame.Event) -> pygame.Event:
        """A press or release as PAD_DOWN or PAD_UP, and any other event as it is."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it may be gone again already
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open, self._pushed = [pad for pad in self._open if pad.attached()], None
                return pygame.Event(PAD_UP)
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return pygame.Event(PAD_DOWN, name=_BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP:
                return pygame.Event(PAD_UP)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                stick = event.instance_id, event.axis
                if self._pushed is None and abs(event.value) > _PUSHED:
                    self._pushed = stick
                    return pygame.Event(PAD_DOWN, name=_STICK[event.axis][event.value > 0])
                if self._pushed == stick and abs(event.value) < _RELEASED:
                    self._pushed = None
                    return pygame.Event(PAD_UP)
        return event


def is_raw(event: pygame.Event) -> bool:
    """Whether it is a controller's event that means nothing to the game, as a stick's drift is."""
    return pygame.JOYAXISMOTION <= event.type < pygame.FINGERDOWN
