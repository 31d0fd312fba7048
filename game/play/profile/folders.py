"""Where the player's files go."""

import os
from pathlib import Path

import platformdirs

from ... import NAME, SLUG
from ...storage.disk import unused_path, write_atomically

HOME_VARIABLE = "CRAZY_EIGHTS_HOME"


def data_folder() -> Path:
    """Settings, saved games, statistics and error logs."""
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen) if chosen else platformdirs.user_data_path(SLUG, appauthor=False)


def export(name: str, raw: bytes) -> Path:
    """Write a file that the player asked for, where they will look for it. Raises OSError."""
    folder = Path(os.environ.get(HOME_VARIABLE) or platformdirs.user_documents_dir())
    path = unused_path(folder / NAME / name)
    write_atomically(path, raw)
    return path
