"""The top corners of a chain table, and what it keeps one press away."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from .....engine.chains.parts import HOST
from .....play.modes.arcade.attempt import AttemptView
from .....play.table.view import Request
from .....text import say
from .....text.chains import twist_words
from ....drawing.canvas import SMALL
from ....input.commands import Command
from ....widgets import Label, Widget
from ...context import Entry
from ...match_scene import MatchScene, practice_mark
from ...table import controls
from ...table.hud import show_move_log
from ...table.more_scene import MoreScene
from ..parts import finale_words, purse, where
from .stage import ChainStage


def corners(
    scene: MatchScene, stage: ChainStage, run: AttemptView, is_choosing: bool
) -> Iterator[Widget]:
    canvas, bar, view = scene.canvas, controls.top_bar(stage), scene.client.view
    yield (leave := controls.leave_button(scene, stage))
    if is_choosing:  # when Esc goes back a step instead
        leave.key_hint = ""
    if view.practice:
        yield practice_mark(
            canvas, view.practice, (bar.left + controls.BESIDE_LEAVE, bar.top + 6), 380
        )
    text = where(run)
    rect = bar.move_to(width=min(360, canvas.measure(text, SMALL, "semibold") + 30))
    look = partial(Label, size=SMALL, face="semibold", fill=canvas.theme.plate, centered=True)
    yield look("game", rect.move_to(right=bar.right - 132), text, padding=(8, 0))
    yield from purse(run, FRect(bar.right - 124, bar.bottom + 8, 124, 84))
    order = "suit" if scene.settings.hand_order == "rank" else "rank"
    sort = partial(scene.profile.change_settings, hand_order=order)
    rect = FRect(bar.right - 124, bar.bottom + 100, 124, 40)
    yield controls.small_button("sort", rect, say(f"chain-sort-{order}"), sort, (Command.SORT,))
    name, sentence = twist_words(run.stop.twist, view.players[HOST].name)
    seed = None if run.shown_seed is None else say("common-seed", seed=str(run.shown_seed))
    about = "\n".join(filter(None, [sentence, finale_words(run), seed]))

    def show_more() -> None:
        scene.go.show(MoreScene(scene.context, name, about, [*entries(scene)]))

    yield controls.more_button(stage, show_more)


def entries(scene: MatchScene) -> Iterator[Entry]:
    pause = controls.pause_label(scene.client.view)
    yield Entry("pause", pause, scene.asking_for(Request.PAUSE), Command.PAUSE)
    yield Entry("rules", say("table-rules"), scene.go.how_to_play, Command.HELP)
    yield Entry("moves", say("table-moves"), partial(show_move_log, scene), Command.MOVE_LOG)
    talking = scene.settings.chatter
    hush = partial(scene.profile.change_settings, chatter=not talking)
    yield Entry("chatter", say("table-hush") if talking else say("table-let_talk"), hush)
    yield Entry("settings", say("menu-settings"), partial(scene.go.open, "settings"))
    yield Entry("leave", say("table-main_menu"), scene.session.leave)
