import pytest
from hypothesis import given
from msgspec.structs import replace

from game.engine import DRAW, PASS, IllegalAction, apply, parse_action, view
from game.engine.events import Drew
from game.play.automatic import automatic_step
from game.play.clock import Clock
from game.play.match import Match
from game.play.plans import ranked_plan, table_plan
from game.play.session import Session
from tests.play.playing import advance, finish_match, finish_round, move, plan, tally, to_own_turn
from tests.strategies import position, rules, seeds


def session_of(plan, timer="off"):
    return Session(Match(plan), Clock(timer))


@given(rules(), seeds)
def test_undo_returns_to_each_choice_and_redo_to_the_end(rules, seed):
    seats = ("person", *["easy"] * (rules.players - 1))
    session = session_of(table_plan("standard", rules, seats, seed))
    to_own_turn(session)
    choices = []
    while not session.round_over:
        choices.append(session.match.state)
        move(session)
    end = session.match.state
    for state in reversed(choices):
        session.undo()
        assert session.match.state is state
    assert not session.can_undo
    while session.can_redo:
        session.redo()
    assert session.match.state is end


def test_after_undo_the_same_card_comes_and_the_computers_choose_alike():
    session = session_of(plan("race", 1, seats=("person", "easy", "easy"), first="you"))
    session.request(DRAW)
    finish_round(session)
    first = session.match.timeline.record
    while session.can_undo:
        session.undo()
    session.request(DRAW)
    finish_round(session)
    assert session.match.timeline.record == first


def test_a_new_move_drops_the_redo():
    session = session_of(plan("race", 1, first="you"))
    move(session)
    session.undo()
    session.request(DRAW)
    assert not session.can_redo


def test_undo_from_the_results_restores_the_scores_but_the_result_stays(profile):
    session = profile.start(plan("race", 1))
    finish_round(session)
    assert any(session.match.scores)
    session.undo()
    assert session.match.scores == (0, 0, 0, 0)
    finish_round(session)
    assert tally(profile, "race", 4).played == 1


def test_a_move_out_of_turn_is_refused():
    session = session_of(plan())
    session.request(parse_action("JS"))
    with pytest.raises(IllegalAction, match="Fox is playing"):
        session.request(DRAW)


def test_pause_holds_the_computers_and_step_takes_one_action():
    session = session_of(plan(players=4, seed=11))
    session.toggle_pause()
    advance(session)
    assert not session.runs_by_itself
    session.pause_and_step()
    assert session.match.timeline.cursor == 2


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
        (position(["3C", "4C"], "2D", "6S 7S", debt=2, twos_draw=True), "draw"),
        (position(["2C 3C", "4C"], "2D", "6S", debt=2, twos_draw=True, stacking=True), None),
        (position(["3D", "4C"], "5D", "6S 7S", force_play=True), None),
    ],
)
def test_only_steps_with_no_choice_run_by_themselves(state, expected):
    step = automatic_step(view(state, 0), automatic_pass=False)
    assert (step and str(step)) == expected


def test_the_automatic_pass_never_passes_a_playable_card():
    assert automatic_step(view(drawn(position(["3C", "4C"], "5D", "6S")), 0), True) is PASS
    assert automatic_step(view(drawn(position(["3C", "4C"], "5D", "6D")), 0), True) is None


def test_the_cover_hides_each_hand_between_people_and_stops_the_clock():
    session = session_of(plan("colors", 18, seats=("person", "person", "normal")), "quick")
    viewers = []
    while not session.round_over:
        if session.handing_over:
            viewers.append(session.viewer)
            draws = [e for e in (*session.view.log, *session.take_news()) if isinstance(e, Drew)]
            assert session.view.hand == session.view.legal == ()
            assert not any(draw.cards for draw in draws)
            session.tick(1000)
            assert session.clock.waited == 0
        advance(session)
    assert set(viewers) == {0, 1}
    assert not (session.can_undo or session.can_hint)


@pytest.mark.parametrize(("timer", "seconds"), [("relaxed", 50), ("normal", 25), ("quick", 12.5)])
def test_normal_finishes_the_turn_when_time_runs_out(timer, seconds):
    session = session_of(plan(seed=0), timer)
    session.tick(seconds - 0.25)
    assert session.viewer_to_move
    session.tick(0.25)
    session.step()
    assert [str(a) for a in session.match.timeline.record.actions] == ["JS"]
    to_own_turn(session)
    assert session.time_left == (seconds, seconds)


def time_out(session):
    to_own_turn(session)
    session.tick(100)
    turn = session.match.state.turn
    while session.match.state.turn == turn and not session.round_over:
        session.step()


def test_two_timeouts_in_a_row_forfeit_a_two_player_game(profile):
    profile.change_settings(timer="normal")
    session = profile.start(plan(seed=4))
    time_out(session)
    move(session)
    time_out(session)
    assert not session.round_over
    time_out(session)
    assert (session.match.over, session.match.winners) == (True, (1,))
    assert (tally(profile).played, tally(profile).won, profile.resumable()) == (1, 0, [])


def test_with_more_players_a_computer_takes_the_seat_and_the_person_comes_last(profile):
    session = profile.start(replace(ranked_plan(4), seed=7))
    time_out(session)
    time_out(session)
    assert session.player(0) == "normal"
    assert profile.statistics.value.rating == 1184
    finish_match(session)
    assert session.match.places()[0] == 4
    assert (profile.statistics.value.ranked_played, tally(profile, "race", 4).played) == (1, 1)


@pytest.mark.parametrize(("timer", "seconds"), [("relaxed", 40), ("normal", 20), ("quick", 10)])
def test_with_a_timer_the_next_round_starts_by_itself(timer, seconds):
    session = session_of(plan(match="500_points"), timer)
    finish_round(session)
    session.tick(seconds - 0.25)
    assert session.round_over
    session.tick(0.25)
    assert session.match.round_number == 1


def test_no_time_passes_while_paused_or_without_a_timer():
    paused, untimed = session_of(plan(), "quick"), session_of(plan(match="3_wins"))
    paused.toggle_pause()
    paused.tick(1000)
    assert (paused.viewer_to_move, paused.clock.round_time) == (True, 0)
    finish_round(untimed)
    untimed.tick(1000)
    assert untimed.round_over


def test_ranked_hides_its_seed_and_covers_the_table_when_paused(profile):
    session = profile.start(replace(ranked_plan(2), seed=7))
    move(session)
    assert (session.seed, session.can_undo, session.hint()) == (None, False, None)
    session.toggle_pause()
    assert session.table_hidden
    assert session.view.hand == ()
    session.toggle_pause()
    finish_match(session)
    assert session.seed == session.plan.seed
    assert profile.statistics.value.rating == (1216 if session.match.winners == (0,) else 1184)
