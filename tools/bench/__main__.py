"""Times the real game, under Xvfb on Linux: python -m tools.bench [PART ...]"""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from ..xvfb import x_server
from . import engine, frames, hosting, loading, process

PARTS = {
    "start": process.start,
    "answer": process.answer,
    "rest": process.rest,
    "frames": frames.frames,
    "eight-seats": frames.eight_seats,
    "arcade": frames.arcade,
    "big-hand": frames.big_hand,
    "hosting": hosting.hosting,
    "review": frames.review,
    "memory": process.memory,
    "loading": loading.loading,
    "engine": engine.engine,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(PARTS)}")
    for name in parser.parse_args().parts or PARTS:
        with TemporaryDirectory() as folder, x_server((3840, 2300), Path(folder)) as env:
            # Players have compiled bytecode from their second start on.
            env.pop("PYTHONDONTWRITEBYTECODE", None)
            os.environ.clear()
            os.environ.update(env)
            for line in PARTS[name](Path(folder)):
                print(line, flush=True)
            pygame.display.quit()  # each part has an X server of its own


main()
