"""Making a virtual environment and filling it, whatever state an earlier try left it in."""

import csv
import re
import shutil
import subprocess
import sys
from importlib.metadata import PathDistribution
from importlib.util import find_spec
from pathlib import Path

from .requirements import complete

_NO_VENV = (
    "Crazy Eights needs Python's venv module, which this Python lacks. On Debian or Ubuntu, "
    f"run `sudo apt install python3.{sys.version_info.minor}-venv`, then start again."
)
_NO_NETWORK = (
    "Crazy Eights could not download what it needs. Connect to the internet and start it again; "
    "after that it runs offline."
)
_NETWORK_TROUBLE = r"(?i)connection ?(broken|error|refused|reset)|timed out|failed to connect"


class SetupFailed(Exception):
    """Carries one message for the player."""


def install(venv: Path, python: Path, requirements: list[Path]) -> None:
    with requirements[0].open() as lock:
        if sys.platform != "win32":  # where the launcher's console shows that work is under way
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)  # an impatient second double-click waits here
        _forget_half_installed(venv)
        is_a_venv = _succeeds(python, "-c", "import sys; sys.exit(sys.prefix == sys.base_prefix)")
        if not (is_a_venv and _succeeds(python, "-m", "pip", "--version")):
            _create(venv, broken=not is_a_venv)
        _run_pip(python, requirements, log=venv / "install.log")


def _forget_half_installed(venv: Path) -> None:
    """pip takes any record for a whole package, even if its files never came or have gone."""
    for record in list(venv.glob("[Ll]ib/**/site-packages/*.dist-info")):
        if not (complete(str(record)) and _has_its_files(record)):
            shutil.rmtree(record)


def _has_its_files(record: Path) -> bool:
    listed = PathDistribution(record).read_text("RECORD") or ""
    files = (row[0] for row in csv.reader(listed.splitlines()) if row)
    return all((record.parent / file).exists() for file in files if not file.endswith(".pyc"))


def _succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def _create(venv: Path, broken: bool) -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        raise SetupFailed(_NO_VENV)
    command = [sys.executable, "-m", "venv", str(venv), *(["--clear"] if broken else [])]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        reason = (done.stderr or done.stdout).strip()
        raise SetupFailed(f"Crazy Eights could not create {venv}. {reason}")


def _run_pip(python: Path, requirements: list[Path], log: Path) -> None:
    command = [str(python), "-m", "pip", "install", "--no-input", "--no-user", "--prefer-binary"]
    command += ["--disable-pip-version-check", "--retries=2"]
    command += [f"--requirement={path}" for path in requirements]
    with log.open("wb") as file:
        if subprocess.run(command, stdout=file, stderr=file).returncode == 0:
            return
    if re.search(_NETWORK_TROUBLE, log.read_text(errors="replace")):
        raise SetupFailed(_NO_NETWORK)
    raise SetupFailed(f"Crazy Eights could not install what it needs. The reason is in {log}")
