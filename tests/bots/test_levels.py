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
from tests.strategies import position, random_states, redeal, rules, seeds


@settings(max_examples=40)
@given(rules(), seeds)
def test_redealing_the_hidden_cards_changes_no_choice(rules, seed):
    random = Random(seed)
    for state in some_choices(random_states(rules, seed), 5, random):
        other = redeal(state, state.turn, random)
        for level in BOTS:
            assert choice_of(level, state) == choice_of(level, other)


@pytest.mark.parametrize("level", BOTS)
@settings(max_examples=20)
@given(rules(), seeds)
def test_every_level_finishes_a_round_under_any_rules(level, rules, seed):
    *_, end = played_round(rules, seed, [level]).states()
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


def test_numpy_is_loaded_by_warm_up_and_not_by_import():
    script = (
        "import sys, game.bots, game.coach; print('numpy' in sys.modules);"
        "game.bots.warm_up(); print('numpy' in sys.modules)"
    )
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ASSETS.parent, capture_output=True, text=True
    )
    assert result.stdout.split() == ["False", "True"], result.stderr
