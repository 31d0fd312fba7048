"""Windows: a Start menu shortcut, and a key in this user's part of the registry."""

import ctypes
import os
import struct
import subprocess
import sys
from contextlib import suppress
from ctypes import wintypes
from pathlib import Path

import platformdirs

from .. import NAME, SLUG
from ..text import say
from .identity import ICON, SCHEME, bundled, start_command
from .programs import run

assert sys.platform == "win32"  # which also tells mypy when to read on

import winreg  # noqa: E402

SYSTEM = "windows"

_GET_WORK_AREA = 0x30
_ANY_PROCESS = -1
_KEY = rf"Software\Classes\{SCHEME}"
_KEYS_INNERMOST_FIRST = (
    rf"{_KEY}\shell\open\command",
    rf"{_KEY}\shell\open",
    rf"{_KEY}\shell",
    _KEY,
)

# Paths arrive in variables, so none is read as code. Shell.Application takes any letters in
# them; the better-known WScript.Shell takes only those of the system's own language.
_FILL_SHORTCUT = (
    "$ErrorActionPreference = 'Stop';"
    "$folder = (New-Object -ComObject Shell.Application).NameSpace($env:LINK_FOLDER);"
    "$link = $folder.ParseName($env:LINK_NAME).GetLink;"
    "$link.Path = $env:LINK_PROGRAM;"
    "$link.Arguments = $env:LINK_ARGUMENTS;"
    "$link.SetIconLocation($env:LINK_ICON, 0);"
    "$link.Save()"
)


def _shortcut() -> Path:
    roaming = platformdirs.user_data_path(roaming=True)
    return roaming / "Microsoft/Windows/Start Menu/Programs" / f"{NAME}.lnk"


def _icon() -> Path:
    return platformdirs.user_data_path(SLUG, appauthor=False) / "icon.ico"


def supported() -> bool:
    return True


def installed() -> bool:
    return _shortcut().exists()


def open_address(address: str) -> None:
    os.startfile(address)


def allow_any_to_come_forward() -> None:
    ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def work_area(screen: tuple[int, int]) -> tuple[int, int, int, int]:
    user32, area = ctypes.windll.user32, wintypes.RECT()
    user32.SystemParametersInfoW(_GET_WORK_AREA, 0, ctypes.byref(area), 0)
    pixels = area.left, area.top, area.right - area.left, area.bottom - area.top
    left, top, width, height = (n * screen[0] // user32.GetSystemMetrics(0) for n in pixels)
    return left, top, width, height


def install() -> None:
    if "PythonSoftwareFoundation" in sys.base_prefix:
        raise OSError(say("desktop-store_python"))
    program, *arguments = start_command()
    if (without_console := Path(program).with_name("pythonw.exe")).exists():
        program = str(without_console)
    try:
        _add_shortcut(program, arguments)
        _claim_links([program, *arguments])
    except OSError:
        uninstall()
        raise


def uninstall() -> None:
    for key in _KEYS_INNERMOST_FIRST:
        with suppress(FileNotFoundError):
            winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
    _icon().unlink(missing_ok=True)
    _shortcut().unlink(missing_ok=True)


def _add_shortcut(program: str, arguments: list[str]) -> None:
    _shortcut().parent.mkdir(parents=True, exist_ok=True)
    _shortcut().write_bytes(b"")
    variables = {
        "LINK_FOLDER": str(_shortcut().parent),
        "LINK_NAME": _shortcut().name,
        "LINK_PROGRAM": program,
        "LINK_ARGUMENTS": subprocess.list2cmdline(arguments),
        "LINK_ICON": program if bundled() else str(_write_icon()),
    }
    run("powershell", "-NoProfile", "-Command", _FILL_SHORTCUT, environment=os.environ | variables)


def _write_icon() -> Path:
    """An .ico file may be a PNG behind a directory of one entry."""
    png = ICON.read_bytes()
    directory = struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22)
    _icon().parent.mkdir(parents=True, exist_ok=True)
    _icon().write_bytes(directory + png)
    return _icon()


def _claim_links(command: list[str]) -> None:
    line = subprocess.list2cmdline(command).replace("%", "%%") + ' "%1"'
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _KEY) as key:
        winreg.SetValueEx(key, "", 0, winreg.REG_SZ, f"URL:{NAME}")
        winreg.SetValueEx(key, "URL Protocol", 0, winreg.REG_SZ, "")
        winreg.SetValue(key, r"shell\open\command", winreg.REG_SZ, line)
