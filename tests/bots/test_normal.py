"""The corners of Normal's policy. Whole rounds of it are in the engine's tests."""

from random import Random

from hypothesis import given, settings

from game.bots.normal import normal_choice
from tests.bots.rounds import choice_of, some_choices
from tests.strategies import after, position, random_states, rules, seeds


def test_the_second_copy_of_a_wild_counts_toward_the_suit_that_it_names():
    assert choice_of("normal", position(["8S 8S 3S 4D", *["9H"] * 5], "7C")) == "8S:S"
    assert choice_of("normal", position(["8S 3S 4D", *["9H"] * 5], "7C")) == "8S:D"


def test_what_is_wild_depends_on_its_level():
    state = position(["8C 7C 3C", "9H"], "4C", game="countdown", levels=(7, 8))
    assert choice_of("normal", state) == "8C"


def test_it_does_not_cancel_the_debt_of_its_own_run():
    state = after(position(["JC JD JS 3H 4H", "9H"], "4C", game="switch"), "JC")
    assert choice_of("normal", state) == "JS"
    assert choice_of("normal", after(state, "JS")) == "pass"


def test_it_does_so_to_win():
    state = after(position(["JC JD", "9H"], "4C", game="switch"), "call JC")
    assert choice_of("normal", state) == "JD"


def test_it_starts_a_turn_with_a_cancel():
    assert choice_of("normal", position(["JD 2S 3H", "9H"], "2C", game="switch", debt=2)) == "JD"


@settings(max_examples=20)
@given(rules(), seeds)
def test_it_chooses_the_same_from_a_state_as_from_a_view(rules, seed):
    for state in some_choices(random_states(rules, seed), 20, Random(seed)):
        assert str(normal_choice(state)) == choice_of("normal", state)
