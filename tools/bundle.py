"""Build the game as a folder that needs no Python, and an archive of it, in dist/.

python -m tools.bundle
"""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from game import NAME, SLUG, __version__

from .bootstrap import require

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"
MOST_MEGABYTES = 150


def freeze() -> Path:
    """Run PyInstaller, and return the folder that a player gets."""
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"]
    subprocess.run([*command, "tools/bundle.spec"], cwd=ROOT, check=True)
    return DIST / (f"{NAME}.app" if sys.platform == "darwin" else NAME)


def strip_symbols(folder: Path) -> None:
    """Some Linux Pythons, and some wheels' own modules, carry 40 MB of debugging symbols.

    PyInstaller's own option would strip the libraries that wheels bring too, which can break them.
    """
    patterns = ["libpython*.so*", "lib-dynload/*.so"]
    patterns += [f"{package}/**/*.so" for package in ("aiohttp", "fontTools", "zeroconf")]
    libraries = [*folder.rglob(pattern) for pattern in patterns]
    if libraries:
        subprocess.run(["strip", "--strip-debug", *libraries], check=True)


def seal(app: Path) -> None:
    """Gatekeeper calls an app damaged if anything in it changed after it was signed."""
    subprocess.run(["codesign", "--force", "--deep", "-s", "-", app], check=True)
    subprocess.run(["codesign", "--verify", "--deep", "--strict", app], check=True)


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6


def archive(folder: Path) -> Path:
    """A zip would lose the links and permissions that macOS and Linux need."""
    name = f"{SLUG}-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(DIST / name), kind, DIST, folder.name))


def main() -> None:
    require("requirements.txt", "tools/requirements-bundle.txt")
    folder = freeze()
    if sys.platform == "linux":
        strip_symbols(folder)
    from .notices import add_notices  # which needs what `require` has just installed

    add_notices(folder)
    if sys.platform == "darwin":
        seal(folder)
    size = megabytes(folder)
    print(f"{folder}: {size:.1f} MB")
    if size >= MOST_MEGABYTES:
        sys.exit(f"The bundle must stay under {MOST_MEGABYTES} MB.")
    packed = archive(folder)
    print(f"{packed}: {packed.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
