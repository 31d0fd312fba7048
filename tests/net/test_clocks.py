"""Coming back, timeouts, leaving and the waits, on a simulated clock."""

import pytest

from game.net.server.rooms import SECONDS_IN_MEMORY, SECONDS_KEPT

from .guests import Venue, fix_the_deals, mover, mover_and_others

two_and_four = pytest.mark.parametrize("people", [2, 4])
LONG = {"match": "500_points"}


@pytest.fixture
def venue(tmp_path, monkeypatch):
    fix_the_deals(monkeypatch)
    return Venue(tmp_path)


def until_the_turn_of(guest, venue, guests):
    for _ in range(500):
        if guest.table["legal"]:
            return
        for other in guests:
            if other is not guest and other.table["legal"]:
                other.act("draw" if "draw" in other.table["legal"] else None)
        if not guest.table["legal"]:
            venue.wait(0.25)
    raise AssertionError("the turn never came")


def assert_out(guest, witness, people):
    """With two that forfeits, and with more a computer plays on."""
    seat = guest.table["seat"]
    assert witness.table["players"][seat]["out"]
    if people == 2:
        assert witness.table["phase"] == "over"
        assert witness.table["result"]["winners"] == [1 - seat]
    else:
        assert witness.table["phase"] != "over"


@two_and_four
@pytest.mark.parametrize("timer", ["quick", "normal"])
def test_back_at_59_seconds_nothing_is_lost(venue, people, timer):
    guest, others = mover_and_others(venue.seat(people, timer=timer))
    before = guest.table
    guest.drop()
    assert others[0].table["players"][before["seat"]]["away"] == 60
    venue.wait(59)
    others[0].send("rename", name="Zed")
    assert others[0].table["players"][before["seat"]]["away"] == 1
    guest.connect()
    for field in ("seat", "revision", "hand", "legal", "time_left", "players"):
        assert guest.table[field] == before[field]
    assert guest.act() is None


@two_and_four
@pytest.mark.parametrize("ranked", [False, True])
def test_at_61_seconds_the_seat_is_lost_and_for_good_in_ranked(venue, people, ranked):
    guest, others = mover_and_others(
        venue.seat(people, options=LONG, ranked=ranked, timer="normal")
    )
    revision = guest.table["revision"]
    guest.drop()
    venue.wait(61)
    assert_out(guest, others[0], people)
    if people == 4:
        assert others[0].table["revision"] > revision
        guest.connect().send("sit")
        assert guest.player["out"] == ranked
        if ranked:
            venue.play([*others, guest], until=["over"])
            assert guest.table["result"]["places"][guest.table["seat"]] == 4


@two_and_four
def test_two_timeouts_in_a_row_put_a_person_out(venue, people):
    guests = venue.seat(people, options={"hand": 10}, timer="normal")
    guest, others = mover_and_others(guests)
    revision = guest.table["revision"]
    venue.wait(24.75)
    assert guest.table["revision"] == revision
    venue.wait(0.5)
    assert guest.table["revision"] > revision
    assert not guest.player["out"]
    until_the_turn_of(guest, venue, guests)
    venue.wait(25.25)
    assert_out(guest, others[0], people)


@two_and_four
def test_a_move_between_two_timeouts_wipes_the_first_out(venue, people):
    guests = venue.seat(people, options={"hand": 10}, timer="normal")
    guest = mover(guests)
    venue.wait(25.25)
    until_the_turn_of(guest, venue, guests)
    guest.act()
    until_the_turn_of(guest, venue, guests)
    venue.wait(25.25)
    assert not guest.player["out"]


@two_and_four
def test_leaving_puts_a_person_out_and_last(venue, people):
    *others, guest = venue.seat(people)
    guest.send("leave")
    assert guest.closed
    assert_out(guest, others[0], people)
    venue.play(others, until=["over"])
    assert others[0].table["result"]["places"][-1] == people


@pytest.mark.parametrize("how", ["leave", "time out", "drop"])
def test_a_seat_that_is_taken_back_is_placed_as_usual(venue, how):
    guests = venue.seat(4, options={"hand": 10, "match": "100_points"}, timer="normal")
    guest, others = mover_and_others(guests)
    if how == "time out":
        venue.wait(25.25)
        until_the_turn_of(guest, venue, guests)
        venue.wait(25.25)
    else:
        guest.drop() if how == "drop" else guest.send("leave")
        venue.wait(60.5 if how == "drop" else 1)
    assert others[0].table["players"][guest.table["seat"]]["out"]
    guest.send("sit") if how == "time out" else guest.connect()
    assert not guest.player["out"]
    venue.play(guests, until=["over"])
    scores = guest.table["scores"]
    assert guest.table["result"]["places"] == [1 + sum(o > s for o in scores) for s in scores]


