"""Hard and Expert at the rules that move hands, bluff and step."""

from random import Random

import pytest

from game.bots import BOTS
from game.bots.memory import remembered_cards
from game.coach import hint
from game.engine import GAMES, deal, view
from game.engine.rules import HOUSE_EFFECTS
from tests.strategies import after, cards, position, random_states

thinkers = pytest.mark.parametrize("level", ["hard", "expert"])


def choice(level, state):
    return str(BOTS[level](view(state, state.turn), Random(0)))


def party(hands, pile):
    return position(hands, pile, stock="1G 2G 3G 4G 5G 6G 8G", game="party")


@pytest.mark.parametrize("effect", HOUSE_EFFECTS)
def test_expert_plays_with_any_effect_on_every_card(effect):
    rules = GAMES["standard"].with_options(
        effects=dict.fromkeys(GAMES["standard"].ranks, effect), draw="any"
    )
    state = deal(rules, 1)
    assert BOTS["expert"](view(state, 0), Random(0)) in state.legal


@thinkers
def test_a_swap_takes_the_shortest_hand(level):
    state = party(["7B 2B 3Y 4Y 5R 6R 8R", "1R 2R 3R 4R 9Y 8Y", "9R", "1Y 2Y 3B 4B 5B"], "9B")
    assert (choice(level, state), choice(level, after(state, "7B"))) == ("7B", "swap:2")


@thinkers
def test_a_short_hand_is_not_swapped_for_a_long_one(level):
    assert choice(level, party(["7B 2B 3B", "1R 2R 3R 4R 9Y 8Y 6Y 5Y"], "9B")) == "2B"


@thinkers
def test_a_sequence_that_wins_is_found(level):
    state = position(["4C 5C 6C 6D", "9D 9H"], "9C", game="switch", several="sequences")
    assert choice(level, state) == "4C"


@thinkers
def test_a_bluff_that_a_swap_gave_away_is_challenged(level):
    state = party(["7R wild+4 2R 3R 4R", "9G 4B 5B 6B"], "5R")
    state = after(state, "7R swap:1 wild+4:Y")
    assert choice(level, state) == "challenge"
    assert level == "hard" or hint(view(state, 0)).reasons[0][0].kind == "known_bluff"


def test_a_hand_is_followed_round_the_table():
    state = after(party(["7R 2R 3B 4B", "0R 9G 9B", "1R 6Y 6G"], "5R"), "7R swap:2 0R")
    assert remembered_cards(view(state, 0), 300) == [[], [*cards("1R 6Y 6G")], []]


@pytest.mark.parametrize("seed", range(6))
def test_what_is_remembered_is_true(seed):
    for state in random_states(GAMES["party"], seed):
        for hand, known in zip(state.hands, remembered_cards(view(state, 0), 300), strict=True):
            assert all(known.count(card) <= hand.count(card) for card in known)
