"""After a loss: a life goes, and the table waits for a new deal."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....play.modes.arcade.run import LIVES
from ....play.table.client import Client
from ....text import lookup, say
from ...drawing import motion
from ...drawing.canvas import Canvas
from ...widgets import Button, Drawing, Label, Widget, heading
from ...widgets.chips import draw_figure
from ..context import Context
from .parts import BetweenTables, draw_heart

_HEARTS = FRect(460, 440, 360, 104)


class SetbackScene(BetweenTables):
    default_id = "again"

    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context, client)
        self.opening_seconds = self.pace.travel(motion.PODIUM)
        context.sounds.play("life_lost")

    def build(self) -> Iterator[Widget]:
        view, left = self.client.view, lookup("arcade.lives_left")[self.run.lives]
        assert view.round.outcome
        winner = view.players[(*view.round.outcome.winners, 1)[0]]
        figure = FRect(490, 50, 300, 300)
        yield Drawing("winner", figure, "", draw=lambda c: draw_figure(c, winner, figure, "smug"))
        key = "lost" if view.round.outcome.winners else "no_one_won"
        title = say(f"arcade.{key}", name=winner.name)
        yield heading("heading", FRect(140, 356, 1000, 70), title, 50, centered=True, live=True)
        yield Drawing("hearts", _HEARTS, left, draw=self._draw_hearts, live=True)
        points = self.before.round_score(view.round).points
        note = say("arcade.lost_points" if points else "arcade.lost_nothing", points=points)
        yield Label(
            "left", FRect(140, 556, 1000, 36), left, size=26, face="semibold", centered=True
        )
        yield Label("note", FRect(140, 598, 1000, 30), note, centered=True)
        again, rect = partial(self.go.next_table, self.client), FRect(510, 664, 260, 58)
        yield Button("again", rect, "Deal again", again, style="primary", size=23, key_hint="Enter")
        yield from (widget for widget in self.corners() if widget.id != "lives")

    def _draw_hearts(self, canvas: Canvas) -> None:
        fall = self.share(0.3, 0.9)
        for life in range(LIVES):
            x, y = _HEARTS.left + (life + 0.5) * _HEARTS.width / LIVES, _HEARTS.centery
            draw_heart(canvas, (x, y), _HEARTS.height, life < self.run.lives)
            if life == self.run.lives and fall < 1:
                y += 260 * fall**2 - 90 * fall
                draw_heart(canvas, (x + 40 * fall, y), _HEARTS.height, True, 1 - fall**2)
