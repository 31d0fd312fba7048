"""The stored tables and ladder: their formats, and a database that is damaged or locked."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.net.protocol.links import TableLink
from game.net.server.database import DatabaseFault
from game.net.server.ladder import Ladder
from game.play.player import Player

from .guests import SERVER, Venue

SAMPLES = Path(__file__).parents[1] / "data" / "formats" / "network"


@pytest.fixture
def venue(tmp_path):
    return Venue(tmp_path)


def run_sql(venue, statement, *values):
    with closing(sqlite3.connect(venue.path)) as database, database:
        return database.execute(statement, values).fetchall()


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_the_samples_still_open(venue, version):
    table, ladder = (
        (SAMPLES / f"{name}-{version}.json").read_bytes() for name in ("table", "ladder")
    )
    venue.database.write({"sample": ("", venue.now, table)}, ladder)
    venue.crash()
    link = TableLink(SERVER, "sample")
    guests = [venue.join(link, token=digit * 32) for digit in "12"]
    shown = guests[0].table
    assert (shown["phase"], shown["round"], shown["setup"]["ranked"]) == ("playing", 1, True)
    guests[1].send("leave")
    assert [(rung["name"], rung["won"]) for rung in guests[0].table["ladder"]] == [
        ("Ann", 2),
        ("Bo", 0),
    ]


def test_a_change_is_saved_by_the_commit_that_comes_before_its_message(venue):
    owner, _ = venue.seat(2)
    owner.send("rename", name="Zed")
    venue.rooms.commit()
    venue.crash()
    assert owner.connect().person["name"] == "Zed"


@pytest.mark.parametrize("data", [b"{", None, 7, b'{"format": "network table", "version": 99}'])
def test_one_unreadable_table_is_left_alone_and_the_rest_open(venue, data):
    lost, kept = venue.seat(2)[0], venue.seat(2)[0]
    venue.save()
    run_sql(venue, "UPDATE tables SET data = ? WHERE id = ?", data, lost.link.table)
    venue.crash()
    assert venue.rooms.find(lost.link.table) is None
    assert kept.connect().table["phase"] == "playing"
    venue.save()
    assert run_sql(venue, "SELECT data FROM tables WHERE id = ?", lost.link.table) == [(data,)]


def test_an_unreadable_ladder_is_kept_beside_a_new_one(venue):
    venue.database.write({}, b"not a ladder")
    venue.crash()
    venue.seat(2, ranked=True)[1].send("leave")
    venue.save()
    assert len(venue.database.ladder().entries) == 2
    assert (b"not a ladder",) in run_sql(venue, "SELECT data FROM ladder")


def test_the_ladder_forgets_who_played_longest_ago():
    ladder, ann, bo = Ladder(), Player("Ann", "star", "person"), Player("Bo", "key", "person")
    for number in range(2001):
        ladder.record([("regular", ann, 1), (f"visitor {number}", bo, 2)])
    assert (len(ladder.entries), ladder.entries["regular"].played) == (2000, 2001)
    assert "visitor 1" not in ladder.entries


@pytest.mark.parametrize(
    ("damage", "least_kept"),
    [
        (lambda whole: b"no database" * 100, 0),
        (lambda whole: whole[: -3 * 4096], 24),
        (lambda whole: whole[: 8 * 4096] + b"\xff" * 4096 + whole[9 * 4096 :], 27),
    ],
    ids=["all", "cut short", "one page"],
)
def test_a_damaged_file_is_set_aside_and_what_it_can_give_is_kept(venue, damage, least_kept):
    links = [venue.seat(2)[0].link for _ in range(30)]
    venue.save()
    venue.database.close()
    damaged = damage(venue.path.read_bytes())
    venue.path.write_bytes(damaged)
    venue.crash()
    assert least_kept <= sum(bool(venue.rooms.find(link.table)) for link in links) < 30
    assert [file.read_bytes() for file in venue.path.parent.glob("*damaged*.db")] == [damaged]
    owner, _ = venue.seat(2)
    venue.save()
    venue.crash()
    assert owner.connect().table["phase"] == "playing"


def fail_to_save(venue):
    venue.save()
    assert isinstance(venue.rooms.fault, DatabaseFault)


def test_play_goes_on_while_the_file_is_locked_from_the_start(venue):
    earlier, loser = venue.seat(2, ranked=True)
    loser.send("leave")
    venue.save()
    venue.database.close()
    with closing(sqlite3.connect(venue.path)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        venue.crash()
        assert not venue.rooms.all_are_known
        guests = venue.seat(2)
        venue.play(guests)
        fail_to_save(venue)
    venue.save()
    venue.crash()
    assert guests[0].connect().table["phase"] == "over"
    assert len(earlier.connect().table["ladder"]) == 2


def test_a_save_that_fails_is_made_up_for(venue):
    ended, _ = venue.seat(2)
    venue.save()
    with closing(sqlite3.connect(venue.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        ended.send("end")
        winner, loser = venue.seat(2, ranked=True)
        loser.send("leave")
        fail_to_save(venue)
    venue.save()
    venue.crash()
    assert [*venue.database.listing()] == [winner.link.table]
    assert len(winner.connect().table["ladder"]) == 2


def test_a_folder_that_cannot_be_made_does_not_prevent_play(tmp_path):
    (tmp_path / "taken").touch()
    venue = Venue(tmp_path / "taken")
    owner, other = venue.seat(2)
    fail_to_save(venue)
    venue.wait(0.25)
    assert (owner.table["phase"], owner.notices, other.notices) == ("playing", ["cant_save"], [])


@pytest.mark.parametrize("game", ["standard", "switch", "countdown"])
def test_a_crash_after_any_commit_takes_no_move_back(venue, game):
    guests = venue.seat(2, players=3, game=game, timer="quick")
    for step in range(150):
        for _ in range(1 + step % 4):
            if mover := next((guest for guest in guests if guest.table["legal"]), None):
                mover.act()
            else:
                venue.wait(0.25)
            venue.rooms.commit()
        before = guests[0].table
        venue.crash()
        for guest in guests:
            guest.connect()
        assert all(
            guests[0].table[field] == before[field] for field in ("revision", "hand", "moves")
        )
