import numpy as np
import pygame
import pytest

from game.art.places import PLACES, backdrop, rim_y
from game.art.places.painting import Painting
from game.art.places.table import Finish, lay_table
from game.art.style import CREAM

from .looking import all_differ, contrast, pixels

SHAPES = [(320, 200), (641, 180), (181, 400)]


def test_the_rim_is_the_top_of_an_ellipse():
    assert rim_y(640) == 236
    assert rim_y(100) == rim_y(1180) == pytest.approx(340)
    assert rim_y(-260) == rim_y(5000) == 756


@pytest.mark.parametrize("place", PLACES)
def test_a_place_fills_a_window_of_any_shape(place):
    for size, table in zip(SHAPES * 2, [True] * 3 + [False] * 3, strict=True):
        picture = backdrop(place, size, table)
        assert picture.size == size
        assert picture.get_masks() == (0xFF0000, 0xFF00, 0xFF, 0)
        assert pixels(picture).max(axis=2).min() > 0, "an unpainted pixel is black"


def test_every_place_is_its_own_as_a_thumbnail():
    thumbnails = [pixels(backdrop(place, (96, 60), table=False)) for place in PLACES]
    assert all_differ(thumbnails, by_pixels=900)


@pytest.mark.parametrize("place", PLACES)
def test_cream_text_reads_anywhere_on_the_cloth(place):
    picture = pixels(backdrop(place, (320, 200)))
    cloth = np.concatenate([picture[x, round(rim_y(4 * x) / 4) + 9 :] for x in range(320)])
    assert contrast(CREAM, [int(level) for level in cloth.max(axis=0)]) >= 4.5


@pytest.mark.parametrize("size", [(1280, 800), (1001, 900), (1721, 480), (451, 800)])
def test_the_table_covers_all_that_is_inside_its_edge_and_no_more(size):
    painting = Painting(size, table=True)
    painting.surface.fill("#FF0000")
    lay_table(painting, Finish("#008080", "#002020", "#0000C0", "#00FFFF"))
    red = pixels(painting.surface)[:, :, 0]
    xs = painting.left + (np.arange(size[0]) + 0.5) / painting.scale
    ys = painting.top + (np.arange(size[1]) + 0.5) / painting.scale

    def inside(inset):
        up = np.maximum(0, 756 - ys) / (520 - inset)
        return np.hypot((xs[:, None] - 640) / (900 - inset), up) < 1

    assert red[inside(3)].max() < 125, "the rim's gleam has some red, but a gap has more"
    assert red[~inside(-8)].min() == 255


def test_a_window_of_one_pixel_is_no_trouble():
    for place in PLACES:
        assert isinstance(backdrop(place, (1, 1)), pygame.Surface)
