"""Perks: what each does, and that any mix of them leaves a sound round."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots import BOTS
from game.engine import GAMES, BadOption, Record, apply, deal, parse_action, view
from game.engine.events import UsedPerk
from game.engine.legal import with_legal_actions
from game.engine.perks import PERKS
from tests.strategies import after, cards, legal, position, random_states, redeal, rules, seeds


def with_perks(state, *perks):
    rules = state.rules.with_perks(*perks, *[()] * (state.rules.players - len(perks)))
    seat_rules = tuple(rules.of_seat(seat).seat_rules() for seat in range(rules.players))
    setup = state.setup._replace(rules=rules)
    return with_legal_actions(state._replace(setup=setup, seat_rules=seat_rules))


@st.composite
def rules_with_perks(draw):
    plain = draw(rules().filter(lambda rules: rules.deck != "colors"))
    some = st.lists(st.sampled_from(PERKS), max_size=6, unique=True).map(tuple)
    return plain.with_perks(*(draw(some) for _ in range(plain.players)))


@pytest.mark.parametrize(
    ("perk", "top", "fitting"),
    [
        ("wild_sevens", "2S", "7C:C 7C:D 7C:H 7C:S"),
        ("step_up", "6S", "7C"),
        ("step_up", "KS", "AC"),
        ("step_down", "4S", "3H"),
        ("red_twins", "5D", "3H"),
        ("court", "JS", "QC"),
    ],
)
def test_a_perk_lets_more_cards_fit_for_its_seat_alone(perk, top, fitting):
    state = position(["7C 3H QC AC", "7C 3H QC AC"], top, "4D")
    assert legal(with_perks(state, (), (perk,))) == "draw"
    state = with_perks(state, (perk,))
    assert legal(state) == fitting
    assert UsedPerk(0, perk) in apply(state, state.legal[0])[1]


@pytest.mark.parametrize(
    ("perk", "action", "turn", "debt"),
    [
        ("stinging_nines", "9S", 1, 2),
        ("stinging_eights", "8S:H", 1, 2),
        ("skipping_queens", "QS", 2, 0),
        ("again_aces", "AS", 0, 0),
    ],
)
def test_a_perk_gives_an_effect_to_its_seats_cards_alone(perk, action, turn, debt):
    state = position(["9S 8S QS AS", "2C", "3C"], "5S")
    own, theirs = (after(with_perks(state, *seats), action) for seats in ([(perk,)], [(), (perk,)]))
    assert ((own.turn, own.debt), (theirs.turn, theirs.debt)) == ((turn, debt), (1, 0))


def test_runs_small_debts_and_deep_draws():
    state = position(["2S 2H 2D KC", "4C 5C"], "5S", "JH 9D 3D", effects={"2": "draw2"})
    state = after(with_perks(state, ("runs",), ("small_debts",)), "2S 2H 2D")
    assert (state.turn, state.debt) == (1, 1)
    state = after(with_perks(after(state, "draw"), ("deep_draw",)), "draw")
    assert (state.hand(0), state.stock) == (cards("KC 9D"), cards("3D"))
    state = with_perks(position(["KC", "4C"], "5S", "JH 9S 3D"), ("deep_draw",))
    assert after(state, "draw").hand(0) == cards("KC 9S")


def test_perks_of_the_deal_leave_the_rest_of_it_alone():
    plain = deal(GAMES["standard"], 0)
    state = deal(plain.rules.with_perks(("short_hand", "wild_dealt"), ("long_hand",)), 0)
    assert (state.hand(0)[:5], state.hand(1)[:7]) == (plain.hand(0)[:5], plain.hand(1))
    assert ([*map(len, state.hands)], state.hand(0)[-1].rank) == ([6, 8], "8")
    assert (state.top, state.stock[:3]) == (plain.top, plain.stock[:3])


def test_only_a_seat_with_the_perk_sees_more():
    state = with_perks(position(["2S", "4C 5C", "3C 6C 7C"], "5S", "JH 9D"), ("peek", "spy"))
    assert (view(state, 0).next_card, view(state, 0).exposed) == (
        *cards("JH"),
        ((), cards("4C 5C"), ()),
    )
    assert (view(state, 1).next_card, view(state, 1).exposed) == (None, ())


@pytest.mark.parametrize("perks", [[("fly",), ()], [("peek",)], [("short_hand",) * 7, ()]])
def test_unsound_perks_are_refused(perks):
    with pytest.raises(BadOption):
        GAMES["standard"].with_perks(*perks)


@settings(max_examples=30)
@given(rules_with_perks(), seeds)
def test_with_any_perks_every_computer_finishes_a_round_that_replays(rules, seed):
    state, actions, random = deal(rules, seed), [], Random(seed)
    while not state.outcome:
        level = [*BOTS][state.turn % 4] if len(actions) < 60 else "normal"
        actions.append(BOTS[level](view(state, state.turn), random))
        state, _ = apply(state, actions[-1])
    assert Counter(sum(state.hands, state.stock + state.pile)) == Counter(rules.cards)
    written = tuple(parse_action(str(action)) for action in actions)
    assert Record(rules, seed, actions=written).final_state() == state


@settings(max_examples=30)
@given(rules_with_perks(), seeds)
def test_a_seat_that_was_given_no_sight_sees_no_hidden_card(rules, seed):
    blind = [seat for seat, own in enumerate(rules.perks) if not {"peek", "spy"} & {*own}]
    for state in islice(random_states(rules, seed), 0, 100, 7):
        for seat in blind:
            assert view(redeal(state, seat, Random(seed)), seat) == view(state, seat)
