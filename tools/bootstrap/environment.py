"""Choosing between the running Python and the one in .venv.

This runs at every start, so it imports nothing slow until there is something to install.
"""

import os
import sys
from pathlib import Path
from typing import NoReturn

from .requirements import satisfied

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def require(*names: str) -> None:
    """Return in a Python that meets these requirements files, or exit with the reason.

    If the running one doesn't, the whole command starts again in .venv.
    """
    wanted = {name: (ROOT / name).read_text(encoding="utf-8") for name in names}
    if all(satisfied(text, sys.path) for text in wanted.values()):
        return
    if not all(_has_receipt(name, text) for name, text in wanted.items()):
        _install(wanted)
    elif Path(sys.prefix).resolve() == VENV.resolve():
        return
    _restart()


def _receipt(name: str) -> Path:
    """A copy of a requirements file, made once .venv meets it under this version of Python."""
    return VENV / "receipts" / sys.implementation.cache_tag / name


def _has_receipt(name: str, text: str) -> bool:
    receipt = _receipt(name)
    return PYTHON.exists() and receipt.exists() and receipt.read_bytes() == text.encode()


def _install(wanted: dict[str, str]) -> None:
    from .installer import SetupFailed, install

    print("Crazy Eights is installing what it needs in .venv. This takes a minute.", flush=True)
    try:
        install(VENV, PYTHON, [ROOT / name for name in wanted])
        for name, text in wanted.items():
            _receipt(name).parent.mkdir(parents=True, exist_ok=True)
            _receipt(name).write_bytes(text.encode())
    except SetupFailed as failure:
        sys.exit(str(failure))
    except OSError as error:
        sys.exit(f"Crazy Eights could not set up {VENV}: {error.strerror or error}.")
    except KeyboardInterrupt:
        sys.exit("The installation was stopped. The next start will finish it.")


def _restart() -> NoReturn:
    command = [str(PYTHON), *sys.orig_argv[1:]]
    if sys.platform == "win32":  # where exec neither waits nor quotes its arguments
        import subprocess

        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
