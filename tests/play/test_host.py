import pytest
from hypothesis import given
from msgspec.structs import replace

from game.engine import DRAW, PASS, IllegalAction, apply, parse_action, view
from game.play.modes.plan import table_plan
from game.play.modes.ranked import ranked_plan
from game.play.player import seated
from game.play.table.automatic import automatic_step
from game.play.table.view import Request
from tests.play.playing import (
    advance,
    allows,
    finish_match,
    finish_round,
    host_of,
    move,
    plan,
    tally,
    time_out,
    to_own_turn,
)
from tests.strategies import position, rules, seeds


@given(rules(), seeds)
def test_undo_returns_to_each_choice_and_redo_to_the_end(rules, seed):
    seats = ("person", *["easy"] * (rules.players - 1))
    host = host_of(table_plan("standard", rules, seated(seats), seed))
    to_own_turn(host)
    choices = []
    while not host.match.round_over:
        choices.append(host.match.state)
        move(host)
    end = host.match.state
    for state in reversed(choices):
        host.request(Request.UNDO)
        assert host.match.state is state
    assert not allows(host, Request.UNDO)
    while allows(host, Request.REDO):
        host.request(Request.REDO)
    assert host.match.state is end


def test_after_undo_the_same_card_comes_and_the_computers_choose_alike():
    host = host_of(plan("race", 1, seats=("person", "easy", "easy"), first="you"))
    host.submit(0, DRAW)
    finish_round(host)
    first = host.match.timeline.record
    while allows(host, Request.UNDO):
        host.request(Request.UNDO)
    host.submit(0, DRAW)
    finish_round(host)
    assert host.match.timeline.record == first


def test_a_new_move_drops_the_redo():
    host = host_of(plan("race", 1, first="you"))
    move(host)
    host.request(Request.UNDO)
    host.submit(0, DRAW)
    assert not allows(host, Request.REDO)


def test_undo_from_the_results_restores_the_scores_but_the_result_stays(games):
    host = games.start(plan("race", 1))
    finish_round(host)
    assert any(host.match.scores)
    host.request(Request.UNDO)
    assert host.match.scores == (0, 0, 0, 0)
    finish_round(host)
    assert tally(games, "race", 4).played == 1


def test_a_move_out_of_turn_is_refused():
    host = host_of(plan())
    host.submit(0, parse_action("JS"))
    with pytest.raises(IllegalAction, match="not_your_turn"):
        host.submit(0, DRAW)


def test_pause_holds_the_computers_and_step_takes_one_action():
    host = host_of(plan(players=4, seed=11))
    host.request(Request.PAUSE)
    advance(host)
    host.tick(1000)
    host.request(Request.STEP)
    assert host.match.timeline.action_count == 2


def drawn(state):
    return apply(state, DRAW)[0]


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (position(["3C", "4C"], "5D", "6S 7S"), None),
        (drawn(position(["3C", "4C"], "5D", "6S 7S")), None),
        (drawn(position(["3C", "4C"], "5D", "6S 7S", draw="any")), None),
        (drawn(position(["3C", "4C"], "5D", "6S 7S", draw="until_playable")), "draw"),
        (drawn(position(["3C", "4C"], "5D", "6S 7S", force_play=True)), "pass"),
        (drawn(position(["3C", "4C"], "5D", "6D 7S", force_play=True)), "6D"),
        (drawn(position(["3C", "4C"], "5D", "8D 7S", force_play=True)), None),
        (drawn(position(["3C", "4C"], "5D", "6D", force_play=True, last_card_call=True)), None),
        (position(["3C", "4C"], "2D", "6S 7S", debt=2, effects={"2": "draw2"}), "draw"),
        (
            position(["2C 3C", "4C"], "2D", "6S", debt=2, effects={"2": "draw2"}, stacking=True),
            None,
        ),
        (position(["3D", "4C"], "5D", "6S 7S", force_play=True), None),
    ],
)
def test_only_steps_with_no_choice_run_by_themselves(state, expected):
    step = automatic_step(view(state, 0), automatic_pass=False)
    assert (step and str(step)) == expected


def test_the_automatic_pass_never_passes_a_playable_card():
    assert automatic_step(view(drawn(position(["3C", "4C"], "5D", "6S")), 0), True) is PASS
    assert automatic_step(view(drawn(position(["3C", "4C"], "5D", "6D")), 0), True) is None


@pytest.mark.parametrize(("timer", "seconds"), [("relaxed", 50), ("normal", 25), ("quick", 12.5)])
def test_normal_finishes_the_turn_when_time_runs_out(timer, seconds):
    host = host_of(plan(seed=0), timer)
    host.tick(seconds - 0.25)
    assert host.mover == "person"
    host.tick(0.25)
    host.step()
    assert [str(a) for a in host.match.timeline.record.actions] == ["JS"]
    to_own_turn(host)
    assert host.time_left == (seconds, seconds)


def test_two_timeouts_in_a_row_forfeit_a_two_player_game(games):
    games.profile.change_settings(timer="normal")
    host = games.start(plan(seed=4))
    time_out(host)
    move(host)
    time_out(host)
    assert not host.match.round_over
    time_out(host)
    assert (host.match.over, host.view_for(0).result.winners) == (True, (1,))
    assert (tally(games).played, tally(games).won, [*games.unfinished()]) == (1, 0, [])


def test_with_more_players_a_computer_takes_the_seat_and_the_person_comes_last(games):
    host = games.start(replace(ranked_plan(4), seed=7))
    time_out(host)
    time_out(host)
    assert host.view_for(0).out == (0,)
    assert games.statistics.rating == 1184
    finish_match(host)
    assert host.match.places()[0] == 4
    assert (games.statistics.ranked_played, tally(games, "race", 4).played) == (1, 1)


@pytest.mark.parametrize(("timer", "seconds"), [("relaxed", 40), ("normal", 20), ("quick", 10)])
def test_with_a_timer_the_next_round_starts_by_itself(timer, seconds):
    host = host_of(plan(match="500_points"), timer)
    finish_round(host)
    host.tick(seconds - 0.25)
    assert host.match.round_over
    host.tick(0.25)
    assert host.match.round_number == 1


def test_no_timer_runs_out_while_paused_or_when_it_is_off():
    paused, untimed = host_of(plan(), "quick"), host_of(plan(match="3_wins"))
    paused.request(Request.PAUSE)
    paused.tick(1000)
    assert (paused.mover, paused.clock.waited) == ("person", 0)
    finish_round(untimed)
    untimed.tick(1000)
    assert untimed.match.round_over


def test_a_host_plays_the_computers_by_itself_after_the_deal_and_a_beat():
    host = host_of(plan("race", 0))
    host.pace, counts = 1, []
    for _ in range(240):
        host.tick(1 / 60)
        counts.append(host.match.timeline.action_count)
    assert counts[100] == 0 < counts[110] < counts[-1]


def test_two_tables_played_in_turn_go_as_each_would_alone():
    def tables():
        return [host_of(plan(seed=n, seats=("person", "hard", "expert"))) for n in (1, 2)]

    alone, together = tables(), tables()
    for host in alone:
        finish_round(host)
    while any(host.mover for host in together):
        for host in filter(lambda host: host.mover, together):
            advance(host)
    assert [host.match.state for host in alone] == [host.match.state for host in together]
