"""Whatever comes between, a result is counted once: never twice, and never not at all."""

import errno
from datetime import date, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.engine import GAMES, events
from game.play.feats import steps
from game.play.modes.challenge import Challenge
from game.play.modes.daily import daily_plan
from game.play.modes.plan import arcade_plan, challenge_plan
from game.play.modes.ranked import ranked_plan
from game.play.player import Person, seated
from game.play.profile.achievements import progress
from game.play.table.view import Request
from tests.play.playing import advance, finish_match, finish_round, host_of, move, plan
from tools.scenarios.arcade import run_at, with_target

DAY = date(2027, 1, 20)


def restarted(games, open_games):
    games.close()
    return open_games()


def first_that_is(won, plans):
    return next(one for one in plans if (0 in finish_round(host_of(one)).winners) == won)


@pytest.mark.parametrize("refused", ["statistics", "history"])
def test_a_full_disk_loses_no_result(open_games, monkeypatch, refused):
    games, replace_file = open_games(), Path.replace
    host = games.start(arcade_plan(with_target(run_at(1, 2, lives=1), 10**9)))
    games.profile.folder.flush()

    def refuse_the_record(draft, path):
        if refused in f"{path.parent.name}/{path.name}":
            raise OSError(errno.ENOSPC, "No space left on device")
        return replace_file(draft, path)

    with monkeypatch.context() as full:
        full.setattr(Path, "replace", refuse_the_record)
        finish_round(host)
        games.close()
    for _ in range(2):
        games = open_games()
        assert (len(games.statistics.high_scores), len(games.profile.history.names)) == (1, 1)
        assert games.unfinished() == {}
        games.close()


def test_a_friends_deal_that_was_seen_with_a_hint_stays_practice(open_games):
    games, link = open_games(), Challenge(12, 40)
    host = games.start(challenge_plan(link))
    host.mark_practice("hint")
    finish_round(host)
    again = restarted(games, open_games).start(challenge_plan(link))
    assert again.match.marks.practice == "repeat"


def test_a_chosen_seed_counts_once(open_games):
    games = open_games()
    seed = first_that_is(True, (plan(seed=seed) for seed in range(50))).seed
    for _ in range(3):
        finish_round(games.start(plan(seed=seed)))
        games = restarted(games, open_games)
    assert games.statistics.tally("standard", 2).won == progress(games.statistics, "hat_trick") == 1


def test_a_resumed_daily_deal_keeps_the_streak(open_games):
    games, next_day = open_games(), DAY + timedelta(1)
    finish_round(games.start(daily_plan(DAY)))
    host = games.start(daily_plan(next_day))
    move(host)
    games = restarted(games, open_games)
    host = games.resume(host.match.plan.mode.slot)
    finish_round(host)
    assert (games.statistics.daily_streak(next_day), host.match.marks.practice) == (2, "resumed")


def test_a_round_counts_once_however_long_its_match_is_left(open_games):
    games = open_games()
    finish_round(games.start(replace(ranked_plan(2), seed=7000)))
    games = restarted(games, open_games)
    for seed in range(110):
        finish_round(games.start(plan(seed=seed)))
    advance(games.resume("ranked"))
    assert games.statistics.tally("race", 2).played == 1


def test_progress_survives_a_reset(games):
    for number, name in enumerate([*GAMES][:8]):
        if number == 7:
            games.profile.reset_record(DAY)
        plans = (plan(name, 100 * number + seed) for seed in range(50))
        finish_round(games.start(first_that_is(True, plans)))
    assert progress(games.statistics, "world_tour") == 8


def test_an_erased_match_stays_erased(open_games):
    games = open_games()
    host = games.start(plan())
    finish_match(host)
    games.profile.reset_record(DAY)
    host.request(Request.UNDO)
    finish_match(host)
    assert [*restarted(games, open_games).profile.history.names] == []


def test_in_countdown_a_card_is_what_it_was_when_played():
    for seed in range(12):
        host, feats = host_of(plan("countdown", seed, countdown=5)), []
        while host.mover:
            advance(host)
            so_far = [step.feats for step in steps(host.view_for(0).round)]
            assert so_far[: len(feats)] == feats
            feats = so_far
        log = host.view_for(0).round.log
        assert any(isinstance(event, events.ReachedLevel) for event in log)


def test_two_seats_of_one_name_count_a_match_once_each(games):
    players = seated(["person"] * 3, [*map(Person, ("Ann", "Cy", "cy"))])
    finish_match(games.start(replace(plan(seats=("person",) * 3), players=players)))
    assert [one.played for one in games.statistics.names] == [1, 1, 1]
