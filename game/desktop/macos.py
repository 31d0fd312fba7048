"""macOS: a small AppleScript application in ~/Applications that starts the game.

Links go only to applications, and as events. This one turns the event into an argument.
"""

import plistlib
import shutil
import sys
from pathlib import Path

from .. import NAME, SLUG
from ..text import say
from .identity import ICON, SCHEME, bundled, start_script
from .programs import run

SYSTEM = "macos"
DECLARATIONS = {
    "CFBundleURLTypes": [{"CFBundleURLName": NAME, "CFBundleURLSchemes": [SCHEME]}],
    # The system shows this itself, and takes it in one language only.
    "NSLocalNetworkUsageDescription": "To host and join tables on your Wi-Fi.",
    "NSBonjourServices": ["_crazy-eights._tcp"],
}

_LSREGISTER = (
    "/System/Library/Frameworks/CoreServices.framework"
    "/Frameworks/LaunchServices.framework/Support/lsregister"
)
_APPLESCRIPT = """\
on run
    startGame("")
end run

on open location theLink
    startGame(quoted form of theLink)
end open location

on startGame(quotedLink)
    set starter to quoted form of POSIX path of (path to resource "start.sh")
    do shell script "sh " & starter & " " & quotedLink & " >/dev/null 2>&1 &"
end startGame
"""


def _application() -> Path:
    return Path.home() / "Applications" / f"{NAME}.app"


def _script() -> Path:
    return _application() / "Contents/Resources/start.sh"


def supported() -> bool:
    """A bundle that is in an Applications folder already has nothing to add."""
    return not (bundled() and "Applications" in Path(sys.executable).parts)


def installed() -> bool:
    return _script().exists()


def install() -> None:
    uninstall()
    application = _application()
    if application.exists():
        raise FileExistsError(say("desktop-there_already", path=application))
    application.parent.mkdir(exist_ok=True)
    try:
        run("osacompile", "-o", application, "-e", _APPLESCRIPT)
        _script().write_bytes(start_script())
        run("sips", "-s", "format", "icns", ICON, "--out", _script().with_name("applet.icns"))
        _describe(application / "Contents/Info.plist")
        run("codesign", "--force", "--sign", "-", application)  # our edits broke its seal
        run(_LSREGISTER, "-f", application)
    except OSError:
        shutil.rmtree(application, ignore_errors=True)
        raise


def uninstall() -> None:
    if installed():  # never the real bundle, which has the same name
        shutil.rmtree(_application())


def _describe(path: Path) -> None:
    description = plistlib.loads(path.read_bytes())
    description.pop("CFBundleIconName", None)  # it would win over applet.icns
    description |= {"CFBundleIdentifier": f"{SLUG}.starter", **DECLARATIONS}
    path.write_bytes(plistlib.dumps(description))


def open_address(address: str) -> None:
    run("open", address)
