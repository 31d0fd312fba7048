"""What every system is told about the game: its links, its icon and how to start it."""

import os
import shlex
import sys
from pathlib import Path

from ..resources import ASSETS

SCHEME = "crazyeights"

ICON = ASSETS / "icon.png"


def bundled() -> bool:
    return hasattr(sys, "frozen")


def start_command() -> list[str]:
    """The words that start this copy from any folder.

    They end in `--`, so that whatever a web page puts after them can't be read as an option.
    """
    if bundled():
        return [sys.executable, "--"]
    package = Path(__file__).resolve().parents[1]
    if package.name == "game":  # a checkout, whose main.py keeps the dependencies up to date
        return [sys.executable, str(package.with_name("main.py")), "--"]
    # -P: never import from the folder that a browser happens to start us in.
    return [sys.executable, "-P", "-m", package.name, "--"]


def start_script() -> bytes:
    """A shell script that runs `start_command` and hands on its own arguments."""
    return os.fsencode(f'exec {shlex.join(start_command())} "$@"\n')
