"""Choosing a game, making house rules, and playing by them, through the real loop."""

import unicodedata

import pygame
import pytest

from game import cli
from game.engine import GAMES, Phase
from game.play.modes.rule_sets import parse_rules_link
from game.text.results import game_name
from game.ui.cards.field import PILE
from game.ui.drawing import lettering
from game.ui.drawing.fonts import can_spell
from tests.ui.test_menus import activate, tab_to
from tests.ui.test_table import actions, card
from tools.scenarios import SCENARIOS
from tools.scenarios.solo import keep_rules, name_yourself, open_house_rules, start


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_enter_alone_finishes_a_round_of_each_game(launch, name):
    game = launch({"game": name, "rules_seen": (), "speed": "fast"}, seed=29)
    for _ in range(3000):
        game.press("enter")
        if game.at_results:
            break
        game.wait(0.25)
    assert (game.title, game.match.plan.game) == ("Results - Crazy Eights", name)


@pytest.mark.parametrize("typed", ["mau_mau", "Mau-Mau", " MAU MAU"])
def test_the_command_line_takes_a_games_name_as_people_write_it(monkeypatch, typed):
    launches = []
    monkeypatch.setattr(cli.gc, "disable", lambda: None)
    monkeypatch.setattr("game.cli.run", lambda launch, copy: launches.append(launch))
    cli.main(["--game", typed, "--players", "8"])
    assert (launches[0].game, launches[0].players) == ("mau_mau", 8)


def test_each_game_says_what_is_different_and_where_it_is_played(launch):
    game = launch()
    game.press("g")
    assert "Pesten The Netherlands. Jokers, extra turns" in game.text
    assert all(game_name(name) in game.text for name in GAMES)
    game.click("pesten")
    game.press("esc", "enter")
    assert game.title.startswith("Pesten, seed ")


def test_an_unfamiliar_game_opens_with_its_special_cards_once(launch):
    game = launch({"rules_seen": ()}, game="switch", seed=1)
    for words in ("Black jacks", "draws five", "Red jacks", "you may play more of its rank"):
        assert words in game.text
    game.wait(60)
    assert (game.title, actions(game)) == ("Switch, seed 1 - Crazy Eights", "")
    game.press("enter", "n")
    assert game.hand
    game.press("esc")
    game.profile.settings = game.settings.with_options(jokers=True)
    game.click("play")
    assert "Aces and jokers" in game.text


def test_house_rules_are_made_with_cards_and_the_table_follows_them(launch):
    game = launch()
    for id in (
        "games",
        "house_rules",
        "rank Q",
        "card QS",
        "effect draw5",
        "rank 4",
        "effect skip",
    ):
        game.click(id)
    for id in ("card 4H", "effect None", "rank 7", "wild"):
        activate(game, id)
    rules = game.settings.rules
    assert rules.effects == {"4C": "skip", "4D": "skip", "4S": "skip", "QS": "draw5"}
    assert rules.wild_rank == "7"
    game.press("esc", "esc")
    start(game, "standard", 4)
    assert "Standard, house rules" in game.text
    assert "Seven of clubs, wild, playable" in game.text
    assert "or any seven." in game.text
    marks = {str(s.place.card): s.face.marks for s in game.table.presenter.field.zones[0]}
    assert [name for name, its in marks.items() if its.wild] == ["7C"]
    game.press("f1")
    assert "Queen of spades" in game.text


def test_house_rules_are_remembered_for_each_game_until_reset(launch):
    game = launch()
    open_house_rules(game)
    game.choose("jokers", True)
    game = launch(game="race", seed=0)
    assert not game.match.plan.rules.jokers
    game = launch({"game": "standard"})
    assert "Standard, house rules" in game.text
    open_house_rules(game)
    game.click("reset")
    assert game.settings.rules == GAMES["standard"]


def test_rules_that_cannot_go_together_are_refused_with_the_cause(launch):
    game = launch()
    for id in ("games", "house_rules", "rank 3", "wild"):
        game.click(id)
    game.choose("deck", "short")
    assert ("make another rank wild first" in game.text, game.settings.rules.deck) == (
        True,
        "french",
    )
    game.press("esc", "esc")
    SCENARIOS["finer_points"](game)
    assert ("Countdown needs" in game.text, game.settings.rules.recycle) == (True, True)


def test_a_rule_set_passes_to_another_family_by_link(launch):
    game = launch({"game": "mau_mau"})
    keep_rules(game, " Bei  Oma ", several=True)
    open_house_rules(game)
    game.click("share")
    message = pygame.scrap.get_text()
    assert parse_rules_link(message).name == "Bei Oma"

    other = launch(folder="other")
    other.paste(message[:-9])
    assert ("Was it cut short?" in other.text, other.settings.rule_sets) == (True, ())
    other.paste(message)
    other.press("enter", "g")
    assert other.widget("set 0").selected
    other.press("enter")
    other.wait_for_turn()
    assert (other.view.title, other.view.round.rules.several) == ("Bei Oma", True)
    other.press("esc")
    for id in ("games", "house_rules", "delete"):
        other.click(id)
    other.press("y")
    assert (other.settings.rule_sets, other.settings.rules) == ((), GAMES["mau_mau"])


