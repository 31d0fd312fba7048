"""Every screen, at small, usual and ultrawide sizes, with large text on and off."""

import re
from itertools import combinations, pairwise

import pygame
import pytest

from game import NAME
from game.art import INDEX_WIDTH
from game.art.places import PLACES
from game.play.table.host import Host
from game.text import use_language
from game.ui.drawing import lettering
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import Compositor
from game.ui.drawing.image_cache import ImageCache
from game.ui.scenes.arcade.table.controls import CardButton
from game.ui.scenes.table.center import card_rect
from game.ui.scenes.table.hand import HandCard
from game.ui.widgets import Button, TextField
from tools.pseudo_language import PSEUDO
from tools.scenarios import SCENARIOS
from tools.scenarios.solo import start

SIZES = [(960, 600), (1920, 1080), (3440, 1440)]


NEVER_TRANSLATED = {*NAME.split(), "Enter", "Esc", "Shift", "Ctrl", "PgUp", "PgDn", "Bksp"}
TYPED_IN_SCENARIOS = """Nguyễn the long-named Everything Wilhelmina Mountjoy Grandma Zoë Sam Kit Max
Alexandra Sundays At the cabin Quick one Cruel abc nonsense
crazyeights challenge name seed penalty moves"""


def plain_words(text):
    return set(re.findall("[A-Za-z]{2,}", re.sub(r"\S+://\S+", "", text)))


def luminance(color):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in pygame.Color(color).normalized[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(a, b):
    darker, lighter = sorted((luminance(a), luminance(b)))
    return (lighter + 0.05) / (darker + 0.05)


def color_so_far(canvas, pixel):
    """The color that the frame's layers up to now give `pixel`."""
    x, y = pixel
    probe = Compositor((1, 1), canvas.compositor.background.subsurface(pixel, (1, 1)))
    for layer in canvas.compositor.layers:
        place = pygame.Rect(layer.place)
        if place.clip(layer.clip or place).collidepoint(pixel):
            probe.layers.append(layer._replace(place=tuple(place.move(-x, -y)), clip=None))
    probe.paint()
    return probe.frame.get_at((0, 0))


def written(game, monkeypatch):
    """Each line of text in the next frame: its words, box, size and contrast with what it is on."""
    lines, write = [], Canvas.text

    def text(canvas, text, at, size=18, face="medium", color=None, anchor="midleft", *rest, **more):
        x, y = canvas.to_pixels(at)
        x += {"midleft": 3, "midright": -3}.get(anchor, 0)
        behind = color_so_far(canvas, (max(0, min(x, canvas.size[0] - 1)), y))
        box = write(canvas, text, at, size, face, color, anchor, *rest, **more)
        if text:
            ink = box.inflate(-2, -0.42 * box.height).clip(clipped_to(canvas))
            lines.append((text, ink, size, contrast(color or canvas.theme.text, behind)))
        return box

    def never_cut(text, *room):
        assert text in [w.value for w in game.app.scene.widgets if isinstance(w, TextField)]
        return "…"

    def clipped_to(canvas):
        if canvas._clip is None:
            return canvas.bounds.inflate(9999, 9999)
        clip = pygame.Rect(canvas._clip)
        return pygame.FRect(
            canvas.to_units(clip.topleft), (clip.w / canvas.scale, clip.h / canvas.scale)
        )

    game.dismiss_awards()
    game.start_painting()
    game.settle()
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "text", text)
        patch.setattr(Canvas, "darken", lambda canvas: lines.clear())  # what lies under an overlay
        patch.setattr(lettering, "shortened", never_cut)
        game.app.canvas._images = ImageCache(10**8)
        game.app.refresh()
        game.tick()
    return lines


def check_controls(game):
    bounds = game.app.canvas.bounds.inflate(1, 1)
    widgets = game.app.scene.widgets
    assert len({widget.id for widget in widgets}) == len(widgets)
    controls = [widget for widget in widgets if widget.interactive]
    for control in controls:
        assert control.name, control.id
        assert bounds.contains(control.rect), control.id
    for a, b in combinations(controls, 2):
        assert not a.rect.inflate(-1, -1).colliderect(b.rect), (a.id, b.id)


def check_text(game, lines):
    bounds = game.app.canvas.bounds
    for text, box, size, _ in lines:
        assert bounds.contains(box), text
        assert size * 720 / 800 >= 14, text
    for (a, a_box, *_), (b, b_box, *_) in combinations(lines, 2):
        assert not a_box.colliderect(b_box), (a, b)


def check_that_buttons_are_named(game, lines):
    for button in game.app.scene.widgets:
        if type(button) is Button and not button.icon:
            assert any(text in button.name for text, *_ in lines), button.id


def check_tab_reaches_every_control(game):
    scene = game.app.scene
    visited = set()
    while True:  # once round, which at the stall brings further controls on the way
        game.post_key("tab")
        game.tick(0)
        if scene.focused.id in visited:
            break
        visited.add(scene.focused.id)
    for control in scene.widgets:
        unplayable = isinstance(control, HandCard) and not control.playable
        unplayable |= isinstance(control, CardButton) and not control.lit
        # Arrows visit unplayable cards, and the Draw button stands for the stock.
        if control.interactive and control.enabled and not unplayable and control.id != "stock":
            assert control.id in visited


def without_art(monkeypatch):
    """Pictures are slow to paint, and no box or word depends on one."""
    blank = pygame.Surface((8, 8), pygame.SRCALPHA)

    def no_backdrop(canvas, backdrop):
        canvas.compositor.set_background(pygame.Surface(canvas.size))

    monkeypatch.setattr(Canvas, "art", lambda canvas, make, *arguments: blank)
    monkeypatch.setattr(Canvas, "set_backdrop", no_backdrop)


