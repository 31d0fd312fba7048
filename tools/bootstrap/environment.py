"""Choosing between the running Python and the one in .venv.

This runs twice at every start by way of .venv. Until there is something to install it keeps to
os and sys, which are loaded already: pathlib and re would double the cost of the first run.
"""

import os
import sys

from .requirements import satisfied

ROOT = os.path.realpath(os.path.join(os.path.dirname(__file__), "..", ".."))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, r"Scripts\python.exe" if sys.platform == "win32" else "bin/python")

_LIBRARY = "Lib" if sys.platform == "win32" else "lib/python{}.{}".format(*sys.version_info)
_PACKAGES = os.path.join(VENV, _LIBRARY, "site-packages")
_CONTENTS = "contents.txt"

_NEEDS_64_BITS = (
    "Crazy Eights needs a 64-bit Python, and this one is 32-bit. "
    "Get one from https://www.python.org/downloads/"
)


def require(*names: str) -> None:
    """Return in a Python that meets these requirements files, or exit with the reason.

    If the running one doesn't, the whole command starts again in .venv.
    """
    wanted = {name: _read(os.path.join(ROOT, name)) for name in names}
    in_venv = os.path.realpath(sys.prefix) == VENV
    if satisfied("\n".join(wanted.values()), sys.path) and not (in_venv and _lost_a_package()):
        return
    if sys.maxsize < 2**32:
        sys.exit(_NEEDS_64_BITS)
    if _lost_a_package() or not all(_has_receipt(name, text) for name, text in wanted.items()):
        _install(wanted)
    elif os.path.samefile(sys.prefix, VENV):
        return
    _restart()


def _read(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()


def _receipt(name: str) -> str:
    """A copy of a requirements file, made once .venv meets it under this version of Python."""
    return os.path.join(VENV, "receipts", sys.implementation.cache_tag, name)


def _has_receipt(name: str, text: str) -> bool:
    receipt = _receipt(name)
    # Without pyvenv.cfg, its Python would start as the system's and come back here for ever.
    needed = PYTHON, os.path.join(VENV, "pyvenv.cfg"), receipt
    return all(map(os.path.exists, needed)) and _read(receipt) == text


def _contents() -> set[str]:
    return set(os.listdir(_PACKAGES)) - {"__pycache__"} if os.path.isdir(_PACKAGES) else set()


def _lost_a_package() -> bool:
    """A virus scanner or a tidy-up can take a package and leave its record."""
    listing = _receipt(_CONTENTS)
    return os.path.exists(listing) and not set(_read(listing).splitlines()) <= _contents()


def _install(wanted: dict[str, str]) -> None:
    from pathlib import Path

    from .installer import SetupFailed, install

    print("Crazy Eights is installing what it needs in .venv. This takes a minute.", flush=True)
    try:
        install(Path(VENV), Path(PYTHON), [Path(ROOT, name) for name in wanted])
        for name, text in (wanted | {_CONTENTS: "\n".join(sorted(_contents()))}).items():
            receipt = Path(_receipt(name))
            receipt.parent.mkdir(parents=True, exist_ok=True)
            receipt.write_text(text, encoding="utf-8")
    except SetupFailed as failure:
        sys.exit(str(failure))
    except OSError as error:
        sys.exit(f"Crazy Eights could not set up {VENV}: {error.strerror or error}.")
    except KeyboardInterrupt:
        sys.exit("The installation was stopped. The next start will finish it.")


def _restart() -> None:
    command = [PYTHON, *sys.orig_argv[1:]]
    if sys.platform == "win32":  # where exec neither waits nor quotes its arguments
        import subprocess

        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
