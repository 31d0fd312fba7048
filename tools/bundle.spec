# PyInstaller's recipe, which `python -m tools.bundle` runs.
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from game import NAME, SLUG, __version__
from game.desktop.identity import ICON
from game.desktop.macos import DECLARATIONS

FONTS = ["fontpkg_poppins", "fontpkg_dm_serif_display", "fontpkg_noto_sans"]
# Some of these read their own metadata.
LIBRARIES = ["pygame-gui", "numpy", "platformdirs", "filelock", "msgspec"]
LIBRARIES += ["aiohttp", "segno", "zeroconf", "ifaddr", "truststore", "fonttools"]
LIBRARIES += ["fluent.runtime", "babel"]
LIBRARIES += ["accesskit"] if find_spec("accesskit") else []
# Libraries reach for these where they can, but the game never does.
UNUSED = ["PIL", "pkg_resources", "pytest", "readline", "setuptools", "tkinter", "yaml"]
# Over 20 MB of fonts that the game never draws in: pygame-gui's bold Asian ones, and an italic.
UNUSED_FONTS = ("NotoSansJP-Bold", "NotoSansKR-Bold", "NotoSansSC-Bold", "NotoSans-Italic[")
# Babel knows a thousand locales, in 30 MB.
LOCALES = ("root", *(folder.name.partition("-")[0] for folder in (ROOT / "assets/text").iterdir()))
# Every Linux has these, and its graphics drivers fail with older copies.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")

# The bundle has its dependencies, so it starts past main.py.
start = Path(workpath, "start.py")
start.write_text("import game.__main__\n")

data = [(str(ROOT / "assets"), "game/assets")]
for package in FONTS:
    data += collect_data_files(package, excludes=["**/*Italic.ttf"])
for library in LIBRARIES:
    data += copy_metadata(library, recursive=True)

# Compiled modules hide their imports, and fontTools finds its tables by name.
hidden = FONTS + collect_submodules("zeroconf") + collect_submodules("fontTools.ttLib.tables")

# Scenes are loaded by name when they are first needed.
hidden += collect_submodules("game.ui")


def is_used(path):
    if path.parent.name == "locale-data":
        return path.stem.partition("_")[0] in LOCALES
    return not path.name.startswith(UNUSED_FONTS)


found = Analysis([str(start)], pathex=[str(ROOT)], datas=data, hiddenimports=hidden, excludes=UNUSED)
files = [entry for entry in found.datas if is_used(Path(entry[0]))]
binaries = [entry for entry in found.binaries if not entry[0].startswith(SYSTEM_LIBRARIES)]

program = EXE(
    PYZ(found.pure),
    found.scripts,
    name=SLUG,
    exclude_binaries=True,
    console=False,
    upx=False,
    icon=None if sys.platform == "linux" else str(ICON),  # there, the menu entry carries it
)
folder = COLLECT(program, binaries, files, name=NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(ICON),
        version=__version__,
        bundle_identifier=SLUG,
        info_plist={**DECLARATIONS, "NSHighResolutionCapable": True},
    )
