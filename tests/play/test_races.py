"""Acting out of turn, on the simulated clock."""

from collections import Counter
from random import Random

import pytest

from game.engine import CALL, CATCH, GAMES, IllegalAction, Record, Refusal, events, parse_action
from game.play.modes.plan import Plan, table_plan
from game.play.player import seated
from game.play.table.clock import Clock
from game.play.table.host import Host
from game.play.table.match import Match
from game.play.table.view import Request
from tests.strategies import after, position, redeal

STEP = 0.05


def host_at(monkeypatch, hands, seats, actions="", seed=0):
    """Party on a red nine, after these actions."""
    state = after(position(hands, "9R", "1G 2G 3G 4G 5G 6G 8G", game="party"), actions)
    return host_of(monkeypatch, state, seats, seed)


def host_of(monkeypatch, state, seats, seed=0):
    with monkeypatch.context() as patch:
        patch.setattr(Record, "final_state", lambda record: state)
        match = Match(Plan("together", "party", state.rules, seated(seats), seed))
    host = Host(match, Clock("off"))
    host.tick(2)  # for the deal
    return host


def next_action(host, seconds=10):
    """How long it takes, and what it is."""
    before = host.match.timeline.action_count
    for step in range(1, round(seconds / STEP) + 1):
        host.tick(STEP)
        if host.match.timeline.action_count > before:
            return round(step * STEP, 2), str(host.last_action)
    return None, None


EXPOSING = ["5R 2B", "3R 4R 6R", "9Y 9B"]


def test_a_move_waits_while_someone_is_exposed_and_is_still_made_after_a_catch(monkeypatch):
    host = host_at(monkeypatch, EXPOSING, ["person"] * 3, "5R")
    host.submit(1, parse_action("3R"))
    assert host.view_for(1).move_is_held and next_action(host) == (
        pytest.approx(1.5, abs=0.06),
        "3R",
    )

    host = host_at(monkeypatch, EXPOSING, ["person"] * 3, "5R")
    host.submit(1, parse_action("3R"))
    host.submit(2, CATCH)
    assert next_action(host, 0.25)[1] == "3R" and len(host.match.state.hands[0]) == 3


def test_of_two_moves_that_wait_the_first_is_made(monkeypatch):
    host = host_at(monkeypatch, ["5R 2B", "3R 4R 6R", "5R 9B 9Y"], ["person"] * 3, "5R")
    host.submit(2, parse_action("5R"))
    with pytest.raises(IllegalAction) as refused:
        host.submit(1, parse_action("3R"))
    assert refused.value.refusal is Refusal.OVERTAKEN and next_action(host)[1] == "2/5R"


def test_the_better_the_computer_the_fewer_catches_it_misses_and_none_is_instant(monkeypatch):
    caught = Counter()
    for level in "easy", "normal", "hard", "expert":
        for seed in range(100):
            seconds, action = next_action(
                host_at(monkeypatch, EXPOSING, ["person", "person", level], "5R", seed)
            )
            caught[level] += action == "2/catch"
            assert seconds is None or 1 < seconds < 2.5
    assert 20 < caught["easy"] < 50 < caught["normal"] < caught["hard"] < caught["expert"] < 100


def test_no_pause_betrays_who_could_jump_in(monkeypatch):
    state = after(
        position(["5R 2B 3B", "3R 4R 6Y", "5R 9B 8Y"], "9R", "1G 2G 3G", game="party"), "5R"
    )
    waits = set()
    for seed in range(40):
        seconds, action = next_action(
            host_of(monkeypatch, redeal(state, 0, Random(seed)), ["person", "easy", "easy"], seed)
        )
        waits |= set() if "/" in action else {seconds}
    assert len(waits) == 1 and waits.pop() == pytest.approx(1.2, abs=0.06)


def test_a_player_who_cannot_race_is_waited_for(monkeypatch):
    hands = ["5R 2B", "3R 4R 6R", "9Y 9B"]
    for way_on in "call", "let go":
        host = host_at(monkeypatch, hands, ["person", "normal", "expert"], "5R")
        host.set_patient(True)
        assert next_action(host, 60) == (None, None)
        assert Request.LET_GO in host.view_for(0).allowed
        host.submit(0, CALL) if way_on == "call" else host.request(Request.LET_GO)
        assert next_action(host)[1].endswith("catch") == (way_on == "let go")


def test_undo_takes_back_a_catch_and_the_record_has_its_actor(monkeypatch):
    host = host_at(monkeypatch, EXPOSING, ["easy", "person", "person"], "5R")
    host.submit(2, CATCH)
    assert [*map(str, host.match.timeline.record.actions)] == ["2/catch"]
    host.request(Request.UNDO)
    assert host.view_for(2).round.interjections == (CATCH,)


def test_easy_sometimes_forgets_to_call_and_a_whole_round_replays():
    forgot = 0
    for seed in range(8):
        match = Match(table_plan("party", GAMES["party"], seated(["person", *["easy"] * 3]), seed))
        host = Host(match, Clock("off"))
        host.hand_over(0)
        while not match.round_over:
            host.tick(0.25)
        forgot += any(isinstance(event, events.Exposed) for event in match.state.log)
        assert match.timeline.record.final_state() == match.state
    assert forgot


def test_people_at_one_screen_do_not_race():
    plan = table_plan("party", GAMES["party"].with_options(players=2), seated(["person"] * 2), 0)
    assert (plan.rules.jump_in, plan.rules.last_card_call, plan.title) == (False, True, "Party")
