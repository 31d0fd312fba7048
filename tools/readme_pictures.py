"""The README's pictures and its animation, from the real game: python -m tools.readme_pictures"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.engine import Card
from game.ui.scenes.arcade.table import ChainScene

from .driver import Driver
from .scenarios.arcade import arrive, best_chain, run_at
from .screenshots import capture

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
_SCREENS = ["arcade_table", "menu", "stall", "table", "games", "house_rules_for_one_card"]
_SCREENS += ["eight_seats", "shared_table_for_eight", "standings", "review"]
_STEPS_PER_FRAME = 3
_SECONDS = 9


def as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def animation() -> list[Image.Image]:
    """The first turns at an arcade table, with half a second for each card."""
    with TemporaryDirectory() as folder:
        game = Driver(Path(folder), window_size=(960, 600), tips=False)
        arrive(game, run_at(seed=2, table=4, charms=5))
        game.press("enter")
        frames, thinking, chain = [], 0, list[Card]()
        for _ in range(_SECONDS * 60 // _STEPS_PER_FRAME):
            for _ in range(_STEPS_PER_FRAME):
                game.tick()
            frames.append(as_image(game.screen))
            scene = game.app.scene
            thinking += (
                isinstance(scene, ChainScene) and scene.decides and scene.teller.effects.dealt
            )
            if thinking == 7:
                thinking = 0
                chain = chain if scene.find("laid 0") else [*best_chain(game)]
                game.click_at(game.spot(f"card {chain.pop(0)} 1" if chain else "main"))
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
