"""Charms, tricks, stamps, tickets, medals, tier badges, lives and the backs that are won."""

import numpy as np
import pygame
import pytest

from game import art
from game.art import svg
from game.art.charms import (
    CHARM_PICTURES,
    TRICK_PICTURES,
    charm_color,
    charm_picture,
    trick_color,
    trick_picture,
)
from game.art.medals import MEDALS, heart, medal, tier_badge
from game.art.stamps import STAMP_PICTURES, stamp_picture, ticket_picture
from game.art.style import CREAM, GOLD, WHITE, polished
from game.play.modes.ranked import TIERS
from game.resources import ASSETS

from .looking import all_differ, contrast, pixels


def alpha(surface):
    return pygame.surfarray.array_alpha(surface).astype(int)


def solid(surface):
    return pixels(surface)[alpha(surface) == 255]


def gray(picture):
    return pixels(pygame.transform.grayscale(picture))


def test_every_drawing_has_an_id_and_every_id_a_drawing():
    def drawings(folder):
        return {file.stem for file in (ASSETS / "art" / folder).glob("*.svg")}

    assert drawings("charms") == set(CHARM_PICTURES)
    assert drawings("tricks") == set(TRICK_PICTURES)
    assert drawings("stamps") == set(STAMP_PICTURES)
    assert drawings("medals") == {*MEDALS, *(f"tier-{t}" for t in TIERS), "heart", "heart-lost"}


def test_every_picture_is_the_size_asked_and_is_not_cut_off():
    pictures = [charm_picture(id, 151) for id in CHARM_PICTURES]
    pictures += [trick_picture(id, 151) for id in TRICK_PICTURES]
    pictures += [stamp_picture(id, 151) for id in STAMP_PICTURES]
    pictures += [medal(id, 151) for id in MEDALS] + [tier_badge(tier, 151) for tier in TIERS]
    for picture in [*pictures, heart(151), heart(151, full=False)]:
        cover = alpha(picture)
        assert picture.size == (151, 151)
        assert cover[75, 75] == 255
        assert max(cover[[0, -1]].max(), cover[:, [0, -1]].max()) < 128


def test_cream_text_is_readable_on_every_enamel():
    assert min(contrast(charm_color(id), CREAM) for id in CHARM_PICTURES) >= 4.5
    assert min(contrast(trick_color(id), CREAM) for id in TRICK_PICTURES) >= 4.5


def test_charms_and_medals_differ_at_their_smallest_even_in_gray():
    assert all_differ([gray(charm_picture(id, 44)) for id in CHARM_PICTURES], by_pixels=250)
    assert all_differ([gray(medal(id, 56)) for id in MEDALS], by_pixels=150)


def test_tricks_and_stamps_differ_at_their_smallest_even_in_gray():
    assert all_differ([gray(trick_picture(id, 44)) for id in TRICK_PICTURES], by_pixels=250)
    assert all_differ([gray(stamp_picture(id, 34)) for id in STAMP_PICTURES], by_pixels=150)


def test_a_charm_has_a_rim_of_gold_and_a_trick_one_of_silver():
    def warmth(picture):
        from_center = np.hypot(*(np.indices(picture.size) - 27.5))
        red, _, blue = pixels(picture)[abs(from_center - 25.5) < 1].mean(axis=0)
        return red - blue

    assert min(warmth(charm_picture(id, 56)) for id in CHARM_PICTURES) > 60
    assert max(warmth(trick_picture(id, 56)) for id in TRICK_PICTURES) < 0


@pytest.mark.parametrize(("width", "height"), [(28, 20), (64, 48), (121, 48), (280, 200)])
def test_a_ticket_is_notched_and_white_text_is_readable_on_it(width, height):
    ticket = ticket_picture(width, height)
    assert ticket.size == (width, height)
    assert not alpha(ticket)[[0, -1], height // 2].any()
    across, down = round(height * 0.3), round(height * 0.18)
    middle = pixels(ticket)[across:-across, down:-down].reshape(-1, 3)
    assert min(contrast(ink, WHITE) for ink in np.unique(middle, axis=0).tolist()) >= 4.5


def test_an_unearned_medal_is_the_same_shape_in_dim_gray_and_spoils_no_other():
    before = medal("champion", 56)
    unearned = medal("champion", 56, earned=False)
    assert np.array_equal(alpha(before), alpha(unearned))
    assert np.ptp(solid(unearned), axis=1).max() < 40
    assert solid(unearned).mean() < 0.75 * solid(before).mean()
    assert np.array_equal(pixels(before), pixels(medal("champion", 56)))


def test_tiers_differ_in_outline_at_their_smallest():
    assert all_differ([alpha(tier_badge(tier, 28))[..., None] for tier in TIERS], by_pixels=40)


def test_a_lost_life_is_much_darker():
    assert solid(heart(22, full=False))[:, 0].mean() < 0.5 * solid(heart(22))[:, 0].mean()


def test_a_material_is_shaded_across_its_own_shape():
    swatch = svg.render_square(polished(svg.fill("M10 10H50V50H10Z", GOLD)), 100, 100)
    lit, middle, dark = (swatch.get_at((at, at)).g for at in (62, 80, 97))
    assert lit > middle + 20 > dark + 40


@pytest.mark.parametrize("back", ["meadow", "aurora", "harlequin"])
def test_a_back_is_the_same_either_way_up(back):
    card = pixels(art.card_back(100, art.DeckStyle(back=back)))
    assert np.array_equal(card, card[::-1, ::-1])
