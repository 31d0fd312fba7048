"""The end of a round: every hand counted, or a match's podium, and what can come next."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....play.table.client import Client
from ....play.table.view import Request
from ...cards.confetti import Confetti
from ...drawing import motion
from ...drawing.canvas import TITLE, Canvas
from ...drawing.layout import column, row
from ...input.commands import Command
from ...widgets import Button, Choice, Label, Panel, Widget, heading
from ..base import Shortcuts
from ..context import Context
from ..match_scene import MatchScene, practice_mark, timer_ring
from ..opening import OpeningScene
from .hands import HandRows
from .podium import podium
from .side import side_panel

_TOP, _REASON, _, _PANELS, _, _BUTTONS = column(
    FRect(60, 28, 1160, 732), 70, 34, 18, None, 24, 56, gap=0
)
_HANDS, _SIDE = row(_PANELS, 800, None)


class ResultsScene(MatchScene, OpeningScene):
    default_id = "next"

    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context, client)
        self._view = view = client.view
        assert view.result is not None
        self._result = view.result
        self._won = view.has_one_here(view.result.winners)
        self._on_the_podium = view.match_over
        self._confetti = Confetti(view.round)
        self._rows = HandRows(view, self._result, _HANDS, self.settings)
        if view.match_over:
            self.opening_seconds = self.pace.travel(motion.CONFETTI if self._won else motion.PODIUM)
        self.music = self.settings.place or "fairground"

    @property
    def title(self) -> str:
        return "Results"

    def update(self, seconds: float) -> bool:
        if not self.age and self.opening_seconds and self._won:
            self.context.sounds.play("fanfare")
        if not self.client.view.result:
            self.go.follow(self.client)
        return super().update(seconds) | self.timer_moved()

    def draw_over(self, canvas: Canvas, blend: float) -> None:
        if self._won:
            self._confetti.draw(canvas, self.share())

    # Widgets

    def build(self) -> Iterator[Widget]:
        self._view = view = self.client.view if self.client.view.result else self._view
        words, pause, timer = row(_TOP, None, 132, 72)
        title, reason = view.headlines
        yield heading(
            "heading", row(words, 620 if view.time_left else 760)[0], title, TITLE, live=True
        )
        yield Label("reason", row(_REASON.move(2, 0), 950)[0], reason, size=20)
        if self._on_the_podium:
            yield from podium(view, self._result, _HANDS, self.share)
        else:
            yield Panel(_HANDS)
            yield from self._rows.widgets()
        yield from self.buttons(_BUTTONS)
        if view.match_over:
            rect = FRect(0, _REASON.top, 190, 40).move_to(right=_SIDE.right)
            labels, show = (
                {True: "Podium", False: "Hands"},
                partial(setattr, self, "_on_the_podium"),
            )
            yield Choice(
                "shown", rect, "Show", labels=labels, chosen=self._on_the_podium, on_choose=show
            )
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
            yield Button("next", place(176), "Play again", again, new, style="primary")
            if not view.day:  # which has no other deal
                name = "Same deal, casual" if view.mode.rated else "Same deal again"
                yield Button("same", place(216), name, same)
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
