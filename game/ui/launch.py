"""From the command line's wishes to a running game, and safely down again."""

import signal
import sys
import threading
from importlib import import_module
from typing import NamedTuple

from .. import bots
from ..play.folders import data_folder
from ..play.profile import Profile
from ..play.seats import Seat
from .app import App
from .crash import report_crash
from .loop import Loop, RealClock
from .memory import start_collecting
from .scenes.menu import MenuScene
from .window import NoDisplay


class Launch(NamedTuple):
    opening: str | None = None
    game: str | None = None
    players: int | None = None
    level: Seat | None = None
    seed: int | None = None
    resume: bool = False
    fullscreen: bool = False


def open_app(profile: Profile, launch: Launch) -> App:
    if launch.fullscreen:
        profile.change_settings(fullscreen=True)
    if launch.game:
        profile.change_settings(game=launch.game)
    if launch.players:
        profile.choose_table(profile.settings.table_with_options(players=launch.players))
    if launch.level:
        profile.choose_table(profile.settings.table_with_level(launch.level))

    app = App(profile)
    app.show([MenuScene(app, None if launch.game else launch.seed)])
    if launch.game:
        app.go.start(profile.settings.plan(launch.seed))
    elif launch.resume and profile.resumable():
        app.go.resume(profile.resumable()[0])
    elif launch.resume:
        app.notify("There is no saved game to resume.")
    elif launch.opening:
        app.go.open_link_or_file(launch.opening)
    return app


def run(launch: Launch) -> int:
    profile = Profile(data_folder())
    try:
        app = open_app(profile, launch)
        signal.signal(signal.SIGINT, lambda *_: app.quit())
        if app.notices.text:
            print(app.notices.text, file=sys.stderr)
        loop = Loop(app, RealClock())
        loop.tick()
        start_collecting()
        warming = start_warming_up(app)
        app.window.set_icon()
        loop.run()
        warming.join()
        profile.close()
        app.sounds.close()
    except NoDisplay:
        raise
    except Exception as error:
        report_crash(error, profile)
        return 1
    return 0


def start_warming_up(app: App) -> threading.Thread:
    """Load what the menu doesn't need, once it is on screen."""

    def warm_up() -> None:
        for module in (".widgets.toolkit", ".navigation"):
            import_module(module, __package__)
        app.sounds.load()
        bots.warm_up()

    sys.setswitchinterval(0.0005)  # or a busy thread keeps the window waiting 5 ms at a time
    thread = threading.Thread(target=warm_up, daemon=True)
    thread.start()
    return thread
