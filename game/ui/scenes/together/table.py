"""The table of a network match: from a seat, and as the shared table that shows no hand."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....engine import Event, View
from ....net import requests
from ....net.protocol import Reacted, Snapshot
from ....net.remote import RemoteTable
from ....play.table.view import TableView
from ....text import say
from ....text.grammar import duration
from ...drawing.canvas import SMALL, Point
from ...drawing.layout import column, equal, grid, row
from ...input.commands import Command
from ...widgets import Button, Label, Widget
from ..context import Context
from ..table import TableScene, controls
from ..table.layout import MARGIN, PLATE, SIDE_COLUMN, Stage
from .invitation import invitation_link, qr_code

# For each number of players: how many sit along the bottom, on each side, and along the top.
_AROUND = {
    2: (0, 1, 0),
    3: (1, 1, 0),
    4: (1, 1, 1),
    5: (1, 1, 2),
    6: (2, 1, 2),
    7: (2, 2, 1),
    8: (2, 2, 2),
}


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
        if view.mover == "person" and self._notes.get(view.round.turn, "").startswith("Away"):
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
        area = FRect(stage.rect.left + MARGIN, stage.rect.bottom - 212, SIDE_COLUMN, 192)
        for (id, text), rect in zip(
            reactions.items(), column(area, *equal(4), gap=8), strict=False
        ):
            react = partial(self.table.send, requests.React(id))  # type: ignore[arg-type]
            yield Button(f"react {id}", rect, text, react, size=17)
        yield from controls.top_bar(self, stage, self.shown, self.people_button)

    def people_button(self, rect: FRect) -> Button:
        return Button("people", rect, "People", self.go.together.show_people, size=17)


class SharedStage(Stage):
    """Every seat lies around the edge, since no one sits behind this screen."""

    def viewer(self, view: View) -> int | None:
        return None

    def is_crowded(self, view: View) -> bool:
        return False

    @property
    def center(self) -> Point:
        return self.rect.centerx, self.rect.centery - 14

    @property
    def prompt_middle(self) -> float:
        return self.center[1] + 192

    @property
    def tip_area(self) -> FRect:
        return FRect(self.rect.centerx - 150, self.rect.top + 6, 600, 66)

    @property
    def recent_moves_corner(self) -> Point:
        return self.rect.right - MARGIN, self.rect.bottom - MARGIN

    def plate(self, view: View, seat: int) -> FRect:
        """Clockwise from the bottom."""
        (below, aside, above), plate = _AROUND[view.rules.players], FRect((0, 0), PLATE)
        (x, y), rect = self.center, self.rect
        tops = (y + 10, y - 178) if aside == 2 else (y - 76,)

        def along(count: int, top: float) -> list[FRect]:
            return [
                plate.move_to(centerx=x + (n - (count - 1) / 2) * 300, top=top)
                for n in range(count)
            ]

        return [
            *reversed(along(below, y + 240)),
            *(plate.move_to(left=rect.left + MARGIN, top=top) for top in tops),
            *along(above, y - 310),
            *(plate.move_to(right=rect.right - MARGIN, top=top) for top in reversed(tops)),
        ][seat]


class SharedTableScene(RemoteTableScene):
    stage_type = SharedStage

    def side_controls(self, stage: Stage) -> Iterator[Widget]:
        go, rect, small = self.go, stage.rect, partial(Button, size=17)
        leave, words = row(FRect(rect.left + MARGIN, rect.top + 18, 470, 44), 132, None)
        yield small("menu", leave, "Leave", self.back, key_hint="Esc")
        yield from controls.game_title(self.shown, words)
        corner = FRect(rect.left + MARGIN, rect.bottom - MARGIN - 96, 280, 96)
        people, rules, log, settings = grid(corner, 2, 2, gap=8)
        yield self.people_button(people)
        yield small("rules", rules, "Rules", go.how_to_play, (Command.HELP,))
        yield small("moves", log, "Moves", partial(go.move_log, self.table), (Command.MOVE_LOG,))
        yield small("settings", settings, "Settings", partial(go.open, "settings"))
        if link := invitation_link(self.table):
            code = FRect(0, 0, 156, 156).move_to(topright=(rect.right - MARGIN, rect.top + 14))
            yield qr_code(link, code)
            caption = code.move(0, 156).move_to(height=30)
            yield Label("invite", caption, "Scan to join", size=SMALL, face="medium", centered=True)
