from random import Random

import pytest
from hypothesis import given, settings

from game.bots.expert import best_moves
from game.bots.moves import moves
from game.coach import hint
from game.coach.reasons import FOR_CALLING, facts_of, reasons_for
from game.engine import CALL, DRAW, GAMES, PASS, apply, deal, parse_action, preview, view
from game.text import Names, advice
from game.text.advice import hint_lines, reason_text
from tests.bots.rounds import NAMES, choice_of, known, played_round, some_choices
from tests.coach.claims import CLAIMS, Facts, check
from tests.strategies import after, games_and_house_rules, position, random_states, redeal, seeds
from tools.training.house_rules import random_rules


def reason(state, actions, names=NAMES):
    made = preview(view(state, state.turn), *map(parse_action, actions.split()))
    return reason_text(reasons_for(known(state), made), names)


@settings(max_examples=25)
@given(games_and_house_rules(), seeds)
def test_a_hint_is_experts_action_with_a_true_reason_whatever_is_hidden(rules, seed):
    random = Random(seed)
    for state in some_choices(random_states(rules, seed), 4, random):
        given = hint(view(state, state.turn))
        assert str(given.action) == choice_of("expert", state)
        assert all(hint_lines(given, NAMES))
        for why in given.reasons:
            assert check(Facts(state, *best_moves([known(state)])), reason_text([why], NAMES))
        assert hint(view(redeal(state, state.turn, random), state.turn)) == given


def with_a_cancel_left_in_a_run():
    return after(position(["JC JD 9C 4C 5H", "3C"], "7C", "9H 9S", game="switch"), "JC")


def claims_made(state):
    """Check every reason for every move, and not only the one that would be shown."""
    made, seen = set(), known(state)
    whole = len(sum(state.hands, state.stock + state.pile)) == len(state.rules.cards)
    for one in moves(seen.view):
        facts = Facts(state, one)
        alone = tuple(
            (fact,) for fact in facts_of(seen, one) if fact.kind == "rank_is_scarce" and whole
        )
        for why in reasons_for(seen, one) + alone + FOR_CALLING * (CALL in state.legal):
            made.update(check(facts, reason_text([why], NAMES)))
    return made


def test_every_claim_is_made_somewhere_and_is_true_wherever_it_is_made(monkeypatch):
    monkeypatch.setattr(advice, "MAX_LENGTH", 200)
    made = claims_made(with_a_cancel_left_in_a_run())
    bluff = position(["7R wild+4 2R 3R 4R", "9G 4B 5B 6B"], "5R", "1G 2G", game="party")
    made |= claims_made(after(bluff, "7R swap:1 wild+4:Y"))
    for first in "5R", "skipR":
        exposed = after(position([f"{first} 2B", "3R 4R"], "9R", "1G 2G", game="party"), first)
        for why in hint(view(exposed, exposed.turn)).reasons:
            made.update(
                check(Facts(exposed, moves(known(exposed).view)[0]), reason_text([why], NAMES))
            )
    made.add("Keeps your hand, which is the shorter one")  # a contrast, which its own tests check
    for seed, rules in enumerate(
        [*GAMES.values()] * 4 + [random_rules(Random(n)) for n in range(50)]
    ):
        record = played_round(rules, seed, ["easy", "normal"], limit=70)
        made.update(*(claims_made(state) for state in record.states() if state.legal))
    assert made == set(CLAIMS)


def test_a_reason_recalls_the_suit_that_a_rival_drew_on():
    state = position(["AH 3H 5H 9H KS", "2C 4C"], "7H", "6D 10D")
    expected = "Keeps two more hearts to follow. Fox drew on hearts."
    assert reason(after(state, "AH draw pass"), "3H") == expected


def test_long_names_give_way_to_a_sentence_without_them():
    state = position(["+2R 3R 5G", "1B"], "7R", "9G 9Y", game="colors")
    assert "Fox" in reason(state, "+2R")
    assert "x" * 60 not in reason(state, "+2R", Names(("x" * 60,) * 2))


def test_a_run_is_explained_as_a_whole():
    state = position(["2C 2D 9D 4H", "3C 4C 6C"], "7C", "9H", game="switch")
    assert reason(state, "2C 2D") == "Play two twos, ending on diamonds. Makes Fox owe four cards."


def test_a_pass_in_a_run_is_called_done():
    assert hint_lines(hint(view(with_a_cancel_left_in_a_run(), 0)), NAMES) == [
        'Hint: end your run with "Done".',
        "Your jack of diamonds would cancel the debt of five cards.",
    ]


def test_there_is_a_hint_for_a_forced_draw_or_pass():
    state = position(["3C", "KC"], "7H", "9D")
    assert hint(view(state, 0)).action is DRAW
    assert hint(view(apply(state, DRAW)[0], 0)).action is PASS


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(ValueError, match="player to move"):
        hint(view(deal(GAMES["standard"], 0), 1))


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_never_rests_on_experts_word_alone(name):
    for seed in range(3):
        for state in some_choices(random_states(GAMES[name], seed), 10, Random(seed)):
            _, why = hint_lines(hint(view(state, state.turn)), NAMES)
            assert "Expert" not in why
