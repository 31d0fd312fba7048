from random import Random

from hypothesis import given
from hypothesis import strategies as st

from game.bots import BOTS
from game.coach import CHALLENGE_RULES, best_line, best_penalty
from game.coach.solver import solve
from game.engine import GAMES, apply, deal, view
from game.engine.legal import with_legal_actions
from tests.strategies import seeds


def normal_action(state):
    return BOTS["normal"](view(state, 1), Random(0))


def lowest_by_trying_everything(state):
    if state.outcome:
        return state.outcome.penalties[0]
    actions = state.legal if state.turn == 0 else [normal_action(state)]
    return min(lowest_by_trying_everything(apply(state, action)[0]) for action in actions)


@given(seeds, st.integers(1, 5), st.integers(1, 4), st.integers(0, 6))
def test_the_solver_agrees_with_exhaustive_search(seed, own, other, stock):
    state = deal(CHALLENGE_RULES.with_options(recycle=False), seed)
    hands = state.hands[0][:own], state.hands[1][:other]
    small = with_legal_actions(state._replace(hands=hands, stock=state.stock[:stock]))
    assert solve(small)[0] == lowest_by_trying_everything(small)


def test_exhaustive_search_agrees_on_whole_deals_that_cannot_be_won():
    lost = [seed for seed in range(150) if best_penalty(seed)]
    assert len(lost) >= 3
    for seed in lost:
        assert best_penalty(seed) == lowest_by_trying_everything(deal(CHALLENGE_RULES, seed))


def test_each_line_replays_to_its_penalty_against_normal():
    assert GAMES["standard"] == CHALLENGE_RULES
    for seed in range(150):
        record = best_line(seed)
        *before, end = record.states()
        assert end.outcome.penalties[0] == best_penalty(seed)
        for state, action in zip(before, record.actions, strict=True):
            assert state.turn == 0 or action is normal_action(state)
