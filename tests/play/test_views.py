"""What a screen is given: by a host, through a client, and as JSON."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine import DRAW, IllegalAction
from game.play.modes.challenge import Challenge
from game.play.modes.plan import challenge_plan, table_plan
from game.play.modes.ranked import ranked_plan
from game.play.player import seated
from game.play.table import wire
from game.play.table.local_client import LocalClient
from game.play.table.view import Request
from tests.play.playing import advance, finish_match, host_of, move, plan, time_out
from tests.strategies import redeal, rules, seeds


@settings(max_examples=25)
@given(rules(), seeds, st.sampled_from(["off", "quick"]))
def test_views_and_their_logs_survive_a_round_trip_through_json(rules, seed, timer):
    players = seated(["person", *["normal"] * (rules.players - 1)])
    host = host_of(table_plan("standard", rules, players, seed), timer)
    client, random = LocalClient(host), Random(seed)
    while host.mover and host.match.timeline.action_count < 400:  # a few rounds run to thousands
        advance(host)
        assert client.take_events()
        if random.random() < 0.05 or not host.mover:
            for view in (client.view, host.view_for(None)):
                assert wire.decode_view(wire.encode_view(view)) == view


def test_a_challenges_view_survives_json():
    view = host_of(challenge_plan(Challenge(7, 14, "00"))).view_for(0)
    assert wire.decode_view(wire.encode_view(view)) == view


@pytest.mark.parametrize("seat", [0, None])
def test_a_view_is_the_same_bytes_however_the_hidden_cards_lie(monkeypatch, seat):
    host = host_of(replace(ranked_plan(4), seed=987654321))
    for _ in range(5):
        move(host)
    sent = wire.encode_view(host.view_for(seat))
    assert b"987654321" not in sent
    other = redeal(host.match.state, seat, Random(1))._replace(legal=host.match.state.legal)
    monkeypatch.setattr(type(host.match), "state", other)
    assert wire.encode_view(host.view_for(seat)) == sent


def test_the_cover_hides_each_hand_between_people_and_stops_the_clock():
    host = host_of(plan("colors", 18, seats=("person", "person", "normal")), "quick")
    client, viewers = LocalClient(host), []
    while host.mover:
        if client.view.cover:
            viewers.append(client.view.round.seat)
            assert client.view.round.hand == client.view.round.legal == ()
            with pytest.raises(IllegalAction, match="covered"):
                client.submit(DRAW)
            host.tick(1000)
            assert host.clock.waited == 0
            client.request(Request.UNCOVER)
        assert not {Request.UNDO, Request.HINT} & client.view.allowed
        advance(host)
    assert set(viewers) == {0, 1}


@pytest.mark.parametrize("reopen", [False, True])
def test_once_someone_is_out_their_hand_is_never_shown_to_the_others(open_games, reopen):
    games = open_games()
    games.profile.change_settings(timer="quick")
    host = games.start(plan(seed=4, seats=("person", "person", "normal"), match="500_points"))
    client = LocalClient(host)
    while not host.match.attendance.out:
        client.request(Request.UNCOVER)
        time_out(host) if host.match.state.turn == 0 else advance(host)
    while host.match.round_number < 2:
        if reopen:
            games.close()
            games = open_games()
            client = LocalClient(host := games.resume("casual"))
        client.request(Request.UNCOVER)
        if host.mover:
            assert (client.view.round.seat, client.view.round.hand) == (1, host.match.state.hand(1))
        advance(host)


@pytest.mark.parametrize("stop", ["pause", "look away"])
def test_ranked_hides_its_seed_and_covers_the_table_whenever_the_clock_stops(games, stop):
    host = games.start(replace(ranked_plan(2), seed=7))
    client = LocalClient(host)
    move(host)
    assert (client.view.seed, client.hint()) == (None, None)
    client.request(Request.PAUSE) if stop == "pause" else client.set_watched(False)
    assert (client.view.cover, client.view.round.hand) == ("table", ())
    host.tick(1000)
    assert (host.clock.waited, host.clock.round_time) == (0, 0)
    client.request(Request.PAUSE) if stop == "pause" else client.set_watched(True)
    finish_match(host)
    assert client.view.seed == 7
    assert games.statistics.rating == (1216 if client.view.result.winners == (0,) else 1184)
