"""The matches in progress: started, saved after every change, counted, and resumed."""

from copy import copy

from msgspec.structs import replace

from ...engine import Record
from ...storage import Document
from ..modes.arcade.attempt import AttemptView
from ..modes.mode import SLOTS, Practice, Slot
from ..modes.plan import Plan
from ..table.clock import Clock
from ..table.host import Host
from ..table.match import Match
from .profile import Profile
from .reporting import report_on, report_on_giving_up
from .saves import SAVE_FORMAT, SavedMatch, SaveFile, UnstoredResult, load_match, save_match

_MOST_UNSTORED = 20


class SavedGames:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._files = {
            slot: Document(
                profile.folder, f"save-{slot}", SAVE_FORMAT, SaveFile(None), self._trimmed
            )
            for slot in SLOTS
        }
        self._live: dict[Slot, Host] = {}

        self.latest: Host | None = None
        """The host that changed last, for an error report."""
        profile.saved_matches = {slot: saved.plan.id for slot, saved in self.unfinished().items()}
        for slot in SLOTS:
            self._count_what_was_not_stored(slot)

    def saved(self, slot: Slot | None) -> SavedMatch | None:
        return self._files[slot].value.match if slot else None

    def unfinished(self) -> dict[Slot, SavedMatch]:
        """The latest played first."""
        found = [(slot, saved) for slot in SLOTS if (saved := self.saved(slot))]
        return dict(sorted(found, key=lambda entry: -entry[1].saved_at))

    def attempt_in_progress(self) -> AttemptView | None:
        attempt = self._host_in("arcade").match.attempt if self.saved("arcade") else None
        return attempt.view if attempt else None

    def was_seen(self, seed: int) -> bool:
        """Whether its cards have been shown."""
        in_play = (saved.plan.seed for saved in self.unfinished().values())
        return seed in self._profile.statistics.value.seen_seeds or seed in in_play

    def start(self, plan: Plan, practice: Practice | None = None) -> Host:
        """Begin a match, giving up the one in its slot unless it is the same arcade run's."""
        slot, seen = plan.mode.slot, self.was_seen(plan.seed)
        if slot and (saved := self.saved(slot)):
            earlier = saved.plan.attempt
            if not (plan.attempt and earlier and plan.attempt.id == earlier.id):
                self._give_up(slot)
        match, statistics = Match(plan), self._profile.statistics
        if practice:
            match.mark_practice(practice)
        if run := plan.attempt:
            if run.practice:
                match.mark_practice("second_try" if run.day else "chosen_seed")
            statistics.replace(statistics.value.with_daily_run(run))
        if plan.day in statistics.value.daily:
            match.mark_practice("second_try")
        if seen:
            match.mark_practice("repeat")
        if plan.day and not match.marks.practice:
            statistics.replace(statistics.value.with_daily(plan.day, None))
        self.reveal(plan.seed, 0)
        timer = plan.mode.timer or self._profile.settings.timer
        host = self._watch(Host(match, Clock(timer)))
        self._keep(host)
        return host

    def _give_up(self, slot: Slot) -> None:
        host = self._host_in(slot)
        counted = not self.leave(host) and self._profile.take_in(report_on_giving_up(host.match))
        saved = self.saved(slot)
        self._store(slot, None, UnstoredResult(saved, True) if counted and saved else None)
        if saved:
            self._see(saved.plan.seed)

    def start_trial(self, plan: Plan, record: Record) -> Host:
        """Play on from the end of `record`, as practice that displaces nothing."""
        match = Match(plan, record)
        match.mark_practice("trial")
        return self._watch(Host(match, Clock()))

    def resume(self, slot: Slot) -> Host:
        host = self._host_in(slot)
        host.mark_resumed()
        return host

    def reveal(self, seed: int, round_number: int) -> None:
        """This round's cards are being shown, so playing it, now or later, is practice."""
        self._see(seed)
        for slot, saved in self.unfinished().items():
            if saved.plan.seed == seed:
                host = self._host_in(slot)
                if round_number >= host.match.round_number + host.match.round_over:
                    host.mark_practice("repeat")

    def leave(self, host: Host) -> bool:
        """Leaving the table loses a ranked match, and keeps any other. Says whether it was lost."""
        match = host.match
        if lost := bool(match.plan.mode.leaving_forfeits and match.people_in and not match.over):
            host.leave()
        return lost

    def close(self) -> None:
        """Write everything, the clocks included."""
        try:
            for slot, saved in self.unfinished().items():
                if host := self._live.get(slot):
                    self._store(slot, replace(saved, clock=copy(host.clock)))
        finally:
            self._profile.folder.flush()

    def _host_in(self, slot: Slot) -> Host:
        """The live one, with its undo history, if it has been played in this run."""
        saved = self.saved(slot)
        assert saved is not None, "the slot is empty"
        return self._live.get(slot) or self._watch(Host(load_match(saved), copy(saved.clock)))

    def _watch(self, host: Host) -> Host:
        host.on_change["saving"] = lambda events: self._keep(host)
        if slot := host.match.plan.mode.slot:
            self._live[slot] = host
        return host

    def _keep(self, host: Host) -> None:
        match, slot = host.match, host.match.plan.mode.slot
        self.latest = host
        if slot and self._live[slot] is host:
            self._forget_what_is_stored(slot)
            report = report_on(host)
            counted = report is not None and self._profile.take_in(report)
            # An arcade attempt outlasts its round.
            done = run.over if (run := match.attempt) else match.over or not match.people_in
            saved = save_match(match, host.clock, self.saved(slot))
            self._store(
                slot, None if done else saved, UnstoredResult(saved, False) if counted else None
            )

    def _see(self, seed: int) -> None:
        statistics = self._profile.statistics
        statistics.replace(statistics.value.with_seed_seen(seed))

    # A full disk may take a small save and refuse the larger record. So a save carries each result
    # until the record is written, and the next start counts any that it still carries.

    def _store(
        self, slot: Slot, saved: SavedMatch | None, result: UnstoredResult | None = None
    ) -> None:
        unstored = self._files[slot].value.unstored + ((result,) if result else ())
        self._files[slot].replace(SaveFile(saved, unstored[-_MOST_UNSTORED:]))
        self._profile.saved_matches[slot] = saved.plan.id if saved else ""

    def _trimmed(self, file: SaveFile) -> SaveFile:
        return SaveFile(file.match) if file.unstored and self._profile.record_is_stored else file

    def _forget_what_is_stored(self, slot: Slot) -> None:
        self._files[slot].replace(self._trimmed(self._files[slot].value))

    def _count_what_was_not_stored(self, slot: Slot) -> None:
        for result in self._files[slot].value.unstored:
            host = Host(load_match(result.match), copy(result.match.clock))
            if report := report_on_giving_up(host.match) if result.given_up else report_on(host):
                self._profile.take_in(report)
                if report.past_match:
                    self._profile.history.add(report.past_match)
