"""The table, played by real key and mouse events through the real loop."""

import pygame
import pytest

from game.engine import GAMES
from game.text.cards import card_name
from game.text.results import game_name
from game.ui.cards.field import PILE
from game.ui.scenes.table import TableScene
from tools.scenarios import SCENARIOS
from tools.scenarios.solo import hold, start

ANIMATED = {"speed": "normal"}


def actions(game):
    return " ".join(map(str, game.match.timeline.record.actions))


def card(game, name):
    return next(widget.id for widget in game.hand if str(widget.card) == name)


def all_settled(game):
    game.settle()
    return all(
        sprite.pose == sprite.place.pose and sprite.face == sprite.place.face
        for sprite in game.table.presenter.field
    )


@pytest.mark.parametrize("name", GAMES)
def test_a_round_by_keyboard_alone(launch, name):
    game = launch({"speed": "fast"})
    down, right = divmod(list(GAMES).index(name), 5)
    game.press("g", "tab", *["right"] * right, *["down"] * down)
    game.press(*["enter"] * (1 if name == "standard" else 2))
    assert game.title.startswith(f"{game_name(name)}, seed ")
    game = launch({"speed": "fast"}, "seeded", game=name, seed=29)
    game.finish_round()
    assert game.title == "Results - Crazy Eights"
    own = game.view.round.own_rules
    if game.view.match_over:
        game.choose("shown", False)
    for hand in game.match.state.hands:
        assert f"Penalty {own.hand_penalty(hand)}." in game.text
        assert all(f"{card_name(held)} {own.penalty(held)}" in game.text for held in hand)


@pytest.mark.parametrize("name", ["standard", "classic", "race", "colors", "switch", "pesten"])
def test_a_round_by_mouse_alone(launch, name):
    game = launch(seed=29)
    game.click("games")
    game.click(name)
    game.click("play")
    game.wait_for_turn()
    while not game.at_results:
        ids = [
            w.id for w in game.app.scene.widgets if w.enabled and w.id.startswith(("suit ", "call"))
        ]
        ids += [held.id for held in game.hand if held.playable]
        game.click([*ids, "stock" if game.app.scene.find("draw") else "pass"][0])
        game.wait_for_turn()
    game.click("menu")
    assert game.title == "Crazy Eights"
    assert game.profile.statistics.value.tally(name, GAMES[name].players).played == 1


def test_nothing_is_drawn_at_rest(launch):
    for choices in ({}, {"game": "standard", "seed": 0}):
        game = launch(ANIMATED, **choices)
        game.wait(5)
        frames = game.frames
        game.wait(30)
        assert game.frames == frames


def test_a_key_is_answered_in_the_next_frame(launch):
    game = launch(ANIMATED, game="standard", seed=0)
    game.settle()
    before = game.screen.copy()
    game.post_key("enter")
    game.tick(0)
    assert (
        pygame.transform.threshold(
            None, game.screen, None, set_color=None, set_behavior=0, search_surf=before
        )
        < 960 * 600 - 1000
    )


def test_the_deal_takes_under_a_second_and_a_half(launch):
    game = launch(ANIMATED, game="colors", seed=29)
    assert game.table.presenter.field.dealing
    assert not any(sprite.place.dim for sprite in game.table.presenter.field)
    game.wait(1.45)
    assert not any(sprite.flying for sprite in game.table.presenter.field)


def test_a_card_that_does_not_fit_says_why(launch):
    game = launch(game="standard", seed=0)
    game.click(card(game, "7C"))
    assert "The seven of clubs doesn't match the ace of spades." in game.text
    assert actions(game) == ""


def test_a_card_can_be_dragged_to_the_pile_or_put_back(launch):
    game = launch(ANIMATED, game="standard", seed=0)
    game.settle()
    game.drag(game.spot(card(game, "JS")), (1100, 700))
    assert all_settled(game)
    assert actions(game) == ""
    game.wait(0.5)
    game.drag(game.spot(card(game, "JS")), (500, 420))
    assert actions(game) == "JS"


