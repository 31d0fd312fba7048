import re
from collections import Counter
from itertools import count, islice
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings

from game.bots.clues import Position
from game.bots.expert import best_moves
from game.bots.normal import normal_choice
from game.coach import Review
from game.coach import review as review_module
from game.coach.guessing import guesses
from game.coach.trials import Estimate, Line, compare
from game.engine import CALL, DRAW, GAMES, PASS, Record, apply, parse_action, preview, view
from game.text.advice import mistake_text, reason_text
from tests.bots.rounds import NAMES, known, played_round, some_choices
from tests.coach.claims import Facts, check
from tests.strategies import games_and_house_rules, position, random_states, rules, seeds


def reviewed(record, seat=0):
    review, progress = Review(record, seat), [0.0]
    while not review.done:
        review.work()
        progress.append(review.progress)
    assert progress == sorted(progress) and progress[-1] == 1
    return review


def charted(record, seat=0):
    review = Review(record, seat)
    while not review.chances or review.chances[-1].index < len(record.actions):
        review.work()
    return review.chances


def estimate(state, worse, better):
    lines = [Line(preview(view(state, 0), parse_action(action))) for action in (worse, better)]
    slices = compare(known(state), *lines, 96, Random(0))
    while True:
        try:
            next(slices)
        except StopIteration as stop:
            return stop.value


@pytest.fixture
def few_trials(monkeypatch):
    monkeypatch.setattr(review_module, "FIRST_LOOK_TRIALS", 12)
    monkeypatch.setattr(review_module, "FINAL_TRIALS", 72)


@settings(max_examples=10)
@given(games_and_house_rules(), seeds)
def test_the_chart_runs_from_the_deal_to_the_result(rules, seed):
    record, seat = played_round(rules, seed, ["normal"]), seed % rules.players
    *_, end = record.states()
    chances = charted(record, seat)
    indexes = [point.index for point in chances]
    assert indexes == sorted(set(indexes))
    assert (indexes[0], indexes[-1]) == (0, len(record.actions))
    assert all(0 <= point.chance <= 1 for point in chances)
    assert chances[-1].chance == (seat in end.outcome.winners)


def test_a_chance_knows_nothing_of_what_came_later():
    one, other = (
        played_round(GAMES["standard"], 3, [level, "normal"]) for level in ("easy", "hard")
    )
    pairs = zip(one.actions, other.actions, strict=False)
    fork = next(index for index, (a, b) in enumerate(pairs) if a is not b)
    shared = [[point.chance for point in charted(record)[: fork + 1]] for record in (one, other)]
    assert shared[0] == pytest.approx(shared[1], abs=1e-4)


def test_mistakes_are_the_seats_own_decisions_costliest_first(few_trials):
    found = 0
    for seed, game in enumerate(GAMES.values()):
        record = played_round(game.with_options(players=2), seed, ["normal", "easy"])
        states, mistakes = list(record.states()), reviewed(record, seat=1).mistakes
        costs = [mistake.cost for mistake in mistakes]
        assert len(costs) <= 3 and costs == sorted(costs, reverse=True)
        for mistake in mistakes:
            state, reason = states[mistake.index], reason_text(mistake.reasons, NAMES)
            assert state.turn == 1 and 0 < mistake.cost <= 1
            assert mistake.played is record.actions[mistake.index] is not mistake.better
            assert not reason or check(Facts(state, *best_moves([known(state)])), reason)
            assert mistake_text(mistake, NAMES).splitlines()[0].endswith(reason)
        found += len(mistakes)
    assert found


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(games_and_house_rules(), seeds)
def test_each_mark_gives_the_charts_own_figures(few_trials, rules, seed):
    review = reviewed(played_round(rules.with_options(players=2), seed, ["easy"], limit=120))
    for mistake in review.mistakes:
        here, after = (review.chance_at(mistake.index + step) for step in (0, 1))
        assert re.findall(r"\d+%", mistake_text(mistake, NAMES)) == [f"{here:.0%}", f"{after:.0%}"]
        assert 0 <= after < here <= 1 + 1e-9


