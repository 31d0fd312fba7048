import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from game import art
from game.art import card_template, svg
from game.engine.cards import ALL_CARDS, COLOR_SUITS, DECKS, FRENCH_SUITS, Suit
from game.resources import ASSETS
from tools.color_blindness import COLOR_BLINDNESSES, simulate

from .looking import (
    ACCESSIBLE,
    LARGE,
    PLAIN,
    USUAL,
    all_differ,
    contrast,
    face,
    inked,
    pixels,
)


def test_art_needs_no_window():
    program = (
        "from game import art; art.card_back(60, art.DeckStyle()); art.app_icon(32);"
        "art.portrait('frog', 'calm', 36); art.mark_icon('wild', 24)"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ASSETS.parent, check=True)


@pytest.mark.parametrize(("width", "style"), [(44, USUAL), (105, USUAL), (81, ACCESSIBLE)])
def test_every_card_is_an_opaque_rounded_rectangle_of_the_size_asked(width, style):
    backs = [art.card_back(width, art.DeckStyle(back=back)) for back in art.BACKS]
    corner = round(width * art.CARD_CORNER) + 1
    for card in [art.card_face(kind, width, style) for kind in ALL_CARDS] + backs:
        alpha = pygame.surfarray.array_alpha(card)
        assert card.size == (width, round(width * art.CARD_RATIO))
        assert alpha[[0, 0, -1, -1], [0, -1, 0, -1]].max() < 64
        assert alpha[corner:-corner].min() == alpha[:, corner:-corner].min() == 255


@pytest.mark.parametrize(
    ("style", "marks"), [(USUAL, PLAIN), (ACCESSIBLE, art.Marks(True, "draw2"))]
)
def test_no_inset_is_cut_off_by_the_area_that_it_claims(monkeypatch, style, marks):
    printed, print_inset = [], card_template._print_inset

    def noting(inset, card_size):
        printed.append(print_inset(inset, card_size))
        return printed[-1]

    monkeypatch.setattr(card_template, "_print_inset", noting)
    for kind in ALL_CARDS:
        art.card_face(kind, 201, style, marks)
        assert printed
        while printed:
            alpha = pygame.surfarray.array_alpha(printed.pop()[0])
            assert alpha[[0, -1]].max() == alpha[:, [0, -1]].max() == 0, kind


@pytest.mark.parametrize("deck", DECKS)
def test_the_index_alone_tells_cards_apart_with_no_color_at_all(deck):
    corner = (0, 0, round(105 * art.INDEX_WIDTH), 45)
    indices = [art.card_face(card, 105, USUAL).subsurface(corner) for card in DECKS[deck].pack]
    silhouettes = [255 * inked(index, USUAL.stock)[..., None] for index in indices]
    assert all_differ(silhouettes, by_pixels=12)


@pytest.mark.parametrize(("style", "depth"), [(USUAL, 68), (LARGE, 90)])
def test_the_index_ends_within_index_width(style, depth):
    last_column = (round(200 * art.INDEX_WIDTH) - 1, 5, 1, depth)
    faces = {card: art.card_face(card, 200, style) for card in ALL_CARDS}
    cut = [
        card for card in ALL_CARDS if inked(faces[card].subsurface(last_column), style.stock).any()
    ]
    assert cut == []


@pytest.mark.parametrize("style", [USUAL, LARGE])
@pytest.mark.parametrize("suit", FRENCH_SUITS)
def test_pips_can_be_counted_and_keep_clear_of_each_other_and_the_index(suit, style):
    for rank in range(2, 11):
        card = face(f"{rank}{suit}", style=style)
        ink = pygame.mask.from_threshold(card, art.suit_color(suit, style), (50, 50, 50, 255))
        # Grown by 2 px each way, shapes that come within 4 px of each other merge.
        shapes = ink.convolve(pygame.Mask((5, 5), fill=True)).get_bounding_rects()
        edge = 200 * art.INDEX_WIDTH
        pips = [shape for shape in shapes if edge < shape.centerx - 2 < 200 - edge]
        assert len(pips) == rank
        assert max(pip.width for pip in pips) - min(pip.width for pip in pips) <= 2


def test_courts_are_two_headed_and_each_has_its_own_head():
    courts = [pixels(face(rank + suit)) for rank in "JQK" for suit in FRENCH_SUITS]
    for court in courts:
        assert np.array_equal(court[:, :115], court[::-1, ::-1][:, :115])
    assert all_differ([court[70:130, 15:90] for court in courts], by_pixels=1500)


