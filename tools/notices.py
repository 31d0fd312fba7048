"""Gathers the license notices of all that a bundle carries: libraries, fonts and Python itself."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from game.storage.disk import unused_path

from .sources import lgpl_sources

ROOT = Path(__file__).resolve().parents[1]
_NOTICE = re.compile(r"licen[sc]e|copying|notice|authors|LGPL", re.IGNORECASE)
_PAGE_NOTICE = ROOT / "assets/web/vendor/LICENSE.txt"
_CODE = (".py", ".pyc", ".pyi", ".html")


def _needed(lines: list[str]) -> Iterator[Distribution]:
    """These requirements and theirs, as far as they apply on this system."""
    for line in lines:
        wanted = Requirement(line)
        if not wanted.marker or wanted.marker.evaluate({"extra": ""}):
            found = distribution(wanted.name)
            yield found
            yield from _needed(found.requires or [])


def notices_of_libraries() -> dict[str, list[Path]]:
    """By library. One that has no notice gives its metadata, which names its license."""
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    notices = {}
    for library in _needed([line for line in lines if line and not line.startswith("#")]):
        files = [f for f in library.files or () if _NOTICE.search(str(f)) and f.suffix not in _CODE]
        files = files or [file for file in library.files or () if file.name == "METADATA"]
        notices[library.name] = [Path(str(file.locate())) for file in files]
    return notices


def _notice_of_python() -> list[Path]:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return [*folder.glob("LICENSE*.txt") for folder in folders][:1]


def _notices_of_system_libraries(bundle: Path) -> dict[str, list[Path]]:
    """Those that PyInstaller copied from a Debian or Ubuntu system."""
    names = [
        f"*/{path.name}" for path in bundle.glob("_internal/lib*.so*") if not path.is_symlink()
    ]
    if not (names and shutil.which("dpkg-query")):
        return {}
    owners = subprocess.run(
        ["dpkg-query", "-S", *names], capture_output=True, text=True, check=False
    )
    packages = {line.partition(":")[0] for line in owners.stdout.splitlines()}
    return {name: [*Path("/usr/share/doc", name).glob("copyright")] for name in packages}


def add_notices(bundle: Path) -> None:
    """In a `Licenses` folder, where a player can find them."""
    folder = bundle / ("Contents/Resources/Licenses" if bundle.suffix == ".app" else "Licenses")
    shutil.copytree(ROOT / "tools" / "licenses", folder / "Libraries in pygame-ce")
    (folder / "Sources.txt").write_text("\n".join(lgpl_sources()) + "\n", encoding="utf-8")
    notices = notices_of_libraries() | _notices_of_system_libraries(bundle)
    notices |= {"Python": _notice_of_python(), "fluent-bundle": [_PAGE_NOTICE]}
    for name, files in notices.items():
        (folder / name).mkdir()
        for file in files:
            shutil.copy(file, unused_path(folder / name / file.name))
