"""The scene stack, the ways from one scene to another, and the hosts of the tables on it."""

from collections.abc import Callable, Sequence
from functools import partial

from ...engine import Rules
from ...net.links import is_web_address
from ...net.remote import RemoteTable
from ...play.modes.allowances import Slot
from ...play.modes.challenge import Challenge, challenge_from, parse_link
from ...play.modes.daily import as_daily_if_it_is
from ...play.modes.links import is_link, kind_of_link
from ...play.modes.plan import Plan
from ...play.modes.rule_sets import RuleSet, parse_rules_link
from ...play.profile.familiarity import familiarity_mark, is_unfamiliar
from ...play.profile.folders import export
from ...play.profile.records import RECORD_FORMAT, RecordFile, open_record, path_in, record_file
from ...play.profile.saved_games import SavedGames
from ...play.profile.stakes import stake_in_leaving
from ...play.table.client import Client
from ...play.table.host import Host
from ...play.table.local_client import LocalClient
from ...text import lookup, say
from ..input.commands import Command
from ..scenes.base import Scene
from ..scenes.challenge import ChallengeScene
from ..scenes.context import Answer, Context, Navigator, Page, Unfinished
from ..scenes.daily import DailyScene
from ..scenes.dialog import Dialog
from ..scenes.games import GamesScene
from ..scenes.house_rules import HouseRulesScene
from ..scenes.how_to_play import HowToPlayScene
from ..scenes.match_scene import MatchScene
from ..scenes.menu import MenuScene
from ..scenes.move_log import MoveLogScene
from ..scenes.naming import PersonScene, RulesNameScene
from ..scenes.ranked import RankedScene
from ..scenes.replay import ReplayScene
from ..scenes.results import ResultsScene
from ..scenes.seats import SeatsScene
from ..scenes.settings import SettingsScene
from ..scenes.share import ShareScene
from ..scenes.special_cards import GlanceScene
from ..scenes.statistics import StatisticsScene
from ..scenes.table import TableScene
from ..scenes.together import JoinScene, TableGameScene, TogetherScene, scene_for
from .together import Together

PAGES: dict[Page, Callable[[Context], Scene]] = {
    "challenge": ChallengeScene,
    "daily": DailyScene,
    "games": GamesScene,
    "house_rules": HouseRulesScene,
    "rules_name": RulesNameScene,
    "seats": SeatsScene,
    "ranked": RankedScene,
    "settings": SettingsScene,
    "statistics": StatisticsScene,
    "together": TogetherScene,
    "join": JoinScene,
    "table_game": TableGameScene,
}


