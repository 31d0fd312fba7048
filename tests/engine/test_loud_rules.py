"""Catching, jumping in, swapping, challenging, and the smaller house rules that came with them."""

from random import Random

import pytest

from game.bots import BOTS
from game.engine import GAMES, IllegalAction, Refusal, apply, deal, parse_action, view
from tests.strategies import after, legal, position


def hands(state):
    return [" ".join(map(str, hand)) for hand in state.hands]


def normal_plays(state):
    return str(BOTS["normal"](view(state, state.turn), Random()))


def party(hands, pile, **more):
    return position(hands, pile, stock="1G 2G 3G 4G 5G 6G 8G", game="party", **more)


def test_by_choice_one_card_may_be_drawn_in_place_of_a_play():
    state = position(["5H 9C", "2D"], "7H", "3H 4H", draw="by_choice")
    assert (legal(state), legal(after(state, "draw"))) == ("5H draw", "5H 3H pass")
    assert normal_plays(state) == "5H"


def test_with_play_drawn_off_a_draw_ends_the_turn():
    assert after(position(["9C", "2D"], "7H", "3H", play_drawn=False), "draw").turn == 1


def test_after_a_debt_a_card_may_be_played_and_a_call_stands():
    options = {"effects": {"2": "draw2"}, "stacking": True, "last_card_call": True}
    state = position(
        ["2C 5H", "3D"], "2H", "9C", debt=2, play_after_debt=True, force_play=True, **options
    )
    state = after(state, "call draw")
    assert (state.turn, legal(state), state.called) == (0, "2C 5H pass", True)


def test_no_wild_goes_on_a_wild_even_in_the_named_suit():
    state = after(position(["8S 2C 3C", "8H 4H"], "7C", wild_on_wild=False), "8S:H")
    assert legal(state) == "4H"


@pytest.mark.parametrize(
    ("effect", "turn", "phase"),
    [("draw3", 0, "owing"), ("skip", 1, "start"), ("reverse", 1, "start"), ("swap", 0, "start")],
)
def test_the_first_card_acts_as_if_the_seat_before_had_played_it(effect, turn, phase):
    rules = GAMES["standard"].with_options(players=3, opening_acts=True)
    state = deal(rules.with_options(effects={deal(rules, 0).top.rank: effect}, jump_in=True), 0)
    assert (state.turn, state.phase, state.setup.first, state.open_to.jump_in) == (
        turn,
        phase,
        0,
        False,
    )


def test_a_stopped_player_answers_with_any_skip_or_passes():
    state = after(
        position(["AS 7C 8C", "AH 9D", "9S"], "9S", game="prsi", last_card_call=True), "AS"
    )
    assert legal(state) == "AH call pass"
    assert (after(state, "pass").turn, after(state, "pass").passes) == (2, 0)
    assert legal(after(state, "call AH")) == "pass"


def test_in_the_short_deck_an_ace_is_next_to_the_king_and_not_the_seven():
    state = position(["AS 7S KS", "9D"], "9S", deck="short", several="sequences", wild_rank="J")
    assert legal(after(state, "AS")) == "KS pass"


@pytest.mark.parametrize(("run", "debt"), [("2C 3C", 0), ("3C 2C", 2)])
def test_a_step_to_another_rank_undoes_what_came_before(run, debt):
    state = position(["2C 3C 9D 9H", "5D 6D", "7D"], "5C", game="switch", several="sequences")
    assert (after(state, run).turn, after(state, run).debt) == (1, debt)


def test_a_step_turns_play_back_and_an_answer_keeps_to_its_rank():
    state = position(["KC QC 9D 9H", "5D", "7D"], "5C", game="switch", several="sequences")
    assert after(state, "KC QC").direction == 1
    state = position(["2C 3C 2D 9H", "5D", "7D"], "2H", game="switch", several="sequences", debt=2)
    assert legal(after(state, "2C")) == "2D pass"


