"""One player's settings and statistics."""

from pathlib import Path

from msgspec.structs import replace

from ...storage import Document, Folder
from .settings import SETTINGS_FORMAT, Settings
from .statistics import STATISTICS_FORMAT, Statistics


class Profile:
    def __init__(self, path: Path) -> None:
        self.folder = Folder(path)
        # Statistics are written before saves. A kill between the two then repeats a round's last
        # move, which can't count twice; the other way round it would lose the result.
        self.statistics = Document(self.folder, "statistics", STATISTICS_FORMAT, Statistics())
        self._settings = Document(self.folder, "settings", SETTINGS_FORMAT, Settings())

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._settings.replace(settings)

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
