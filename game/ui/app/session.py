"""The table that the player is at: starting one, running it, and the one door for leaving it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ...play.modes.arcade.attempt import Start, begin
from ...play.modes.arcade.errands import Errand
from ...play.modes.daily import as_daily_if_it_is
from ...play.modes.mode import Slot
from ...play.modes.plan import Plan, arcade_plan
from ...play.profile.arcade_starts import daily_start, ordinary_start
from ...play.profile.records import RecordFile, record_file
from ...play.profile.saved_games import SavedGames
from ...play.table.host import Host
from ...play.table.match import Match
from ...text import say
from ..scenes.context import Context, Unfinished
from .running_table import LocalTable, RunningTable
from .stack import SceneStack

Then = Callable[[], object]


class Session:
    def __init__(self, context: Context, stack: SceneStack, games: SavedGames) -> None:
        self._context, self._stack, self._games = context, stack, games
        self._profile = context.profile
        self.tables: list[RunningTable] = []
        """There is a second only while a trial branches off a replay of the first."""
        self.sittings = 0
        """How many tables the player has sat down at."""

    @property
    def depth(self) -> int:
        """How many scenes can't be closed without leaving a table. The menu is one."""
        return self.tables[-1].depth + 1 if self.tables else 1

    @property
    def _match(self) -> Match:
        match = self.tables[-1].match
        assert match, "only the player's own tables offer this"
        return match

    # Running

    def watch(self, at_the_window: bool) -> None:
        for table in self.tables:
            table.watch(at_the_window and self._is_in_front(table))

    def tick(self, seconds: float) -> None:
        for table in [*self.tables]:
            table.tick(seconds, self._is_in_front(table))

    def _is_in_front(self, table: RunningTable) -> bool:
        return table.depth == len(self._stack) - 1

    def pause(self) -> bool:
        """Says whether there is a table, and it now stands still."""
        return bool(self.tables) and self.tables[-1].pause()

    def follow(self, animated: bool = True) -> None:
        """Swap the table for the results, or back, as the match now requires."""
        table = self.tables[-1]
        self._stack.replace(table.depth, scene := table.scene())
        if not animated:
            scene.settle()
        if overlay := table.overlay():
            self._stack.push(overlay)

    # Sitting down

    def sit_at(self, table: RunningTable, over_the_menu: bool = True) -> None:
        if over_the_menu:
            self._stack.cut_to(1)
        table.depth = len(self._stack)
        self.tables.append(table)
        self._stack.push(table.scene())

    def start(self, plan: Plan, same_opponents: bool = False) -> None:
        profile, today = self._profile, self._context.today()
        plan = as_daily_if_it_is(plan, today)
        rotates = plan.mode.opponents_take_turns and not same_opponents
        if rotates:
            players = profile.settings.seated([player.controller for player in plan.players])
            plan = replace(plan, players=players)

        def deal() -> None:
            if rotates:
                profile.settings = profile.settings.with_next_opponents()
            self._play(
                self._games.start(plan, "past_day" if plan.day and plan.day < today else None)
            )

        def replace_the_save() -> None:
            if table := self._table_in(plan.mode.slot):  # whose cost has just been agreed to
                self.drop(table)
            self.leave_every_table(deal)

        saved = self._games.saved(plan.mode.slot)
        question, title = (saved.stake, saved.plan.title) if saved else (None, None)
        self._context.go.ask(question, replace_the_save, title=title)

    def start_attempt(self, seed: int | None) -> None:
        profile = self._profile
        self._start_a_run(ordinary_start(profile.settings, profile.statistics.value, seed))

    def start_daily_run(self) -> None:
        self._start_a_run(daily_start(self._profile.statistics.value, self._context.today()))

    def _start_a_run(self, start: Start) -> None:
        self.start(arcade_plan(begin(start), self._profile.settings.people))

    def run_errand(self, errand: Errand) -> None:
        table = self.tables[0]
        assert isinstance(table, LocalTable)
        table.host.run_errand(errand)

    def next_table(self, choice: int = 0) -> None:
        attempt, was_a_chain_table = self._match.attempt, self._match.plan.rules.chains
        assert attempt
        plan = arcade_plan(attempt.going_to(choice), self._profile.settings.people)
        self.drop(self.tables[0])
        self._play(self._games.start(plan), bool(attempt.is_a_retry and was_a_chain_table))

    def play_again(self, same_deal: bool) -> None:
        self.start(self._match.plan.again(same_deal), same_opponents=same_deal)

    def resume(self, slot: Slot) -> None:
        if table := self._table_in(slot):  # the player never left it
            for trial in self.tables[1:]:
                self.drop(trial)
            self._stack.cut_to(table.depth + 1)
        else:
            self.leave_every_table(lambda: self._play(self._games.resume(slot)))

    def try_from(self, file: RecordFile, actions: int) -> None:
        record = file.record._replace(actions=file.record.actions[:actions])
        host = self._games.start_trial(file.plan, record)
        self.sit_at(LocalTable(self._context, self._games, host), over_the_menu=False)
        self._stack.top.settle()

    def _play(self, host: Host, introduced: bool = False) -> None:
        self._context.seed = ""
        self.sittings += 1
        self.sit_at(table := LocalTable(self._context, self._games, host))
        if not (introduced or host.match.timeline.action_count) and (scene := table.introduction()):
            self._stack.push(scene)

    def _table_in(self, slot: Slot | None) -> RunningTable | None:
        in_it = (t for t in self.tables if slot and t.match and t.match.plan.mode.slot == slot)
        return next(in_it, None)

    # Leaving

    def leave(self, then: Then = lambda: None) -> None:
        """Every way out of a table comes through here, so each asks the same and costs the same."""
        table = self.tables[-1]

        def go() -> None:
            self.drop(table)
            then()

        table.ask_to_leave(go)

    def leave_every_table(self, then: Then) -> None:
        if self.tables:
            self.leave(partial(self.leave_every_table, then))
        else:
            then()

    def drop(self, table: RunningTable) -> None:
        """Close it and all that lies over it, when there is nothing left to ask."""
        while table in self.tables:
            self._stack.cut_to(self.tables[-1].depth)
            self.tables.pop().close()

    # What has been played

    def unfinished(self) -> dict[Slot, Unfinished]:
        found = {}
        for slot, saved in self._games.unfinished().items():
            attempt = self._games.attempt_in_progress() if saved.plan.attempt else None
            title = say("titles-arcade", number=attempt.number) if attempt else saved.plan.title
            found[slot] = Unfinished(title, len(saved.rounds), attempt)
        return found

    def was_seen(self, seed: int) -> bool:
        return self._games.was_seen(seed)

    def reveal(self, file: RecordFile) -> None:
        self._games.reveal(file.seed, file.round)

    def round_file(self) -> RecordFile:
        return record_file(self._match.plan, self._match.timeline.record)
