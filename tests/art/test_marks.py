import numpy as np
import pygame
import pytest

from game import art
from game.engine.cards import FRENCH_RANKS, FRENCH_SUITS

from .looking import ACCESSIBLE, LARGE, PLAIN, USUAL, WILD, all_differ, face, inked, pixels

EFFECTS = ("draw2", "draw5", "skip", "reverse", "again", "cancel")
EVERY_MARKING = [art.Marks(wild, effect) for wild in (False, True) for effect in (None, *EFFECTS)]


def gray(surface):
    return pixels(pygame.transform.grayscale(surface))


@pytest.mark.parametrize(("width", "style", "least"), [(105, USUAL, 80), (54, ACCESSIBLE, 20)])
@pytest.mark.parametrize("name", ["2H", "8S", "AD", "QC", "joker"])
def test_a_tight_fan_shows_what_a_card_does_with_no_color_at_all(name, width, style, least):
    strip = round(width * art.INDEX_WIDTH)
    strips = [gray(face(name, width, style, marks))[:strip] for marks in EVERY_MARKING]
    assert all_differ(strips, by_pixels=least)


@pytest.mark.parametrize(("style", "index_depth"), [(USUAL, 84), (LARGE, 107)])
@pytest.mark.parametrize("effect", EFFECTS)
def test_a_badge_stays_in_the_strip_and_below_the_index(effect, style, index_depth):
    plain, marked = (face("KH", 200, style, marks) for marks in (PLAIN, art.Marks(effect=effect)))
    across, down = np.nonzero((pixels(plain) != pixels(marked)).any(axis=2))
    assert across.max() < 200 * art.INDEX_WIDTH
    assert down.min() > index_depth


@pytest.mark.parametrize("style", [USUAL, LARGE])
@pytest.mark.parametrize("suit", FRENCH_SUITS)
def test_bare_stock_parts_a_badge_from_the_pips(suit, style):
    gutter = (round(200 * art.INDEX_WIDTH), 85, 2, 110)
    for rank in FRENCH_RANKS[:10]:
        card = face(rank + suit, 200, style, art.Marks(effect="draw2"))
        assert not inked(card.subsurface(gutter), style.stock).any(), rank


@pytest.mark.parametrize("style", [USUAL, ACCESSIBLE])
@pytest.mark.parametrize("name", ["AS", "5H", "8C", "JD", "joker"])
def test_a_wild_card_looks_wild_even_with_its_badge_covered(name, style):
    right_halves = [pixels(face(name, 105, style, marks))[53:] for marks in (PLAIN, WILD)]
    assert all_differ(right_halves, by_pixels=500)


@pytest.mark.parametrize("name", ["+2R", "skipG", "wild", "wild+4"])
def test_a_colors_card_that_says_what_it_does_ignores_marks(name):
    marked = face(name, 105, marks=art.Marks(True, "skip"))
    assert np.array_equal(pixels(marked), pixels(face(name, 105)))


def test_each_badge_has_its_own_outline_and_fits_its_square():
    icons = [art.mark_icon(name, 56) for name in ("wild", *EFFECTS)]
    outlines = [pygame.surfarray.array_alpha(icon).astype(int) for icon in icons]
    assert {icon.size for icon in icons} == {(56, 56)}
    assert all(max(shape[[0, -1]].max(), shape[:, [0, -1]].max()) < 255 for shape in outlines)
    assert all_differ([shape[..., None] for shape in outlines], by_pixels=100)


def test_an_unknown_mark_is_refused():
    with pytest.raises(ValueError, match="no mark"):
        art.mark_icon("shout", 32)