class Router:
    def __init__(self, games: SavedGames, context_for: Callable[[Navigator], Context]) -> None:
        self.games, self.context = games, context_for(self)
        self.menu = MenuScene(self.context)
        self.stack: list[Scene] = [self.menu]
        self.together = Together(self.context, lambda: self.stack)
        self.running = True

    @property
    def underlying(self) -> Scene:
        """The topmost scene that fills the window."""
        return next(scene for scene in reversed(self.stack) if not scene.overlay)

    @property
    def rules_in_force(self) -> Rules:
        """Those of the round on screen, or else of the game chosen on the menu."""
        shown = (scene.rules_in_force for scene in reversed(self.stack))
        return next(filter(None, shown), None) or self.menu.settings.rules

    def _show(self, *scenes: Scene) -> None:
        self.stack = [*scenes]
        self.context.notices.drop_answer()

    def open(self, page: Page) -> None:
        self._show(*self.stack, PAGES[page](self.context))

    def back(self) -> None:
        self._show(*self.stack[:-1])

    def quit(self) -> None:
        self.running = False

    def how_to_play(self) -> None:
        if not isinstance(self.stack[-1], HowToPlayScene):
            self._show(*self.stack, HowToPlayScene(self.context, self.rules_in_force))

    def name_person(self, seat: int) -> None:
        self._show(*self.stack, PersonScene(self.context, seat))

    def offer(self, heading: str, text: str, answers: Sequence[Answer]) -> None:
        self._show(*self.stack, Dialog(self.context, heading, text, answers))

    def ask(self, question: str | None, then: Callable[[], object], **blanks: object) -> None:
        """Ask first, if there is a question. The focus starts on keeping things as they are."""
        if question is None:
            then()
            return
        heading, text, keep, confirm = lookup(f"pages.questions.{question}")
        answers = [Answer(keep, None, Command.BACK), Answer(confirm, then, Command.YES)]
        self.offer(heading, text.format(**blanks), answers)

    # Running the tables

    def watch_tables(self, at_the_window: bool) -> None:
        for scene in self.stack:
            if isinstance(scene, MatchScene) and isinstance(scene.client, LocalClient):
                scene.client.set_watched(at_the_window and scene is self.stack[-1])

    def run_table(self, seconds: float) -> None:
        """A table under another page waits, unless other people are at it."""
        self.together.update(seconds)
        scene = self.stack[-1]
        if isinstance(scene, MatchScene) and isinstance(scene.client, LocalClient):
            host = scene.client.host
            host.pace = scene.pace.factor
            host.set_automatic_pass(scene.settings.automatic_pass)
            host.tick(seconds)

    # Playing

    def unfinished(self) -> dict[Slot, Unfinished]:
        saves = self.games.unfinished().items()
        return {slot: Unfinished(saved.plan.title, len(saved.rounds)) for slot, saved in saves}

    def was_opened(self, seed: int) -> bool:
        return seed in self.games.opened_seeds

    def start(self, plan: Plan) -> None:
        plan = as_daily_if_it_is(plan, self.context.today())
        saved = self.games.saved(plan.mode.slot)
        question, title = (saved.stake, saved.plan.title) if saved else (None, "")
        self.ask(question, lambda: self._sit_down(self.games.start(plan)), title=title)

    def resume(self, slot: Slot) -> None:
        self._sit_down(self.games.resume(slot))

    def _sit_down(self, host: Host) -> None:
        self.context.seed, plan, profile = "", host.match.plan, self.context.profile
        self.menu.game_started()
        self._show(self.menu, self._scene_for(LocalClient(host)))
        seen = profile.settings.rules_seen
        if is_unfamiliar(plan.rules, seen) and not host.match.timeline.action_count:
            profile.change_settings(rules_seen=(*seen, familiarity_mark(plan.rules)))
            self._show(*self.stack, GlanceScene(self.context, plan.title, plan.rules))

    def _scene_for(self, client: Client) -> Scene:
        if isinstance(client, RemoteTable):
            return scene_for(self.context, client)
        return (ResultsScene if client.view.result else TableScene)(self.context, client)

    def follow(self, client: Client, animated: bool = True) -> None:
        """Swap the table for the results, or back, as the match now requires."""
        self._show(*self.stack[:-1], self._scene_for(client))
        if not animated:
            self.stack[-1].settle()

    def play_again(self, client: Client, same_deal: bool) -> None:
        self.start(_host_of(client).match.plan.again(same_deal))

    def try_from(self, file: RecordFile, actions: int) -> None:
        record = file.record._replace(actions=file.record.actions[:actions])
        client = LocalClient(self.games.start_trial(file.plan, record))
        self._show(*self.stack, TableScene(self.context, client))
        self.stack[-1].settle()

    def leave(self, client: Client) -> None:
        """From the table or the results to whatever lies under them."""

        if isinstance(client, RemoteTable):
            self.together.leave()
            return

        def go() -> None:
            before = self.menu.statistics.rating
            self.back()
            if self.games.leave(_host_of(client)):
                after = self.menu.statistics.rating
                self.context.notices.show(say("pages.rating_change", before=before, after=after))

        self.ask(stake_in_leaving(client.view), go)

    # Looking back

    def move_log(self, client: Client) -> None:
        self._show(*self.stack, MoveLogScene(self.context, client.view))

    def replay(self, file: RecordFile, watching: str = "") -> None:
        self.games.reveal(file.seed, file.round)
        self._show(*self.stack, ReplayScene(self.context, file, watching))

    def replay_round(self, client: Client) -> None:
        self.replay(_record_of(client))

    def save_record(self, client: Client) -> None:
        file = _record_of(client)
        name = f"{file.game}-{file.seed}-round-{file.round + 1}.json"
        self.export(name, RECORD_FORMAT.encode(file))

    def share(self, client: Client) -> None:
        challenge = challenge_from(_record_of(client).record)
        self._show(*self.stack, ShareScene(self.context, challenge, client.view.friend))

    def export(self, name: str, raw: bytes) -> None:
        try:
            self.context.notices.show(say("pages.saved_as", path=export(name, raw)))
        except OSError as error:
            self.context.notices.show(say("pages.cant_save", file=name, cause=error.strerror))

    # Things from outside

    def open_text(self, text: str) -> None:
        """Pasted text is a link, unless it is a file's address."""
        self._open(text, is_file=text.strip().lower().startswith("file:"))

    def open_link_or_file(self, text: str) -> None:
        self._open(text, is_file=not (is_link(text) or is_web_address(text)))

    def _open(self, text: str, is_file: bool) -> None:
        try:
            if is_file:
                self._open_record(open_record(path_in(text)))
            elif is_web_address(text) and not is_link(text):
                self.together.open_address(text)
            elif kind_of_link(text) == "rules":
                self._offer_rules(parse_rules_link(text))
            else:
                self._open_challenge(parse_link(text))
        except ValueError as error:
            self.context.notices.show(str(error))

    def _open_record(self, file: RecordFile) -> None:
        if isinstance(self.stack[-1], ReplayScene):
            self.back()
        self.replay(file)

    def _open_challenge(self, friend: Challenge) -> None:
        if isinstance(self.stack[-1], ChallengeScene):
            self.back()
        self._show(*self.stack, ChallengeScene(self.context, friend))

    def _offer_rules(self, rule_set: RuleSet) -> None:
        keep = partial(self._keep_rules, rule_set)
        self._show(*self.stack, GlanceScene(self.context, rule_set.name, rule_set.rules, keep))

    def _keep_rules(self, rule_set: RuleSet) -> None:
        try:
            self.menu.change(self.menu.settings.with_rule_set_added(rule_set))
        except ValueError as error:
            self.menu.refuse(str(error))
        else:
            self.context.notices.show(say("pages.rules.added", name=rule_set.name))


def _host_of(client: Client) -> Host:
    assert isinstance(client, LocalClient)
    return client.host


def _record_of(client: Client) -> RecordFile:
    match = _host_of(client).match
    return record_file(match.plan, match.timeline.record)
