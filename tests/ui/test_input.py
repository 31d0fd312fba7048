"""Keys, chords and held keys, as real events through the real loop."""

import re

import pygame
import pytest

from game.ui.input.commands import Command
from tests.ui.test_table import ANIMATED, actions, all_settled, card
from tools.scenarios import SCENARIOS

DOWN, UP = (pygame.KEYDOWN,), (pygame.KEYUP,)


def press_raw(game, key, scancode, mod=0):
    for kind in (*DOWN, *UP):
        game.post(kind, key=key, scancode=scancode, mod=mod)
    game.tick()


@pytest.mark.parametrize("letter", ["\u0432", "\u03b4", "\u05d2", "\0"])
def test_a_letter_of_another_alphabet_goes_by_its_place(launch, letter):
    game = launch(game="race", players=2, seed=1)
    game.wait_for_turn()
    press_raw(game, ord(letter), pygame.KSCAN_D)
    assert actions(game).endswith("draw")


def test_a_latin_letter_is_what_the_layout_says(launch):
    game = launch(game="standard", seed=0)
    game.press("enter")
    press_raw(game, pygame.K_z, pygame.KSCAN_W, pygame.KMOD_LCTRL)
    assert actions(game) == ""


@pytest.mark.parametrize("mod", [pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_MODE])
def test_either_alt_with_enter_is_full_screen(launch, mod):
    game = launch(game="standard", seed=0)
    press_raw(game, pygame.K_RETURN, pygame.KSCAN_RETURN, mod)
    assert (game.settings.fullscreen, actions(game)) == (True, "")


@pytest.mark.parametrize("mod", ["LALT", "RALT", "MODE", "LCTRL", "RCTRL", "LGUI"])
def test_no_chord_acts_as_its_bare_key(launch, mod):
    game = launch(game="race", players=2, seed=1)
    game.wait_for_turn()
    before = game.view, game.settings
    for key in {
        key for command in Command for key in command.keys if not re.match(r".*\+|pad ", key)
    }:
        if key not in ("enter", "y"):  # Alt+Enter and Ctrl+Y are commands of their own
            code = pygame.key.key_code({"esc": "escape"}.get(key, key))
            press_raw(game, code, 0, getattr(pygame, f"KMOD_{mod}"))
    assert (game.view, game.settings, game.table.focus_id) == (*before, None)


def test_the_keypad_moves_the_focus_without_num_lock(launch, monkeypatch):
    monkeypatch.setattr("game.ui.input.keyboard.sys.platform", "linux")
    game = launch(game="classic", seed=5)
    game.click(card(game, "8H"))
    game.press("[6]", "[6]", "[4]")
    assert (actions(game), game.app.scene.focused.id) == ("", "suit D")


def test_a_held_key_never_carries_into_another_scene(launch):
    game = launch(seed=0)
    game.press("g")
    game.click("seed")
    assert pygame.key.get_repeat() == (0, 0)
    game.post_key("enter", DOWN)
    game.wait(3)
    assert (game.title, actions(game)) == ("Standard, seed 0 - Crazy Eights", "")


def test_held_undo_and_backspace_repeat_until_let_go(launch):
    game = launch(game="standard", seed=4)
    game.play_until(lambda: len(game.view.round.log) > 12)
    game.post_key("ctrl+z", DOWN)
    game.wait(2)
    game.post_key("ctrl+z", UP)
    assert actions(game) == ""
    game.press("enter")
    game.wait(2)
    assert actions(game)
    game.press("esc")
    game.press("g")
    game.click("seed")
    game.type("123456")
    game.post_key("backspace", DOWN)
    game.wait(1)
    assert game.widget("seed").text == ""


def test_a_dragged_card_drops_back_when_the_focus_is_lost(launch):
    game = launch(ANIMATED, game="standard", seed=0)
    game.settle()
    game.drag(game.spot(card(game, "JS")), (700, 330), release=False)
    game.post(pygame.WINDOWFOCUSLOST)
    game.post(pygame.WINDOWFOCUSGAINED)
    game.mouse(pygame.MOUSEMOTION, (600, 300))
    assert (all_settled(game), actions(game)) == (True, "")


def test_a_slider_is_let_go_when_the_focus_is_lost(launch):
    game = launch()
    SCENARIOS["settings"](game)
    game.wait(1)
    game.mouse(pygame.MOUSEBUTTONDOWN, game.spot("volume"))
    game.post(pygame.WINDOWFOCUSLOST)
    game.mouse(pygame.MOUSEMOTION, game.widget("volume").rect.midleft)
    assert game.settings.volume == 50


def test_ctrl_q_quits(launch):
    game = launch(game="standard", seed=0)
    game.press("ctrl+q")
    assert not game.app.navigator.running
