"""What each frame costs, counted in pixels and images rather than in time."""

import gc
import threading
import weakref
from unittest.mock import Mock

import pygame
import pytest

from game.play.settings import Settings
from game.ui.drawing import card_images, shapes
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.felt import felt
from game.ui.event_wait import wait_for_event
from game.ui.theme import CREAM, load_theme
from tools.scenarios import SCENARIOS, start

ANIMATED = {"speed": "normal"}


def images(game):
    return [sprite._image for sprite in game.table.field if not sprite.place.buried]


def run_until(game, done):
    """One step at a time, as a 60 Hz screen would."""
    for _ in range(20_000):
        if done():
            return
        game.tick()
    pytest.fail("it never came to that")


@pytest.fixture
def faces_drawn(monkeypatch):
    monkeypatch.setattr(card_images, "on_its_shadow", spy := Mock(wraps=card_images.on_its_shadow))
    return spy


def test_no_card_is_left_as_a_sketch_once_it_rests(launch):
    game = launch(ANIMATED, game="colors", seed=29)
    sketched = False
    for _ in range(6):
        game.wait_for_turn()
        game.settle()
        for sprite in game.table.field:
            if not sprite.place.buried:
                (card, _, angle, dim), *_, sketched_at = sprite._image
                assert sketched_at is None
                assert (card, angle, dim) == (
                    sprite.place.card,
                    sprite.place.pose.angle,
                    sprite.place.dim,
                )
        game.press("enter")
        game.tick(6)
        sketched |= any(image and image.sketched_at for image in images(game))
    assert sketched


def test_dimming_keeps_up_and_sketches_go_even_while_frames_are_heavy(launch, monkeypatch):
    monkeypatch.setattr("game.ui.next_frame._HEAVY_REPAINT", 1e-9)
    game = launch(ANIMATED, game="classic", seed=5)
    game.settle()
    game.click(next(card.id for card in game.hand if card.card.wild))
    game.press("3")
    assert not any(sprite._image.shows.dim for sprite in game.table.field.zones[0])
    game.wait(0.4)
    assert game.table.field.at_rest and game.app.needs_frame  # the wave is still rolling
    assert not any(image.sketched_at for image in images(game))


def test_a_card_held_still_in_a_drag_is_sharp(launch):
    game = launch(ANIMATED, game="standard", seed=0)
    game.settle()
    game.drag(game.spot(game.hand[0].id), (300, 300), release=False)
    game.settle()
    assert not any(image.sketched_at for image in images(game))


@pytest.mark.parametrize("name", ["colors_debt", "hand_of_20", "hand_of_100"])
def test_a_resize_shows_every_card_at_once_and_is_soon_sharp(launch, name):
    game = launch()
    SCENARIOS[name](game)
    game.settle()
    game.resize((1400, 900))
    assert game.app.canvas.surface.size == (1400, 900)
    assert all(image and image.sketched_at for image in images(game))
    for _ in range(5):
        game.tick()
    assert not any(image.sketched_at for image in images(game))


def test_other_threads_never_lock_an_image_that_a_frame_may_blit(launch, monkeypatch):
    game = launch(game="classic", seed=5)
    game.settle()
    locked, rotozoom = [], pygame.transform.rotozoom

    def noting(image, *arguments):
        if threading.current_thread() is not threading.main_thread():
            locked.append(image)
        return rotozoom(image, *arguments)

    monkeypatch.setattr(pygame.transform, "rotozoom", noting)
    game.resize((1400, 900))
    game.settle()
    assert locked
    assert not set(locked) & set(game.app.canvas.cards._faces.made.values())


def test_resizing_in_every_frame_never_drops_a_card(launch):
    game = launch(game="classic", seed=5)
    game.settle()
    for width in range(1000, 1100, 10):
        game.resize((width, 700))
        assert all(images(game))


def test_the_canvas_of_an_earlier_size_is_let_go(launch):
    game = launch()
    start(game, "standard", 0)
    earlier = weakref.ref(game.app.canvas)
    game.resize((1000, 700))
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


def test_the_results_are_drawn_ahead_in_silence(launch, monkeypatch, faces_drawn):
    game = launch(ANIMATED, game="standard", seed=4)
    monkeypatch.setattr(game.app.sounds, "play", play := Mock())
    while not game.session.round_over:
        if game.session.viewer_to_move:
            game.post_key("enter")
        game.tick(5)
    run_until(game, lambda: game.at_results)
    assert not {"win", "loss"} & {call.args[0] for call in play.call_args_list}
    faces_drawn.reset_mock()
    game.settle()
    assert not faces_drawn.called
    assert sum(call.args[0] in ("win", "loss") for call in play.call_args_list) == 1


def test_the_menu_comes_back_whole_with_its_seed_cleared(launch, faces_drawn):
    game = launch()
    game.settle()
    start(game, "standard", 7)
    game.settle()
    game.app.canvas.cards._faces.made.clear()
    game.app.canvas.cards._poses.made.clear()
    faces_drawn.reset_mock()
    game.press("esc")
    assert game.widget("seed").text == ""
    assert not faces_drawn.called


def test_at_rest_the_loop_sleeps_long_but_wakes_for_a_key(launch):
    game = launch()
    game.wait(5)
    before = game.clock.now()
    game.loop.rest()
    assert game.clock.now() - before > 0.05
    game.tick(0)
    before = game.clock.now()
    game.post_key("tab")
    game.loop.rest()
    assert game.clock.now() == before
    assert game.loop.tick()


def test_a_card_played_after_a_rest_flies_from_its_very_start(launch):
    game = launch(ANIMATED, game="standard", seed=0)
    game.wait(6)
    game.post_key("enter")
    game.tick(7)
    played = game.table.field.zones["pile"][-1]
    assert str(played.place.card) == "JS"
    assert played.pose.y > played.place.pose.y + 250


def test_waiting_for_an_event_leaves_it_in_the_queue(launch):
    launch().post_key("tab")
    wait_for_event(3600)
    assert pygame.event.peek(pygame.KEYDOWN)


@pytest.mark.parametrize("height", [100, 132, 133, 176, 200, 668])
@pytest.mark.parametrize("size", [(960, 600), (1731, 1082)])
def test_a_tall_plate_has_no_seams(launch, size, height):
    launch()
    canvas, rect = Canvas(pygame.Surface(size), Settings()), pygame.FRect(60, 104, 300, height)
    canvas.compositor.finish_frame()
    expected, box = canvas.surface.copy(), canvas.box(rect)
    expected.blit(
        shapes.plate(box.size, canvas.px(26), canvas.theme.plate, CREAM, canvas.px(3)), box
    )
    canvas.plate(rect, None, 26, CREAM, 3)
    canvas.compositor.finish_frame()
    difference = pygame.surfarray.array3d(canvas.surface) - pygame.surfarray.array3d(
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
