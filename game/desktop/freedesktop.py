"""Linux and the BSDs: a desktop entry, an icon, and one line in mimeapps.list."""

import os
import re
from pathlib import Path

import platformdirs

from .. import NAME, SLUG
from ..storage.disk import write_atomically
from ..text import say
from .identity import ICON, SCHEME, start_script
from .programs import run

SYSTEM = "freedesktop"

_LINK_TYPE = f"x-scheme-handler/{SCHEME}"
_DEFAULTS = b"[Default Applications]"


def _entry() -> Path:
    return platformdirs.user_data_path() / "applications" / f"{SLUG}.desktop"


def _icon() -> Path:
    return platformdirs.user_data_path() / "icons/hicolor/512x512/apps" / f"{SLUG}.png"


def _script() -> Path:
    return platformdirs.user_data_path(SLUG) / "start.sh"


def supported() -> bool:
    return True


def installed() -> bool:
    return _entry().exists()


def install() -> None:
    # Desktops disagree on the quoting in an Exec line, and xdg-open ignores it. So the game's
    # own path, which may hold anything, goes in a script.
    write_atomically(_script(), start_script())
    write_atomically(_icon(), ICON.read_bytes())
    _claim_links(True)
    entry = f"""\
[Desktop Entry]
Type=Application
Name={NAME}
Comment={say("desktop-summary")}
Exec=sh {_exec_word(str(_script()))} %u
Icon={SLUG}
Categories=Game;CardGame;
MimeType={_LINK_TYPE};
StartupWMClass={SLUG}
"""
    write_atomically(_entry(), os.fsencode(entry))


def uninstall() -> None:
    _claim_links(False)
    for path in (_script(), _icon(), _entry()):
        path.unlink(missing_ok=True)


def _exec_word(word: str) -> str:
    """`word` as one argument of an Exec line, where it is unescaped three times over."""
    if re.search(r"[^\w/.-]", word):
        word = '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'
    return word.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")


def _claim_links(claim: bool) -> None:
    """Add or remove our line, and leave the others as they are: xdg-mime can only add."""
    path = (platformdirs.user_config_path() / "mimeapps.list").resolve()
    before = path.read_bytes().splitlines() if path.exists() else []
    key = f"{_LINK_TYPE}=".encode()
    lines = [line for line in before if not line.startswith(key)]
    if claim:
        if _DEFAULTS not in lines:
            lines.append(_DEFAULTS)
        lines.insert(lines.index(_DEFAULTS) + 1, key + _entry().name.encode())
    if lines != before:
        write_atomically(path, b"\n".join(lines) + b"\n")


def open_address(address: str) -> None:
    run("xdg-open", address)
