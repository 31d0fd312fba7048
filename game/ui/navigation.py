"""The ways from one scene to another, so that no scene needs to know the others."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..play.challenge import Challenge, parse_link
from ..play.folders import export
from ..play.modes import Slot
from ..play.plans import Plan
from ..play.records import RecordFile, open_record
from ..play.session import Session
from .scenes.challenge import ChallengeScene
from .scenes.daily import DailyScene
from .scenes.dialog import Answer, Dialog
from .scenes.house_rules import HouseRulesScene
from .scenes.how_to_play import HowToPlayScene
from .scenes.menu import MenuScene
from .scenes.move_log import MoveLogScene
from .scenes.ranked import RankedScene
from .scenes.replay import ReplayScene
from .scenes.results import ResultsScene
from .scenes.settings import SettingsScene
from .scenes.share import ShareScene
from .scenes.statistics import StatisticsScene
from .scenes.table import TableScene
from .words import match_title

if TYPE_CHECKING:
    from .app import App

PAGES = {
    "challenge": ChallengeScene,
    "daily": DailyScene,
    "house_rules": HouseRulesScene,
    "ranked": RankedScene,
    "settings": SettingsScene,
    "statistics": StatisticsScene,
}


class Navigation:
    def __init__(self, app: "App") -> None:
        self._app = app

    def page(self, name: str) -> None:
        self._app.push(PAGES[name](self._app))

    def how_to_play(self) -> None:
        app = self._app
        if not isinstance(app.scene, HowToPlayScene):
            app.push(HowToPlayScene(app, app.rules_in_force))

    def ask(
        self, title: str, text: str, keep: str, confirm: str, then: Callable[[], object]
    ) -> None:
        """Ask before something that can't be taken back. The focus starts on keeping things."""
        answers = [Answer(keep, None, "esc"), Answer(confirm, then, "y")]
        self._app.push(Dialog(self._app, title, text, answers))

    # Playing

    def start(self, plan: Plan) -> None:
        saved = self._app.profile.would_replace(plan)
        if saved is None:
            self._begin(plan)
            return
        text = f"Your unfinished game, {match_title(saved.plan)}, will be given up."
        if saved.plan.mode.rated:
            text += " That counts as a loss."
        begin = partial(self._begin, plan)
        self.ask("Start a new game?", text, "Keep it", "Start anew", begin)

    def _begin(self, plan: Plan) -> None:
        self._sit_down(self._app.profile.start(plan))

    def resume(self, slot: Slot) -> None:
        self._sit_down(self._app.profile.resume(slot))

    def _sit_down(self, session: Session) -> None:
        menu = self._app.stack[0]
        assert isinstance(menu, MenuScene)
        menu.clear_seed()
        self._app.show([menu, self._scene_for(session)])

    def _scene_for(self, session: Session) -> TableScene | ResultsScene:
        return (ResultsScene if session.round_over else TableScene)(self._app, session)

    def follow(self, session: Session, flourish: bool = True) -> None:
        """Swap the table for the results, or back, as the session now requires."""
        scene = self._scene_for(session)
        self._app.replace(scene)
        if not flourish:
            scene.settle()
            self._app.refresh()

    def expect(self, session: Session) -> None:
        """The session is about to be followed."""
        self._app.draw_ahead(self._scene_for(session))

    def try_from(self, file: RecordFile, actions: int) -> None:
        record = file.record._replace(actions=file.record.actions[:actions])
        table = TableScene(self._app, self._app.profile.start_trial(file.plan, record))
        self._app.push(table)
        table.settle()

    def leave(self, session: Session) -> None:
        """From the table or the results to whatever lies under them."""
        match, mode = session.match, session.plan.mode
        if mode.rated and not match.over and match.people_in:
            text = "Leaving counts as a loss. Closing the window only suspends the match."
            self.ask(
                "Leave the ranked match?", text, "Stay", "Leave", partial(self._resign, session)
            )
        elif "resumed" in mode.practice_after and not match.over and not match.marks.practice:
            text = "It stays saved, but a resumed challenge is practice and gets no score."
            self.ask("Leave the challenge?", text, "Stay", "Leave", self._app.pop)
        else:
            self._app.pop()

    def _resign(self, session: Session) -> None:
        statistics = self._app.profile.statistics
        before = statistics.value.rating
        self._app.profile.give_up(session)
        self._app.pop()
        self._app.notify(f"Your rating went from {before:.0f} to {statistics.value.rating:.0f}.")

    # Looking back

    def move_log(self, session: Session) -> None:
        self._app.push(MoveLogScene(self._app, session))

    def replay(self, file: RecordFile, watching: str = "") -> None:
        self._app.profile.reveal(file.seed, file.round)
        self._app.push(ReplayScene(self._app, file, watching))

    def share(self, challenge: Challenge, friend: Challenge | None) -> None:
        self._app.push(ShareScene(self._app, challenge, friend))

    def export(self, name: str, raw: bytes) -> None:
        try:
            self._app.notify(f"Saved as {export(name, raw)}")
        except OSError as error:
            self._app.notify(f"Can't save {name}: {error.strerror}.")

    # Things from outside

    def open_link_or_file(self, text: str) -> None:
        if "crazyeights:" in text.lower():
            self.open_link(text)
        else:
            self._open_record(Path(text))

    def _open_record(self, path: Path) -> None:
        try:
            file = open_record(path)
        except ValueError as error:
            self._app.notify(str(error))
            return
        if isinstance(self._app.scene, ReplayScene):
            self._app.pop()
        self.replay(file)

    def open_link(self, text: str) -> None:
        app = self._app
        try:
            friend = parse_link(text)
        except ValueError as error:
            app.notify(str(error))
            return
        show = app.replace if isinstance(app.scene, ChallengeScene) else app.push
        show(ChallengeScene(app, friend))
