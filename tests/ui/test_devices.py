"""Controllers, input methods, the audio device, the screen saver and the calendar."""

from datetime import timedelta

import pygame

from game.ui.sound.player import SILENCE_SECONDS
from tools.driver import TODAY
from tools.scenarios.solo import ranked_table


def push(game, pad, share, axis=pygame.CONTROLLER_AXIS_LEFTX):
    game.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=int(32_767 * share))
    game.tick()


def test_unplugging_the_controller_pauses_a_ranked_match(launch):
    game = launch()
    ranked_table(game)
    game.pad("dpad_right")
    game.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    game.wait(120)
    assert (game.view.paused, game.match.over) == (True, False)
    assert "controller" in game.text


def test_a_resting_stick_does_nothing_and_leaves_the_other_pad_working(launch):
    game = launch()
    push(game, 0, 1)
    first = game.app.scene.focused.id
    for share in (0.39, 0.41, 0.4):
        push(game, 0, share)
        game.wait(0.7)
        assert game.app.scene.focused.id == first
    push(game, 1, -1)
    push(game, 1, 0)
    assert game.app.scene.focused.id != first


def test_a_controller_holds_off_the_screen_saver_until_the_player_is_away(launch):
    game = launch()
    pygame.display.set_allow_screensaver(True)
    game.pad("dpad_right")
    game.wait(60)
    assert not pygame.display.get_allow_screensaver()
    game.wait(70)
    assert pygame.display.get_allow_screensaver()


def test_a_minimized_game_is_silent(launch):
    game = launch({"speed": "normal"}, game="classic", seed=5)
    game.post(pygame.WINDOWMINIMIZED)
    game.tick()
    assert (game.app.sounds.volume, game.app.sounds.music_volume) == (0, 0)
    game.post(pygame.WINDOWRESTORED)
    game.tick()
    assert game.app.sounds.volume > 0


def test_the_audio_device_stays_open_while_the_window_has_the_focus(launch):
    game = launch({"music_volume": 0})
    game.app.sounds.load()
    game.app.sounds.play("press")
    game.wait(3 * SILENCE_SECONDS)
    assert pygame.mixer.get_init()
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(SILENCE_SECONDS + 1)
    assert not pygame.mixer.get_init()


def test_the_menu_follows_the_date(launch):
    game = launch()
    game.click("daily")
    game.press("enter")
    game.finish_round()
    game.press("esc")
    assert "1 day" in game.text
    game.app.context.today = lambda: TODAY + timedelta(2)
    game.wait(1)
    assert "1 day" not in game.text


def test_a_composition_shows_and_its_enter_is_its_own(launch):
    game = launch()
    game.click("you")
    dialog = game.app.scene
    game.settle()
    empty = pygame.image.tobytes(game.screen, "RGB")
    game.post(pygame.TEXTEDITING, text="nai", start=3, length=0)
    game.tick()
    assert pygame.image.tobytes(game.screen, "RGB") != empty
    game.wait(1)
    game.post_key("enter")
    game.type("奶")
    assert game.app.scene is dialog
    game.press("enter")
    assert game.settings.people[0].name == "奶"