def test_people_have_their_own_names_and_portraits(launch):
    game = launch()
    name_yourself(game, "Ζωή", "owl")
    game.press("g")
    game.click("seats")
    tab_to(game, "seat 1")
    game.press(*["right"] * 3)
    game.click("rename 1")
    game.paste("ζωή\n")
    game.press("enter")
    assert "Someone else at the table has that name." in game.text
    game.press("ctrl+a")
    game.type("Дима")
    game.press("enter")
    game = launch(game="standard", seed=0)
    assert [(p.name, p.portrait) for p in game.view.players] == [("Ζωή", "owl"), ("Дима", "moon")]
    assert "Pass to Ζωή." in game.text


@pytest.mark.parametrize("name", ["奶奶", "민준", "ليلى", "さくら", "שרה", "ნინო", "Ann 美"])
def test_a_name_in_another_script_is_kept_and_drawn(launch, name):
    game = launch()
    game.click("you")
    game.paste(name)
    game.press("enter")
    assert game.settings.own_name == name
    letters = [letter for letter in dict.fromkeys(name) if letter != " "]
    drawn = [lettering.line(text, "bold", 20, (0, 0, 0, 255), 500, 20) for text in letters]
    assert all(image.get_bounding_rect().width > 2 for image in drawn)
    assert len({pygame.image.tobytes(image, "RGBA") for image in drawn}) == len(letters)


@pytest.mark.parametrize(("typed", "kept"), [("Ann 😀", "Ann"), ("สมชาย", "Star")])
def test_letters_that_no_font_has_are_dropped(launch, typed, kept):
    game = launch()
    game.click("you")
    game.paste(typed)
    assert "no font" in game.text
    game.press("enter")
    assert game.settings.players[0].name == kept


def test_every_latin_greek_and_cyrillic_letter_can_be_drawn():
    blocks = (*range(0xC0, 0x250), *range(0x300, 0x530), *range(0x1E00, 0x2000))
    named = [(chr(code), unicodedata.name(chr(code), "")) for code in blocks]
    letters = [
        c for c, name in named if name.startswith(("LATIN", "GREEK", "CYRILLIC", "COMBINING"))
    ]
    assert len(letters) > 1200
    assert [letter for letter in letters if not can_spell(letter, "world")] == []


def test_in_a_run_the_rest_of_the_rank_rises_and_done_ends_it(launch):
    game = launch(game="switch", players=2, seed=237)
    game.click(card(game, "2C"))
    assert {str(held.card) for held in game.hand if held.playable} == {"2H", "2S"}
    assert ('Play another two, or press "Done".' in game.text, game.widget("pass").name) == (
        True,
        "Done",
    )
    game.click(card(game, "4S"))
    assert "Only another two can follow" in game.text
    game.click(card(game, "2S"))
    first, second = (sprite.place.pose for sprite in game.table.presenter.field.zones[PILE][-2:])
    assert second.x - first.x > 0.2 * first.width
    game.click("pass")
    assert actions(game).startswith("2C 2S pass")


def test_a_computer_finishes_the_whole_run_of_someone_who_ran_out_of_time(launch):
    game = launch({"timer": "quick"}, game="switch", players=2, seed=237)
    game.wait(13)
    assert actions(game).startswith("2C 2H 2S")
    assert (game.view.round.phase is not Phase.RUN, game.view.strikes) == (True, (1, 0))


def test_countdown_shows_everyones_level_and_wild(launch):
    game = launch()
    SCENARIOS["eight_seats"](game)
    for seat, own in enumerate(game.view.round.seat_rules):
        wilds = {8: "eights", 7: "sevens", 6: "sixes"}[own.level]
        assert f"level {own.level}, {wilds} wild" in game.widget(f"seat {seat}").name
    for sprite in game.table.presenter.field.zones[0]:
        assert sprite.face.marks.wild == (sprite.face.card.rank == "7")


def test_two_jokers_in_sight_have_different_pictures(launch):
    game = launch()
    start(game, "pesten", 17, players=2, draw="any")
    game.press("d")
    jokers = [s for s in game.table.presenter.field.zones[0] if str(s.place.card) == "joker"]
    assert {sprite.joker_variant for sprite in jokers} == {0, 1}


@pytest.mark.parametrize("name", ["countdown", "mau_mau", "switch", "pesten"])
def test_hints_and_the_review_work_in_the_new_games(launch, name):
    game = launch()
    start(game, name, 3, players=5, countdown=5 if name == "countdown" else None)

    def hint():
        if not game.app.scene.find("suit H"):  # in the picker, H names hearts
            game.press("h")
            assert "Hint: " in game.text

    game.play_until(hint)
    game.press("r")
    game.settle()
    assert "chance of winning" in game.text
    assert game.app.scene.find("progress") is None
