"""What a player can ask of a scene, whatever the device, and the keys that ask it."""

from collections.abc import Sequence
from enum import Enum

_SHORT_NAMES = {"page up": "PgUp", "page down": "PgDn", "backspace": "Bksp"}


class Command(Enum):
    """Each is defined by its keys and controller buttons. Buttons show the first.

    One key may stand for several commands. It gives the first that a widget asks for, or else the
    first that the scene has a use for. So the suit picker's come before those of the table.
    """

    def __new__(cls, *keys: str) -> Command:
        command = object.__new__(cls)
        command._value_ = len(cls.__members__)  # or commands that share their keys would be one
        return command

    def __init__(self, *keys: str) -> None:
        self.keys = keys

    CLUBS, DIAMONDS, HEARTS, SPADES = "c", "d", "h", "s"
    RED, YELLOW, GREEN, BLUE = "r", "y", "g", "b"
    FIRST, SECOND, THIRD, FOURTH, FIFTH, SIXTH, SEVENTH = "1", "2", "3", "4", "5", "6", "7"

    CATCH, JUMP_IN = ("x", "pad y"), ("j", "pad y")
    DRAW, PASS, CALL = ("d", "pad x"), ("p", "pad x"), ("c", "pad y")
    CHALLENGE, LET_GO = ("b", "pad y"), ("p", "pad x")
    PLAY_CHAIN, TRADE, TAKE_BACK = ("p", "pad x"), ("t", "pad y"), ("backspace", "u", "ctrl+z")
    SORT, SELL, RESTOCK = "s", ("s", "pad x"), ("n", "pad y")
    MOVE_LEFT, MOVE_RIGHT = "shift+left", "shift+right"
    MORE = "o", "pad start"
    HINT, PAUSE, STEP, MOVE_LOG, NEW_DEAL = "h", "k", "s", "l", "n"
    UNDO = "u", "ctrl+z"
    REDO = "shift+u", "ctrl+y", "ctrl+shift+z"
    GAMES, RESUME, REPLAY, TRY_FROM_HERE, SHARE, YES = "g", "r", "r", "t", "s", "y"
    TOGETHER, ARCADE = "t", "a"

    CONFIRM, SELECT, BACK = ("enter", "pad a"), "space", ("esc", "pad b")
    MAIN_MENU = "pad start"
    NEXT, PREVIOUS = ("tab", "pad rb"), ("shift+tab", "pad lb")
    LEFT, RIGHT = ("left", "pad left"), ("right", "pad right")
    UP, DOWN = ("up", "pad up"), ("down", "pad down")
    HOME, END, PAGE_UP, PAGE_DOWN = "home", "end", "page up", "page down"
    HELP, MUTE, PASTE, QUIT = ("f1", "pad select"), "m", "ctrl+v", "ctrl+q"
    FULL_SCREEN = "f", "f11", "alt+enter"

    @property
    def label(self) -> str:
        return _SHORT_NAMES.get(self.keys[0]) or self.keys[0].title().replace("+", " ")


NUMBERED = (Command.FIRST, Command.SECOND, Command.THIRD, Command.FOURTH)
SEATS = (*NUMBERED, Command.FIFTH, Command.SIXTH, Command.SEVENTH)
DIRECTIONS = {
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
}
REPEATING = {*DIRECTIONS, Command.UNDO, Command.REDO, Command.PAGE_UP, Command.PAGE_DOWN}
"""Nothing else repeats while held, or a held Enter would play a whole hand."""


def on_a_pad(label: str, commands: Sequence[Command]) -> str:
    """The controller's button that does what the key with this label does, if there is one."""
    same = [*commands, *(c for c in (Command.CONFIRM, Command.BACK) if c.label == label)]
    buttons = (key for command in same for key in command.keys if key.startswith("pad "))
    return next(buttons, "").removeprefix("pad ").title()


def commands_for(key: str) -> list[Command]:
    return [command for command in Command if key in command.keys]
