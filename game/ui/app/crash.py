"""What happens on an unexpected error: save the game, write a log, and say where it is."""

import platform
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

import pygame

from ... import NAME, __version__
from ...play.profile.records import RECORD_FORMAT, record_file
from ...play.profile.saved_games import SavedGames
from ...storage.disk import unused_path, write_atomically
from ...text import say
from ..drawing.lettering import printable


def report_crash(error: Exception, games: SavedGames, folder: Path) -> None:
    log = f"{NAME} {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"
    log += "".join(traceback.format_exception(error))
    # The fault may be in the very things that are being rescued, so each step stands alone.
    with suppress(Exception):
        games.close()
    with suppress(Exception):
        if match := games.latest and games.latest.match:
            if match.public_seed is None:  # the match can be resumed, so its seed is still a secret
                log = log.replace(str(match.plan.seed), "(the seed)")
            else:
                file = record_file(match.plan, match.timeline.record)
                log += "\nThe round's record:\n" + RECORD_FORMAT.encode(file).decode()

    path = unused_path(folder / time.strftime("error-%Y%m%d-%H%M%S.log"))
    try:
        write_atomically(path, log.encode(errors="backslashreplace"))
        # The Microsoft Store's Python keeps the file somewhere other than where it was put.
        message = say("notices-crash-logged", path=path.resolve())
    except OSError as failure:
        message = say("notices-crash-not_logged", folder=folder, cause=failure.strerror)
    print(log, message, sep="\n", file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box(NAME, printable(message), "error")