@pytest.mark.parametrize("name", SCENARIOS)
@pytest.mark.slow
def test_in_a_longer_language_everything_fits_and_comes_from_the_catalog(launch, monkeypatch, name):
    use_language(PSEUDO)
    without_art(monkeypatch)
    game = launch()
    SCENARIOS[name](game)
    monkeypatch.setattr(Host, "tick", lambda host, seconds: None)
    for large in (False, True):
        game.change_settings(large_text=large)
        lines = written(game, monkeypatch)
        check_controls(game)
        check_text(game, lines)
        check_that_buttons_are_named(game, lines)
        shown = " ".join([game.title, game.text, *(text for text, *_ in lines)])
        assert plain_words(shown) - plain_words(TYPED_IN_SCENARIOS) - NEVER_TRANSLATED == set()


def test_a_word_that_bypasses_the_catalog_is_noticed():
    assert plain_words("Þĺáý Again http://a.example/t/x 10 ×2") == {"Again"}


@pytest.mark.parametrize("name", SCENARIOS)
def test_nothing_is_clipped_overlapped_nameless_or_out_of_reach(launch, monkeypatch, name):
    game = launch()
    SCENARIOS[name](game)
    monkeypatch.setattr(Host, "tick", lambda host, seconds: None)  # stops any turn timer
    check_tab_reaches_every_control(game)
    for size in SIZES:
        game.resize(size)
        for large in (False, True):
            game.change_settings(large_text=large)
            check_controls(game)
            check_text(game, written(game, monkeypatch))
            without_art(monkeypatch)  # now that it has been painted once


@pytest.mark.parametrize(
    "name",
    [
        "menu",
        "colors_debt",
        "hint",
        "standings",
        "settings",
        "daily",
        "review",
        "games",
        "glance",
        "house_rules_for_one_card",
        "eight_seats",
        "seats",
        *("arcade_with_a_run_and_high_scores", "arrival", "arcade_table", "life_lost"),
        *("stall_with_a_charm_picked", "naming_after_a_chain"),
        *("run_cleared", "more", "achievements", "rounds_of_a_match", "reply", "promotion"),
    ],
)
def test_all_text_has_contrast_enough_in_each_theme(launch, monkeypatch, name):
    game = launch()
    SCENARIOS[name](game)
    looks = [{"place": None, "theme": theme} for theme in ("teal", "navy", "wine")]
    for look in ({"place": "pier"}, *looks, {"high_contrast": True}, {"place": "fairground"}):
        game.change_settings(**{"high_contrast": False} | look)
        for text, _, _, ratio in written(game, monkeypatch):
            assert ratio >= 4.5, (look, text)


@pytest.mark.parametrize("place", PLACES)
def test_pages_and_the_table_can_be_read_in_every_place(launch, monkeypatch, place):
    game = launch({"place": place}, game="classic", seed=5)
    lines = written(game, monkeypatch)
    game.finish_round()
    for text, _, _, ratio in lines + written(game, monkeypatch):
        assert ratio >= 4.5, text


@pytest.mark.parametrize("name", ["hand_of_20", "hand_of_50", "hand_of_100"])
def test_each_card_of_a_big_hand_can_be_picked(launch, monkeypatch, name):
    game = launch()
    SCENARIOS[name](game)
    picked = []
    monkeypatch.setattr(
        game.table.input.hand, "_on_choose", lambda sprite: picked.append(f"card {sprite.serial}")
    )
    game.app.refresh()
    ids = [card.id for card in game.hand]
    for id in ids:
        game.wait(0.45)
        game.click_at(game.spot(id))
    assert picked == ids
    assert len(ids) == int(name.removeprefix("hand_of_"))
    sprites = game.table.presenter.field.zones[0]
    steps = [(b.place.pose.x - a.place.pose.x) / a.place.pose.width for a, b in pairwise(sprites)]
    assert min(step for step in steps if step > 0) >= INDEX_WIDTH


@pytest.mark.parametrize(
    ("name", "others"),
    [("colors", "person"), ("colors", "normal"), ("switch", "normal"), ("pesten", "normal")],
)
def test_no_line_is_cut_or_overlapped_through_a_whole_round(launch, monkeypatch, name, others):
    game = launch({"large_text": True, "game": name})
    game.profile.settings = game.settings.with_seat(1, others)
    start(game, name, 29, match="500_points")

    def check():
        if game.app.scene.find("suit R") is game.app.scene.find("suit C"):  # no picker is open
            game.press("h")
        check_text(game, written(game, monkeypatch))

    game.play_until(check)
    assert game.at_results


@pytest.mark.parametrize("players", range(2, 9))
def test_a_notice_hides_nothing_that_play_needs(launch, players):
    game = launch({"large_text": True}, game="standard", players=players, seed=0)
    game.app.notices.show("A notice that goes on, and on. " * 20)
    game.settle()
    notice = game.app.notices.label(game.app.canvas, game.table.notice_area).rect
    poses = [sprite.place.pose for sprite in game.table.presenter.field]
    needed = [widget.rect for widget in game.table.widgets if widget.name]
    assert notice.collidelist([*needed, *map(card_rect, poses)]) == -1


@pytest.mark.parametrize("size", [(960, 600), (1000, 900), (2000, 700)])
@pytest.mark.parametrize("players", range(2, 9))
def test_no_seat_covers_anything_at_any_table(launch, players, size):
    game = launch({"window_size": size, "large_text": True})
    start(game, "countdown", 0, players=players)
    game.press("h")
    others = [widget for widget in game.table.widgets if widget.name]
    for seat in (game.widget(f"seat {seat}") for seat in range(players)):
        assert game.app.canvas.bounds.contains(seat.rect)
        assert [w.id for w in others if w.rect.colliderect(seat.rect)] == [seat.id]
