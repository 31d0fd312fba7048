"""Who gets in, who sits, what the owner may do, and whole matches of every game."""

import json
from random import Random

import msgspec
import pytest
from hypothesis import given, settings

from game.engine import GAMES
from game.net.protocol.messages import HostMessage, Rejection
from game.text import Names
from game.text.moves import moves

from .. import strategies
from .guests import Guest, Venue, fix_the_deals

DEVICE = "a-device-of-her-own"


@pytest.fixture
def venue(tmp_path, monkeypatch):
    fix_the_deals(monkeypatch)
    return Venue(tmp_path)


def names(guest):
    return [person["name"] for person in guest.table["people"]]


def test_a_welcome_is_followed_by_a_table(venue):
    guest = venue.join(venue.create(game="race", options={"players": 3}, timer="off"))
    welcome, table = map(json.loads, guest.frames)
    assert welcome == {"type": "welcome", "token": guest.token}
    assert (table["type"], table["phase"], table["seat"]) == ("table", "lobby", 0)
    guest.send("start")
    assert [player["level"] for player in guest.table["players"]] == [None, "normal", "normal"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [({"v": 2}, "version"), ({"key": "0" * 16}, "bad_key"), ({"key": None}, "bad_key")],
)
def test_some_refusals_are_final(venue, fields, code):
    guest = venue.join(venue.create(), **fields)
    assert (guest.last["code"], guest.last["final"], guest.closed) == (code, True, True)
    assert len(guest.frames) == 1


def test_equal_names_are_told_apart(venue):
    link = venue.create(grows=True)
    for name in ("Ann", "ann", "A\u202enn\x00", "you", "", "x" * 20, "X" * 20, "<img src=x>"):
        guest = venue.join(link, name)
    expected = ["Ann", "ann 2", "Ann 3", "you 2", "Guest", "x" * 20, "X" * 17 + " 2", "<img src=x>"]
    assert names(guest) == expected
    assert venue.join(link, "x" * 21).last["code"] == "bad_name"


@pytest.mark.parametrize("by", ["token", "device"])
def test_joining_twice_is_joining_once(venue, by):
    link = venue.create()
    first = venue.join(link, device=DEVICE)
    first.send("join", **first.joining)
    assert not first.closed
    again = {"token": first.token, "key": None} if by == "token" else {"device": DEVICE}
    second = venue.join(link, "Other", **again)
    assert (first.last["code"], first.closed) == ("replaced", True)
    first.drop()
    assert (names(second), second.token, second.person["present"]) == (["Ann"], first.token, True)


def test_someone_nearby_waits_to_be_let_in(venue):
    owner, other = venue.seat(2, players=3, start=False, hosted=True)
    nearby = venue.join(owner.link._replace(key=""), "Cy")
    assert nearby.send("log") == nearby.send("sit") == "not_joined"
    assert (names(owner), names(other)) == (["Ann", "Bo", "Cy"], ["Ann", "Bo"])
    assert other.send("let_in", person=3) == "not_the_owner"
    assert nearby.table is nearby.token is None
    owner.send("let_in", person=3)
    assert nearby.table["seat"] == 2
    assert nearby.connect().table["seat"] == 2


def test_a_device_that_is_let_in_again_has_its_old_seat(venue):
    (owner,) = venue.seat(1, players=3, start=False, hosted=True)
    first = venue.join(owner.link, "Bo", device=DEVICE)
    for _ in range(2):
        again = venue.join(owner.link._replace(key=""), "Bo", device=DEVICE)
    assert (again.last["type"], len(names(owner)), first.closed) == ("waiting", 3, False)
    owner.send("let_in", person=owner.table["people"][-1]["id"])
    assert (names(owner), again.table["seat"], first.closed) == (["Ann", "Bo"], 1, True)


def test_turning_someone_away_keeps_the_key_and_removing_someone_changes_it(venue):
    owner, kept, removed = venue.seat(3, hosted=True)
    nearby = venue.join(owner.link._replace(key=""), "Di")
    owner.send("remove", person=4)
    assert (nearby.last["code"], owner.table["invitation"]["key"]) == ("removed", owner.link.key)

    owner.send("remove", person=removed.table["you"])
    key = owner.table["invitation"]["key"]
    assert (removed.last["code"], owner.table["players"][2]["out"]) == ("removed", True)
    assert removed.connect().last["code"] == "bad_key"
    assert not any(key.encode() in frame for frame in removed.frames)
    assert kept.connect().table["seat"] == 1
    assert venue.join(owner.link._replace(key=key), "Ed").token


def test_the_first_person_seated_owns_a_servers_table(venue):
    link = venue.create()
    onlooker, seated = venue.join(link, watch=True), venue.join(link, "Bo")
    assert (onlooker.person["owner"], seated.person["owner"]) == (False, True)


