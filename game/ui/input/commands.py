"""What a player can ask of a scene, whatever the device, and the keys that ask it."""

from enum import Enum

_SHORT_NAMES = {"page up": "PgUp", "page down": "PgDn"}


class Command(Enum):
    """Each is defined by its keys. Buttons show the first.

    One key may stand for several commands. It gives the first that the scene has a use for, so the
    suit picker's come before those of the table under it.
    """

    def __new__(cls, *keys: str) -> "Command":
        command = object.__new__(cls)
        command._value_ = len(cls.__members__)  # or commands that share their keys would be one
        return command

    def __init__(self, *keys: str) -> None:
        self.keys = keys

    CLUBS, DIAMONDS, HEARTS, SPADES = "c", "d", "h", "s"
    RED, YELLOW, GREEN, BLUE = "r", "y", "g", "b"
    FIRST, SECOND, THIRD, FOURTH = "1", "2", "3", "4"

    DRAW, PASS, CALL = "d", "p", "c"
    HINT, PAUSE, STEP, MOVE_LOG, NEW_DEAL = "h", "k", "s", "l", "n"
    UNDO = "u", "ctrl+z"
    REDO = "shift+u", "ctrl+y", "ctrl+shift+z"
    GAMES, RESUME, REPLAY, TRY_FROM_HERE, SHARE, YES = "g", "r", "r", "t", "s", "y"
    TOGETHER = "t"

    CONFIRM, SELECT, BACK = "enter", "space", "esc"
    NEXT, PREVIOUS = "tab", "shift+tab"
    LEFT, RIGHT, UP, DOWN = "left", "right", "up", "down"
    HOME, END, PAGE_UP, PAGE_DOWN = "home", "end", "page up", "page down"
    HELP, MUTE, PASTE, QUIT = "f1", "m", "ctrl+v", "ctrl+q"
    FULL_SCREEN = "f", "f11", "alt+enter"

    @property
    def label(self) -> str:
        return _SHORT_NAMES.get(self.keys[0]) or self.keys[0].title().replace("+", " ")


NUMBERED = (Command.FIRST, Command.SECOND, Command.THIRD, Command.FOURTH)
DIRECTIONS = {
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
}
REPEATING = {*DIRECTIONS, Command.UNDO, Command.REDO, Command.PAGE_UP, Command.PAGE_DOWN}
"""Nothing else repeats while held, or a held Enter would play a whole hand."""


def commands_for(key: str) -> list[Command]:
    return [command for command in Command if key in command.keys]
