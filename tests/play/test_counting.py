"""What counts, what is practice, and what each does to the statistics."""

from datetime import date, timedelta

import pytest

from game.play.modes.daily import daily_plan
from game.play.modes.plan import challenge_plan
from game.play.modes.ranked import ranked_plan, rating_after
from game.play.profile.records import record_file
from game.play.table.view import Request
from tests.play.playing import (
    advance,
    finish_round,
    move,
    plan,
    tally,
    time_out,
    to_own_turn,
)

WON = 5
"""A seed of Classic that Normal's play wins."""
DAY = date(2027, 3, 1)


def undo(games, host):
    move(host)
    host.request(Request.UNDO)
    return host


def hint(games, host):
    host.request(Request.HINT)
    return host


def repeat(games, host):
    return games.start(host.match.plan.again(same_deal=True))


def resumed(games, host):
    move(host)
    return games.resume(host.match.plan.mode.slot)


def timeout(games, host):
    time_out(host)
    return host


def pause_and_step(games, host):
    advance(host)
    host.request(Request.STEP)
    return host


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
def test_each_way_of_becoming_practice(games, event, casual, challenge, scored):
    games.profile.change_settings(timer="normal")
    host = event(games, games.start(challenge_plan(seed=4) if scored else plan(seed=4)))
    finish_round(host)
    expected = challenge if scored else casual
    assert host.match.marks.practice == expected
    assert tally(games).played == (expected is None)


def test_watching_a_deal_makes_playing_it_practice(games):
    playing = games.start(challenge_plan(seed=4))
    games.reveal(4, 0)
    games.reveal(9, 0)
    assert playing.match.marks.practice == "repeat"
    assert games.start(challenge_plan(seed=9)).match.marks.practice == "repeat"


def test_undo_marks_one_round_but_a_repeated_seed_marks_the_match(games):
    first = undo(games, games.start(plan(match="500_points")))
    finish_round(first)
    first.request(Request.NEXT_ROUND)
    assert first.match.marks.practice is None
    second = repeat(games, first)
    finish_round(second)
    second.request(Request.NEXT_ROUND)
    assert second.match.marks.practice == "repeat"


def test_a_win_sets_the_streak_time_and_score(games):
    host = games.start(plan("classic", WON))
    host.tick(42)
    finish_round(host)
    counted = tally(games, "classic", 3)
    assert (counted.played, counted.won, counted.streak, counted.best_streak) == (1, 1, 1, 1)
    assert (counted.best_time, counted.best_score) == (42, 20)


def test_a_resumed_round_counts_but_sets_no_best_time(games):
    finish_round(resumed(games, games.start(plan("classic", WON))))
    assert (tally(games, "classic", 3).won, tally(games, "classic", 3).best_time) == (1, None)


def test_a_blocked_round_won_counts(games):
    for seed in range(200):
        outcome = finish_round(games.start(plan("classic", seed)))
        if outcome.blocked and outcome.winners == (0,):
            break
    assert outcome.blocked
    assert tally(games, "classic", 3).recent[-1].won


def test_pass_and_play_counts_nowhere(games):
    finish_round(games.start(plan(seats=("person", "person"))))
    assert games.statistics.tallies == {}


def test_a_trial_counts_nowhere_and_displaces_nothing(games):
    host = games.start(plan())
    move(host)
    saved = games.saved("casual")
    trial_plan = record_file(host.match.plan, host.match.timeline.record).plan
    finish_round(games.start_trial(trial_plan, host.match.timeline.record))
    assert (games.saved("casual"), tally(games).played) == (saved, 0)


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


def test_closing_suspends_a_ranked_match_and_leaving_loses_it(open_games):
    first = open_games()
    to_own_turn(first.start(ranked_plan(3)))
    first.close()
    second = open_games()
    host = second.resume("ranked")
    assert (second.statistics.rating, host.match.marks.practice) == (1200, None)
    second.leave(host)
    assert (second.statistics.rating, second.unfinished()) == (1184, {})


def test_only_the_first_try_of_a_day_is_scored_even_across_runs(open_games):
    first = open_games()
    move(first.start(daily_plan(DAY)))
    first.close()
    second = open_games()
    host = second.start(daily_plan(DAY))
    finish_round(host)
    assert host.match.marks.practice == "second_try"
    assert second.statistics.daily == {DAY: None}
    assert DAY in second.statistics.cleared(DAY).daily


def test_the_daily_streak_counts_scored_days_in_a_row(games):
    for days in (0, 2, 3):
        finish_round(games.start(daily_plan(DAY + timedelta(days))))
    streaks = [games.statistics.daily_streak(DAY + timedelta(days)) for days in (3, 4, 5)]
    assert streaks == [2, 2, 0]


@pytest.mark.parametrize(("moved", "played", "streak"), [(False, 1, 1), (True, 2, 0)])
def test_a_round_given_up_after_a_move_is_a_loss(open_games, moved, played, streak):
    games = open_games()
    finish_round(games.start(plan("classic", WON)))
    host = games.start(plan("classic", 2))
    if moved:
        move(host)
    games.close()
    later = open_games()
    assert later.saved("casual").stake == ("replace_counted" if moved else None)
    later.start(plan())
    counted = tally(later, "classic", 3)
    assert (counted.played, counted.won, counted.streak) == (played, 1, streak)


def watch_its_record(games, host):
    move(host)
    games.reveal(host.match.plan.seed, 0)


@pytest.mark.parametrize("help", [undo, hint, watch_its_record])
@pytest.mark.parametrize("finished", [False, True])
def test_a_helped_round_counts_once_as_helped_and_ends_the_streak(games, help, finished):
    finish_round(games.start(plan("classic", WON)))
    host = games.start(plan("classic", 2))
    help(games, host)
    finish_round(host) if finished else games.start(plan())
    counted = tally(games, "classic", 3)
    assert (counted.played, counted.won, counted.helped, counted.streak) == (1, 1, 1, 0)


@pytest.mark.parametrize(("round_shown", "practice"), [(0, None), (1, "repeat"), (2, "repeat")])
def test_watching_a_saved_games_deal_makes_it_practice_for_good(open_games, round_shown, practice):
    first = open_games()
    host = first.start(plan(seed=4, match="500_points"))
    finish_round(host)
    host.request(Request.NEXT_ROUND)
    first.close()
    second = open_games()
    second.reveal(4, round_shown)
    second.close()
    assert open_games().resume("casual").match.marks.practice == practice


def test_playing_a_saved_games_seed_in_another_mode_is_practice_in_both(open_games):
    first = open_games()
    first.start(plan(seed=4))
    first.close()
    second = open_games()
    hosts = second.start(challenge_plan(seed=4)), second.resume("casual")
    assert [host.match.marks.practice for host in hosts] == ["repeat", "repeat"]
