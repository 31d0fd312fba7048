"""The end of a round: every hand face up and counted, and what can come next."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....play.table.client import Client
from ....play.table.view import Request
from ...drawing import motion
from ...drawing.canvas import TITLE, Canvas
from ...drawing.layout import column, row
from ...input.commands import Command
from ...widgets import Button, Label, Panel, Widget, heading
from ..base import Shortcuts
from ..context import Context
from ..match_scene import MatchScene, practice_mark, timer_ring
from .hands import HandRows
from .shower import Shower
from .side import side_panel

_TOP, _REASON, _, _PANELS, _, _BUTTONS = column(
    FRect(60, 28, 1160, 732), 70, 34, 18, None, 24, 56, gap=0
)
_HANDS, _SIDE = row(_PANELS, 800, None)


class ResultsScene(MatchScene):
    default_id = "next"

    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context, client)
        self._view = view = client.view
        assert view.result is not None
        self._result, pace = view.result, self.pace
        here = [seat for seat, player in enumerate(view.players) if player.is_person]
        here = [view.round.seat] if view.mode.remote and not view.watching else here
        self._won = any(seat in here for seat in view.result.winners)
        self._counting = pace.wait(motion.COUNT_UP)
        self._age = 0.0
        self._shower = Shower(view.round, pace.travel(motion.SHOWER) * self._won)
        self._rows = HandRows(view, self._result, _HANDS, self.settings)
        if not self._counting:
            self.settle()

    @property
    def title(self) -> str:
        return "Results"

    # The opening animation

    @property
    def _animating(self) -> bool:
        return self._age < max(self._counting, self._shower.seconds)

    def skip_animation(self) -> bool:
        running = self._animating
        self.settle()
        return running

    def settle(self) -> None:
        self._counting = self._shower.seconds = 0
        self._rows.count_to(1)

    def update(self, seconds: float) -> bool:
        moving = self._animating
        if not self._age:
            self.context.sounds.play("win" if self._won else "loss")
        self._age += seconds
        if moving and self._rows.count_to(self._age / self._counting):
            self.context.sounds.play("tick", int(8 * self._age / self._counting))
        if not self.client.view.result:
            self.go.follow(self.client)
        return self.timer_moved() or moving

    def draw_over(self, canvas: Canvas, blend: float) -> None:
        self._shower.draw(canvas, self._age)

    # Widgets

    def build(self) -> Iterator[Widget]:
        self._view = view = self.client.view if self.client.view.result else self._view
        words, pause, timer = row(_TOP, None, 132, 72)
        title, reason = view.headlines
        yield heading(
            "heading", row(words, 620 if view.time_left else 760)[0], title, TITLE, live=True
        )
        yield Label("reason", _REASON.move(2, 0), reason, size=20)
        yield Panel(_HANDS)
        yield from self._rows.widgets()
        yield from self.buttons(_BUTTONS)
        yield Panel(_SIDE)
        yield from self.side(_SIDE.inflate(-44, -32))
        if view.practice:
            mark = practice_mark(self.canvas, view.practice, (0, 48))
            mark.rect.right = words.right if view.time_left else _TOP.right
            yield mark
        if view.time_left and Request.PAUSE in view.allowed:
            name, press = "Go on" if view.paused else "Pause", self.asking_for(Request.PAUSE)
            yield Button("pause", pause.inflate(0, -26), name, press, (Command.PAUSE,), size=17)
        if view.time_left:
            yield timer_ring(self.client, timer.inflate(0, 2), "The next round starts by itself")

    def side(self, area: FRect) -> Iterator[Widget]:
        return side_panel(self, self._view, self._result, area)

    def buttons(self, area: FRect) -> Iterator[Widget]:
        view, go, client, new = self._view, self.go, self.client, (Command.NEW_DEAL,)
        free, back = row(area, None, 146)

        def place(width: float) -> FRect:
            nonlocal free
            rect, free = row(free, width, None)
            return rect

        if not view.match_over:
            yield Button("next", place(190), "Next round", self._next_round, new, style="primary")
        elif view.mode.slot:
            again, same = (partial(go.play_again, client, same_deal) for same_deal in (False, True))
            yield Button("next", place(190), "Play again", again, new, style="primary")
            yield Button("same", place(200), "Same deal again", same)
        if view.round.outcome:
            replay = partial(go.replay_round, client)
            yield Button("replay", place(256), "Replay and review", replay, (Command.REPLAY,))
        if view.round.outcome and view.seed is not None:
            yield Button("record", place(158), "Save record", partial(go.save_record, client))
        if Request.UNDO in view.allowed:
            undo = partial(self.with_help, self._undo)
            yield Button("undo", place(132), "Undo", undo, (Command.UNDO,))
        id, name = ("menu", "Menu") if view.mode.slot else ("next", "Back")
        yield Button(id, back, name, self.back, (Command.BACK,))

    def shortcuts(self) -> Shortcuts:
        return {Command.MOVE_LOG: partial(self.go.move_log, self.client)}

    def _next_round(self) -> None:
        self.client.request(Request.NEXT_ROUND)
        self.go.follow(self.client)

    def _undo(self) -> None:
        self.client.request(Request.UNDO)
        self.go.follow(self.client, animated=False)
