"""Whether a requirements file is met, judged from the names of the *.dist-info folders.

That is many times quicker than importing importlib.metadata. Any doubt counts as "no", which
only leaves the question to pip.
"""

import os


def satisfied(requirements: str, search_path: list[str]) -> bool:
    present = _packages(search_path)
    for line in requirements.splitlines():
        if requirement := _before(line, "#;").replace(" ", ""):
            name = _before(requirement, "=<>")
            limits = filter(None, requirement.removeprefix(name).split(","))
            if _plain(name) not in present:
                # Only some systems get a package that has a marker, so the game can do without.
                if ";" in _before(line, "#"):
                    continue
                return False
            version, record = present[_plain(name)]
            if not (complete(record) and all(_within(version, limit) for limit in limits)):
                return False
    return True


def complete(record: str) -> bool:
    """An installer signs a package's record only after it has unpacked all the files."""
    return os.path.exists(os.path.join(record, "INSTALLER"))


def _packages(search_path: list[str]) -> dict[str, tuple[str, str]]:
    """The version and the record of each package, as an import would find it."""
    packages: dict[str, tuple[str, str]] = {}
    for folder in search_path:
        try:
            entries = os.listdir(folder)
        except OSError:
            continue
        for entry in entries:
            if entry.endswith(".dist-info"):
                name, _, version = entry.removesuffix(".dist-info").rpartition("-")
                packages.setdefault(_plain(name), (version, os.path.join(folder, entry)))
    return packages


def _before(text: str, marks: str) -> str:
    for mark in marks:
        text = text.partition(mark)[0]
    return text


def _plain(name: str) -> str:
    return name.lower().replace("-", "_").replace(".", "_")


def _within(version: str, limit: str) -> bool:
    """Whether `version` is within a limit such as ">=2.1"."""
    sign = limit.rstrip("0123456789.")
    try:
        ours, bound = _numbers(version), _numbers(limit.removeprefix(sign))
    except ValueError:
        return False
    return {"==": ours == bound, ">=": ours >= bound, "<": ours < bound}.get(sign, False)


def _numbers(version: str) -> list[int]:
    """Padded, so that 2.1 equals 2.1.0."""
    numbers = [int(part) for part in version.split(".")]
    return numbers + [0] * (4 - len(numbers))
