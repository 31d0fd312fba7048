"""The README's pictures and its animation, from the real game: python -m tools.readme_pictures"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from .driver import Driver
from .scenarios.arcade import arrive, run_at
from .screenshots import capture

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
_SCREENS = ["arcade_table", "menu", "stall", "table", "games", "house_rules_for_one_card"]
_SCREENS += ["eight_seats", "shared_table_for_eight", "standings", "review"]
_STEPS_PER_FRAME = 3
_SECONDS = 9


def as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def animation() -> list[Image.Image]:
    """The first turns at an arcade table, with a second for each choice."""
    with TemporaryDirectory() as folder:
        game = Driver(Path(folder), window_size=(960, 600), tips=False)
        arrive(game, run_at(seed=2, table=5, charms=5))
        game.press("enter")
        frames, thinking = [], 0
        for _ in range(_SECONDS * 60 // _STEPS_PER_FRAME):
            for _ in range(_STEPS_PER_FRAME):
                game.tick()
            frames.append(as_image(game.screen))
            thinking += game.view.viewer_decides and not game.table.presenter.field.dealing
            if thinking == 16:
                thinking = 0
                game.press("enter")
        game.close()
    return frames


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    PICTURES.mkdir(exist_ok=True)
    for name in _SCREENS:
        as_image(capture(name, (1600, 1000))).save(PICTURES / f"{name}.webp", quality=90)
    first, *rest = animation()
    duration = 1000 * _STEPS_PER_FRAME // 60
    first.save(
        PICTURES / "playing.webp", save_all=True, append_images=rest, duration=duration, quality=60
    )


if __name__ == "__main__":
    main()
