"""What stands round the cards. Each mode has a heads-up display of its own."""

from collections.abc import Iterator
from functools import partial

from ....play.table.view import Request, TableView
from ....text import say
from ....text.results import game_name
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import Point
from ...input.commands import Command
from ...widgets import Button, Widget
from ..context import Entry
from ..match_scene import MatchScene
from . import controls
from .guidance import Absences
from .hand_input import HandInput
from .landings import Events
from .more_scene import MoreScene
from .move_log import MoveLogScene
from .presenter import Presenter
from .stage import Stage


class Hud:
    stage_type = Stage
    shows_penalty = True

    def __init__(self, scene: MatchScene, presenter: Presenter, hand: HandInput) -> None:
        self.scene, self.presenter, self.hand = scene, presenter, hand
        presenter.on_landing.append(self.landed)

    @property
    def seed(self) -> int | None:
        """If it is to be shown."""
        return self.presenter.latest.seed

    @property
    def title(self) -> str:
        game = self.presenter.latest.game
        if self.seed is None:
            return game_name(game)
        return say("titles-with_seed", game=game, seed=str(self.seed))

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self.scene.settings.place, at_a_table=True)

    @property
    def music(self) -> str:
        return self.scene.settings.place or "fairground"

    @property
    def leaves_room_for_a_tip(self) -> bool:
        return True

    def widgets(self) -> Iterator[Widget]:
        raise NotImplementedError

    def seat_notes(self) -> dict[int, str]:
        return {}

    def absences(self) -> Absences:
        return Absences()

    def landed(self, events: Events, view: TableView) -> None:
        if events and view.round.outcome:
            self.presenter.effects.hand_over_points(view.round)

    def update(self, seconds: float) -> bool:
        """Whether anything of its own is moving."""
        return False

    def pointer_moved(self, pointer: Point | None) -> None: ...

    # What is kept one press away

    def show_more(self) -> None:
        self.scene.go.show(MoreScene(self.scene.context, *self.about(), [*self.entries()]))

    def about(self) -> tuple[str, str]:
        """A heading and a note."""
        seed = "" if self.seed is None else say("common-seed", seed=str(self.seed))
        return self.presenter.latest.title, seed

    def entries(self) -> Iterator[Entry]:
        """Their keys work without opening "More"."""
        scene, go, view = self.scene, self.scene.go, self.scene.client.view
        if view.mode.helps:
            redo = scene.asking_for(Request.REDO)
            yield Entry("redo", say("table-redo"), redo, Command.REDO, Request.REDO in view.allowed)
        if view.mode.offers_new_deal:
            again = partial(scene.session.play_again, same_deal=False)
            yield Entry("new", say("table-new_deal"), again, Command.NEW_DEAL)
        yield Entry("rules", say("table-rules"), go.how_to_play, Command.HELP)
        log = partial(show_move_log, scene)
        yield Entry("moves", say("table-moves"), log, Command.MOVE_LOG, view.cover != "table")
        if not all(player.is_person for player in view.players):
            talking = scene.settings.chatter
            hush = partial(scene.profile.change_settings, chatter=not talking)
            yield Entry("chatter", say("table-hush") if talking else say("table-let_talk"), hush)
        yield Entry("settings", say("menu-settings"), partial(go.open, "settings"))
        name = say("table-main_menu") if view.mode.exit == "menu" else say("widgets-exit-leave")
        yield Entry("leave", name, scene.session.leave)


def show_move_log(scene: MatchScene) -> None:
    scene.go.show(MoveLogScene(scene.context, scene.client.view))


class OwnTableHud(Hud):
    """For a match in this process, which can be paused, and perhaps helped along."""

    def __init__(self, scene: MatchScene, presenter: Presenter, hand: HandInput) -> None:
        super().__init__(scene, presenter, hand)
        view, chosen = presenter.latest, scene.settings.rules
        is_the_start = not (view.round_number or view.round.pile[1:])
        if is_the_start and chosen.has_races and not view.mode.adapted(chosen).has_races:
            scene.context.notices.show(say("table-no_races"))

    def widgets(self) -> Iterator[Widget]:
        scene, stage, view, hand = self.scene, self.presenter.stage, self.presenter.shown, self.hand
        if Request.LET_GO in view.allowed:
            let_go, keys = scene.asking_for(Request.LET_GO), (Command.LET_GO,)
            yield Button("let go", stage.beside_hand(2), say("table-let_go"), let_go, keys, size=21)
        if view.mode.helps:
            yield from controls.hint_and_undo(
                scene, stage, view, hand.ask_for_a_hint, bool(hand.picking)
            )
        yield controls.leave_button(scene, stage)
        yield from controls.game_title(scene.canvas, stage, view)
        yield from controls.pause_and_step(scene, stage, view)
        yield controls.more_button(stage, self.show_more)
