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
from ...drawing.backdrops import Backdrop
from ...drawing.layout import column, row
from ...input.commands import Command
from ...widgets import Drawing, Widget
from ..context import Entry
from ..match_scene import MatchScene
from ..table import Hud, controls
from ..table.guidance import Absences
from ..table.hand_input import HandInput
from ..table.landings import Events
from ..table.presenter import Presenter
from ..table.stage import MARGIN
from .attention import attention_panel, call_for_attention


class GuestHud(Hud):
    def __init__(self, scene: MatchScene, presenter: Presenter, hand: HandInput) -> None:
        super().__init__(scene, presenter, hand)
        table = scene.context.together.table
        assert table
        self.table = table
        self._notes: dict[int, str] = {}
        self._was_deciding, self._last_reaction = False, ""
        self._chime_on_a_new_turn(presenter.shown)

    @property
    def snapshot(self) -> Snapshot:
        assert self.table.snapshot
        return self.table.snapshot

    @property
    def seed(self) -> None:
        """A network table's is too long to show or to type."""

    @property
    def backdrop(self) -> Backdrop:
        """Everyone is in the same place, unless they have asked for plain felt."""
        return Backdrop(self.scene.settings.place and self.snapshot.setup.place, at_a_table=True)

    @property
    def music(self) -> str:
        return self.snapshot.setup.place

    @property
    def leaves_room_for_a_tip(self) -> bool:
        return not call_for_attention(self.table)

    def entries(self) -> Iterator[Entry]:
        if "pause" in self.snapshot.allowed:
            paused = self.snapshot.paused
            name = say("widgets-go_on" if paused else "widgets-pause")
            yield Entry(
                "pause", name, partial(self.table.send, requests.Pause(not paused)), Command.PAUSE
            )
        yield from super().entries()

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
            else:
                self._show_reaction(news)
        before, self._notes = self._notes, self.seat_notes()
        self.scene.stale |= before != self._notes
        return False

    def _show_reaction(self, news: Reacted) -> None:
        view = self.presenter.shown
        self._last_reaction = say("together-says", name=news.name, text=news.text)
        seat = news.seat if news.seat in range(len(view.players)) else None
        text = self._last_reaction if seat is None else news.text
        self.presenter.effects.float_words(view.round, seat, text)

    def seat_notes(self) -> dict[int, str]:
        notes = {}
        for seat, player in enumerate(self.snapshot.players):
            if (seconds := self.table.seconds_to_come_back(seat)) is not None:
                notes[seat] = say("together-away_for", time=duration(math.ceil(seconds)))
            elif player.out:
                notes[seat] = say("together-computer")
            elif player.absent:
                notes[seat] = say("together-away")
        return notes

    def absences(self) -> Absences:
        view, snapshot = self.presenter.shown, self.snapshot
        is_out = snapshot.seat is not None and snapshot.players[snapshot.seat].out
        may_return = is_out and "sit" in snapshot.allowed
        return Absences(
            host=bool(self.table.trouble),
            viewer=is_out,
            take_back=partial(self.table.send, requests.Sit()) if may_return else None,
            mover=view.mover == "person" and snapshot.players[view.round.turn].absent,
            paused=snapshot.paused,
        )

    def widgets(self) -> Iterator[Widget]:
        stage, reactions = self.presenter.stage, self.snapshot.setup.reactions
        area = FRect(stage.rect.left + MARGIN, stage.rect.bottom - 212, 212, 84)
        cells = [c for line in column(area, None, None, gap=6) for c in row(line, 82, 126, gap=4)]
        cells[1:3] = cells[2], cells[1]  # the short ones are on the left
        for (id, text), rect in zip(reactions.items(), cells, strict=False):
            react = partial(self.table.send, requests.React(id))  # type: ignore[arg-type]
            yield controls.small_button(f"react {id}", rect, text, react)
        yield from self.common_widgets()

    def common_widgets(self) -> Iterator[Widget]:
        stage = self.presenter.stage
        if self._last_reaction:
            yield Drawing("reaction", stage.ring, self._last_reaction, live=True)
        if not self.scene.context.notices.text:
            yield from attention_panel(self.table, stage.tip_area)
        yield controls.leave_button(self.scene, stage)
        yield from controls.game_title(self.scene.canvas, stage, self.presenter.shown)
        more = controls.more_button(stage, self.show_more)
        show = self.scene.context.together.show_people
        yield controls.small_button("people", more.rect.move(-132, 0), say("together-people"), show)
        yield more