@pytest.mark.parametrize("cancel", ["esc", "click"])
def test_the_picker_counts_suits_and_cancels_at_no_cost(launch, cancel):
    game = launch(game="classic", seed=5)
    game.click(card(game, "8H"))
    assert "Clubs, you hold 2" in game.text
    assert "Hearts, you hold 1" in game.text
    game.press("esc") if cancel == "esc" else game.click(card(game, "8H"))
    assert ("you hold" in game.text, actions(game), game.title) == (
        False,
        "",
        "Classic, seed 5 - Crazy Eights",
    )


@pytest.mark.parametrize(
    ("key", "named"), [("d", "D"), ("h", "H"), ("s", "S"), ("c", "C"), ("4", "S"), ("num+[2]", "D")]
)
def test_the_open_picker_takes_its_keys_first(launch, key, named):
    game = launch(game="classic", seed=5)
    game.click(card(game, "8H"))
    game.press(key)
    assert actions(game).startswith(f"8H:{named}")
    assert game.match.marks.practice is None


def test_a_wild_as_the_last_card_wins_with_no_picker(launch):
    game = launch(game="standard", seed=15)
    game.play_until(lambda: len(game.hand) == 1 and game.hand[0].wild)
    assert not game.at_results
    game.press("enter")
    assert game.view.result.winners == (0,)


@pytest.mark.parametrize("how", ["keys", "clicks", "slow clicks"])
def test_drawing_twice_takes_one_card_and_keeps_a_playable_one(launch, how):
    game = launch(game="standard", seed=0)
    game.press("enter")
    game.wait_for_turn()
    for _ in range(2):
        {
            "keys": lambda: game.press("d"),
            "clicks": lambda: game.click_at(game.spot("stock")),
            "slow clicks": lambda: game.click("stock"),
        }[how]()
    assert actions(game) == "JS 10S draw"
    assert "Three of spades, playable" in game.text


def test_a_double_click_plays_one_card(launch):
    game = launch()
    start(game, "race", 4817, players=2, first="you")
    game.press(*"d" * 13)
    at = game.spot(card(game, "6D"))
    game.wait(0.5)
    game.click_at(at)
    game.tick(6)
    assert game.view.viewer_decides
    before = actions(game)
    game.click_at(at)
    assert actions(game) == before
    assert " 6D" in before
    assert "doesn't" not in game.text


def test_input_during_the_deal_is_taken(launch):
    game = launch(ANIMATED, game="standard", seed=0)
    game.press("enter")
    assert actions(game) == "JS"


def test_five_undos_in_mid_flight_leave_every_card_where_it_belongs(launch):
    game = launch(ANIMATED, game="standard", seed=4)
    dealt = [held.card for held in game.hand]
    for _ in range(5):
        game.wait_for_turn()
        game.press("enter")
    game.press(*"u" * 5)
    assert all_settled(game)
    assert [held.card for held in game.hand] == dealt
    assert [str(sprite.face.card) for sprite in game.table.presenter.field.zones[PILE]] == ["10S"]
    assert "Practice: undo was used" in game.text
    game.click(card(game, "10H"))
    assert actions(game).startswith("10H")


@pytest.mark.parametrize(
    ("undo", "redo"), [("u", "shift+u"), ("ctrl+z", "ctrl+y"), ("cmd+z", "cmd+y")]
)
def test_undo_works_from_the_results_and_redo_returns_there(launch, undo, redo):
    game = launch(game="classic", seed=5)
    game.finish_round()
    game.press(undo)
    assert (game.title, len(game.hand)) == ("Classic, seed 5 - Crazy Eights", 1)
    game.press(redo)
    game.wait_for_turn()
    assert game.at_results


def test_pause_holds_the_computers_and_step_moves_one_action(launch):
    game = launch(game="standard", players=4, seed=11)
    game.press("k", "enter")
    game.wait(5)
    assert actions(game) == "JS"
    game.press("s")
    game.wait(5)
    assert actions(game) == "JS draw"
    game.press("enter")
    game.wait_for_turn()
    assert actions(game) == "JS draw pass JD draw 10D"


