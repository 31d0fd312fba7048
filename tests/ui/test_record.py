"""Your record, the replay, past days and friends' replies, through real events."""

import re

import pygame
from msgspec.structs import replace

from game.play.modes.challenge import parse_link
from tools.driver import TODAY
from tools.scenarios import SCENARIOS
from tools.scenarios.solo import name_yourself

ODD_MOVE = 3


def test_any_round_of_a_past_match_opens_in_the_replay(launch):
    game = launch()
    SCENARIOS["rounds_of_a_match"](game)
    history = game.profile.history
    second_round = history.read(history.names[0]).round_file(1).record
    game = launch()
    for id in ("record", "match 0", "round 1"):
        game.click(id)
    game.press("end")
    assert game.title == "Replay - Crazy Eights"
    assert game.view.hands_shown == second_round.final_state().hands
    game.press("esc", "esc")
    assert "Mau-Mau to 3 wins Fox, Owl and 5 more" in game.text


def test_a_damaged_match_is_named_and_the_rest_still_show(launch, tmp_path):
    game = launch(game="classic", seed=5)
    game.finish_round()
    game = launch()
    (tmp_path / "data" / "history" / "00000009-abc.json").write_text("{")
    game.click("record")
    assert "This match can't be shown: it stops being JSON" in game.text
    assert "Classic Fox and Owl" in game.text


def test_the_review_and_its_chart_give_the_same_figures(launch):
    game = launch()
    SCENARIOS["review"](game)
    better, played = re.findall(r"(\d+)%\.", game.widget("verdict").name)
    assert f"Your chance of winning: {better}%" in game.text
    game.press("right")
    assert f"Your chance of winning: {played}%" in game.text


def test_a_replay_lays_every_hand_face_up_and_explains_an_odd_move(launch):
    game = launch(game="standard", level="easy", seed=ODD_MOVE)
    game.finish_round()
    game.press("r", "home")
    for _ in range(game.widget("scrubber").end):
        if "Easy chooses at random." in game.text:
            break
        game.press("right")
    assert "Fox spent a wild although another card fitted." in game.widget("verdict").name
    game.settle()
    shown = [
        {sprite.face.card for sprite in game.table.presenter.field.zones[seat]} for seat in (0, 1)
    ]
    assert shown == [*map(set, game.view.hands_shown)]


def test_a_reply_to_your_link_says_who_won_and_counts_once(launch):
    game = launch()
    name_yourself(game, "Zoë")
    game.paste("crazyeights://challenge?v=1&seed=12&penalty=50")
    game.press("enter")
    game.finish_round()
    game.press("s", "enter")
    mine = parse_link(pygame.scrap.get_text())
    assert mine.name == "Zoë"
    game = launch(opening=mine.link)
    assert ("This is your own link" in game.text, "Your penalty" in game.text) == (True, True)
    for _ in range(2):
        game.paste(replace(mine, name="<b>Sam</b> {x}", penalty=mine.penalty + 6, moves="").link)
    assert "You win this one!" in game.text
    assert ("Can you beat" in game.text, "1 won, 0 lost" in game.text) == (False, True)
    game.press("esc")
    game.click("record")
    game.choose("tab", "rivals")
    assert "<b>Sam</b> {x}: 1 won · 0 lost · 0 drawn" in game.text


def test_a_days_result_can_be_shared_later_with_its_date_and_streak(launch):
    game = launch()
    SCENARIOS["daily_share"](game)
    assert "Result card: Daily deal, January 19, 2027" in game.text
    assert "Streak: 3 days" in game.text
    game.press("enter")
    assert parse_link(pygame.scrap.get_text()).checked_round


def test_a_past_day_is_practice_and_play_again_keeps_to_it(launch):
    game = launch()
    game.click("daily")
    game.wait(0.5)
    game.click_at(game.widget("calendar").cells()[TODAY.replace(day=17)].center)
    game.click("start")
    assert "Practice: its day has passed" in game.text
    seed = game.view.seed
    game.finish_round()
    game.press("enter")
    assert (game.view.title, game.view.seed, game.view.day.day) == ("Daily deal", seed, 17)
    assert game.profile.statistics.value.daily == {}


def test_a_promotion_is_announced_and_the_menu_names_the_tier(launch):
    game = launch()
    SCENARIOS["promotion"](game)
    assert "Gold, with a rating of 13" in game.text
    game.press("enter", "esc")
    assert "Ranked · Gold" in game.text
