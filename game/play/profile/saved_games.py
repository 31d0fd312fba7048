"""The matches in progress: started, saved after every change, counted, and resumed."""

from copy import copy

from msgspec.structs import replace

from ...engine import Record
from ...storage import Document
from ..modes.allowances import SLOTS, Practice, Slot
from ..modes.arcade.attempt import AttemptView
from ..modes.plan import Plan
from ..table.clock import Clock
from ..table.host import Host
from ..table.match import Match
from .counting import abandoned, past_match, settled
from .history import Ending
from .profile import Profile
from .rivals import own_deal
from .saves import SAVE_FORMAT, SavedMatch, SaveFile, load_match, save_match


class SavedGames:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._files = {
            slot: Document(profile.folder, f"save-{slot}", SAVE_FORMAT, SaveFile(None))
            for slot in SLOTS
        }
        self._live: dict[Slot, Host] = {}
        self.opened_seeds = {saved.plan.seed for saved in self.unfinished().values()}
        """Seeds whose cards have been seen, in this run or in a saved game."""
        self.latest: Host | None = None
        """The host that changed last, for an error report."""

    def saved(self, slot: Slot | None) -> SavedMatch | None:
        return self._files[slot].value.match if slot else None

    def unfinished(self) -> dict[Slot, SavedMatch]:
        """The latest played first."""
        found = [(slot, saved) for slot in SLOTS if (saved := self.saved(slot))]
        return dict(sorted(found, key=lambda entry: -entry[1].saved_at))

    def attempt_in_progress(self) -> AttemptView | None:
        attempt = self._host_in("arcade").match.attempt if self.saved("arcade") else None
        return attempt.view if attempt else None

    def start(self, plan: Plan, practice: Practice | None = None) -> Host:
        """Begin a match, giving up the one in its slot unless it is the same arcade run's."""
        slot = plan.mode.slot
        if slot and (saved := self.saved(slot)):
            earlier = saved.plan.attempt
            if not (plan.attempt and earlier and plan.attempt.id == earlier.id):
                self._give_up(slot)
        match, statistics = Match(plan), self._profile.statistics
        if practice := practice or (
            "chosen_seed" if plan.attempt and plan.attempt.practice else None
        ):
            match.mark_practice(practice)
        if plan.day in statistics.value.daily:
            match.mark_practice("second_try")
        if plan.seed in self.opened_seeds or (
            plan.mode.scored and own_deal(statistics.value, plan.seed)
        ):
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
        if not self.leave(host):
            self._profile.count(abandoned(host.match))
            if host.match.marks.moved or host.match.past:
                self._profile.history.add(past_match(host.match, "given_up"))
        self._files[slot].replace(SaveFile(None))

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
        self.opened_seeds.add(seed)
        for slot, saved in self.unfinished().items():
            if saved.plan.seed == seed:
                host = self._host_in(slot)
                if round_number >= host.match.round_number + host.match.round_over:
                    host.mark_practice("repeat")

    def leave(self, host: Host) -> bool:
        """Leaving the table loses a ranked match, and keeps any other. Says whether it was lost."""
        match = host.match
        if lost := bool(match.plan.mode.rated and match.people_in and not match.over):
            host.leave()
        return lost

    def close(self) -> None:
        """Write everything, the clocks included."""
        try:
            for slot, saved in self.unfinished().items():
                if host := self._live.get(slot):
                    self._files[slot].replace(SaveFile(replace(saved, clock=copy(host.clock))))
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
            self._profile.count(settled(host))
            done = match.over or not match.people_in
            if done:
                ending: Ending = "finished" if match.over else "given_up"
                self._profile.history.add(past_match(match, ending))
            if match.attempt:  # a run outlasts its round
                done = match.attempt.view.over
            saved = None if done else save_match(match, host.clock, self.saved(slot))
            self._files[slot].replace(SaveFile(saved))