def test_a_resize_during_the_deal_or_a_drag_takes_the_cards_along(launch):
    game = launch(ANIMATED, game="standard", seed=0)
    game.tick(5)
    game.press("f")
    game.resize((1700, 700))
    assert all_settled(game)
    game.drag(game.spot(card(game, "JS")), (640, 520), release=False)
    game.press("f")
    game.resize((1000, 900))
    game.mouse(pygame.MOUSEMOTION, (700, 330))
    game.mouse(pygame.MOUSEBUTTONUP, (700, 330))
    assert actions(game) == "JS"
    game.wait_for_turn()
    game.click("stock")
    assert actions(game) == "JS 10S draw"
    assert all_settled(game)


def test_a_computers_thirty_cards_stay_under_its_plate(launch):
    game = launch()
    game.profile.settings = game.settings.with_seat(1, "person")
    hold(game, 0)
    game.press("enter", *"d" * 24)
    game.click(next(held.id for held in game.hand if held.playable and not held.wild))
    assert "Player 1, 30 cards" in game.text
    plate = game.widget("seat 0").rect
    fan = [sprite.place.pose for sprite in game.table.presenter.field.zones[0]]
    assert all(plate.left <= p.x - p.width / 2 and p.x + p.width / 2 <= plate.right for p in fan)


def test_a_key_cuts_the_celebration_and_two_wins_are_recorded(launch):
    game = launch({"speed": "fast"}, game="classic", seed=5)
    game.play_until(lambda: False)
    game.press("n")
    assert game.at_results
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.play.modes.plan.random_seed", lambda: 12)
        game.press("n")
    assert isinstance(game.app.scene, TableScene)
    game.finish_round()
    assert game.profile.statistics.value.tally("classic", 3).won == 2


def test_the_call_takes_the_focus_and_waits(launch):
    game = launch()
    SCENARIOS["colors_call"](game)
    game.wait(60)
    assert game.app.scene.focused.id == "call"
    game.press("c")
    assert actions(game).endswith("call")


def test_arrows_visit_every_card_and_tab_only_the_playable(launch):
    game = launch(game="standard", seed=4)
    visited = {key: set() for key in ("right", "tab")}
    for key, seen in visited.items():
        for _ in range(30):
            game.press(key)
            seen.add(game.app.scene.focused.id)
    assert visited["right"] == {held.id for held in game.hand}
    assert visited["tab"] & visited["right"] == {card(game, "10H")}


def test_the_log_holds_the_whole_round(launch):
    game = launch()
    SCENARIOS["move_log"](game)
    assert "The pile opened" not in game.text
    game.press("home")
    assert "1. The pile opened with the red draw two" in game.text


def test_a_hint_marks_its_action_and_makes_the_round_practice(launch):
    game = launch(game="standard", seed=0)
    game.press("h")
    assert "Hint: play the jack of spades." in game.text
    assert "Practice: a hint was used" in game.text


def test_no_hidden_card_is_named_or_given_to_a_sprite(launch):
    game = launch({"speed": "fast"})
    game.profile.settings = game.settings.with_seat(1, "person")
    start(game, "standard", 4, players=3)

    def check():
        view, state = game.view, game.match.state
        if game.at_results or state.recycles:
            return True
        known = {*state.pile, *(() if view.cover else state.hand(view.round.seat))}
        for hidden in set(state.rules.cards) - known:
            assert card_name(hidden) not in game.text.lower()
        assert {sprite.face.card for sprite in game.table.presenter.field if sprite.face} <= known
        return False

    game.play_until(check)
    assert game.match.timeline.action_count > 15


