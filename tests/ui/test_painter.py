"""Slow art is painted on a thread, while the window stays alive and loses no input."""

import threading

import pygame
import pytest

from game.ui.drawing.image_cache import ImageCache
from game.ui.drawing.painter import Painter
from tools.driver import Driver


class HeldUp(Driver):
    def make_painter(self):
        self.painter = Painter()
        return self.painter

    def wait_for_the_painter(self):
        while self.app.display.waiting:
            self.painter.paint_now(lambda: None).result(30)
            self.tick()


@pytest.fixture
def game(tmp_path):
    game = HeldUp(tmp_path, window_size=(960, 600), speed="instant")
    yield game
    game.close()


def test_the_last_picture_stays_up_and_keys_keep_until_the_next_scene_is_painted(game):
    game.wait(1)
    menu, let_go = pygame.image.tobytes(game.screen, "RGB"), threading.Event()
    game.painter.paint_now(lambda: let_go.wait(30))
    game.tap("g")
    game.tap("m")
    game.wait(1)
    assert (pygame.image.tobytes(game.screen, "RGB"), game.settings.muted) == (menu, False)
    let_go.set()
    game.wait_for_the_painter()
    game.tick()
    assert game.settings.muted
    assert game.widget("classic")
    assert pygame.image.tobytes(game.screen, "RGB") != menu


def test_what_is_painted_ahead_gives_way_to_what_is_needed_now():
    painter, painted, finished = Painter(), [], threading.Event()

    def ahead():
        painter.paint_now(lambda: painted.append("now"))
        yield painted.append(1)
        yield painted.append(2)
        finished.set()

    painter.paint_ahead(ahead())
    assert finished.wait(30)
    painter.close()
    assert painted == [1, "now", 2]


def test_a_full_cache_drops_what_was_used_longest_ago():
    cache = ImageCache(2, lambda image: 1)
    a, b, c = ((pygame.Surface, ((side, side),)) for side in (1, 2, 3))
    for key in (a, b):
        cache.make(key)
    cache.find(a)
    cache.make(c)
    assert [bool(cache.find(key)) for key in (a, b, c)] == [True, False, True]
