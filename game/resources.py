"""Where the art, themes, help text and weights are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A checkout keeps assets/ beside game/; a wheel or a bundle keeps it inside the package.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
