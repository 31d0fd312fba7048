"""The ways from one scene to another. A scene's module is loaded when it is first opened."""

from collections.abc import Callable, Sequence
from importlib import import_module

from ...engine import Rules
from ...play.profile.folders import export
from ...play.profile.records import RecordFile
from ...text import say
from ..drawing.painter import Painter
from ..input.commands import Command
from ..scenes.base import Scene
from ..scenes.context import Answer, Context, Page
from ..scenes.dialog import Dialog
from .outside import Outside
from .stack import SceneStack
lazy from ..scenes.help.scene import HowToPlayScene
lazy from ..scenes.replay import ReplayScene
lazy from ..scenes.setup.naming import PersonScene

PAGES: dict[Page, tuple[str, str]] = {
    "games": ("setup.games", "GamesScene"),
    "arcade": ("arcade.start", "ArcadeScene"),
    "challenge": ("challenge.scene", "ChallengeScene"),
    "daily": ("challenge.daily", "DailyScene"),
    "house_rules": ("house_rules", "HouseRulesScene"),
    "rules_name": ("setup.naming", "RulesNameScene"),
    "seats": ("setup.seats", "SeatsScene"),
    "ranked": ("ranked.scene", "RankedScene"),
    "settings": ("settings.scene", "SettingsScene"),
    "record": ("record", "RecordScene"),
    "together": ("together.choosing", "TogetherScene"),
    "join": ("together.choosing", "JoinScene"),
    "table_game": ("together.choosing", "TableGameScene"),
}
"""Each one's module in `scenes`, and its class."""


def load_scenes() -> None:
    """Ahead of need, so that opening one later is instant."""
    import_module(".screens", __package__)
    for module in (*(module for module, _ in PAGES.values()), "help.scene", "replay"):
        import_module(f"..scenes.{module}", __package__)


class Navigator:
    def __init__(self, context: Context, stack: SceneStack, painter: Painter) -> None:
        self._context, self._stack, self._painter = context, stack, painter
        self._outside = Outside(context, stack)

        self.running = True

    @property
    def rules_in_force(self) -> Rules:
        """Those of the round on screen, or else of the game chosen on the menu."""
        shown = (scene.rules_in_force for scene in self._stack)
        return next(filter(None, shown), None) or self._context.profile.settings.rules

    def open(self, page: Page) -> None:
        module, name = PAGES[page]
        self.show(getattr(import_module(f"..scenes.{module}", __package__), name)(self._context))

    def show(self, scene: Scene) -> None:
        self._stack.push(scene)

    def back(self) -> None:
        self._stack.pop()

    def to_the_menu(self) -> None:
        """As far toward it as going back leads without a question, or a table to leave."""
        while (depth := len(self._stack)) > self._context.session.depth:
            self._stack.top.back()
            if len(self._stack) >= depth:
                break

    def open_text(self, text: str) -> None:
        self._outside.open_text(text)

    def open_link_or_file(self, text: str) -> None:
        self._outside.open_link_or_file(text)

    def quit(self) -> None:
        self.running = False

    def how_to_play(self) -> None:
        if not isinstance(self._stack.top, HowToPlayScene):
            self.show(HowToPlayScene(self._context, self.rules_in_force))

    def name_person(self, seat: int) -> None:
        self.show(PersonScene(self._context, seat))

    def replay(self, file: RecordFile, watching: str = "") -> None:
        self._context.session.reveal(file)
        self.show(ReplayScene(self._context, file, watching))

    def offer(self, heading: str, text: str, answers: Sequence[Answer]) -> None:
        self.show(Dialog(self._context, heading, text, answers))

    def ask(self, question: str | None, then: Callable[[], object], **facts: object) -> None:
        """Ask first, if there is a question. The focus starts on keeping things as they are."""
        if question is None:
            then()
            return
        heading, text, keep, confirm = (
            say(f"questions-{question}{part}", **facts)
            for part in ("", ".text", ".keep", ".confirm")
        )
        answers = [Answer(keep, None, Command.BACK), Answer(confirm, then, Command.YES)]
        self.offer(heading, text, answers)

    def export(self, name: str, make: Callable[[], bytes]) -> None:
        """A picture takes a while to make, so this is left to the painter."""

        def write() -> None:
            try:
                notice = say("notices-saved_as", path=export(name, make()))
            except OSError as error:
                notice = say("notices-cant_save", file=name, cause=error.strerror)
            self._context.notices.queue(notice, first=True)

        self._painter.paint_now(write)
