"""What holds for every combination of options and every run of legal actions."""

import copy
from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

from game.bots.normal import normal_choice
from game.engine import (
    CALL,
    CATCH,
    CHALLENGE,
    DECKS,
    DRAW,
    PASS,
    SWAPS,
    IllegalAction,
    Phase,
    PublicTable,
    Record,
    Refusal,
    apply,
    deal,
    legal_actions,
    parse_action,
    play,
    suppose,
    view,
)
from tests.strategies import (
    every_action,
    games_and_house_rules,
    random_states,
    redeal,
    rules,
    seeds,
)

EVERY_ACTION = [DRAW, PASS, CALL, CATCH, CHALLENGE, *SWAPS] + [
    play(card, suit)
    for deck in DECKS.values()
    for card in deck.pack
    for suit in (None, *deck.suits)
]


MAX_ACTIONS = 300
"""Random play can take thousands of actions to end a round, and most tests needn't see them all."""


def some_states(rules, seed):
    return list(islice(random_states(rules, seed), MAX_ACTIONS))


@settings(max_examples=25)
@given(rules(), seeds)
def test_every_round_ends_and_its_winners_are_the_ones_that_the_rules_say(rules, seed):
    end = some_states(rules, seed)[-1]
    while not end.outcome:
        end, _ = apply(end, normal_choice(end))
    outcome = end.outcome
    standings = [
        (own.level, own.hand_penalty(hand))
        for own, hand in zip(end.seat_rules, end.hands, strict=True)
    ]
    assert outcome.penalties == tuple(penalty for _, penalty in standings)
    assert all(standings[seat] == min(standings) for seat in outcome.winners)
    assert outcome.blocked or (outcome.winners, end.hand(end.turn)) == ((end.turn,), ())
    assert not any(
        points for seat, points in enumerate(outcome.points) if seat not in outcome.winners
    )


@given(games_and_house_rules(), seeds)
def test_no_card_is_lost_or_doubled_and_play_can_always_go_on(rules, seed):
    deck = Counter(rules.cards)
    for state in some_states(rules, seed):
        assert Counter(sum(state.hands, state.stock + state.pile)) == deck
        legal = legal_actions(state)
        assert bool(legal) == (state.outcome is None)
        assert len(set(legal)) == len(legal)


@settings(max_examples=30)
@given(rules(), seeds)
def test_any_other_action_is_refused_with_a_reason(rules, seed):
    states = some_states(rules, seed)
    for state in [*Random(seed).choices(states, k=3), states[-1]]:
        seat = (state.turn + seed % 2) % rules.players
        for action in set(EVERY_ACTION) - set(legal_actions(state, seat)):
            try:
                apply(state, action, seat)
            except IllegalAction as error:
                assert (error.refusal is Refusal.ROUND_OVER) == bool(state.outcome)
            else:
                pytest.fail(f"{action} was accepted")


@given(rules(), seeds)
def test_the_legal_actions_follow_from_the_table_alone(rules, seed):
    for state in some_states(rules, seed)[::7]:
        guessed = suppose(view(state, state.turn), state.hands, state.stock, seed)
        assert legal_actions(guessed) == legal_actions(state)


@given(rules(), seeds)
def test_a_plain_finish_is_plain_and_a_run_keeps_to_one_rank(rules, seed):
    for state in some_states(rules, seed):
        assert len({card.rank for card in state.run}) <= bool(
            rules.several or state.phase is Phase.SWAPPING
        )
        if rules.plain_finish and state.outcome and not state.outcome.blocked:
            assert not state.seat_rules[state.turn].is_wild(state.top)
            assert state.top not in rules.card_effects


@settings(max_examples=20)
@given(rules(), seeds)
def test_a_record_replays_to_the_same_state(rules, seed):
    random, state, actions = Random(seed), deal(rules, seed), []
    while state.legal and len(actions) < MAX_ACTIONS:
        actions.append(random.choice(every_action(state)))
        state, _ = apply(state, actions[-1])
    record = Record(rules, seed, actions=tuple(actions))
    assert record.final_state() == list(record.states())[-1] == state


@settings(max_examples=15)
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
    for action in *EVERY_ACTION, *(action.by(7) for action in EVERY_ACTION):
        assert parse_action(str(action)) is action
    with pytest.raises(ValueError, match="not an action"):
        parse_action("8/catch")
    with pytest.raises(ValueError, match="not an action"):
        parse_action("7H:R")


@given(rules(), seeds)
def test_the_fold_over_the_log_keeps_up_with_the_state(rules, seed):
    table = None
    for state in islice(random_states(rules, seed), 150):
        if table is None:
            table, noted = PublicTable.before(view(state, 0), state.log), 0
        for event in state.log[noted:]:
            table.note(event)
        noted = len(state.log)
        assert table.counts == [len(hand) for hand in state.hands]
        assert (table.pile, table.seat_rules) == (state.pile, state.seat_rules)
        assert (table.suit, table.rank) == (state.suit, state.rank)
        assert table.owing == (state.phase is Phase.OWING)
        assert table.stopped == (state.phase is Phase.STOPPED)
        if state.run and rules.several != "sequences":
            assert table.run_length == len(state.run)
