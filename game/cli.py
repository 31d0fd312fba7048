"""The command line."""

import argparse
import gc
import os
from collections.abc import Sequence

from . import SLUG, __version__, desktop
from .engine import GAMES, OPTIONS
from .play.launch import Launch
from .play.modes.house_rules import parse_game
from .play.modes.links import is_link
from .play.modes.seeds import parse_seed
from .play.player import LEVELS
from .play.profile.folders import data_folder
from .play.profile.records import path_in
from .storage import SingleCopy
from .text import say


def _seed(text: str) -> int:
    try:
        return parse_seed(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _link_or_path(text: str) -> str:
    """A path is made whole here, since the copy that opens it may have started elsewhere."""
    return text if is_link(text) or not text.strip() else str(path_in(text))


def _word(text: str) -> str:
    return text.strip().lower()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=SLUG, description="Play Crazy Eights.")
    add = parser.add_argument
    add("opening", nargs="?", type=_link_or_path, metavar="LINK | FILE", help="a link or a record")
    add("--game", type=parse_game, choices=GAMES, help="go straight to a table of this game")
    add("--players", type=int, choices=OPTIONS["players"])
    add("--level", type=_word, choices=LEVELS, help="how well the computers play")
    add("--seed", type=_seed, metavar="N", help="the same seed always gives the same deal")
    add("--resume", action="store_true", help="go straight to the saved game")
    add("--fullscreen", action="store_true")
    add("--add-to-menu", action="store_true", help="join the applications menu, and open links")
    add("--remove-from-menu", action="store_true", help="undo --add-to-menu")
    add("--version", action="version", version=f"Crazy Eights {__version__}")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if sum(map(bool, (arguments.opening, arguments.game, arguments.resume))) > 1:
        parser.error("give only one of a link or file, --game and --resume")
    if arguments.add_to_menu or arguments.remove_from_menu:
        try:
            print(desktop.install() if arguments.add_to_menu else desktop.uninstall())
        except OSError as error:
            parser.exit(1, f"The applications menu could not be changed: {error}\n")
        return 0

    launch = Launch(**{name: getattr(arguments, name) for name in Launch._fields})
    only_copy = SingleCopy(data_folder())
    try:
        if not only_copy.claim() and only_copy.hand_over(launch.encode()):
            return 0
    except OSError:
        parser.exit(1, say("pages.not_answering") + "\n")

    # Both are read when their library is first imported. The network is too small for threads.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()  # start-up makes many objects and drops none
    from .ui.app.launch import run

    try:
        return run(launch, only_copy)
    finally:
        only_copy.release()