def test_a_hosting_game_owns_its_table_with_no_seat(venue):
    link = venue.create(hosted=True, grows=True)
    laptop = venue.join(link, "Laptop", watch=True)
    assert laptop.send("start") == "no_one_seated"
    guests = [venue.join(link, f"Guest {number}") for number in range(9)]
    laptop.send("start")
    assert [guest.table["seat"] for guest in guests] == [*range(8), None]
    assert (laptop.table["seat"], laptop.table["hand"]) == (None, [])


@pytest.mark.parametrize(
    "request_",
    [
        {"type": "start"},
        {"type": "set_up", "game": "race"},
        {"type": "remove", "person": 1},
        {"type": "hand_over", "seat": 0},
        {"type": "end"},
    ],
)
def test_only_the_owner_runs_the_table(venue, request_):
    _, other = venue.seat(2, start=False)
    assert other.send_raw(json.dumps(request_)) == "not_the_owner"


def test_ending_the_table_tells_everyone_and_deletes_it(venue):
    owner, other = venue.seat(2)
    venue.save()
    owner.send("end")
    assert (other.last["code"], other.closed) == ("ended", True)
    assert venue.rooms.find(owner.link.table) is None
    venue.save()
    assert venue.database.listing() == {}


@pytest.mark.parametrize("people", [2, 4])
def test_with_the_timer_off_a_stalling_seat_can_be_handed_over(venue, people):
    guests = venue.seat(people, timer="off")
    owner, revision, seat = guests[0], guests[0].table["revision"], guests[0].table["turn"]
    venue.wait(100)
    assert owner.send("hand_over", seat=people) == "no_such_person"
    assert owner.send("hand_over", seat=seat) is None
    venue.wait(1)
    assert owner.table["revision"] > revision and owner.table["phase"] == "playing"
    guests[seat].send("sit")
    assert not guests[seat].player["out"]
    assert venue.seat(people, timer="normal")[0].send("hand_over", seat=1) == "not_now"


def test_a_latecomer_watches_and_plays_in_the_next_match(venue):
    guests = venue.seat(2, players=3)
    late = venue.join(guests[0].link, "Cy")
    assert (late.table["seat"], late.table["hand"], late.table["legal"]) == (None, [], [])
    assert late.act("draw") == "no_seat"
    venue.play(guests)
    for guest in (*guests, late):
        assert late.table["phase"] == "over"
        guest.send("ready")
    assert (late.table["phase"], late.table["seat"]) == ("playing", 2)


def test_playing_again_keeps_the_table_and_a_tally(venue):
    guests, wins = venue.seat(2), [0, 0]
    for _ in range(3):
        venue.play(guests)
        for seat in guests[0].table["result"]["winners"]:
            wins[seat] += 1
        assert [person["wins"] for person in guests[0].table["people"]] == wins
        guests[0].send("ready")
        guests[1].drop()
        assert guests[1].connect().table["phase"] == "over", "a reload starts nothing"
        guests[1].send("ready")
    assert sum(wins) >= 3


def test_the_first_turn_rotates_unless_the_owner_says_otherwise(venue):
    for options, step in (({}, 1), ({"first": "you"}, 0)):
        guests = venue.seat(3, game="standard", options={"match": "500_points", **options})
        first = guests[0].table["turn"]
        venue.play(guests)
        for guest in guests:
            guest.send("ready")
        assert guests[0].table["turn"] == (first + step) % 3


def test_the_revision_rises_with_actions_and_deals_alone(venue):
    guests = venue.seat(3)
    mover = next(guest for guest in guests if guest.table["legal"])
    other, before = next(guest for guest in guests if guest is not mover), mover.table
    other.send("react", reaction="hurry")
    assert mover.last["text"] == "Hurry up"
    other.drop()
    other.connect().send("rename", name="Zed")
    assert other.act("draw") == "not_your_turn"
    venue.join(mover.link, "Late")
    for wrong in (-1, 1):
        act = {"revision": before["revision"] + wrong, "action": before["legal"][0]}
        assert mover.send("act", **act) == "stale"
    assert (mover.table["revision"], mover.table["hand"]) == (1, before["hand"])
    assert mover.act() is None
    assert mover.table["revision"] == 2


def test_ranked_is_race_for_two_to_four_people_and_no_computers(venue):
    link = venue.create(game="switch", ranked=True, computers=2, timer="off")
    owner = venue.join(link)
    assert (len(owner.table["players"]), owner.send("start")) == (1, "too_few")
    others = [venue.join(link, name) for name in "BCDE"]
    owner.send("start")
    assert [other.table["seat"] for other in others] == [1, 2, 3, None]
    assert owner.table["setup"]["options"] == GAMES["race"].options
    assert owner.table["time_left"] == [25, 25]


def test_the_ladder_follows_devices_across_tables_and_restarts(venue):
    for played in (1, 2):
        winner, loser = venue.seat(2, ranked=True)
        loser.send("leave")
        venue.save()
        venue.crash()
        first, second = winner.connect().table["ladder"]
        assert (first["name"], first["played"], first["won"]) == ("Ann", played, played)
        assert (second["name"], second["played"], second["won"]) == ("Bo", played, 0)
        assert first["rating"] == pytest.approx([1216, 1230.53][played - 1], abs=0.01)
        assert first["rating"] + second["rating"] == pytest.approx(2400)


