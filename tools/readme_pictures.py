"""The README's pictures and its animation, from the real game: python -m tools.readme_pictures"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.play.launch import Launch

from .driver import Driver
from .screenshots import capture

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
_SCREENS = (
    "table",
    "menu",
    "games",
    "house_rules_for_one_card",
    "eight_seats",
    "shared_table_for_eight",
    "standings",
)
_STEPS_PER_FRAME = 3
_SECONDS = 9


def as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def animation() -> list[Image.Image]:
    """The deal and the first turns of a round, with a second for each of the player's choices."""
    with TemporaryDirectory() as folder:
        launch = Launch(game="classic", seed=5)
        game = Driver(Path(folder), launch, window_size=(960, 600), tips=False)
        frames, thinking = [], 0
        for _ in range(_SECONDS * 60 // _STEPS_PER_FRAME):
            for _ in range(_STEPS_PER_FRAME):
                game.tick()
            frames.append(as_image(game.screen))
            thinking += game.view.viewer_decides and not game.table.field.dealing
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
        PICTURES / "playing.webp", save_all=True, append_images=rest, duration=duration, quality=80
    )


if __name__ == "__main__":
    main()
