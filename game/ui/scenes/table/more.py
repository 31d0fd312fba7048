"""What "More" offers at a table. The keys of these entries work without opening it."""

from collections.abc import Iterator
from functools import partial

from ....play.table.view import Request
from ...input.commands import Command
from ..context import Entry
from ..match_scene import MatchScene


def more_entries(scene: MatchScene) -> Iterator[Entry]:
    go, client, view = scene.go, scene.client, scene.client.view
    if view.mode.helps:
        redo = scene.asking_for(Request.REDO)
        yield Entry("redo", "Redo", redo, Command.REDO, Request.REDO in view.allowed)
    if view.mode.slot and not (view.mode.rated or view.attempt or view.day):
        yield Entry("new", "New deal", partial(go.play_again, client, False), Command.NEW_DEAL)
    if view.attempt:
        name = "Go on" if view.paused else "Pause"
        yield Entry("pause", name, scene.asking_for(Request.PAUSE), Command.PAUSE)
    yield Entry("rules", "Rules", go.how_to_play, Command.HELP)
    log = partial(go.move_log, client)
    yield Entry("moves", "Moves", log, Command.MOVE_LOG, view.cover != "table")
    if not all(player.is_person for player in view.players):
        talking = scene.settings.chatter
        hush = partial(scene.profile.change_settings, chatter=not talking)
        yield Entry("chatter", "Hush the characters" if talking else "Let them talk", hush)
    yield Entry("settings", "Settings", partial(go.open, "settings"))
    yield Entry("leave", "Main menu" if view.mode.slot else "Leave", partial(go.leave, client))
