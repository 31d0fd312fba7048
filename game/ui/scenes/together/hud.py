"""What stands round a network table: its reactions, its people, and who is absent."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....net.protocol import requests
from ....net.protocol.messages import Reacted, Snapshot
from ....play.table.view import TableView
from ....text import say
from ....text.phrases import duration
from ...drawing.layout import column, row
from ...widgets import Button, Widget
from ..match_scene import MatchScene
from ..table import Hud, controls
from ..table.guidance import Absences
from ..table.hand_input import HandInput
from ..table.landings import Events
from ..table.presenter import Presenter
from ..table.stage import MARGIN


class GuestHud(Hud):
    def __init__(self, scene: MatchScene, presenter: Presenter, hand: HandInput) -> None:
        super().__init__(scene, presenter, hand)
        table = scene.context.together.table
        assert table
        self.table = table
        self._notes: dict[int, str] = {}
        self._was_deciding = False
        self._chime_on_a_new_turn(presenter.shown)

    @property
    def snapshot(self) -> Snapshot:
        assert self.table.snapshot
        return self.table.snapshot

    @property
    def seed(self) -> None:
        """A network table's is too long to show or to type."""

    def landed(self, events: Events, view: TableView) -> None:
        super().landed(events, view)
        self._chime_on_a_new_turn(view)

    def _chime_on_a_new_turn(self, view: TableView) -> None:
        if view.viewer_decides and not self._was_deciding:
            self.scene.context.sounds.play("turn")
        self._was_deciding = view.viewer_decides

    def update(self, seconds: float) -> bool:
        while self.table.news:
            self.scene.stale, news = True, self.table.news.popleft()
            if not isinstance(news, Reacted):
                self.scene.refuse(news.text)
            elif news.seat in range(len(self.presenter.shown.players)):
                self.presenter.effects.speak(news.seat or 0, news.text)
        before, self._notes = self._notes, self.seat_notes()
        self.scene.stale |= before != self._notes
        return False

    def seat_notes(self) -> dict[int, str]:
        notes = {}
        for seat, player in enumerate(self.snapshot.players):
            if (seconds := self.table.seconds_to_come_back(seat)) is not None:
                notes[seat] = say("together-away_for", time=duration(math.ceil(seconds)))
            elif player.out:
                notes[seat] = say("together-computer")
        return notes

    def absences(self) -> Absences:
        view, snapshot = self.presenter.shown, self.snapshot
        is_out = snapshot.seat is not None and snapshot.players[snapshot.seat].out
        may_return = is_out and "sit" in snapshot.allowed
        return Absences(
            host=bool(self.table.trouble),
            viewer=is_out,
            take_back=partial(self.table.send, requests.Sit()) if may_return else None,
            mover=view.mover == "person" and snapshot.players[view.round.turn].away is not None,
        )

    def widgets(self) -> Iterator[Widget]:
        stage, reactions = self.presenter.stage, self.snapshot.setup.reactions
        area = FRect(stage.rect.left + MARGIN, stage.rect.bottom - 212, 212, 84)
        cells = [c for line in column(area, None, None, gap=6) for c in row(line, 82, 126, gap=4)]
        cells[1:3] = cells[2], cells[1]  # the short ones are on the left
        for (id, text), rect in zip(reactions.items(), cells, strict=False):
            react = partial(self.table.send, requests.React(id))  # type: ignore[arg-type]
            yield controls.small_button(f"react {id}", rect, text, react)
        yield controls.leave_button(self.scene, stage)
        yield from controls.game_title(self.scene.canvas, stage, self.presenter.shown)
        more = controls.more_button(stage, self.show_more)
        yield self.people_button(more.rect.move(-132, 0))
        yield more

    def people_button(self, rect: FRect) -> Button:
        show = self.scene.context.together.show_people
        return controls.small_button("people", rect, say("together-people"), show)
