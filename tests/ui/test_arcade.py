"""The arcade, and what came with it, through real events."""

from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.play.profile.achievements import ACHIEVEMENTS, earned
from game.play.profile.statistics import Statistics
from game.ui.app.app import AWAY_AFTER
from game.ui.drawing.shouts import Shout
from game.ui.scenes.arcade.summary import SummaryScene
from tools.scenarios import SCENARIOS
from tools.scenarios.arcade import arrive
from tools.scenarios.solo import start

from .test_table import ANIMATED, actions, card
from .virtual_pad import VirtualPad

CLEARED_BY_ENTER, STUCK_IN_A_RACE = 16, 363


def by_enter(game):
    game.press("enter")


def by_controller(game):
    game.pad("a")


def by_mouse(game):
    focused = game.app.scene.focused
    game.click(focused.id if focused.interactive else "stock")


@pytest.mark.parametrize("step", [by_enter, by_mouse, by_controller])
def test_one_device_alone_gets_through_a_run(launch, monkeypatch, step):
    monkeypatch.setattr("game.ui.app.session.random_seed", lambda: CLEARED_BY_ENTER)
    game = launch()
    if step is by_mouse:
        game.click("arcade")
    else:
        game.press("left", "enter") if step is by_enter else game.pad("dpad_left", "a")
    titles = []
    for _ in range(1500):
        if isinstance(game.app.scene, SummaryScene):
            break
        step(game)
        game.tick(2)
        titles.append(game.title)
    assert "You top the bill!" in game.text
    assert [*dict.fromkeys(titles)] == [
        *(f"Arcade, table {number} - Crazy Eights" for number in range(1, 9)),
        "Results - Crazy Eights",
    ]
    statistics = game.profile.statistics.value
    assert f"1, {statistics.high_scores[0].score:,}, Cleared" in game.text
    assert ("champion" in earned(statistics), game.games.saved("arcade")) == (True, None)
    game.press("esc")
    game.click("arcade")
    game.choose("tier", 3)
    game.click("start")
    assert game.view.attempt.tier == 3


def test_the_command_line_starts_a_practice_run_and_later_goes_back_to_it(launch):
    game = launch(arcade=True, seed=7)
    assert (game.title, "Match the suit or the rank" in game.text) == (
        "Arcade, table 1 - Crazy Eights",
        True,
    )
    game.play_until(lambda: len(game.view.round.pile) > 3)
    game.press("u", "h", "n")
    assert "Practice: the seed was chosen" in game.text
    before = actions(game), game.widget("score").name
    game = launch(arcade=True)
    assert (actions(game), game.widget("score").name) == before


def test_a_click_picks_a_charm_out_and_a_second_takes_it(launch):
    game = launch()
    SCENARIOS["charms"](game)
    offer = game.view.result.attempt.offer
    game.click(offer[0])
    assert (game.widget(offer[0]).selected, "Choose a charm" in game.text) == (True, True)
    game.click(offer[0])
    assert game.view.attempt.charms[-1] == offer[0]


def test_the_prize_for_reaching_the_target_is_three_other_charms(launch):
    game = launch()
    SCENARIOS["charms"](game)
    others = game.view.result.attempt.second_offer
    game.click("others")
    game.press("enter")
    assert game.view.attempt.charms[-1] == others[1]


def test_a_chosen_seed_offers_the_same_charms_whatever_has_been_opened(launch):
    def offers(game):
        game.app.session.start_attempt(3)
        attempt = game.match.attempt
        return [
            replace(attempt, points=(0,) * won, may_choose=True).view.offer for won in range(1, 8)
        ]

    newcomer, veteran = offers(launch()), launch(folder="veteran")
    everything = {name: one.goal for name, one in ACHIEVEMENTS.items()}
    veteran.profile.statistics.replace(Statistics(progress=everything))
    assert offers(veteran) == newcomer


def test_a_saved_run_waits_behind_the_arcades_door(launch):
    game = launch(arcade=True, seed=7)
    game.press("enter", "enter", "esc")
    assert (game.app.scene.focused.id, game.app.scene.find("resume")) == ("arcade", None)
    game.press("r")
    assert game.title == "Arcade, table 1 - Crazy Eights"


def test_pointing_at_the_scoreboard_or_a_charm_explains_it(launch):
    game = launch()
    arrive(game, 2, table=5, charms=2)
    game.press("enter")
    for id, told in (("lucky_seven", "sevens are wild"), ("target", "with 8,000 points")):
        game.mouse(pygame.MOUSEMOTION, game.spot(id))
        game.tick()
        assert told in game.widget("explanation").name


