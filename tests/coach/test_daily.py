from datetime import date, timedelta
from random import Random

import pytest

from game.bots import BOTS
from game.bots.normal import normal_choice
from game.coach import CHALLENGE_RULES, best_penalty, daily_seed
from game.coach.daily import is_daily_seed, seed_of_a_stored_result
from game.engine import apply, deal, view

DAYS = [date(2027, 1, 17) + timedelta(days) for days in range(4)]


def wins(seed, choose):
    state = deal(CHALLENGE_RULES, seed)
    while state.legal:
        state, _ = apply(state, normal_choice(state) if state.turn else choose(state))
    return state.outcome.winners == (0,)


@pytest.mark.parametrize("day", DAYS)
def test_a_daily_deal_can_be_won_but_not_by_habit_and_seldom_by_chance(day):
    seed, random = daily_seed(day), Random(0)
    assert (best_penalty(seed), wins(seed, normal_choice)) == (0, False)
    for choose in (lambda s: random.choice(s.legal), lambda s: BOTS["easy"](view(s, 0), random)):
        assert 30 <= sum(wins(seed, choose) for _ in range(300)) <= 100


def test_every_machine_agrees_on_the_days_deal():
    assert [*map(daily_seed, DAYS)] == [3766914137, 725596962, 73594924, 2758478085]
    assert is_daily_seed(daily_seed(DAYS[0]), DAYS[0])
    assert not is_daily_seed(daily_seed(DAYS[0]), DAYS[1])


def test_a_stored_result_keeps_the_deal_that_it_was_played_on():
    assert [*map(seed_of_a_stored_result, DAYS)] == [1495897750, 1319092840, 775730143, 2273991586]
