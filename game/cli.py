"""The command line."""

import argparse
import gc
import os
from collections.abc import Sequence

from . import SLUG, __version__, desktop
from .engine import GAMES, OPTIONS
from .net.protocol.links import is_web_address, parse_server
from .play.launch import Launch
from .play.modes.house_rules import parse_game
from .play.modes.links import is_link
from .play.modes.seeds import parse_seed
from .play.player import LEVELS
from .play.profile.folders import data_folder
from .play.profile.records import path_in
from .storage import SingleCopy
from .text import say
lazy from .net.server.command import serve
lazy from .ui.app.launch import run


def _seed(text: str) -> int:
    try:
        return parse_seed(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _link_or_path(text: str) -> str:
    """A path is made whole here, since the copy that opens it may have started elsewhere."""
    as_it_is = is_link(text) or is_web_address(text) or not text.strip()
    return text if as_it_is else str(path_in(text))


def _port(text: str) -> int:
    if not text.strip().isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(say("cli-bad_port"))
    return int(text)


def _public_url(text: str) -> str:
    try:
        return parse_server(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _word(text: str) -> str:
    return text.strip().lower()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=SLUG, description=say("cli-description"))
    add = parser.add_argument
    add("opening", nargs="?", type=_link_or_path, metavar="LINK | FILE", help=say("cli-opening"))
    add("--game", type=parse_game, choices=GAMES, help=say("cli-game"))
    add(
        "--arcade",
        action="store_true",
        help=say("cli-arcade"),
    )
    add("--players", type=int, choices=OPTIONS["players"])
    add("--level", type=_word, choices=LEVELS, help=say("cli-level"))
    add("--seed", type=_seed, metavar="N", help=say("cli-seed"))
    add("--resume", action="store_true", help=say("cli-resume"))
    add("--fullscreen", action="store_true")
    add("--serve", action="store_true", help=say("cli-serve"))
    add("--bind", type=str.strip, metavar="ADDRESS", help=say("cli-bind"))
    add("--port", type=_port, metavar="N", help=say("cli-port"))
    add("--public-url", type=_public_url, metavar="URL", help=say("cli-public_url"))
    add("--add-to-menu", action="store_true", help=say("cli-add_to_menu"))
    add("--remove-from-menu", action="store_true", help=say("cli-remove_from_menu"))
    add("--version", action="version", version=f"Crazy Eights {__version__}")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if sum(map(bool, (arguments.opening, arguments.game, arguments.arcade, arguments.resume))) > 1:
        parser.error(say("cli-only_one"))
    if arguments.add_to_menu or arguments.remove_from_menu:
        try:
            print(desktop.install() if arguments.add_to_menu else desktop.uninstall())
        except OSError as error:
            parser.exit(1, say("cli-menu_failed", cause=error) + "\n")
        return 0

    # Both are read when their library is first imported. The network is too small for threads.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if arguments.serve:
        return serve(arguments.bind, arguments.port, arguments.public_url)
    if arguments.bind or arguments.port is not None or arguments.public_url:
        parser.error(say("cli-only_with_serve"))

    launch = Launch(**{name: getattr(arguments, name) for name in Launch._fields})
    only_copy = SingleCopy(data_folder())
    try:
        if not only_copy.claim():
            desktop.let_another_copy_come_forward()
            if only_copy.hand_over(launch.encode()):
                return 0
    except OSError:
        parser.exit(1, say("notices-not_answering") + "\n")

    gc.disable()  # start-up makes many objects and drops none
    try:
        return run(launch, only_copy)
    finally:
        only_copy.release()
