"""One player's stored things, and the sessions that feed them."""

from collections.abc import Iterable
from copy import copy
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ..engine import Record
from ..storage import Document, Folder
from .clock import Clock
from .counting import Change, abandoned, settled
from .match import Match
from .modes import SLOTS, Slot
from .plans import Plan
from .saves import SAVE_FORMAT, SavedMatch, SaveFile, load_match, save_match
from .session import Session
from .settings import SETTINGS_FORMAT, Settings, TableChoice
from .statistics import STATISTICS_FORMAT, Statistics


class Profile:
    def __init__(self, path: Path) -> None:
        self.folder = Folder(path)
        # Statistics are written before saves. A kill between the two then repeats a round's last
        # move, which can't count twice; the other way round it would lose the result.
        self.statistics = Document(self.folder, "statistics", STATISTICS_FORMAT, Statistics())
        self._saves = {
            slot: Document(self.folder, f"save-{slot}", SAVE_FORMAT, SaveFile(None))
            for slot in SLOTS
        }
        self._settings = Document(self.folder, "settings", SETTINGS_FORMAT, Settings())
        self._live: dict[Slot, Session] = {}
        self._opened_seeds: set[int] = set()
        """Seeds whose cards have been seen in this run."""
        self.latest: Session | None = None
        """The session that changed last, for an error report."""

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, **changes: object) -> None:
        self._settings.change(lambda settings: replace(settings, **changes))

    def choose_table(self, table: TableChoice) -> None:
        """Remember how the game that is chosen on the menu is set up."""
        changed = {self.settings.game: table}
        self._settings.change(lambda old: replace(old, tables=old.tables | changed))

    def saved(self, slot: Slot | None) -> SavedMatch | None:
        return self._saves[slot].value.match if slot else None

    def resumable(self) -> list[Slot]:
        """The slots that hold a match, the latest played first."""
        times = {slot: saved.saved_at for slot in SLOTS if (saved := self.saved(slot))}
        return sorted(times, key=times.__getitem__, reverse=True)

    def would_replace(self, plan: Plan) -> SavedMatch | None:
        """The unfinished match that starting `plan` would end, if it is worth asking about."""
        if plan.mode.slot not in self._live and plan.mode.slot:
            self._saves[plan.mode.slot].reload()
        saved = self.saved(plan.mode.slot)
        return saved if saved and saved.worth_keeping else None

    def start(self, plan: Plan) -> Session:
        """Begin a match, giving up the one in its slot."""
        if plan.mode.slot and self.saved(plan.mode.slot):
            self.give_up(self._session_in(plan.mode.slot))
        match = Match(plan)
        if day := plan.day:
            self.statistics.reload()
            if day in self.statistics.value.daily:
                match.mark_practice("second_try")
            self.statistics.change(lambda statistics: statistics.with_daily(day, None))
        if plan.seed in self._opened_seeds:
            match.mark_practice("repeat")
        session = self._watch(
            Session(match, Clock("normal" if plan.mode.rated else self.settings.timer))
        )
        self._keep(session)
        return session

    def start_trial(self, plan: Plan, record: Record) -> Session:
        """Play on from the end of `record`, as practice that displaces nothing."""
        match = Match(plan, record)
        match.mark_practice("trial")
        return self._watch(Session(match, Clock()))

    def resume(self, slot: Slot) -> Session:
        session = self._session_in(slot)
        session.mark_resumed()
        return session

    def reveal(self, seed: int, round_number: int) -> None:
        """A replay shows every card of this round, so playing it, now or later, is practice."""
        self._opened_seeds.add(seed)
        for session in self._live.values():
            match = session.match
            same_round = match.plan.seed == seed and match.round_number == round_number
            if same_round and not match.round_over:
                match.mark_practice("repeat")

    def give_up(self, session: Session) -> None:
        if session.plan.mode.rated and not session.match.over:
            session.leave()
        else:
            self._count(abandoned(session.match))

    def close(self) -> None:
        """Write everything, the clocks included."""
        try:
            for slot, session in self._live.items():
                if (saved := self.saved(slot)) and saved.plan.id == session.plan.id:
                    final = save_match(session.match, session.clock, saved)
                    self._saves[slot].change(partial(_brought_up_to_date, saved, final))
        finally:
            self.folder.flush()

    def _session_in(self, slot: Slot) -> Session:
        """The slot's session: the live one, with its undo history, if it began in this run."""
        saved = self.saved(slot)
        assert saved is not None, "the slot is empty"
        live = self._live.get(slot)
        if live and live.plan.id == saved.plan.id:
            return live
        return self._watch(Session(load_match(saved), copy(saved.clock)))

    def _watch(self, session: Session) -> Session:
        self._opened_seeds.add(session.plan.seed)
        session.on_change = partial(self._keep, session)
        if session.plan.mode.slot:
            self._live[session.plan.mode.slot] = session
        return session

    def _keep(self, session: Session) -> None:
        match, slot = session.match, session.plan.mode.slot
        self.latest = session
        if slot is None:
            return
        self._count(settled(match, session.clock.round_time))
        if match.over or not match.people_in:
            self._saves[slot].change(partial(_without, match.plan))
            return
        self._saves[slot].replace(SaveFile(save_match(match, session.clock, self.saved(slot))))

    def _count(self, changes: Iterable[tuple[str, Change]]) -> None:
        for id, change in changes:
            if id not in self.statistics.value.counted:
                self.statistics.change(partial(Statistics.once, id=id, change=change))


def _brought_up_to_date(saved: SavedMatch, final: SavedMatch, file: SaveFile) -> SaveFile:
    """An idle copy of the game, on closing, must not undo what another has played since."""
    if file.match is None or file.match.saved_at != saved.saved_at:
        return file
    return SaveFile(replace(final, saved_at=saved.saved_at))


def _without(plan: Plan, file: SaveFile) -> SaveFile:
    """Empty the slot, unless another copy of the game has since put its own match there."""
    return file if file.match and file.match.plan.id != plan.id else SaveFile(None)