@pytest.mark.pixels
def test_no_two_words_are_ever_shouted_over_each_other(launch, monkeypatch):
    game, boxes, shouted = launch(ANIMATED), [], set()

    def draw(shout, canvas, at, zoom=1, alpha=1):
        if zoom == 1:  # not on its way in or out
            width = canvas.measure(shout.text, shout.size, "black")
            boxes.append(pygame.FRect(0, 0, width, shout.size * 0.8).move_to(center=at))
            shouted.add(shout.text)

    monkeypatch.setattr(Shout, "draw", draw)
    arrive(game, 7, table=2, charms=5)
    for frame in range(1200):
        boxes.clear()
        game.press("enter") if frame % 40 == 0 and not game.view.result else game.tick()
        assert not any(a.colliderect(b) for a, b in combinations(boxes, 2))
    assert {"Double!", "Last card!"} <= shouted


def test_a_wild_dropped_on_the_pile_waits_there_for_its_suit(launch):
    game = launch(game="classic", seed=5)
    game.play_until(lambda: any(held.wild and held.playable for held in game.hand))
    wild, pile = next(held for held in game.hand if held.wild), game.table.presenter.stage.pile
    sprite = next(one for one in game.table.presenter.field.zones[0] if one.place.card is wild.card)
    game.drag(game.spot(wild.id), (pile.x, pile.y))
    game.wait(0.5)
    assert (sprite.pose, "Name a suit" in game.text) == (pile, True)
    game.press("esc")
    game.wait(0.5)
    assert sprite.pose.y > pile.y + 200


def test_with_five_charms_a_swap_can_be_thought_better_of_and_skipped(launch):
    game = launch()
    SCENARIOS["charm_to_give_up"](game)
    held = game.view.attempt.charms
    game.press("esc")
    game.click("skip")
    assert (game.view.attempt.charms, game.view.attempt.number) == (held, 8)


def test_a_round_of_a_run_replays_where_it_was_played(launch):
    game = launch()
    SCENARIOS["life_lost"](game)
    place = game.view.attempt.place
    game.press("r")
    assert (game.title, game.app.scene.backdrop.place) == ("Replay - Crazy Eights", place)


def test_the_end_of_a_run_saves_a_picture(launch, tmp_path):
    game = launch()
    SCENARIOS["run_ended"](game)
    game.press("s")
    (picture,) = tmp_path.glob("home/*/arcade-*.png")
    assert pygame.image.load(picture).size == (1280, 800)


def test_charms_show_what_they_declare_and_no_more(launch):
    game = launch()
    arrive(game, 2, table=5, charms=4)
    game.play_until(lambda: game.view.round.counts[1] <= 2)
    state = game.match.state
    known = {*state.pile, *state.hand(0), *state.hand(1)}
    assert ("Next is the" in game.text, "holding the" in game.text) == (True, True)
    assert {sprite.face.card for sprite in game.table.presenter.field if sprite.face} == known


def test_a_round_ends_at_the_table_and_a_key_only_skips_that(launch):
    game = launch(ANIMATED, game="classic", seed=5)
    game.play_until(lambda: len(game.hand) == 1 and game.hand[0].playable)
    game.press("enter")
    game.wait(1.5)
    shown = [
        [sprite.face.card for sprite in game.table.presenter.field.zones[seat]] for seat in (1, 2)
    ]
    assert [*map(set, shown)] == [*map(set, game.match.state.hands[1:])]
    game.press("n")
    assert "1st: You" in game.text


def test_an_achievement_is_announced_after_the_round_and_its_prize_can_be_chosen(launch):
    game = launch(game="classic", seed=5)
    game.play_until(lambda: False)
    game.tick()
    assert game.app.awards.showing == "first_win"
    game.press("esc")
    game.click("settings")
    assert "meadow" in game.widget("card_back").labels
    assert {"aurora", "big_top"}.isdisjoint(
        {*game.widget("card_back").labels, *game.widget("theme").labels}
    )


def test_opponents_take_turns_unless_one_is_chosen(launch):
    game, met = launch(), []
    for _ in range(3):
        game.press("enter")
        met.append(game.view.players[1].name)
        game.press("esc")
        game.app.scene.focus_id = "play"
    assert met == ["Fox", "Owl", "Bear"]
    game.press("g")
    game.click("seats")
    game.click("opponent 1")
    for _ in range(2):
        assert launch(game="standard").view.players[1].name == "Fox"


