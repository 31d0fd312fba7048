"""The end of a round: every hand face up and counted, and what can come next."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ....play.records import RECORD_FORMAT, record_file
from ....play.session import Session
from ... import motion, words
from ...drawing.canvas import TITLE, Canvas
from ...widgets import Button, Label, Panel, Widget
from ..base import LEFT, RIGHT, WIDTH
from ..session_scene import SessionScene, practice_mark, timer_ring
from .hands import HandRows
from .shower import Shower
from .side import side_panel

if TYPE_CHECKING:
    from ...app import App

_HANDS = FRect(LEFT, 150, 800, 530)
_SIDE = FRect(LEFT + 814, 150, WIDTH - 814, 530)


class ResultsScene(SessionScene):
    default_id = "next"

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, session)
        match = session.match
        self._file = record_file(session.plan, match.timeline.record)
        self._winners = match.winners if match.over else match.round_winners
        self._won = any(seat in session.plan.people for seat in self._winners)
        self._counting = app.pace.wait(motion.COUNT_UP)
        self._age = 0.0
        self._shower = Shower(session.plan.rules, app.pace.travel(motion.SHOWER) * self._won)
        self._rows = HandRows(session, _HANDS, app.settings.hand_order, not app.pace.reduced_motion)
        if not self._counting:
            self.settle()
        self._side = side_panel(app, session, _SIDE)

    @property
    def title(self) -> str:
        return "Results"

    # The flourish

    @property
    def _in_flourish(self) -> bool:
        return self._age < max(self._counting, self._shower.seconds)

    def cut_flourish(self) -> bool:
        running = self._in_flourish
        self.settle()
        return running

    def settle(self) -> None:
        self._counting = self._shower.seconds = 0
        self._rows.count_to(1)

    def update(self, seconds: float) -> bool:
        session, moving = self.session, self._in_flourish
        if not self._age:
            self.app.sounds.play("win" if self._won else "loss")
        self._age += seconds
        if moving and self._rows.count_to(self._age / self._counting):
            self.app.sounds.play("tick", int(8 * self._age / self._counting))
        if self.app.watched:
            session.tick(seconds)
        if not session.round_over:
            self.app.go.follow(session)
        return self.timer_moved() or moving

    def draw_over(self, canvas: Canvas, blend: float) -> None:
        self._shower.draw(canvas, self._age)

    # Widgets

    def build(self) -> Iterator[Widget]:
        app, session = self.app, self.session
        heading, reason = self._headlines()
        yield Label(
            "heading",
            FRect(LEFT, 28, 620 if session.time_left else 760, 70),
            heading,
            size=TITLE,
            face="serif",
            live=True,
        )
        yield Label("reason", FRect(LEFT + 2, 98, 1060, 34), reason, size=20)
        yield Panel(_HANDS)
        yield from self._rows.widgets()
        yield from self._buttons()
        yield Panel(_SIDE)
        yield from self._side()
        if session.match.marks.practice:
            mark = practice_mark(app.canvas, session.match.marks.practice, (0, 48))
            mark.rect.right = RIGHT - (232 if session.time_left else 0)
            yield mark
        if session.time_left:
            pause, rect = "Go on" if session.paused else "Pause", FRect(RIGHT - 218, 42, 132, 44)
            yield Button("pause", rect, pause, session.toggle_pause, keys=("k",), size=17)
            name = "The next round starts by itself"
            yield timer_ring(session, FRect(RIGHT - 72, 28, 72, 72), name)

    def _headlines(self) -> tuple[str, str]:
        match, names = self.session.match, self.session.names
        outcome, rules = match.state.outcome, self.session.plan.rules
        if outcome is None:
            reason = f"{names[match.attendance.out[0]]} ran out of time twice in a row."
            return words.verdict(self._winners, names, "by forfeit"), reason
        prize = "the match" if match.over else "the round"
        prize = "" if self.session.plan.single_round else prize
        return words.verdict(self._winners, names, prize), words.why_it_ended(outcome, rules, names)

    def _buttons(self) -> Iterator[Widget]:
        app, session, plan = self.app, self.session, self.session.plan
        finished = session.match.state.outcome is not None
        rows: list[tuple[str, str, Callable[[], object], tuple[str, ...], float]] = []
        if not session.match.over:
            rows.append(("next", "Next round", self._next_round, ("n",), 190))
        elif plan.mode.slot:
            again, same = (partial(self._again, same_deal) for same_deal in (False, True))
            rows.append(("next", "Play again", again, ("n",), 190))
            rows.append(("same", "Same deal again", same, (), 200))
        if finished:
            rows.append(
                ("replay", "Replay and review", partial(app.go.replay, self._file), ("r",), 256)
            )
        if finished and session.seed is not None:
            rows.append(("record", "Save record", self._save_record, (), 158))
        if session.can_undo:
            rows.append(("undo", "Undo", self._undo, ("u", "ctrl+z"), 132))
        left = float(LEFT)
        for id, name, press, keys, width in rows:
            rect = FRect(left, 704, width, 56)
            yield Button(
                id, rect, name, press, keys=keys, style="primary" if id == "next" else "plain"
            )
            left += width + 14
        name = "Menu" if plan.mode.slot else "Back"
        yield Button(
            "menu" if plan.mode.slot else "next",
            FRect(RIGHT - 146, 704, 146, 56),
            name,
            self.back,
            keys=("esc",),
        )

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return {"l": partial(self.app.go.move_log, self.session)}

    # Requests

    def _next_round(self) -> None:
        self.session.next_round()
        self.app.go.follow(self.session)

    def _again(self, same_deal: bool) -> None:
        self.app.go.start(self.session.plan.again(same_deal))

    def _undo(self) -> None:
        self.session.undo()
        self.app.go.follow(self.session, flourish=False)

    def _save_record(self) -> None:
        file = self._file
        name = f"{file.game}-{file.seed}-round-{file.round + 1}.json"
        self.app.go.export(name, RECORD_FORMAT.encode(file))

    def back(self) -> None:
        self.app.go.leave(self.session)
