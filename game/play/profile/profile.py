"""One player's settings, statistics and history."""

from collections import deque
from collections.abc import Iterable
from datetime import date
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ...storage import Document, Folder
from .achievements import earned, with_progress_kept
from .history import History
from .settings import SETTINGS_FORMAT, Settings
from .statistics import STATISTICS_FORMAT, Change, Statistics


class Profile:
    def __init__(self, path: Path) -> None:
        self.folder = Folder(path)
        # Statistics are written before saves. A kill between the two then repeats a round's last
        # move, which can't count twice; the other way round it would lose the result.
        self.statistics = Document(self.folder, "statistics", STATISTICS_FORMAT, Statistics())
        self._settings = Document(self.folder, "settings", SETTINGS_FORMAT, Settings())
        self.history = History(self.folder)
        self.just_earned: deque[str] = deque()
        """Achievements that the player has yet to be told of."""

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._settings.replace(settings)

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)

    def count(self, changes: Iterable[tuple[str, Change]]) -> None:
        """Each change has an id, and one that has been counted before is passed over."""
        for id, change in changes:
            if id not in self.statistics.value.counted:
                self.change_statistics(partial(Statistics.once, id=id, change=change))

    def change_statistics(self, change: Change) -> None:
        had = earned(self.statistics.value)
        self.statistics.replace(change(self.statistics.value))
        self.just_earned += (name for name in earned(self.statistics.value) if name not in had)

    def reset_record(self, today: date) -> None:
        """Achievements stay, and so does all that they opened."""
        self.statistics.replace(with_progress_kept(self.statistics.value).cleared(today))
        self.history.clear()
