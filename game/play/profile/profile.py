"""One player's settings, statistics and history."""

from collections import deque
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from ...engine.chains.charms import CHARMS
from ...storage import Document, Folder, Format
from ...text import say
from . import migrations
from .achievements import ACHIEVEMENTS, earned, with_progress_kept
from .history import History
from .ledgers import changes_from
from .reports import RoundReport
from .settings import SETTINGS_FORMAT, Settings
from .statistics import Change, Statistics

STATISTICS_FORMAT = Format(
    "statistics",
    Statistics,
    [migrations.statistics_1, migrations.statistics_2],
    words=(*ACHIEVEMENTS, *CHARMS),
)


class Profile:
    def __init__(self, path: Path) -> None:
        self.folder = Folder(path)
        # These are written before the saves, which let go of a result only once it is stored here.
        self.statistics = Document(self.folder, "statistics", STATISTICS_FORMAT, Statistics())
        self._settings = Document(self.folder, "settings", SETTINGS_FORMAT, Settings())
        self.history = History(self.folder)
        self.just_earned: deque[str] = deque()
        """Achievements that the player has yet to be told of."""
        self.saved_matches: dict[str, str] = {}
        """The id of the match in each slot."""

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._settings.replace(settings)

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)

    @property
    def record_is_stored(self) -> bool:
        return self.statistics.is_written and self.history.is_written

    def take_in(self, report: RoundReport) -> bool:
        """Count whatever in it hasn't been counted before, and say whether there was any."""
        before = self.statistics.value
        for id, change in changes_from(report):
            self._count_once(id, change)
        # Its id outlasts a reset, so that an erased match stays erased.
        past = report.past_match
        if past and self._count_once(f"{past.plan.id}/history", lambda same: same):
            self.history.add(past)
        return self.statistics.value is not before

    def _count_once(self, id: str, change: Change) -> bool:
        if is_new := id not in self.statistics.value.counted:
            in_play = self.saved_matches.values()
            self.change_statistics(lambda statistics: change(statistics).with_counted(id, in_play))
        return is_new

    def take_troubles(self) -> Iterator[str]:
        """What the player should be told about their files."""
        while self.folder.troubles:
            kind, file, facts = self.folder.troubles.popleft()
            yield say(f"storage-{kind}", file=file, **facts)

    def change_statistics(self, change: Change) -> None:
        had = earned(self.statistics.value)
        self.statistics.replace(change(self.statistics.value))
        self.just_earned += (name for name in earned(self.statistics.value) if name not in had)

    def reset_record(self, today: date) -> None:
        """Achievements stay, and so does all that they opened."""
        self.statistics.replace(with_progress_kept(self.statistics.value).cleared(today))
        self.history.clear()
