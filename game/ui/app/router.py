"""The scene stack, the ways from one scene to another, and the hosts of the tables on it."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from ...engine import Rules
from ...net.client.remote_table import RemoteTable
from ...net.protocol.links import is_web_address
from ...play.modes.allowances import Slot
from ...play.modes.arcade.attempt import Attempt
from ...play.modes.arcade.charms import LOCKED, Charm
from ...play.modes.challenge import Challenge, challenge_from, parse_link
from ...play.modes.daily import as_daily_if_it_is
from ...play.modes.links import is_link, kind_of_link
from ...play.modes.plan import Plan, arcade_plan
from ...play.modes.ranked import START, TIERS, tier_of
from ...play.modes.rule_sets import RuleSet, parse_rules_link
from ...play.modes.seeds import random_seed
from ...play.profile.achievements import locked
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
from ..scenes.arcade import ArcadeScene, ArrivalScene, arcade_scene_for
from ..scenes.base import Scene
from ..scenes.challenge.daily import DailyScene
from ..scenes.challenge.scene import ChallengeScene
from ..scenes.challenge.share import ShareScene
from ..scenes.context import Answer, Context, Entry, Navigator, Page, Unfinished
from ..scenes.dialog import Dialog
from ..scenes.help.scene import HowToPlayScene
from ..scenes.house_rules import HouseRulesScene
from ..scenes.match_scene import MatchScene
from ..scenes.menu import MenuScene
from ..scenes.ranked.promotion import PromotionScene
from ..scenes.ranked.scene import RankedScene
from ..scenes.record import RecordScene
from ..scenes.replay import ReplayScene
from ..scenes.results import ResultsScene
from ..scenes.settings.scene import SettingsScene
from ..scenes.setup.games import GamesScene
from ..scenes.setup.naming import PersonScene, RulesNameScene
from ..scenes.setup.seats import SeatsScene
from ..scenes.special_cards import GlanceScene
from ..scenes.table import TableScene
from ..scenes.table.more_scene import MoreScene
from ..scenes.table.move_log import MoveLogScene
from ..scenes.together import JoinScene, TableGameScene, TogetherScene, scene_for
from .together import Together

PAGES: dict[Page, Callable[[Context], Scene]] = {
    "arcade": ArcadeScene,
    "challenge": ChallengeScene,
    "daily": DailyScene,
    "games": GamesScene,
    "house_rules": HouseRulesScene,
    "rules_name": RulesNameScene,
    "seats": SeatsScene,
    "ranked": RankedScene,
    "settings": SettingsScene,
    "record": RecordScene,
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
        self.show(PAGES[page](self.context))

    def show(self, scene: Scene) -> None:
        self._show(*self.stack, scene)

    def back(self) -> None:
        self._show(*self.stack[:-1])

    def to_the_menu(self) -> None:
        """As far toward it as going back leads without a question, or a table to leave."""
        while self.stack[1:] and not isinstance(
            getattr(self.stack[-1], "client", None), LocalClient | RemoteTable
        ):
            depth = len(self.stack)
            self.stack[-1].back()
            if len(self.stack) >= depth:
                break

    def quit(self) -> None:
        self.running = False

    def how_to_play(self) -> None:
        if not isinstance(self.stack[-1], HowToPlayScene):
            self.show(HowToPlayScene(self.context, self.rules_in_force))

    def name_person(self, seat: int) -> None:
        self.show(PersonScene(self.context, seat))

    def offer(self, heading: str, text: str, answers: Sequence[Answer]) -> None:
        self.show(Dialog(self.context, heading, text, answers))

    def more(self, title: str, note: str, entries: Sequence[Entry]) -> None:
        self.show(MoreScene(self.context, title, note, entries))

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
        found = {}
        for slot, saved in self.games.unfinished().items():
            attempt = self.games.attempt_in_progress() if saved.plan.attempt else None
            title = say("arcade.title", number=attempt.number) if attempt else saved.plan.title
            found[slot] = Unfinished(title, len(saved.rounds), attempt)
        return found

    def was_opened(self, seed: int) -> bool:
        return seed in self.games.opened_seeds

    def start(self, plan: Plan, same_opponents: bool = False) -> None:
        profile, today = self.context.profile, self.context.today()
        plan = as_daily_if_it_is(plan, today)
        rotates = not (plan.attempt or same_opponents)
        if rotates:
            plan = replace(
                plan, players=profile.settings.seated([p.controller for p in plan.players])
            )

        def begin() -> None:
            if rotates:
                profile.settings = profile.settings.with_next_opponents()
            self._sit_down(
                self.games.start(plan, "past_day" if plan.day and plan.day < today else None)
            )

        saved = self.games.saved(plan.mode.slot)
        self.ask(saved.stake if saved else None, begin, title=saved and saved.plan.title)

    def start_attempt(self, seed: int | None) -> None:
        settings, closed = self.menu.settings, locked(self.menu.statistics, "charm")
        # A chosen seed gives everyone the same offers, whatever they have opened.
        unlocked = tuple(charm for charm in LOCKED if charm not in closed and seed is None)
        attempt = Attempt(
            random_seed() if seed is None else seed,
            settings.arcade_tier,
            seed is not None,
            unlocked,
        )
        self.start(arcade_plan(attempt, settings.people))

    def next_table(
        self, client: Client, take: Charm | None = None, drop: Charm | None = None
    ) -> None:
        attempt = _host_of(client).match.attempt
        assert attempt
        plan = arcade_plan(attempt.choosing(take, drop), self.menu.settings.people)
        self._sit_down(self.games.start(plan), introduced=not attempt.may_choose, new_charm=take)

    def resume(self, slot: Slot) -> None:
        self._sit_down(self.games.resume(slot))

    def _sit_down(
        self, host: Host, introduced: bool = False, new_charm: Charm | None = None
    ) -> None:
        self.context.seed, plan, profile = "", host.match.plan, self.context.profile
        self.menu.game_started()
        client, seen = LocalClient(host), profile.settings.rules_seen
        self._show(self.menu, self._scene_for(client))
        if introduced or host.match.timeline.action_count:
            return
        if plan.attempt:
            self.show(ArrivalScene(self.context, client.view, new_charm))
        elif is_unfamiliar(plan.rules, seen):
            profile.change_settings(rules_seen=(*seen, familiarity_mark(plan.rules)))
            self.show(GlanceScene(self.context, plan.title, plan.rules))

    def _scene_for(self, client: Client) -> Scene:
        if isinstance(client, RemoteTable):
            return scene_for(self.context, client)
        if client.view.attempt:
            return arcade_scene_for(self.context, client)
        return (ResultsScene if client.view.result else TableScene)(self.context, client)

    def follow(self, client: Client, animated: bool = True) -> None:
        """Swap the table for the results, or back, as the match now requires."""
        self._show(*self.stack[:-1], self._scene_for(client))
        if not animated:
            self.stack[-1].settle()
        if isinstance(client, LocalClient) and client.view.mode.rated and client.view.match_over:
            before, after = [START, START, *self.menu.statistics.ratings][-2:]
            if TIERS[tier_of(after)] > TIERS[tier_of(before)]:
                self.show(PromotionScene(self.context, tier_of(after), after))

    def play_again(self, client: Client, same_deal: bool) -> None:
        self.start(_host_of(client).match.plan.again(same_deal), same_opponents=same_deal)

    def try_from(self, file: RecordFile, actions: int) -> None:
        record = file.record._replace(actions=file.record.actions[:actions])
        client = LocalClient(self.games.start_trial(file.plan, record))
        self.show(TableScene(self.context, client))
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
        self.show(MoveLogScene(self.context, client.view))

    def replay(self, file: RecordFile, watching: str = "") -> None:
        self.games.reveal(file.seed, file.round)
        self.show(ReplayScene(self.context, file, watching))

    def replay_round(self, client: Client) -> None:
        self.replay(_record_of(client))

    def save_record(self, client: Client) -> None:
        file = _record_of(client)
        name = f"{file.game}-{file.seed}-round-{file.round + 1}.json"
        self.export(name, RECORD_FORMAT.encode(file))

    def share(self, client: Client) -> None:
        challenge = challenge_from(_record_of(client).record)
        self.show(ShareScene(self.context, challenge, client.view.friend, client.view.day))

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
        self.show(ChallengeScene(self.context, friend))

    def _offer_rules(self, rule_set: RuleSet) -> None:
        keep = partial(self._keep_rules, rule_set)
        self.show(GlanceScene(self.context, rule_set.name, rule_set.rules, keep))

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