@pytest.mark.parametrize("late", [0.1, 1.0, 1.8])
def test_one_enter_too_many_does_not_lift_the_next_players_cover(launch, late):
    game = launch(ANIMATED | {"game": "classic"})
    game.profile.settings = game.settings.with_seat(1, "person")
    start(game, "classic", 371448410)
    game.press("enter")
    game.settle()
    game.press("enter")
    game.wait_until(lambda: "That card fits, so it is played." in game.text, seconds=5)
    game.wait(late)
    game.press("enter")
    assert (game.view.cover == "hand", game.view.round.seat) == (True, 1)
    game.wait(2)
    game.press("enter")
    assert len(game.hand) == 5


@pytest.mark.parametrize("stop", ["focus", "minimize", "menu", "pause", "sleep"])
def test_the_timer_stops_while_the_player_is_away(launch, stop):
    game = launch({"timer": "quick"}, game="standard", seed=0)
    if stop == "sleep":
        game.time += 3600
        game.tick()
    else:
        windows = {"focus": pygame.WINDOWFOCUSLOST, "minimize": pygame.WINDOWMINIMIZED}
        game.post(windows[stop]) if stop in windows else game.press("f1" if stop == "menu" else "k")
        game.wait(30)
    assert game.host.clock.waited < 0.25


def test_the_timer_runs_out_twice_and_forfeits(launch):
    game = launch({"timer": "quick"}, game="standard", seed=0)
    game.wait(12)
    assert actions(game) == ""
    game.wait(1)
    assert actions(game) == "JS 10S"
    assert "Run out of time again and you are out." in game.text
    assert "a computer played for you" in game.text
    game.wait(13)
    assert "Fox wins by forfeit" in game.text


def test_each_tip_comes_once(launch):
    game = launch({"tips": True}, game="standard", seed=0)
    assert "Tip: Raised cards" in game.text
    game.press("enter")
    game.wait_for_turn()
    assert "Tip: When nothing fits" in game.text
    game = launch({"tips": True}, resume=True)
    assert "Tip:" not in game.text


def test_reduced_motion_moves_nothing(launch):
    game = launch({"speed": "normal", "reduced_motion": True}, game="classic", seed=5)
    game.click(card(game, "2C"))
    game.click(card(game, "8H"))
    game.press("1")
    assert all(sprite.pose_at(0.5) == sprite.place.pose for sprite in game.table.presenter.field)
    game.tick(12)
    frames = game.frames
    game.tick()
    assert game.frames == frames


def test_at_the_instant_speed_the_computers_turns_do_not_flicker_past(launch):
    game = launch(game="standard", players=4, seed=11)
    game.press("enter")
    assert (actions(game), game.view.viewer_decides) == ("JS draw pass JD draw 10D", True)


def test_the_debt_the_suit_and_the_prompt_change_as_the_card_lands(launch):
    game = launch(ANIMATED, game="colors", seed=29)
    changes, told = 0, game.table.presenter.shown.round
    while changes < 8:
        if game.view.viewer_decides and game.table.presenter.field.at_rest:
            game.post_key("enter")
        game.tick()
        card, before, told = (
            game.table.presenter.field.zones[PILE][-1],
            told,
            game.table.presenter.shown.round,
        )
        flying = abs(card.pose.y - card.place.pose.y) + abs(card.pose.x - card.place.pose.x) > 30
        if flying and len(game.view.round.pile) > 1:
            assert told.pile == game.view.round.pile[:-1]
            assert f"Pile: {card_name(told.top)}" in game.text
        changes += (before.debt, before.suit) != (told.debt, told.suit)


def test_a_key_while_a_card_is_in_the_air_is_taken(launch):
    game = launch(ANIMATED, game="standard", seed=0)
    game.settle()
    game.press("enter")
    while actions(game) == "JS":
        game.tick()
    assert "Fox is playing." in game.text
    game.press("enter")
    assert actions(game) == "JS 10S draw"


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_a_ranked_table_is_covered_while_the_window_is_away(launch, event):
    game = launch()
    SCENARIOS["ranked_table"](game)
    game.post(event)
    game.tick()
    assert (game.hand, "Pile" in game.text) == ([], False)
    game.post(pygame.WINDOWFOCUSGAINED)
    game.post(pygame.WINDOWRESTORED)
    game.tick()
    assert game.hand
