"""Whether a requirements file is met, judged from the names of the *.dist-info folders.

That is many times quicker than importing importlib.metadata. Any doubt counts as "no", which
only leaves the question to pip.
"""

import operator
import re
from collections.abc import Iterable
from pathlib import Path

_COMPARISONS = {"==": operator.eq, ">=": operator.ge, "<": operator.lt}


def satisfied(requirements: str, search_path: Iterable[str]) -> bool:
    records = _records(search_path)
    for line in requirements.splitlines():
        if requirement := re.split("[#;]", line)[0].replace(" ", ""):
            name = re.split("[=<>]", requirement)[0]
            limits = requirement.removeprefix(name)
            record = records.get(_plain(name))
            if not (record and complete(record) and _within(record.stem.split("-")[-1], limits)):
                return False
    return True


def complete(record: Path) -> bool:
    """An installer signs a package's record only after it has unpacked all the files."""
    return (record / "INSTALLER").exists()


def _records(search_path: Iterable[str]) -> dict[str, Path]:
    records: dict[str, Path] = {}
    for folder in search_path:
        for record in Path(folder).glob("*.dist-info"):
            records.setdefault(_plain(record.stem.rpartition("-")[0]), record)
    return records


def _plain(name: str) -> str:
    return name.lower().replace("-", "_").replace(".", "_")


def _within(version: str, limits: str) -> bool:
    """Whether `version` is within limits such as ">=2.1,<3"."""
    for limit in filter(None, limits.split(",")):
        sign = limit.rstrip("0123456789.")
        try:
            if not _COMPARISONS[sign](_numbers(version), _numbers(limit.removeprefix(sign))):
                return False
        except (KeyError, ValueError):
            return False
    return True


def _numbers(version: str) -> list[int]:
    """Padded, so that 2.1 equals 2.1.0."""
    numbers = [int(part) for part in version.split(".")]
    return numbers + [0] * (4 - len(numbers))
