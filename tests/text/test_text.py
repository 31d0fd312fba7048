import re
from itertools import islice
from random import Random

from hypothesis import given

from game.engine import CALL, DRAW, PASS, play, view
from game.engine.refusals import why_not
from game.text import Names
from game.text.moves import last_moves, moves
from game.text.prompts import instruction, refusal_text
from game.text.rules import rule_lines, special_cards
from tests.strategies import random_states, rules, seeds

NAMES = Names(("Ann", "Fox", "Owl", "Bear", "Otter", "Frog", "Cat", "Badger"), you=0)


@given(rules(), seeds)
def test_the_last_moves_are_the_end_of_the_whole_log(rules, seed):
    names = Names(NAMES.by_seat[: rules.players], you=0)
    for state in islice(random_states(rules, seed), 0, 120, 7):
        assert last_moves(state.log, names, 3) == moves(state.log, names)[-3:]


@given(rules(), seeds)
def test_every_turn_has_an_instruction(rules, seed):
    for state in list(islice(random_states(rules, seed), 200))[:-1]:
        seen = view(state, state.turn)
        assert re.fullmatch(r"[A-Z][^{}]+\.", instruction(seen))
        assert ("Done" in instruction(seen)) == (
            bool(state.run) and PASS in state.legal and CALL not in state.legal
        )


@given(rules(), seeds)
def test_every_refusal_is_a_whole_sentence(rules, seed):
    states = list(random_states(rules, seed))
    for state in Random(seed).choices(states, k=12):
        seen = view(state, state.turn)
        for action in {DRAW, PASS, CALL, *map(play, seen.hand)} - set(state.legal):
            text = refusal_text(why_not(state, action), action, seen, NAMES)
            assert re.fullmatch(r"[A-Z][^{}]+\.", text) and "None" not in text


@given(rules())
def test_the_rules_in_words_cover_every_special_card(rules):
    specials = {special.kind: special.cards for special in special_cards(rules)}
    assert set(specials) == {"wild", *rules.card_effects.values()}
    for card, effect in rules.card_effects.items():
        assert card.rank in [shown.rank for shown in specials[effect]]
    assert all(line.endswith(".") for line in rule_lines(rules))
