"""The player is warned before anything is spent, and no page promises what it can't give."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from game.coach import daily_seed
from game.play.modes.challenge import Challenge, challenge_from
from tools.driver import TODAY
from tools.scenarios.arcade import finish, run_at
from tools.scenarios.solo import name_yourself, open_house_rules, start


def test_a_pause_does_not_stop_the_rounds_clock(launch):
    game = launch(game="classic", seed=5)
    game.press("k")
    game.wait(120)
    while not game.match.round_over:
        game.press("enter" if game.view.viewer_decides else "s")
    assert game.profile.statistics.value.tally("classic", 3).best_time >= 120


@pytest.mark.parametrize("key", ["h", "u"])
@pytest.mark.parametrize("stake", ["daily", "streak"])
def test_help_asks_first_when_something_is_at_stake(launch, key, stake):
    game = launch()
    if stake == "daily":
        game.click("daily")
        game.press("enter")
    else:
        for seed in (32, 33, 34):
            start(game, "standard", seed)
            game.finish_round()
            game.press("esc")
        assert game.profile.statistics.value.tally("standard", 2).streak == 3
        start(game, "standard", 4)
    game.play_until(lambda: "undo" in game.view.allowed)
    game.press(key)
    assert "With a hint or an undo" in game.text
    game.press("enter")
    assert game.view.practice is None
    game.press(key, "y")
    assert game.view.practice == {"h": "hint", "u": "undo"}[key]
    assert ("Hint: " in game.text) == (key == "h")


@pytest.mark.parametrize("days_ahead", [0, 1])
def test_a_friends_link_to_the_days_deal_is_the_days_try(launch, days_ahead):
    day = TODAY + timedelta(days_ahead)
    game = launch(opening=Challenge(daily_seed(day), 9).link)
    assert "also the daily deal" in game.text
    game.press("enter")
    game.finish_round()
    score = game.match.state.outcome.penalties[0]
    game.app.context.today = lambda: day
    game.press("esc")
    game.click("daily")
    assert f"first try scored a penalty of {score}" in game.text
    assert "Streak: 1 day" in game.text


def test_a_deal_seen_some_other_way_is_not_promised_as_scored_and_ends_no_streak(launch):
    game = launch(game="standard", level="easy", seed=daily_seed(TODAY))
    game.press("esc")
    game.click("daily")
    assert game.widget("start").name == "Practice today's deal"
    game.press("enter")
    assert (game.view.practice, game.profile.statistics.value.daily) == ("repeat", {})


def test_the_daily_page_follows_the_date(launch):
    game = launch()
    game.click("daily")
    game.press("enter")
    game.finish_round()
    game.press("esc")
    game.click("daily")
    assert game.widget("start").name == "Practice today's deal"
    game.app.context.today = lambda: TODAY + timedelta(1)
    game.tick()
    assert (game.widget("start").name, "January 21" in game.text) == ("Play today's deal", True)


def test_the_players_and_the_level_stay_when_the_game_changes(launch):
    game = launch()
    game.press("g")
    game.choose("players", 4)
    game.choose("level", "hard")
    game.click("classic")
    assert (game.widget("players").value, game.widget("level").value) == ("4", "Hard")


def test_your_own_link_is_known_after_you_rename_yourself(launch):
    game = launch()
    name_yourself(game, "Ann")
    game.paste(Challenge(12, 40).link)
    game.press("enter")
    game.finish_round()
    own = challenge_from(game.match.timeline.record)
    game.press("esc")
    name_yourself(game, "ie")
    game.paste(replace(own, name="Ann").link)
    assert "your own link" in game.text
    assert "Ann" not in [friend.name for friend in game.profile.statistics.value.friends]


def test_the_summary_of_a_run_names_whoever_ended_it(launch):
    game = launch()
    finish(game, run_at(1, 4, lives=1), win=False)
    assert game.view.players[1].name in game.widget("reason").name


def test_the_editor_says_what_making_a_card_wild_changes(launch):
    game = launch({"game": "switch"})
    open_house_rules(game)
    for id in ("rank K", "card KS"):
        game.click(id)
    assert "Wild is for all four kings, in place of aces." in game.text
    game.click("wild")
    assert "Kings are wild now, and aces no longer are." in game.text
