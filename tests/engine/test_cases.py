"""Rules that card games often get wrong."""

import pytest

from game.engine import GAMES, IllegalAction, Refusal, Suit, deal, view
from game.engine.events import Ended
from game.engine.shuffle import shuffled
from tests.strategies import after, cards, legal, position


def test_a_named_suit_does_not_reach_the_next_round():
    rules = GAMES["race"]
    opened = next(s for n in range(999) if str((s := deal(rules, 1, n + 1)).top) == "5C")
    assert opened.suit is Suit.CLUBS


def test_a_wild_as_the_last_card_names_no_suit_and_wins():
    state = position(["8S", "2C"], "5D")
    assert legal(state) == "8S"
    assert after(state, "8S").outcome.winners == (0,)


@pytest.mark.parametrize("opening", ["reshuffle", "bury"])
def test_a_wild_draw_four_turned_up_is_replaced(opening):
    rules = GAMES["colors"].with_options(opening=opening)
    seed = next(n for n in range(999) if str(shuffled(rules.cards, n, 0, 0)[28]) == "wild+4")
    state = deal(rules, seed)
    assert state.top.suit
    assert state.debt == 0


def test_reverse_with_two_players_gives_another_turn():
    assert after(position(["revR 1R 2R", "3R"], "5R", game="colors"), "revR").turn == 0


def test_reverse_and_skip_with_three_players():
    state = position(["QD JD 2C", "3C", "4C"], "5D", effects={"Q": "reverse", "J": "skip"})
    assert (after(state, "QD").turn, after(state, "QD").direction) == (2, -1)
    assert (after(state, "JD").turn, after(state, "JD").direction) == (2, 1)


def test_what_cannot_be_drawn_is_forgiven():
    state = after(position(["1G", "3R"], "+2R", "4B 5B", game="colors", debt=6), "draw")
    assert (state.hand(0), state.debt, state.turn) == (cards("1G 4B 5B"), 0, 1)


def test_a_debt_that_takes_nothing_is_not_a_pass():
    state = after(position(["1G", "3G"], "+2R", game="colors", debt=2), "draw pass")
    assert state.outcome is None
    assert after(state, "pass").outcome.blocked


def test_recycling_keeps_the_top_card_and_forgets_named_suits():
    state = after(position(["8C 2S 3S", "9D 4S"], "5C"), "8C:D 9D draw")
    assert (state.pile, state.suit) == (cards("9D"), Suit.DIAMONDS)
    assert {*state.stock, state.hand(0)[-1]} == {*cards("5C 8C")}


def test_a_named_color_outlasts_a_draw():
    state = after(position(["wild 1G 2G", "3B"], "5B", "4Y", game="colors"), "wild:R draw pass")
    assert view(state, 0).suit is Suit.RED


def test_going_out_on_a_draw_two_leaves_no_debt():
    state = after(position(["+2R", "3B"], "5R", "4Y 5Y", game="colors"), "+2R")
    assert (state.debt, state.hand(1)) == (0, cards("3B"))
    assert sum(isinstance(event, Ended) for event in state.log) == 1


def test_a_draw_four_answers_a_draw_four_even_when_strict():
    hands = ["wild+4 1G 2G", "wild+4 +2R 3R", "4B"]
    state = after(position(hands, "5B", game="colors", strict_draw_four=True), "wild+4:R")
    assert legal(state) == "wild+4:R wild+4:Y wild+4:G wild+4:B draw"
    state = after(state, "wild+4:G")
    assert (state.turn, state.debt) == (2, 8)


def test_a_strict_draw_four_needs_a_hand_without_the_color():
    state = position(["wild+4 1B 2G", "4B"], "5B", game="colors", strict_draw_four=True)
    with pytest.raises(IllegalAction, match=Refusal.HOLDS_THE_SUIT):
        after(state, "wild+4:R")


def test_strict_draw_four_does_nothing_to_another_deck():
    assert legal(position(["3D 4C", "2C"], "5D", strict_draw_four=True)) == "3D"


def test_a_whole_debt_is_taken_under_until_playable():
    state = position(["3C", "4C"], "2D", "5D 6S 7S", "pesten", debt=2, draw="until_playable")
    assert after(state, "draw").hand(0) == cards("3C 5D 6S")


def test_a_debt_can_be_taken_under_force_play():
    state = position(["+2G 1B 2B", "3R"], "+2R", "4B", game="colors", debt=2, force_play=True)
    assert legal(state) == "+2G draw"


def test_one_card_and_a_playable_draw_allow_the_call():
    state = after(position(["1G", "3R"], "5R", "4R", game="colors"), "draw")
    assert legal(state) == "4R call pass"


def test_a_missed_call_draws_two_before_the_card_takes_effect():
    state = position(["+2R 1G", "3B"], "5R", "4Y 5Y 6Y", game="colors")
    assert (after(state, "+2R").hand(0), after(state, "+2R").debt) == (cards("1G 4Y 5Y"), 2)
    assert after(state, "call +2R").hand(0) == cards("1G")
