"""What holds for every level: it is fair, repeatable, and finishes any round."""

import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings

from game.bots import BOTS
from game.engine import CALL, GAMES, apply
from game.resources import ASSETS
from tests.bots.rounds import choice_of, played_round, some_choices
from tests.strategies import after, position, random_states, redeal, rules, seeds


def assert_fair(rules, seed):
    random = Random(seed)
    for state in some_choices(random_states(rules, seed), 4, random):
        other = redeal(state, state.turn, random)
        for level in BOTS:
            assert choice_of(level, state) == choice_of(level, other)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("players", [2, 4, 8])
def test_redealing_the_hidden_cards_changes_no_choice(game, players):
    assert_fair(GAMES[game].with_options(players=players), seed=players)


@settings(max_examples=30)
@given(rules(), seeds)
def test_nor_does_it_under_any_house_rules(rules, seed):
    assert_fair(rules, seed)


@pytest.mark.parametrize("level", BOTS)
def test_a_choice_does_not_depend_on_what_was_asked_before(level):
    states = list(played_round(GAMES["switch"], 1, ["easy"], limit=30).states())[:-1]
    forward = [choice_of(level, state) for state in states]
    assert [choice_of(level, state) for state in reversed(states)] == forward[::-1]


@settings(max_examples=15)
@given(rules(), seeds)
@pytest.mark.slow
def test_the_levels_finish_a_round_together_under_any_rules(rules, seed):
    end = played_round(rules, seed, Random(seed).sample([*BOTS], len(BOTS))).final_state()
    assert end.outcome


@pytest.mark.parametrize("level", BOTS)
def test_the_same_stream_gives_the_same_round(level):
    first, second = (played_round(GAMES["colors"], 5, [level]) for _ in range(2))
    assert first == second


@pytest.mark.parametrize("level", BOTS)
def test_every_level_calls_before_playing_down_to_one_card(level):
    state = position(["3R 5R", "1B 2B 4G"], "7R", "9G 9Y", game="colors")
    assert choice_of(level, state) == "call"
    state, _ = apply(state, CALL)
    assert choice_of(level, state) in ("3R", "5R")


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize("last_card", ["3H", "8S"])
def test_every_level_goes_out_rather_than_draw(level, last_card):
    state = position([last_card, "KC QC"], "7H", "9D 9S", game="race")
    assert choice_of(level, state) == last_card


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_stronger_levels_see_a_run_that_wins(level):
    state = position(["5C 5D 5S", "3C 4C"], "7C", "9H 9S", game="switch", draw="any")
    while not state.outcome and state.turn == 0:
        state = after(state, choice_of(level, state))
    assert state.outcome.winners == (0,)


def test_numpy_is_loaded_by_warm_up_and_not_by_import():
    script = (
        "import sys, game.bots, game.coach; print('numpy' in sys.modules);"
        "game.bots.warm_up(); print('numpy' in sys.modules)"
    )
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ASSETS.parent, capture_output=True, text=True
    )
    assert result.stdout.split() == ["False", "True"], result.stderr