def test_a_ranked_match_is_not_won_by_removing_the_opponent(venue):
    owner, rival = venue.seat(2, ranked=True)
    assert "remove" not in owner.table["allowed"]
    assert owner.send("remove", person=rival.table["you"]) == "not_in_ranked"
    assert owner.table["phase"] == "playing"


def test_sixteen_get_in_and_four_wait_but_a_token_always_gets_in(venue):
    link = venue.create(hosted=True)
    owner, away = venue.join(link), venue.join(link)
    away.drop()
    assert all(venue.join(link).token for _ in range(15))
    assert venue.join(link).last["code"] == "full"
    waiting = [venue.join(link._replace(key="")).last for _ in range(5)]
    assert [last.get("code", last["type"]) for last in waiting] == [*["waiting"] * 4, "full"]
    assert owner.send("let_in", person=owner.table["people"][-1]["id"]) == "no_room"
    assert away.connect().table["seat"] == 1


def test_people_who_come_and_go_do_not_pile_up(venue):
    (owner,) = venue.seat(1, players=2)
    for _ in range(70):
        venue.join(owner.link).drop()
    assert len(names(owner)) == 48


def test_a_socket_has_ten_seconds_to_join(venue):
    guest = Guest(venue, venue.create(), "Ann").connect(join=False)
    venue.wait(9.75)
    guest.send("ping")
    assert not guest.closed
    venue.wait(0.25)
    assert (guest.last["code"], guest.closed) == ("too_slow", True)


def test_the_21st_message_in_a_second_is_refused_and_does_nothing(venue):
    owner, other = venue.seat(2, start=False)
    for _ in range(3):
        venue.wait(1)
        assert [owner.send("ping") for _ in range(20)] == [None] * 20
    assert owner.send("start") == "too_fast"
    assert (owner.closed, other.table["phase"]) == (True, "lobby")


def test_a_server_has_2000_tables_and_20_for_an_address(venue):
    for creator, count in (("203.0.113.9", 20), ("", 1980)):
        for _ in range(count):
            venue.create(creator=creator)
        with pytest.raises(Rejection, match="any more tables"):
            venue.create(creator=creator)


def test_a_round_that_is_dragged_out_does_not_fill_the_memory(venue, monkeypatch):
    monkeypatch.setattr("game.net.server.table._STATES_KEPT", 16)
    guests, lengths = venue.seat(2, game="race", options={"match": "1_round"}), []
    match = guests[0].room.table.host.match

    def choose(legal):
        lengths.append(len(match.timeline._moves))
        return "draw" if "draw" in legal else legal[0]

    venue.play(guests, choose=choose)
    assert max(lengths) < 16 < len(lengths)
    assert match.timeline.record.final_state() == match.state
    guests[0].send("log")
    expected = [move.spoken for move in moves(match.state.log, Names(("Ann", "Bo")))]
    assert [move["spoken"] for move in guests[0].last["moves"]] == expected


def play_and_compare(venue, guests, random):
    """Each table is checked against the match itself, as words are kept from move to move."""
    table = guests[0].room.table

    def choose(legal):
        state, shown = table.host.match.state, guests[0].table
        players = Names(tuple(player["name"] for player in shown["players"]))
        assert legal == [*map(str, state.legal)]
        assert sorted(shown["hand"]) == sorted(map(str, state.hands[0]))
        assert [face["card"] for face in shown["pile"]] == [*map(str, state.pile[-3:])]
        if len(state.log) < 150:
            expected = [move.spoken for move in moves(state.log, players)[-3:]]
            assert [move["spoken"] for move in shown["moves"]] == expected
        return random.choice([action for action in legal if action != "draw"] or legal)

    venue.play(guests, until=["over"], choose=choose)
    match = table.host.match
    records = [*(past.record for past in match.past), match.timeline.record]
    assert guests[0].table["revision"] == sum(1 + len(record.actions) for record in records)
    assert [*map(len, guests[0].table["hands"])] == guests[0].table["counts"]
    for frame in guests[-1].frames:
        assert msgspec.json.decode(frame, type=HostMessage).__struct_config__.tag != "refused"


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_played_to_its_end(venue, game):
    play_and_compare(venue, venue.seat(2, players=3, game=game), Random(game))


@settings(max_examples=20)
@given(rules=strategies.rules())
def test_any_house_rules_are_played_to_their_end(tmp_path_factory, rules):
    venue = Venue(tmp_path_factory.mktemp("venue"))
    guests = venue.seat(2, start=False)
    assert guests[0].send("set_up", options=rules.options | {"match": "1_round"}) is None
    with pytest.MonkeyPatch.context() as monkeypatch:
        fix_the_deals(monkeypatch)
        guests[0].send("start")
    play_and_compare(venue, guests, Random(0))
