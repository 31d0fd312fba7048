from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

from game.coach import hint
from game.coach.reasons import reasons_for
from game.engine import DRAW, GAMES, PASS, apply, deal, parse_action, view
from game.text.advice import reason_text
from tests.bots.rounds import NAMES, choice_of, known, played_round, some_choices
from tests.coach.claims import CLAIMS, check
from tests.strategies import position, random_states, redeal, rules, seeds
from tools.training.arena import random_rules


def reason(state, action, names=NAMES):
    return reason_text(reasons_for(known(state), action), names)


@settings(max_examples=30)
@given(rules(), seeds)
def test_a_hint_is_experts_action_with_a_true_reason_whatever_is_hidden(rules, seed):
    random = Random(seed)
    for state in some_choices(random_states(rules, seed), 5, random):
        advice = hint(view(state, state.turn))
        assert str(advice.action) == choice_of("expert", state)
        assert check(state, advice.action, reason_text(advice.reasons, NAMES))
        assert hint(view(redeal(state, state.turn, random), state.turn)) == advice


def test_every_claim_is_made_somewhere_and_is_true_wherever_it_is_made():
    made = set()
    for seed in range(120):
        record = played_round(random_rules(Random(seed)), seed, ["easy", "normal"])
        for state in islice(record.states(), 90):
            for action in state.legal:
                made.update(check(state, action, reason(state, action)))
    assert made == set(CLAIMS)


def test_a_reason_recalls_the_suit_that_a_rival_drew_on():
    state = position(["AH 3H 5H 9H KS", "2C 4C"], "7H", "6D 10D")
    for action in ("AH", "draw", "pass"):
        state, _ = apply(state, parse_action(action))
    expected = "Keeps two more hearts to follow. Fox drew on hearts."
    assert reason(state, parse_action("3H")) == expected


def test_long_names_give_way_to_a_sentence_without_them():
    state = position(["+2R 3R 5G", "1B"], "7R", "9G 9Y", game="colors")
    assert "Fox" in reason(state, parse_action("+2R"))
    assert check(state, parse_action("+2R"), reason(state, parse_action("+2R"), ["x" * 60] * 2))


def test_there_is_a_hint_for_a_forced_draw_or_pass():
    state = position(["3C", "KC"], "7H", "9D")
    assert hint(view(state, 0)).action is DRAW
    assert hint(view(apply(state, DRAW)[0], 0)).action is PASS


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(ValueError, match="player to move"):
        hint(view(deal(GAMES["standard"], 0), 1))