def test_stopping_a_run_that_would_have_won_is_marked():
    rules = GAMES["switch"].with_options(players=2)
    rounds = (played_round(rules, seed, ["normal"]) for seed in count())
    record = next(one for one in rounds if list(one.states())[-2].run)
    seat, index = record.final_state().turn, len(record.actions) - 1
    stopped = record._replace(actions=(*record.actions[:index], PASS))
    [mistake] = [found for found in reviewed(stopped, seat).mistakes if found.index == index]
    assert mistake.better is record.actions[-1]
    assert "Stopping, as played" in mistake_text(mistake, NAMES)


def test_a_review_always_comes_out_the_same(few_trials):
    record = played_round(GAMES["colors"].with_options(players=2), 1, ["easy"])
    first, second = reviewed(record), reviewed(record)
    first.work()  # more work on a finished review is harmless
    assert (first.chances, first.mistakes) == (second.chances, second.mistakes)


def test_following_every_hint_is_never_a_mistake():
    for game in ("standard", "colors", "switch", "pesten"):
        assert not reviewed(played_round(GAMES[game], 2, ["expert", "normal"])).mistakes


def test_a_gain_within_the_noise_is_not_a_mistake(monkeypatch):
    def measuring(found):
        def compare(*_):
            yield
            return found

        monkeypatch.setattr(review_module, "compare", compare)
        return reviewed(played_round(GAMES["standard"], 3, ["easy"])).mistakes

    assert measuring(Estimate(gain=0.1, error=0.01))
    assert not measuring(Estimate(gain=0.1, error=0.05))
    assert not measuring(Estimate(gain=0.015, error=0))


def test_a_missed_call_is_marked(few_trials):
    rules = GAMES["colors"].with_options(players=2)
    record = played_round(rules, 1, ["normal"])
    index = record.actions.index(CALL)
    state = list(record.states())[index]
    seat, actions = state.turn, [*record.actions[:index], record.actions[index + 1]]
    state, _ = apply(state, actions[-1])
    while state.legal:
        actions.append(normal_choice(state))
        state, _ = apply(state, actions[-1])
    mistakes = reviewed(Record(rules, 1, actions=tuple(actions)), seat).mistakes
    assert (index, CALL) in [(mistake.index, mistake.better) for mistake in mistakes]


def test_a_long_round_is_charted_in_bounded_detail(monkeypatch):
    monkeypatch.setattr(review_module, "MAX_CHANCES", 50)
    record = played_round(GAMES["race"], 4, ["normal"])
    assert len(record.actions) == 307
    assert 40 < len(charted(record)) <= 51


def test_trials_see_the_cost_of_wasting_an_eight():
    state = position(["3H 8S", "KC QD 4S 9C"], "7H", "9D 2S 5C 6C JD")
    wasted = estimate(state, "8S:C", "3H")
    assert wasted.gain > 0.2 > 3 * wasted.error
    assert estimate(state, "3H", "3H")[:2] == pytest.approx((0, 0), abs=1e-5)


@settings(max_examples=20)
@given(rules(), seeds)
def test_a_guess_looks_the_same_from_the_seat_and_uses_the_whole_deck(rules, seed):
    for state in some_choices(random_states(rules, seed), 2, Random(seed)):
        guess = next(guesses(known(state), Random(seed)))
        assert view(guess, state.turn) == view(state, state.turn)._replace(given_away=())
        assert Counter(sum(guess.hands, guess.stock + guess.pile)) == Counter(rules.cards)


def test_guesses_respect_a_draw():
    record = played_round(GAMES["standard"], 1, ["normal"])
    pairs = zip(record.states(), record.actions, strict=False)
    before = next(state for state, action in pairs if state.turn == 1 and action is DRAW)
    seen = view(apply(before, DRAW)[0], 0)
    for guess in islice(guesses(Position.of(seen), Random(0)), 50):
        assert sum(card.suit is seen.suit for card in guess.hand(1)) <= 1
