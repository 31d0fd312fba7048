"""From the command line's wishes to a running game, and safely down again."""

import gc
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

from ... import bots
from ...play.launch import Launch
from ...play.profile.folders import data_folder
from ...play.profile.profile import Profile
from ...play.profile.saved_games import SavedGames
from ...storage import SingleCopy
from ...text import say
from ...text.catalog import catalog
from ...text.languages import current_language
from ..drawing.painter import Painter
from ..sound import Sounds
from .app import App
from .crash import report_crash
from .loop import Loop, TimeSource
from .navigator import load_scenes
from .window import NoDisplay

THREAD_TURN_SECONDS = 0.0005
"""By Python's default, a busy thread keeps the window waiting 5 ms."""


def handle_launch(app: App, launch: Launch) -> None:
    """Do what this start asks for, or a later one that has handed its wishes over."""
    profile, session = app.profile, app.session
    profile.settings = launch.applied_to(profile.settings)
    if launch.game:
        session.start(profile.settings.plan(launch.seed))
    elif launch.arcade and launch.seed is None and "arcade" in session.unfinished():
        session.resume("arcade")
    elif launch.arcade:
        session.start_attempt(launch.seed)
    elif launch.resume and (slots := session.unfinished()):
        session.resume(next(iter(slots)))
    elif launch.resume:
        app.notices.show(say("notices-nothing_to_resume"))
    elif launch.opening:
        app.navigator.open_link_or_file(launch.opening)
    if launch.seed is not None and not (launch.game or launch.arcade):
        app.context.seed = str(launch.seed)
    app.refresh()


def load_heavy_things(sounds: Sounds) -> None:
    """What the menu doesn't need. This runs on another thread, once the menu is on screen."""
    load_scenes()
    catalog(current_language()).parse_all()
    sounds.load()
    import_module("..widgets.text_editor", __package__)
    bots.warm_up()


def run(launch: Launch, only_copy: SingleCopy) -> int:
    profile = Profile(data_folder())
    games = SavedGames(profile)
    try:
        with ThreadPoolExecutor(max_workers=1) as background:
            app = App(profile, games, Sounds(background.submit), Painter())
            handle_launch(app, launch)
            signal.signal(signal.SIGINT, lambda *_: app.navigator.quit())
            if app.notices.text:
                print(app.notices.text, file=sys.stderr)
            loop = Loop(app, TimeSource())
            loop.tick()
            gc.freeze()  # all that start-up made is there to stay, so collections can skip it
            gc.enable()
            sys.setswitchinterval(THREAD_TURN_SECONDS)
            loading = background.submit(load_heavy_things, app.sounds)
            app.window.set_icon()
            app.gamepads.start()
            loop.run(lambda: _answer_later_start(app, only_copy))
            app.close()
            games.close()
            app.sounds.close()
            loading.result()
    except NoDisplay:
        print(say("notices-no_display"), file=sys.stderr)
        return 1
    except Exception as error:
        report_crash(error, games, profile.folder.path)
        return 1
    return 0


def _answer_later_start(app: App, only_copy: SingleCopy) -> None:
    if (request := only_copy.take_request()) and (launch := Launch.decode(request)):
        app.window.bring_forward()
        handle_launch(app, launch)
