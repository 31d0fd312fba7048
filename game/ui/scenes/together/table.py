"""The table of a network match, with its reactions and its absent players."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....engine import Event
from ....net.client.remote_table import RemoteTable
from ....net.protocol import requests
from ....net.protocol.messages import Reacted, Snapshot
from ....play.table.view import TableView
from ....text import say
from ....text.grammar import duration
from ...drawing.layout import column, row
from ...widgets import Button, Widget
from ..context import Context
from ..table import TableScene, controls
from ..table.stage import MARGIN, Stage


class RemoteTableScene(TableScene):
    def __init__(self, context: Context, table: RemoteTable) -> None:
        self.table = table
        self._notes: dict[int, str] = {}
        self._was_deciding = False
        super().__init__(context, table)

    @property
    def snapshot(self) -> Snapshot:
        assert self.table.snapshot
        return self.table.snapshot

    def update(self, seconds: float) -> bool:
        while self.table.news:
            self.stale, news = True, self.table.news.popleft()
            if not isinstance(news, Reacted):
                self.refuse(news.text)
            elif news.seat in range(len(self.shown.players)):
                self.effects.speak(news.seat or 0, news.text)
        self.stale |= self._notes != self.seat_notes()
        return super().update(seconds)

    def landed(self, events: tuple[Event, ...], view: TableView) -> None:
        super().landed(events, view)
        if view.viewer_decides and not self._was_deciding:
            self.context.sounds.play("turn")
        self._was_deciding = view.viewer_decides

    def seat_notes(self) -> dict[int, str]:
        notes = {}
        for seat, player in enumerate(self.snapshot.players):
            if (seconds := self.table.seconds_to_come_back(seat)) is not None:
                notes[seat] = f"Away {duration(math.ceil(seconds))}"
            elif player.out:
                notes[seat] = "Computer"
        return notes

    def rebuild(self) -> None:
        self._notes = self.seat_notes()
        super().rebuild()

    def prompt_lines(self) -> list[str]:
        view, snapshot = self.shown, self.snapshot
        if self.table.trouble:
            return [say("together.trouble.at_the_table"), say("together.trouble.seat_kept")]
        if self._is_out and not view.result:
            return [say("together.seat_taken")]
        if view.mover == "person" and snapshot.players[view.round.turn].away is not None:
            return [say("together.waiting_for", name=snapshot.players[view.round.turn].name)]
        return super().prompt_lines()

    @property
    def _is_out(self) -> bool:
        return self.snapshot.seat is not None and self.snapshot.players[self.snapshot.seat].out

    def prompt_button(self) -> Button | None:
        if self._is_out and "sit" in self.snapshot.allowed:
            press, rect = partial(self.table.send, requests.Sit()), FRect(0, 0, 250, 54)
            return Button("go on", rect, "Take it back", press, style="primary", key_hint="Enter")
        return super().prompt_button()

    def side_controls(self, stage: Stage) -> Iterator[Widget]:
        reactions = self.snapshot.setup.reactions
        area = FRect(stage.rect.left + MARGIN, stage.rect.bottom - 212, 200, 84)
        cells = [c for line in column(area, None, None, gap=6) for c in row(line, 70, 126, gap=4)]
        cells[1:3] = cells[2], cells[1]  # the short ones are on the left
        for (id, text), rect in zip(reactions.items(), cells, strict=False):
            react = partial(self.table.send, requests.React(id))  # type: ignore[arg-type]
            yield controls.small_button(f"react {id}", rect, text, react)
        yield controls.leave_button(self, stage)
        yield from controls.game_title(self.canvas, stage, self.shown)
        more = controls.more_button(stage, self.show_more)
        yield self.people_button(more.rect.move(-132, 0))
        yield more

    def people_button(self, rect: FRect) -> Button:
        return controls.small_button("people", rect, "People", self.go.together.show_people)
