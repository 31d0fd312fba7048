"""A table of a run: the usual one, with a score in lights, a streak, lives and charms."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....engine import Event
from ....play.modes.arcade.course import TABLES
from ....play.modes.arcade.tables import OPPONENTS
from ....play.table.client import Client
from ....play.table.view import TableView
from ....text import lookup, say
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import SMALL, Canvas, Point
from ...widgets import Drawing, Label, Widget
from ..context import Context
from ..match_scene import practice_mark
from ..table import TableScene, controls
from ..table.more import more_entries
from ..table.stage import Stage
from ..table.tips import note
from .parts import edges, lives, place_name
from .scoreboard import Scoreboard


class ArcadeStage(Stage):
    """The streak and the charms stand on the left."""

    @property
    def aside(self) -> Point:
        return self.center[0] + 450, self.center[1] - 34

    @property
    def tip_area(self) -> FRect:
        return super().tip_area.move(0, -40)


class ArcadeTableScene(TableScene):
    stage_type = ArcadeStage
    _pointed_at: str | None = None

    def __init__(self, context: Context, client: Client) -> None:
        assert client.view.attempt
        self._attempt = attempt = client.view.attempt
        self._board: Scoreboard | None = None
        super().__init__(context, client)
        self._board = Scoreboard(attempt, client.view.round, self.effects, context.sounds)
        self.music = "finale" if attempt.number == TABLES else attempt.place

    @property
    def title(self) -> str:
        return self.shown.title

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self._attempt.place, at_a_table=True)

    def landed(self, events: tuple[Event, ...], view: TableView) -> None:
        super().landed(events, view)
        if self._board:
            self._board.follow(view.round)

    def update(self, seconds: float) -> bool:
        assert self._board
        if self.effects.dealt:
            self._board.announce_the_deal()
        return super().update(seconds) | self._board.step(seconds)

    def side_controls(self, stage: Stage) -> Iterator[Widget]:
        assert self._board
        attempt, canvas, bar = self._attempt, self.canvas, controls.top_bar(stage)
        yield from self._board.widgets(stage, canvas, self._notes())
        yield controls.leave_button(self, stage)
        if self.shown.practice:
            at = bar.left + controls.BESIDE_LEAVE, bar.top + 6
            yield practice_mark(canvas, self.shown.practice, at, 340)
        text = say(
            "arcade.where", place=place_name(attempt.place), number=attempt.number, tables=TABLES
        )
        width = canvas.measure(text, SMALL, "semibold")
        where = bar.move_to(width=width + 30).move_to(right=bar.right - 132)
        yield Label(
            "game", where, text, size=SMALL, face="semibold", fill=canvas.theme.plate, centered=True
        )
        hearts = FRect(0, bar.bottom + 8, 124, 42).move_to(right=bar.right)
        yield Drawing("lives plate", hearts, "", draw=partial(Canvas.plate, rect=hearts))
        yield lives(attempt.lives, hearts.inflate(-16, -10))
        yield controls.more_button(stage, self.show_more)
        if told := self._explanation(self._pointed_at or self.focus_id):
            yield note(canvas, stage, "explanation", *told)

    def tip_widgets(self) -> Iterator[Widget]:
        if not self._explanation(self._pointed_at or self.focus_id):  # which takes its place
            yield from super().tip_widgets()

    def _notes(self) -> list[str]:
        """The host's edge and habit, which a player has to keep in mind."""
        habit = say(f"arcade.habits.{OPPONENTS[self._attempt.host].habit}")
        return [f"{self.shown.players[1].name}: {habit}", *edges(self.shown)]

    def pointer_moved(self, pointer: Point | None) -> None:
        super().pointer_moved(pointer)
        under = (w.id for w in self.widgets if pointer and w.rect.collidepoint(pointer))
        pointed_at = next((id for id in under if self._explanation(id)), None)
        self.stale |= pointed_at != self._pointed_at
        self._pointed_at = pointed_at

    def _explanation(self, id: str | None) -> tuple[str, str] | None:
        assert self._board
        return self._board.explanation(id)

    def show_more(self) -> None:
        name, sentence = lookup(f"arcade.twists.{self._attempt.twist}")
        seed = "" if self._attempt.seed is None else f"\nSeed {self._attempt.seed}"
        self.go.more(name, sentence + seed, [*more_entries(self)])
