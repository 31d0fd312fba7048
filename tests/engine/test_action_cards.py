"""Debts, runs, the call and the plain finish, where they meet."""

import pytest

from game.engine import GAMES, Phase, parse_card
from tests.strategies import after, cards, legal, position

STOCK = "3S 4S 5S 6S 9S 10S QS 3D 4D"


def switch(hand, pile, players=3, **options):
    return position([hand, *["9H 10H 6H"] * (players - 1)], pile, STOCK, "switch", **options)


def pesten(hand, pile, **options):
    return position([hand, "9H 10H", "6H 6D"], pile, STOCK, "pesten", **options)


def test_a_cards_own_effect_overrides_its_ranks():
    effects = GAMES["standard"].with_options(effects={"Q": "skip", "QS": "draw5"}).card_effects
    assert (effects[parse_card("QH")], effects[parse_card("QS")]) == ("skip", "draw5")


@pytest.mark.parametrize(
    ("stacking", "expected"), [(False, "JH draw"), (True, "2S JH draw"), ("mixed", "2S JC JH draw")]
)
def test_what_may_be_played_on_a_debt(stacking, expected):
    assert legal(switch("2S JC JH AD 5D", "2D", debt=2, stacking=stacking)) == expected


def test_a_wild_with_an_effect_does_both():
    state = after(pesten("joker 4C 5C", "2D", debt=2), "joker:H")
    assert (state.suit, state.debt, state.turn) == ("H", 7, 1)


def test_a_debt_comes_before_an_again_and_an_again_before_a_skip():
    effects = {"5C": "skip", "5D": "again", "5H": "draw2"}
    state = switch("5C 5D 5H 7C 7D", "4C", effects=effects)
    assert after(state, "5C pass").turn == 2
    assert after(state, "5C 5D pass").turn == 0
    assert after(state, "5C 5D 5H").turn == 1


def test_skips_go_no_further_than_back_to_the_player():
    assert after(switch("8C 8D 8H 8S 3C 4C", "7C"), "8C 8D 8H 8S").turn == 0


@pytest.mark.parametrize(("players", "turn"), [(2, 0), (3, 1)])
def test_two_reverses_restore_the_direction(players, turn):
    state = after(switch("KC KD 3C 4C", "7C", players), "KC KD")
    assert (state.direction, state.turn) == (1, turn)


def test_a_run_allows_only_its_rank_and_a_pass():
    state = after(switch("5C 5D 7C AS", "4C", draw="any"), "5C")
    assert (state.phase, legal(state)) == (Phase.RUN, "5D pass")


def test_a_wild_starts_no_run():
    assert after(switch("AC AD 3C 4C", "7C"), "AC:D").turn == 1


def test_stopping_a_run_does_not_count_toward_a_block():
    state = position(["5C 5D 7H", "9H"], "4C", several=True, recycle=False)
    assert after(state, "5C pass pass").outcome is None


def test_the_call_is_due_within_a_run():
    state = after(switch("5C 5D 7H", "4C"), "5C")
    assert legal(state) == "5D call pass"
    assert after(state, "call 5D").hand(0) == cards("7H")


def test_the_cards_drawn_for_a_missed_call_can_continue_a_run():
    assert legal(after(switch("3C 7H", "4C"), "3C")) == "3S pass"


def test_the_call_lapses_with_the_turn():
    state = after(position(["1G", "3B 4B"], "5R", "4R 9Y", game="colors"), "draw call pass")
    assert not state.called
    assert legal(after(state, "draw pass")) == "4R call"


def test_an_again_gives_a_fresh_turn_that_may_need_a_draw():
    state = after(pesten("7C 4D 5H", "9C"), "7C")
    assert (state.turn, legal(state)) == (0, "draw")


def test_passing_after_an_again_counts_toward_a_block():
    state = position(["7C 4D 5H", "9H"], "9C", game="pesten", recycle=False)
    assert after(state, "7C pass pass").outcome.blocked


@pytest.mark.parametrize("last", ["JH", "joker", "2H", "KH"])
def test_a_plain_finish_bars_wilds_and_action_cards(last):
    assert legal(pesten(last, "3H")) == "draw"


def test_a_plain_finish_holds_on_a_debt_and_in_a_run():
    assert legal(pesten("2H", "2D", debt=2)) == "draw"
    state = after(pesten("8C 8D", "9C", several=True), "call 8C")
    assert (state.hand(0), state.turn) == (cards("8D"), 2)


def test_two_copies_are_one_action():
    assert legal(position(["5C 5C", *["9H"] * 5], "4C")) == "5C"
