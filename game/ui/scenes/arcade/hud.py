"""What stands round an arcade table: a score in lights, a streak, lives and charms."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....play.modes.arcade.course import TABLES
from ....play.modes.arcade.hosts import HOSTS
from ....play.table.view import Request, TableView
from ....text import labeled, say, titled
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import SMALL, Canvas, Point
from ...input.commands import Command
from ...widgets import Drawing, Label, Widget
from ..context import Entry
from ..match_scene import MatchScene, practice_mark
from ..table import Hud, controls
from ..table.hand_input import HandInput
from ..table.landings import Events
from ..table.presenter import Presenter
from ..table.stage import Stage
from ..table.tips import note
from .parts import edges, lives
from .scoreboard import Scoreboard


class ArcadeStage(Stage):
    """The streak and the charms stand on the left."""

    @property
    def aside(self) -> Point:
        return self.center[0] + 450, self.center[1] - 34

    @property
    def tip_area(self) -> FRect:
        return super().tip_area.move(0, -40)


class ArcadeHud(Hud):
    stage_type = ArcadeStage
    shows_penalty = False

    def __init__(self, scene: MatchScene, presenter: Presenter, hand: HandInput) -> None:
        super().__init__(scene, presenter, hand)
        view = presenter.shown
        assert view.attempt
        self._attempt = view.attempt
        self._board = Scoreboard(view.attempt, view.round, presenter.effects, scene.context.sounds)
        self._pointed_at: str | None = None
        presenter.on_dealt.append(lambda view: self._board.announce_the_deal())

    @property
    def title(self) -> str:
        return self.presenter.shown.title

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self._attempt.place, at_a_table=True)

    @property
    def music(self) -> str:
        return "finale" if self._attempt.number == TABLES else self._attempt.place

    @property
    def leaves_room_for_a_tip(self) -> bool:
        return self._explanation is None

    @property
    def _explanation(self) -> tuple[str, str] | None:
        return self._board.explanation(self._pointed_at or self.scene.focus_id)

    def landed(self, events: Events, view: TableView) -> None:
        self._board.follow(view.round)

    def update(self, seconds: float) -> bool:
        return self._board.step(seconds)

    def widgets(self) -> Iterator[Widget]:
        attempt, canvas, stage = self._attempt, self.scene.canvas, self.presenter.stage
        bar, practice = controls.top_bar(stage), self.presenter.shown.practice
        yield from self._board.widgets(stage, canvas, self._notes())
        yield controls.leave_button(self.scene, stage)
        if practice:
            at = bar.left + controls.BESIDE_LEAVE, bar.top + 6
            yield practice_mark(canvas, practice, at, 340)
        text = say("arcade-where", place=attempt.place, number=attempt.number, tables=TABLES)
        width = canvas.measure(text, SMALL, "semibold")
        where = bar.move_to(width=width + 30).move_to(right=bar.right - 132)
        look = partial(Label, size=SMALL, face="semibold", fill=canvas.theme.plate, centered=True)
        yield look("game", where, text)
        hearts = FRect(0, bar.bottom + 8, 124, 42).move_to(right=bar.right)
        yield Drawing("lives plate", hearts, "", draw=partial(Canvas.plate, rect=hearts))
        yield lives(attempt.lives, hearts.inflate(-16, -10))
        yield controls.more_button(stage, self.show_more)
        if told := self._explanation:
            yield note(canvas, stage, "explanation", *told)

    def _notes(self) -> list[str]:
        """The host's edge and habit, which a player has to keep in mind."""
        view, habit = self.presenter.shown, HOSTS[self._attempt.host].habit
        return [labeled(view.players[1].name, say(f"arcade-habits-{habit}")), *edges(view)]

    def pointer_moved(self, pointer: Point | None) -> None:
        under = (w.id for w in self.scene.widgets if pointer and w.rect.collidepoint(pointer))
        pointed_at = next((id for id in under if self._board.explanation(id)), None)
        self.scene.stale |= pointed_at != self._pointed_at
        self._pointed_at = pointed_at

    def about(self) -> tuple[str, str]:
        name, sentence = titled(f"arcade-twists-{self._attempt.twist}")
        if (seed := self._attempt.seed) is not None:
            sentence += "\n" + say("common-seed", seed=str(seed))
        return name, sentence

    def entries(self) -> Iterator[Entry]:
        """The top bar has no room for Pause."""
        name = controls.pause_label(self.scene.client.view)
        yield Entry("pause", name, self.scene.asking_for(Request.PAUSE), Command.PAUSE)
        yield from super().entries()
