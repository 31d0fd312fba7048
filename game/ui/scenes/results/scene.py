"""The end of a round: every hand counted, or a match's podium, and what can come next."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from ....play.profile.records import RECORD_FORMAT
from ....play.table.client import Client
from ....play.table.view import Request
from ....text import say
from ...cards.confetti import Confetti
from ...drawing import motion
from ...drawing.canvas import TITLE, Canvas
from ...drawing.layout import column, row
from ...input.commands import Command
from ...widgets import Button, Choice, Label, Panel, Widget, heading
from ...widgets.buttons import Style, button_bar
from ..base import Shortcuts
from ..context import Context
from ..match_scene import MatchScene, practice_mark, timer_ring
from ..opening import OpeningScene
from ..table.controls import pause_label
from ..table.hud import show_move_log
from ..table.podium import podium
from .hands import HandRows
from .side import SidePanel

_TOP, _REASON, _, _PANELS, _, _BUTTONS = column(
    FRect(60, 28, 1160, 732), 70, 34, 18, None, 24, 56, gap=0
)
_HANDS, _SIDE = row(_PANELS, 800, None)


class ResultsScene(MatchScene, OpeningScene):
    default_id = "next"
    must_be_read = True

    def __init__(self, context: Context, client: Client, side: SidePanel) -> None:
        super().__init__(context, client)
        self._side = side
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
        return say("results-title")

    def update(self, seconds: float) -> bool:
        if not self.age and self.opening_seconds and self._won:
            self.context.sounds.play("fanfare")
        if not self.client.view.result:
            self.session.follow()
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
                {True: say("results-podium"), False: say("results-hands")},
                partial(setattr, self, "_on_the_podium"),
            )
            yield Choice(
                "shown",
                rect,
                say("widgets-show"),
                labels=labels,
                chosen=self._on_the_podium,
                on_choose=show,
            )
        yield Panel(_SIDE)
        yield from self._side(self, view, _SIDE.inflate(-44, -32))
        if view.practice:
            mark = practice_mark(self.canvas, view.practice, (0, 48))
            mark.rect.right = words.right if view.time_left else _TOP.right
            yield mark
        if view.time_left and Request.PAUSE in view.allowed:
            name, press = pause_label(view), self.asking_for(Request.PAUSE)
            yield Button("pause", pause.inflate(0, -26), name, press, (Command.PAUSE,), size=17)
        if view.time_left:
            yield timer_ring(self.client, timer.inflate(0, 2), say("results-timer"))

    def buttons(self, area: FRect) -> Iterator[Widget]:
        view, mode, new = self._view, self._view.mode, (Command.NEW_DEAL,)
        wanted: list[tuple[float, Button]] = []

        def add(
            id: str, width: float, name: str, press: Callable[[], object], *keys: Command
        ) -> None:
            style: Style = "primary" if id == "next" else "plain"
            wanted.append((width, Button(id, FRect(), name, press, keys, style=style)))

        if not view.match_over:
            add("next", 190, say("results-next_round"), self._next_round, *new)
        elif mode.slot:
            add(
                "next",
                176,
                say("results-play_again"),
                partial(self.session.play_again, False),
                *new,
            )
            if not mode.one_deal:
                name = say("results-same_casual") if mode.same_deal_as else say("results-same_deal")
                add("same", 216, name, partial(self.session.play_again, True))
        if view.round.outcome:
            add("replay", 256, say("review-title"), self._replay, Command.REPLAY)
        if view.round.outcome and view.seed is not None:
            add("record", 158, say("results-save_record"), self._save_record)
        if Request.UNDO in view.allowed:
            add("undo", 132, say("table-undo"), partial(self.with_help, self._undo), Command.UNDO)
        id, name = "menu" if mode.slot else "next", say(f"widgets-exit-{mode.exit}")
        leave = Button(id, FRect(), name, self.back, (Command.BACK,))
        yield from button_bar(self.canvas, area, *wanted, None, (146, leave))

    def _replay(self) -> None:
        self.go.replay(self.session.round_file())

    def _save_record(self) -> None:
        file = self.session.round_file()
        name = f"{file.game}-{file.seed}-round-{file.round + 1}.json"
        self.go.export(name, partial(RECORD_FORMAT.encode, file))

    def shortcuts(self) -> Shortcuts:
        return {Command.MOVE_LOG: partial(show_move_log, self)}

    def _next_round(self) -> None:
        self.client.request(Request.NEXT_ROUND)
        self.session.follow()

    def _undo(self) -> None:
        self.client.request(Request.UNDO)
        self.session.follow(animated=False)