@two_and_four
@pytest.mark.parametrize("start", [False, True])
@pytest.mark.parametrize("how", ["leave", "drop"])
def test_on_a_server_the_next_person_owns_the_table_when_the_owner_goes(venue, people, start, how):
    owner, heir, *others = venue.seat(people, start=start, timer="normal")
    if how == "drop":
        owner.drop()
        venue.wait(59)
        assert not heir.person["owner"]
        venue.wait(2)
    else:
        owner.send("leave")
    assert heir.person["owner"] and "invitation" in heir.table
    assert not any(other.person["owner"] for other in others)
    if start:
        assert_out(owner, heir, people)
    assert owner.connect().person["owner"], "it goes back to whoever made it"


@two_and_four
@pytest.mark.parametrize("how", ["leave", "drop"])
def test_a_hosting_game_always_owns_its_table(venue, people, how):
    owner, *others = venue.seat(people, hosted=True, timer="normal")
    owner.drop() if how == "drop" else owner.send("leave")
    venue.wait(61)
    venue.play(others, until=["over"])
    for other in others:
        other.send("ready")
    assert others[0].table["phase"] == "playing"
    assert not any(other.person["owner"] for other in others)
    assert owner.connect().person["owner"]


@two_and_four
def test_the_next_round_starts_when_everyone_is_ready(venue, people):
    *others, last = guests = venue.seat(people, options=LONG, timer="off")
    venue.play(guests)
    revision = last.table["revision"]
    for guest in others:
        guest.send("ready")
    venue.wait(100)
    assert last.table["phase"] == "results"
    last.send("ready")
    assert (last.table["phase"], last.table["round"]) == ("playing", 1)
    assert last.table["revision"] == revision + 1


@two_and_four
def test_the_next_round_starts_by_itself_after_20_seconds(venue, people):
    guests = venue.seat(people, options=LONG, timer="normal")
    venue.play(guests)
    guests[0].send("ready")
    venue.wait(19.75)
    assert guests[0].table["phase"] == "results"
    venue.wait(0.25)
    assert guests[0].table["phase"] == "playing"
    assert not any(person["ready"] for person in guests[0].table["people"])


@two_and_four
def test_the_next_round_does_not_wait_for_someone_who_has_left(venue, people):
    *others, last = guests = venue.seat(people, options=LONG)
    venue.play(guests)
    for guest in others:
        guest.send("ready")
    assert others[0].table["phase"] == "results"
    last.send("leave")
    assert_out(last, others[0], people)
    assert others[0].table["round"] == (people == 4)


def test_a_repeated_ready_is_not_answered(venue):
    """Or a client that answers every result with `ready` would talk itself over the limit."""
    guests = venue.seat(2, options=LONG)
    venue.play(guests)
    guests[0].send("ready")
    heard = len(guests[0].frames)
    guests[0].send("ready")
    assert len(guests[0].frames) == heard


def test_the_clocks_stop_with_no_one_at_the_table(venue):
    guests = venue.seat(4, hosted=True, timer="normal")
    before = guests[0].table
    for guest in guests:
        guest.drop()
    assert venue.join(guests[0].link._replace(key=""), "Nearby").last["type"] == "waiting"
    venue.wait(500, step=5)
    for guest in guests:
        guest.connect()
    for field in ("revision", "time_left", "players"):
        assert guests[0].table[field] == before[field]


def test_an_empty_table_leaves_memory_after_ten_minutes_and_is_deleted_after_a_day(venue):
    (guest,) = venue.seat(1, players=2)
    id, hand = guest.link.table, guest.table["hand"]
    guest.drop()
    venue.save()
    venue.wait(SECONDS_IN_MEMORY - 10, step=10)
    venue.save()
    assert id in venue.rooms.open
    venue.wait(10)
    venue.save()
    assert id not in venue.rooms.open
    assert guest.connect().table["hand"] == hand
    guest.drop()
    venue.save()

    venue.crash(gap=SECONDS_KEPT - 1000)
    assert venue.join(guest.link._replace(key="wrong")).last["code"] == "bad_key"
    venue.save()  # a connection's knock doesn't keep it
    venue.wait(1000, step=100)
    venue.save()
    venue.save()
    assert venue.rooms.find(id) is None
    assert venue.database.listing() == {}


@two_and_four
@pytest.mark.parametrize("gap", ["crash", "closed lid"])
def test_no_one_is_charged_for_a_gap(venue, people, gap):
    guest, others = mover_and_others(venue.seat(people, timer="normal"))
    before = guest.table
    others[0].drop()
    venue.wait(24)
    guest.send("rename", name="Zed")
    venue.save()
    if gap == "crash":
        venue.crash(gap=3600)
    else:
        venue.rooms.restart_clocks()
    guest.connect()
    assert guest.table["time_left"] == [25, 25]
    assert guest.table["players"][others[0].table["seat"]]["away"] == 60
    assert (guest.table["revision"], guest.table["hand"]) == (before["revision"], before["hand"])
    assert guest.act() is None
