"""The two careful ways in which files are put on disk."""

import os
from itertools import count
from pathlib import Path


def write_atomically(path: Path, raw: bytes) -> None:
    """However the process or the power fails, `path` holds either its old bytes or `raw`."""
    draft = path.with_name(path.name + ".tmp")
    with draft.open("wb") as file:
        file.write(raw)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def unused_path(path: Path) -> Path:
    """`path`, numbered if need be so that nothing is overwritten."""
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(name for name in names if not name.exists())
