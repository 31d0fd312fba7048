"""After a loss: a life goes, and the table waits for a new deal."""

from collections.abc import Iterator

from pygame import FRect

from ....play.table.client import Client
from ....text import say
from ....text.phrases import figure
from ...drawing import motion
from ...widgets import Button, Drawing, Label, Panel, Widget, heading
from ...widgets.chips import draw_figure
from ..context import Context
from .parts import BetweenTables, breaking_heart, rival


class SetbackScene(BetweenTables):
    default_id = "again"

    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context, client)
        self.opening_seconds = self.pace.travel(motion.PODIUM)
        context.sounds.play("life_lost")

    def build(self) -> Iterator[Widget]:
        view, left = self.client.view, say("arcade-lives_left", count=self.attempt.lives)
        assert view.round.outcome
        winner = rival(view)
        seat = FRect(490, 50, 300, 300)
        yield Drawing("winner", seat, "", draw=lambda c: draw_figure(c, winner, seat, "smug"))
        yield Panel(FRect(270, 334, 740, 414), solid=True)
        title = say("arcade-lost", name=winner.name)
        yield heading("heading", FRect(284, 356, 712, 70), title, 50, centered=True, live=True)
        yield breaking_heart(self.attempt.lives, FRect(460, 440, 360, 104), self)
        note, progress = say("arcade-lost_nothing"), view.round.progress
        if progress:
            id = "arcade-lost_short" if view.round.outcome.blocked else "arcade-lost_out"
            target = figure(self.before.stop.target)
            note = say(id, name=winner.name, score=figure(progress.score), target=target)
        yield Label("left", FRect(284, 556, 712, 36), left, size=26, face="semibold", centered=True)
        yield Label("note", FRect(284, 598, 712, 56), note, centered=True, wraps=True)
        again, rect = self.session.next_table, FRect(510, 664, 260, 58)
        yield Button(
            "again",
            rect,
            say("arcade-deal_again"),
            again,
            style="primary",
            size=23,
            key_hint="Enter",
        )
        yield from self.ways_out(FRect(20, 16, 280, 40))
