"""What each frame costs, counted in pixels and images rather than in time."""

import gc
import weakref
from unittest.mock import Mock

import pygame
import pytest

from game.play.profile.settings import Settings
from game.ui.app.app import AWAY_AFTER
from game.ui.app.loop import Loop, TimeSource
from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.felt import felt
from game.ui.drawing.theme import CREAM, load_theme
from tools.scenarios.solo import start

ANIMATED = {"speed": "normal"}


def test_the_canvas_of_an_earlier_size_is_let_go(launch):
    game = launch()
    start(game, "standard", 0)
    earlier = weakref.ref(game.app.canvas)
    game.resize((1000, 700))
    game.press("esc")
    gc.collect()
    assert earlier() is None


def test_a_frame_that_changes_no_pixel_is_not_sent_to_the_screen(launch, monkeypatch):
    game = launch()
    game.settle()
    monkeypatch.setattr(game.app.window, "present", present := Mock())
    game.press("f9")
    assert not present.called
    game.post(pygame.WINDOWEXPOSED)
    game.tick()
    assert present.call_count == 1


def test_the_loop_wakes_less_often_once_the_player_is_away(launch):
    game, wakes = launch(), []

    def sleep(seconds):
        game.time += seconds
        wakes.append(game.time)
        if game.time > AWAY_AFTER + 20:
            game.app.navigator.quit()

    Loop(game.app, TimeSource(lambda: game.time, sleep)).run(lambda: None)
    early, late = (sum(0 <= at - t < 10 for at in wakes) for t in (60, AWAY_AFTER + 5))
    assert (round(early / 10), round(late / 10)) == (40, 11)


def test_a_card_played_after_a_rest_flies_from_its_very_start(launch):
    game = launch(ANIMATED, game="standard", seed=0)
    game.wait(6)
    game.post_key("enter")
    game.tick(7)
    played = game.table.presenter.field.zones["pile"][-1]
    assert str(played.place.card) == "JS"
    assert played.pose.y > played.place.pose.y + 250


@pytest.mark.parametrize("height", [100, 132, 133, 176, 200, 668])
@pytest.mark.parametrize("size", [(960, 600), (1731, 1082)])
def test_a_tall_plate_has_no_seams(launch, size, height):
    launch()
    canvas, rect = Canvas(size, Settings()), pygame.FRect(60, 104, 300, height)
    canvas.compositor.paint()
    expected, box = canvas.compositor.frame.copy(), canvas.box(rect)
    expected.blit(
        shapes.plate(box.size, canvas.px(26), canvas.theme.plate, CREAM, canvas.px(3)), box
    )
    canvas.plate(rect, None, 26, CREAM, 3)
    canvas.compositor.paint()
    difference = pygame.surfarray.array3d(canvas.compositor.frame) - pygame.surfarray.array3d(
        expected
    ).astype(int)
    assert abs(difference).max() <= 2


@pytest.mark.parametrize("size", [(960, 600), (961, 601), (1003, 777)])
def test_the_felt_covers_the_window_and_darkens_smoothly_to_its_edges(launch, size):
    launch()
    theme = load_theme("teal", high_contrast=False)
    green = pygame.surfarray.array3d(felt(size, theme.felt_lit, theme.felt_dark))[:, :, 1]
    assert green[: size[0]].shape == size
    assert green[size[0] // 2, size[1] // 2] > green[0, 0] + 50
    for means in (green.mean(axis=0), green.mean(axis=1)):
        assert abs(means[1:] - means[:-1]).max() < 1.5


def test_a_resize_stretches_the_last_frame_until_the_size_settles(launch):
    game = launch(game="classic", seed=5)
    game.settle()
    before = game.screen.copy()
    for width in range(1000, 1100, 10):
        game.app.window.native.size = size = width, 700
        game.tick()
        stretched = pygame.transform.scale(before, size)
        assert pygame.image.tobytes(game.screen, "RGB") == pygame.image.tobytes(stretched, "RGB")
    game.wait(0.3)
    assert game.app.canvas.size == game.settings.window_size == (1090, 700)


def test_a_card_in_flight_has_smooth_edges(launch):
    game = launch(ANIMATED, game="standard", seed=0)
    game.settle()
    game.press("enter")
    game.tick(5)
    canvas = game.app.canvas
    game.table.presenter.field.zones["pile"][-1].draw(canvas, 0.5)
    alpha = pygame.surfarray.array_alpha(canvas.compositor.layers.pop().image).astype(int)
    soft = (alpha > 130) & (alpha < 245)  # the shadow is fainter than this, and the card is solid
    assert soft.sum() > alpha.shape[0]