def test_characters_speak_until_they_are_hushed(launch):
    game = launch(ANIMATED, game="standard", seed=0)
    game.wait(1.6)
    assert "Fox says:" in game.text
    game.press("o")
    game.click("chatter")
    game.wait(3)
    game.play_until(lambda: "says:" in game.text)
    assert game.at_results


def test_only_what_can_be_used_shows_but_every_key_works(launch):
    game = launch(game="standard", seed=0)

    def showing():
        return {"draw", "pass", "call", "step", "redo", "new"} & {
            w.id for w in game.app.scene.widgets
        }

    assert showing() == set()
    game.press("d")
    assert "You can't draw while you hold a card that fits." in game.text
    game.press("enter")
    assert showing() == {"draw"}
    game.press("u", "shift+u", "k")
    assert (actions(game), showing()) == ("JS 10S", {"draw", "step"})
    game.press("o")
    assert "Seed 0" in game.text


def test_dragging_a_card_sideways_arranges_the_hand(launch):
    game = launch(game="standard", seed=0)
    *others, last = (str(held.card) for held in game.hand)
    game.drag(game.spot(card(game, last)), (330, 700))
    assert ([str(held.card) for held in game.hand], actions(game)) == (
        [last, *others],
        "",
    )
    game.wait(0.5)
    game.click(card(game, "JS"))
    game.press("d")
    assert [str(held.card) for held in game.hand] == [last, *(c for c in others if c != "JS"), "3S"]


@pytest.mark.parametrize("held", ["key", "stock", "button"])
def test_holding_draws_until_a_card_fits(launch, held):
    game = launch()
    start(game, "race", STUCK_IN_A_RACE, players=2, first="you")
    game.wait(0.5)
    if held == "stock":
        game.mouse(pygame.MOUSEBUTTONDOWN, game.spot("stock"))
    elif held == "key":
        game.post_key("d", (pygame.KEYDOWN,))
    else:
        game.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_X)
    game.wait(5)
    game.mouse(pygame.MOUSEBUTTONUP, game.spot("stock"))
    assert (actions(game), len(game.view.round.playable)) == ("draw draw draw", 1)


@pytest.mark.pixels
def test_a_controller_has_its_own_buttons_and_buttons_show_them(launch):
    game = launch(game="standard", seed=0)
    game.pad("a", "x")
    assert (actions(game), game.app.canvas.pad_in_use) == ("JS 10S draw", True)
    game.pad("x")
    assert actions(game).startswith("JS 10S draw pass")
    game.pad("start")
    assert "Main menu" in game.text
    game.pad("b", "b")
    assert game.title == "Crazy Eights"
    game.press("tab")
    assert not game.app.canvas.pad_in_use


def test_a_stick_moves_the_focus_once_for_each_push_and_drift_costs_no_frame(launch):
    game = launch()
    game.settle()
    frames = game.frames
    for value in (3_000, -4_000, 25_000, 19_000, 30_000, 500):
        game.post(
            pygame.CONTROLLERAXISMOTION,
            instance_id=0,
            axis=pygame.CONTROLLER_AXIS_LEFTY,
            value=value,
        )
        game.tick()
        assert (game.frames == frames) == (abs(value) in (3_000, 4_000))
    assert game.app.scene.focused.id == "games"


def test_a_controller_can_be_plugged_in_and_pulled_out_at_any_time(launch):
    game = launch(game="standard", seed=0)
    game.app.gamepads.start()
    with VirtualPad() as pad:
        game.tick(2)
        pad.press(game, pygame.CONTROLLER_BUTTON_A)
    game.tick(2)
    assert actions(game) == "JS 10S"


def test_the_music_follows_the_place_tightens_and_fades(launch, monkeypatch):
    game, asked = launch(), []
    monkeypatch.setattr(game.app.sounds, "set_music", lambda *wish: asked.append(wish))
    game.tick()
    arrive(game, 2, table=5)
    game.play_until(lambda: 1 in game.view.round.counts)
    game.tick()
    game.post(pygame.WINDOWFOCUSLOST)
    game.tick(2)
    assert [*dict.fromkeys(asked)] == [
        ("menu", False),
        ("rooftops", False),
        ("rooftops", True),
        (None, True),
    ]
    game.post(pygame.WINDOWFOCUSGAINED)
    game.wait(AWAY_AFTER - 2)
    assert asked[-1][0] == "rooftops"
    game.wait(3)
    assert asked[-1][0] is None