def test_the_jokers_share_an_index_and_little_else():
    first, second = (pixels(face("joker", variant=variant)) for variant in (0, 1))
    assert np.array_equal(first[:45, :85], second[:45, :85])
    assert all_differ([first, second], by_pixels=20_000)


def test_a_six_upside_down_is_not_a_nine():
    middle = pygame.Rect(60, 90, 80, 100)
    six = pygame.transform.flip(face("6B"), True, True).subsurface(middle)
    assert all_differ([pixels(six), pixels(face("9B").subsurface(middle))], by_pixels=400)


def test_four_color_gives_each_suit_a_color_and_reaches_the_courts():
    four = art.DeckStyle(four_color=True)
    assert len({tuple(art.suit_color(suit, USUAL)) for suit in FRENCH_SUITS}) == 2
    assert len({tuple(art.suit_color(suit, four)) for suit in FRENCH_SUITS}) == 4
    for name in ("JD", "QD", "KD", "JC", "QC", "KC"):
        robes = [pixels(face(name, style=style))[50:150, 95:185] for style in (USUAL, four)]
        assert all_differ(robes, by_pixels=500)


@pytest.mark.parametrize("style", [USUAL, art.DeckStyle(four_color=True), ACCESSIBLE])
def test_every_rank_is_readable_on_its_stock(style):
    least = 7 if style.high_contrast else 4.5
    assert min(contrast(art.suit_text_color(suit, style), style.stock) for suit in Suit) >= least


def test_high_contrast_has_white_stock_and_a_dark_edge():
    card = face("2H", style=art.DeckStyle(high_contrast=True))
    assert card.get_at((30, 140)) == pygame.Color("white")
    assert contrast(card.get_at((0, 140)), "white") > 10


def test_the_backs_differ():
    backs = [pixels(art.card_back(100, art.DeckStyle(back=back))) for back in art.BACKS]
    assert all_differ(backs, by_pixels=7000)


def test_icons_are_distinct_shapes_in_the_color_asked():
    effects = ("skip", "reverse", "again")
    icons = [art.suit_icon(suit, 32, "#123456") for suit in Suit]
    icons += [art.action_icon(effect, 32, pygame.Color("#123456")) for effect in effects]
    shapes = [pygame.surfarray.array_alpha(icon).astype(int) for icon in icons]
    assert all_differ([shape[..., None] for shape in shapes], by_pixels=100)
    for icon, shape in zip(icons, shapes, strict=True):
        # Half-covered pixels keep their color, because the alpha is straight.
        assert np.abs(pixels(icon)[shape > 100] - (0x12, 0x34, 0x56)).max() <= 6


def test_an_unknown_action_is_refused():
    with pytest.raises(ValueError, match="no icon"):
        art.action_icon("shout", 32, "white")


def test_the_saved_icon_is_up_to_date():
    saved, drawn = pygame.image.load(ASSETS / "icon.png"), art.app_icon(512)
    assert np.abs(pixels(saved) - pixels(drawn)).mean() < 0.5


def test_assets_use_only_what_the_svg_reader_draws():
    files = list((ASSETS / "art").rglob("*.svg"))
    drawn = {"g", "path", "circle", "ellipse", "rect", "linearGradient", "radialGradient", "stop"}
    assert files
    for file in files:
        drawing = svg.asset(f"{file.parent.name}/{file.stem}")
        tags = {element.tag for element in ElementTree.fromstring(f"<g>{drawing}</g>").iter()}
        assert tags <= drawn, file.name


@pytest.mark.parametrize("kind", COLOR_BLINDNESSES)
def test_the_four_colors_stay_apart_under_color_blindness(kind):
    fields = [simulate(face(f"1{suit}", 100), kind) for suit in COLOR_SUITS]
    assert all_differ([pixels(field)[10:60, 110:130] for field in fields], 500, by_level=25)


def test_simulate_confuses_red_with_green_and_leaves_gray_and_the_original_alone():
    swatch = pygame.Surface((2, 1))
    swatch.fill((200, 50, 50))
    swatch.set_at((1, 0), (128, 128, 128))
    seen = simulate(swatch, "deutan")
    assert abs(seen.get_at((0, 0)).r - seen.get_at((0, 0)).g) < 25
    assert seen.get_at((1, 0)) == (128, 128, 128, 255)
    assert swatch.get_at((0, 0)) == (200, 50, 50, 255)
