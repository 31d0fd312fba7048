"""What holds for every combination of options and every run of legal actions."""

import copy
from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given

from game.engine import (
    CALL,
    DECKS,
    DRAW,
    PASS,
    IllegalAction,
    apply,
    legal_actions,
    parse_action,
    play,
    view,
)
from game.text.prompts import refusal_text
from tests.strategies import random_states, redeal, rules, seeds

EVERY_ACTION = [DRAW, PASS, CALL] + [
    play(card, suit)
    for deck in DECKS.values()
    for card in deck.pack
    for suit in (None, *deck.suits)
]


@given(rules(), seeds)
def test_no_card_is_lost_or_doubled_and_play_can_always_go_on(rules, seed):
    deck = Counter(rules.cards)
    for state in random_states(rules, seed):
        assert Counter(sum(state.hands, state.stock + state.pile)) == deck
        legal = legal_actions(state)
        assert bool(legal) == (state.outcome is None)
        assert len(set(legal)) == len(legal)


@given(rules(), seeds)
def test_any_other_action_is_refused_with_a_reason(rules, seed):
    states = list(random_states(rules, seed))
    for state in [*Random(seed).choices(states, k=6), states[-1]]:
        for action in set(EVERY_ACTION) - set(legal_actions(state)):
            with pytest.raises(IllegalAction) as refused:
                apply(state, action)
            text = refusal_text(refused.value.refusal, action, view(state, state.turn), "ABCD")
            assert text.endswith(".") and "None" not in text


@given(rules(), seeds)
def test_old_snapshots_never_change(rules, seed):
    kept = [(state, repr(state)) for state in islice(random_states(rules, seed), 40)]
    assert all(repr(state) == text for state, text in kept)
    assert copy.deepcopy(kept[-1][0]) == kept[-1][0]


@given(rules(), seeds)
def test_a_view_is_the_same_however_the_hidden_cards_lie(rules, seed):
    random = Random(seed)
    for state in islice(random_states(rules, seed), 0, 200, 5):
        seat = random.randrange(rules.players)
        assert view(redeal(state, seat, random), seat) == view(state, seat)


def test_the_notation_reads_back():
    assert all(parse_action(str(action)) is action for action in EVERY_ACTION)
    with pytest.raises(ValueError, match="not an action"):
        parse_action("7H:R")