def test_a_rotate_passes_every_hand_on():
    state = after(party(["0R 1B 2B", "3B", "4B 5B"], "9R"), "0R")
    assert (hands(state), state.turn) == (["4B 5B", "1B 2B", "3B"], 1)


def test_a_swap_needs_no_call_and_a_copy_can_then_jump_in():
    state = after(party(["7B 2B", "3R 4R", "7B 5R 6R", "9Y"], "9B"), "7B")
    assert (legal(state), legal(state, 2)) == ("swap:1 swap:2 swap:3", "")
    state = after(state, "swap:3")
    assert (hands(state)[::3], legal(state, 2)) == (["9Y", "2B"], "7B")


def test_a_seat_remembers_only_the_hand_that_it_gave_away():
    state = after(party(["7B 2B 3B", "3R 4R", "5R"], "9B"), "7B swap:1")
    assert [" ".join(map(str, *view(state, s).given_away, strict=False)) for s in range(3)] == [
        "2B 3B",
        "3R 4R",
        "5R",
    ]


def test_whoever_is_exposed_can_be_caught_or_call_until_the_next_action():
    state = after(party(["5R 2B", "3R 4R 6R", "9Y 9B"], "9R"), "5R")
    assert [legal(state, seat) for seat in range(3)] == ["call", "3R 4R 6R catch", "catch"]
    assert normal_plays(state) == "catch"
    caught = after(state, "2/catch")
    assert (hands(caught)[0], caught.turn, legal(caught, 2)) == ("2B 1G 2G", 1, "")
    assert legal(after(state, "0/call"), 2) == legal(after(state, "3R"), 0) == ""


def test_jumping_in_needs_no_call_and_play_goes_on_from_there():
    state = after(party(["5R 2B 3B", "3R 4R", "5R 6Y", "9Y 9B"], "9R"), "5R")
    with pytest.raises(IllegalAction) as refused:
        apply(state, parse_action("6Y"), 2)
    assert refused.value.refusal is Refusal.NOT_A_COPY
    state, _ = apply(state, parse_action("5R"), 2)
    assert (state.turn, state.open_to.catch, hands(state)[2]) == (3, None, "6Y")


def test_no_one_jumps_in_on_a_debt_or_a_wild():
    start = party(["+2R wild 2B 3B", "3R 4R", "+2R wild"], "9R")
    assert legal(after(start, "+2R"), 2) == legal(after(start, "wild:R"), 2) == ""


def test_a_wild_draw_four_does_not_answer_a_draw_two():
    assert legal(party(["wild+4 3B 4B", "3R"], "+2R", debt=2)) == "draw"


def test_a_bluffer_draws_the_four_and_the_challenger_plays_on():
    state = after(party(["wild+4 2R 3B", "9G 4B 5B"], "5R"), "wild+4:G challenge")
    assert ([*map(len, state.hands)], state.turn, legal(state)) == ([6, 3], 1, "9G")


@pytest.mark.parametrize("play_after_debt", [False, True])
def test_a_challenge_that_fails_costs_six(play_after_debt):
    state = party(["wild+4 2Y 3B", "9G 4B 5B"], "5R", play_after_debt=play_after_debt)
    state = after(state, "wild+4:G challenge")
    assert ([*map(len, state.hands)], state.turn) == ([2, 9], int(play_after_debt))


def test_cards_that_came_after_the_wild_draw_four_make_it_no_bluff():
    state = position(["wild+4 3B", "9G 4B 5B"], "5R", "1R 2R 3G 4G", game="party")
    assert len(after(state, "wild+4:G catch challenge").hands[0]) == 3


def test_no_view_tells_whether_it_was_a_bluff():
    bluff, honest = (
        after(party([f"wild+4 {card} 3B", "9G 4B"], "5R"), "wild+4:G") for card in ("2R", "2Y")
    )
    assert view(bluff, 1) == view(honest, 1)


def test_normal_keeps_its_swap_when_it_holds_two_cards():
    state = party(["7B 2B", "3R 4R"], "9B")
    assert (normal_plays(state), normal_plays(after(state, "call"))) == ("call", "2B")
