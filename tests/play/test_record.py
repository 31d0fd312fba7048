"""The history, the totals by level and by name, rivals, tiers and achievements."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.coach import best_line
from game.play.modes.challenge import Challenge, challenge_from, parse_link
from game.play.modes.daily import daily_plan
from game.play.modes.plan import challenge_plan
from game.play.modes.ranked import tier_of
from game.play.player import Person, clean_name, seated
from game.play.profile import history, rivals
from game.play.profile.achievements import earned, progress
from game.play.profile.history import MATCH_FORMAT
from game.play.profile.profile import STATISTICS_FORMAT
from game.play.profile.records import check_record
from game.play.profile.saves import SAVE_FORMAT
from game.play.profile.statistics import Friend, Standing, Wins
from game.play.replay import Replay
from game.play.table.view import Request
from game.storage import Unreadable
from tests.play.playing import finish_match, finish_round, move, plan
from tests.play.samples import check_that_it_opens_whole

SAMPLES = Path(__file__).parents[1] / "data" / "formats"
LOST_CHALLENGE = 12


def kept(games):
    return [games.profile.history.read(name) for name in games.profile.history.names]


def test_every_round_of_a_match_is_kept_and_replays(open_games):
    games = open_games()
    host = games.start(plan("mau_mau", 3, match="3_wins"))
    finish_match(host)
    games.close()
    (match,) = kept(open_games())
    outcomes = [check_record(match.round_file(n)).outcome for n in range(len(match.rounds))]
    assert outcomes == [*host.match.result(0).outcomes]
    assert (match.winners, match.scores) == (host.match.result(0).winners, host.match.scores)
    assert [p.name for p in match.plan.players] == ["You", "Fox", "Owl"]


def test_a_match_is_kept_once_and_a_given_up_one_says_so(games):
    host = games.start(plan("classic", 5))
    finish_round(host)
    host.request(Request.UNDO)
    finish_round(host)
    games.start(plan(seed=1))  # which has no move in it when it is dropped
    move(games.start(plan(seed=2)))
    games.start(plan(seed=3))
    assert [(m.plan.seed, m.ending, m.practice) for m in kept(games)] == [
        (5, "finished", False),
        (2, "given_up", False),
    ]


def test_only_the_latest_are_kept_and_a_move_writes_none_of_them(games, monkeypatch, tmp_path):
    monkeypatch.setattr(history, "MATCHES_KEPT", 3)
    for seed in range(5):
        finish_round(games.start(plan(seed=seed)))
    games.profile.folder.flush()
    files = {path: path.stat().st_ino for path in (tmp_path / "data" / "history").iterdir()}
    move(games.start(plan(seed=9)))
    games.profile.folder.flush()
    assert [match.plan.seed for match in kept(games)] == [2, 3, 4]
    assert {path: path.stat().st_ino for path in (tmp_path / "data" / "history").iterdir()} == files
    assert len(files) == 3


def test_rounds_and_matches_count_by_the_best_computer_at_the_table(games):
    host = games.start(plan("mau_mau", 3, ("person", "easy", "expert"), match="3_wins"))
    finish_match(host)
    result = host.match.result(0)
    rounds = Wins(len(result.outcomes), result.scores[0])
    assert games.statistics.by_level("mau_mau", 3, False, "expert") == (
        rounds,
        Wins(1, 0 in result.winners),
    )
    assert games.statistics.by_level("mau_mau", 3, False, "easy") == (Wins(), Wins())


def test_pass_and_play_keeps_a_tally_by_name_in_any_seat_and_letter_case(games):
    winners = []
    for seed, names in enumerate([("Ann", "Fast"), ("FAST", "Ann"), ("Ann", "Fast")]):
        players = seated(["person", "person"], [*map(Person, names)])
        outcome = finish_round(
            games.start(replace(plan(seed=seed, seats=("person",) * 2), players=players))
        )
        winners.append(names[outcome.winners[0]].title())
    stored = STATISTICS_FORMAT.decode(STATISTICS_FORMAT.encode(games.statistics))
    assert stored.names == tuple(Standing(name, 3, winners.count(name)) for name in ("Ann", "Fast"))
    assert (stored.tallies, earned(stored)) == ({}, ["good_company"])


def test_an_answer_and_a_reply_each_count_once_for_a_friend(games):
    theirs = replace(challenge_from(best_line(LOST_CHALLENGE)), name="Sam")
    finish_round(games.start(challenge_plan(theirs)))
    statistics = games.statistics
    for link in (
        theirs,
        replace(theirs, name="SAM", penalty=99),
        Challenge(LOST_CHALLENGE, 99, name="Kim"),
    ):
        statistics = rivals.with_answer(statistics, link)
    assert statistics.friends == (Friend("Kim", won=1), Friend("Sam", lost=1))
    assert "challenger" in earned(statistics)


def test_a_deal_that_has_a_score_is_practice_for_good(open_games):
    games = open_games()
    finish_round(games.start(challenge_plan(seed=LOST_CHALLENGE)))
    games.close()
    assert open_games().start(challenge_plan(seed=LOST_CHALLENGE)).match.marks.practice == "repeat"


@given(st.text(max_size=20))
def test_any_name_travels_in_a_version_1_link(name):
    challenge = Challenge(7, 3, "01", clean_name(name)[:20].strip())
    assert challenge.link.startswith("crazyeights://challenge?v=1&")
    assert parse_link(f"Look ({challenge.link}).") == challenge


def test_a_name_that_is_too_long_is_cut_and_the_link_still_opens():
    assert (
        parse_link(f"crazyeights://challenge?v=1&seed=1&penalty=2&name={'%D0%96' * 500}").name
        == "Ж" * 20
    )


def test_play_again_keeps_a_daily_deal_a_daily_deal():
    daily = daily_plan(date(2027, 1, 20))
    again = daily.again(same_deal=False)
    assert (again.day, again.seed, again.title) == (daily.day, daily.seed, "Daily deal")


@pytest.mark.parametrize(
    ("rating", "tier"), [(900, "tin"), (1200, "bronze"), (1239.6, "silver"), (2000, "diamond")]
)
def test_tiers_go_by_the_rating_as_it_is_shown(rating, tier):
    assert tier_of(rating) == tier


def test_version_1_totals_carry_over_and_earn_what_they_show(tmp_path, open_games):
    shutil.copytree(SAMPLES / "v1", tmp_path / "data")
    games = open_games()
    won = sum(tally.won for tally in games.statistics.tallies.values())
    assert progress(games.statistics, "regular") == won > 0
    (day, penalty), *_ = ((d, p) for d, p in games.statistics.daily.items() if p is not None)
    assert rivals.day_to_share(games.statistics, day).penalty == penalty
    finish_round(games.start(plan("classic", 5)))
    games.profile.reset_record(day)
    assert (progress(games.statistics, "regular"), games.statistics.tallies, kept(games)) == (
        won + 1,
        {},
        [],
    )


def test_the_samples_of_a_past_match_and_a_run_open_whole():
    for name, format in (("past-match.json", MATCH_FORMAT), ("save-arcade.json", SAVE_FORMAT)):
        check_that_it_opens_whole(name, format)
    match = MATCH_FORMAT.decode((SAMPLES / "v2" / "past-match.json").read_bytes())
    assert check_record(match.round_file(1)).outcome.winners == match.rounds[1].winners


def test_a_name_saved_with_separate_accents_is_the_same_name():
    raw = (
        (SAMPLES / "v2" / "past-match.json")
        .read_text()
        .replace('"You"', json.dumps("e\u0301" * 20))
    )
    assert MATCH_FORMAT.decode(raw.encode()).plan.players[0].name == "é" * 20


def places_in(tree, path=()):
    yield path
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield from places_in(tree[key], (*path, key))


@pytest.mark.parametrize(
    ("name", "format"),
    [
        ("past-match.json", MATCH_FORMAT),
        ("save-arcade.json", SAVE_FORMAT),
        ("statistics.json", STATISTICS_FORMAT),
    ],
)
@settings(max_examples=120)
@given(data=st.data())
def test_a_damaged_file_is_refused_or_can_be_used(name, format, data):
    tree = holder = json.loads((SAMPLES / "v2" / name).read_bytes())
    *path, last = data.draw(st.sampled_from([*places_in(tree)][1:]))
    for key in path:
        holder = holder[key]
    holder[last] = data.draw(
        st.sampled_from([None, -1, 0, 1, 7, 10**30, "", "x", "peek", [], [[]], {}, True])
    )
    try:
        value = format.decode(json.dumps(tree).encode())
        if format is MATCH_FORMAT:
            check_record(file := value.round_file(0))
    except Unreadable, ValueError:
        return
    if format is MATCH_FORMAT:
        assert Replay(file).view.players == value.plan.players
    elif format is STATISTICS_FORMAT:
        assert len(earned(value)) <= 30
    else:
        assert value.match is None or value.match.plan.attempt.view.number <= 8
