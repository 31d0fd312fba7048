"""A second tap never acts on a screen that the player hasn't had time to see."""

import pytest

from tools.scenarios.arcade import finish, run_at
from tools.scenarios.solo import start


def tap_for(game, seconds, each):
    for _ in range(round(seconds / each)):
        game.tap("enter")
        game.tick(round(60 * each))


def pass_and_play(launch):
    game = launch({"speed": "normal"})
    game.profile.settings = game.settings.with_seat(1, "person")
    start(game, "standard", 4, players=2, match="3_wins", first="you")
    return game


def assert_that_the_cover_is_shut(game):
    game.wait(3)
    assert (game.view.cover, game.hand) == ("hand", [])


def test_a_double_tap_at_the_results_shows_no_hand(launch):
    game = pass_and_play(launch)
    game.finish_round()
    game.wait(5)
    tap_for(game, 0.3, each=0.15)
    assert game.view.round_number == 1
    assert_that_the_cover_is_shut(game)


def test_a_double_tap_at_resume_shows_no_hand(launch):
    pass_and_play(launch).press("enter", "enter")
    game = launch({"speed": "normal"})
    game.wait(2)
    assert game.app.scene.focused.name.startswith("Resume")
    tap_for(game, 0.3, each=0.15)
    assert_that_the_cover_is_shut(game)


@pytest.mark.parametrize(("lives", "win"), [(3, True), (1, False)])
def test_drumming_on_enter_stops_at_what_must_be_read(launch, lives, win):
    game = launch()
    finish(game, run_at(1, 7, 5, lives=lives), win=win)
    scene, charms = game.app.scene, game.match.attempt.charms
    tap_for(game, 4, each=0.2)
    assert (game.app.scene, game.match.attempt.charms) == (scene, charms)
    shown = game.text
    game.wait(1)
    game.tap("enter")
    assert game.text != shown
