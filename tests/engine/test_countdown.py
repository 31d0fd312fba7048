"""Levels, and what they do to wilds, hands and the end of a round."""

from game.engine import GAMES, deal
from game.engine.rules import MAX_RECYCLES
from tests.strategies import after, cards, legal, position


def countdown(hands, pile, levels, stock="4S 5S 6S 9S 10S", **options):
    return position(hands, pile, stock, "countdown", levels=levels, **options)


def test_the_level_is_the_size_of_the_hand_and_the_wild_rank():
    state = deal(GAMES["countdown"].with_options(countdown=5), 0)
    assert {len(hand) for hand in state.hands} == {5}
    assert state.seat_rules[0].hand_penalty(cards("5C 8C")) == 58


def test_a_last_card_above_level_one_has_its_effect_and_brings_a_smaller_hand():
    state = after(countdown(["2C", "9H KH"], "7C", (4, 8)), "2C")
    assert (state.seat_rules[0].level, state.hand(0)) == (3, cards("4S 5S 6S"))
    assert (state.turn, state.debt, state.hand(1)) == (1, 2, cards("9H KH"))


def test_a_last_wild_names_a_suit_unless_it_wins():
    assert legal(countdown(["3H", "9H"], "7C", (3, 8))) == "3H:C 3H:D 3H:H 3H:S"
    state = countdown(["AH", "9H"], "7C", (1, 8))
    assert after(state, "AH").outcome.winners == (0,)


def test_no_run_follows_into_a_new_hand():
    assert after(countdown(["4C", "9H"], "7C", (3, 8)), "4C").turn == 1


def test_a_new_level_grants_the_recycles_afresh():
    state = countdown(["4C", "9H"], "KD QD 7C", (3, 8), stock="")._replace(recycles=MAX_RECYCLES)
    assert len(after(state, "4C").hand(0)) == 2


def test_a_new_hand_of_one_needs_no_call():
    state = after(countdown(["4C", "9H"], "7C", (2, 8), last_card_call=True), "4C")
    assert state.hand(0) == cards("4S")


def test_a_plain_finish_bars_only_the_card_that_would_win():
    assert legal(countdown(["JC", "9H"], "7C", (2, 8), plain_finish=True)) == "JC"
    assert legal(countdown(["JC", "9H"], "7C", (1, 8), plain_finish=True)) == "draw"


def test_a_block_goes_to_the_lowest_level_before_the_lowest_penalty():
    state = countdown(["KH QH", "3H"], "7C", (4, 5), stock="")
    assert after(state, "pass pass").outcome.winners == (0,)
