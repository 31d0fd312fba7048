"""Screenshots of every screen, from the real game.

python -m tools.screenshots OUT [--size 1920x1080] [--set large_text=true] [SCREEN ...]
"""

import argparse
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from .driver import Driver
from .scenarios import SCENARIOS

SIZES = ("960x600", "1920x1080", "2560x1600")


def capture(name: str, size: tuple[int, int], **settings: object) -> pygame.Surface:
    """The screen that scenario `name` ends on. It gets there quickly, in a small window."""
    with TemporaryDirectory() as folder:
        quick: dict[str, object] = {"speed": "instant", "tips": False, "window_size": (960, 600)}
        game = Driver(Path(folder), None, **quick | settings)
        SCENARIOS[name](game)
        game.post(pygame.WINDOWLEAVE)
        game.dismiss_awards()
        game.resize(size)
        game.wait(0.3)
        game.settle()
        picture = game.screen.copy()
        game.close()
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("screens", nargs="*", help=f"any of: {', '.join(SCENARIOS)}")
    parser.add_argument("--size", action="append", help=f"default: {', '.join(SIZES)}")
    parser.add_argument("--set", action="append", default=[], help="a setting, as name=JSON")
    arguments = parser.parse_intermixed_args()
    settings = {name: json.loads(value) for name, value in (s.split("=") for s in arguments.set)}

    os.environ["SDL_VIDEODRIVER"] = "dummy"
    arguments.out.mkdir(parents=True, exist_ok=True)
    for size in arguments.size or SIZES:
        width, height = map(int, size.split("x"))
        for name in arguments.screens or SCENARIOS:
            picture = capture(name, (width, height), **settings)
            pygame.image.save(picture, arguments.out / f"{name}-{size}.png")


if __name__ == "__main__":
    main()
