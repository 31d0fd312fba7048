"""What happens on an unexpected error: save the game, write a log, and say where it is."""

import platform
import sys
import time
import traceback
from contextlib import suppress

import pygame

from .. import NAME, __version__
from ..play.profile import Profile
from ..play.records import RECORD_FORMAT, record_file
from ..storage.disk import unused_path


def report_crash(error: Exception, profile: Profile) -> None:
    log = [f"{NAME} {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"]
    log += traceback.format_exception(error)
    # The fault may be in the very things that are being rescued, so each step stands alone.
    with suppress(Exception):
        profile.close()
    with suppress(Exception):
        if session := profile.latest:
            file = record_file(session.plan, session.match.timeline.record)
            log += ["\nThe round's record:\n", RECORD_FORMAT.encode(file).decode()]

    path = unused_path(profile.folder.path / time.strftime("error-%Y%m%d-%H%M%S.log"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(log), encoding="utf-8")
        outcome = f"Your game is saved, and the details are in:\n{path}"
    except OSError as failure:
        outcome = f"Nothing could be written to {path.parent}: {failure.strerror}."
    message = f"{NAME} has hit an error and must close. {outcome}"
    print("".join(log), message, sep="\n", file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box(NAME, message, "error")
