"""What counts, what is practice, and what each does to the statistics."""

from datetime import date, timedelta

import pytest

from game.play.plans import challenge_plan, daily_plan, ranked_plan
from game.play.rating import rating_after
from game.play.records import record_file
from tests.play.playing import finish_round, move, plan, tally, to_own_turn

WON = 5
"""A seed of Classic that Normal's play wins."""
DAY = date(2027, 3, 1)


def undo(profile, session):
    move(session)
    session.undo()
    return session


def hint(profile, session):
    assert session.hint()
    return session


def repeat(profile, session):
    return profile.start(session.plan.again(same_deal=True))


def resumed(profile, session):
    move(session)
    return profile.resume(session.plan.mode.slot)


def timeout(profile, session):
    session.tick(30)
    return session


def pause_and_step(profile, session):
    move(session)
    session.pause_and_step()
    return session


@pytest.mark.parametrize(
    ("event", "casual", "challenge"),
    [
        (undo, "undo", "undo"),
        (hint, "hint", "hint"),
        (repeat, "repeat", "repeat"),
        (resumed, None, "resumed"),
        (timeout, None, "timeout"),
        (pause_and_step, None, None),
    ],
)
@pytest.mark.parametrize("scored", [False, True], ids=["casual", "challenge"])
def test_each_way_of_becoming_practice(profile, event, casual, challenge, scored):
    profile.change_settings(timer="normal")
    session = event(profile, profile.start(challenge_plan(seed=4) if scored else plan(seed=4)))
    finish_round(session)
    expected = challenge if scored else casual
    assert session.match.marks.practice == expected
    assert tally(profile).played == (expected is None)


def test_watching_a_deal_makes_playing_it_practice(profile):
    playing = profile.start(challenge_plan(seed=4))
    profile.reveal(4, 0)
    profile.reveal(9, 0)
    assert playing.match.marks.practice == "repeat"
    assert profile.start(challenge_plan(seed=9)).match.marks.practice == "repeat"


def test_undo_marks_one_round_but_a_repeated_seed_marks_the_match(profile):
    first = undo(profile, profile.start(plan(match="500_points")))
    finish_round(first)
    first.next_round()
    assert first.match.marks.practice is None
    second = repeat(profile, first)
    finish_round(second)
    second.next_round()
    assert second.match.marks.practice == "repeat"


def test_a_win_sets_the_streak_time_and_score(profile):
    session = profile.start(plan("classic", WON))
    session.tick(42)
    finish_round(session)
    counted = tally(profile, "classic", 3)
    assert (counted.played, counted.won, counted.streak, counted.best_streak) == (1, 1, 1, 1)
    assert (counted.best_time, counted.best_score) == (42, 20)


def test_a_resumed_round_counts_but_sets_no_best_time(profile):
    finish_round(resumed(profile, profile.start(plan("classic", WON))))
    assert (tally(profile, "classic", 3).won, tally(profile, "classic", 3).best_time) == (1, None)


def test_a_blocked_round_won_counts(profile):
    for seed in range(200):
        outcome = finish_round(profile.start(plan("classic", seed)))
        if outcome.blocked and outcome.winners == (0,):
            break
    assert outcome.blocked
    assert tally(profile, "classic", 3).recent[-1].won


@pytest.mark.parametrize(("moved", "streak"), [(False, 1), (True, 0)])
def test_abandoning_after_a_first_move_ends_the_streak(open_profile, moved, streak):
    profile = open_profile()
    finish_round(profile.start(plan("classic", WON)))
    session = profile.start(plan("classic", 2))
    if moved:
        move(session)
    profile.close()
    later = open_profile()
    assert bool(later.would_replace(plan())) == moved
    later.start(plan())
    assert (tally(later, "classic", 3).played, tally(later, "classic", 3).streak) == (1, streak)


def test_pass_and_play_counts_nowhere(profile):
    finish_round(profile.start(plan(seats=("person", "person"))))
    assert profile.statistics.value.tallies == {}


def test_a_trial_counts_nowhere_and_displaces_nothing(profile):
    session = profile.start(plan())
    move(session)
    saved = profile.saved("casual")
    trial_plan = record_file(session.plan, session.match.timeline.record).plan
    finish_round(profile.start_trial(trial_plan, session.match.timeline.record))
    assert (profile.saved("casual"), tally(profile).played) == (saved, 0)


@pytest.mark.parametrize(
    ("rating", "place", "others", "expected"),
    [
        (1200, 1, [2], 1216),
        (1200, 1, [1], 1200),
        (1200, 2, [1, 3, 4], 1205.33),
        (1200, 4, [1, 2, 3], 1184),
        (1600, 1, [2, 3], 1602.91),
    ],
)
def test_the_rating_shares_k_over_the_opponents(rating, place, others, expected):
    assert rating_after(rating, place, others) == pytest.approx(expected, abs=0.01)


def test_closing_suspends_a_ranked_match_and_leaving_loses_it(open_profile):
    first = open_profile()
    to_own_turn(first.start(ranked_plan(3)))
    first.close()
    second = open_profile()
    session = second.resume("ranked")
    assert (second.statistics.value.rating, session.match.marks.practice) == (1200, None)
    second.give_up(session)
    assert (second.statistics.value.rating, second.resumable()) == (1184, [])


def test_only_the_first_try_of_a_day_is_scored_even_across_runs(open_profile):
    first = open_profile()
    move(first.start(daily_plan(DAY)))
    first.close()
    second = open_profile()
    session = second.start(daily_plan(DAY))
    finish_round(session)
    assert session.match.marks.practice == "second_try"
    assert second.statistics.value.daily == {DAY: None}
    assert DAY in second.statistics.value.cleared(DAY).daily


def test_the_daily_streak_counts_scored_days_in_a_row(profile):
    for days in (0, 2, 3):
        finish_round(profile.start(daily_plan(DAY + timedelta(days))))
    streaks = [profile.statistics.value.daily_streak(DAY + timedelta(days)) for days in (3, 4, 5)]
    assert streaks == [2, 2, 0]
