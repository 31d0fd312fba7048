"""The two careful ways in which files are put on disk."""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4)


def write_atomically(path: Path, raw: bytes) -> None:
    """However the disk, the process or the power fails, `path` holds its old bytes or `raw`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".tmp")
    try:
        with draft.open("wb") as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        rename(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def rename(old: Path, new: Path) -> None:
    """Windows refuses while a virus scanner or the indexer has either file open, so try again."""
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            old.replace(new)
            return
        time.sleep(seconds)
    old.replace(new)


def unused_path(path: Path) -> Path:
    """`path`, numbered if need be so that nothing is overwritten."""
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(name for name in names if not name.exists())
