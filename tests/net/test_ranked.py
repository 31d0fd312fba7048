"""A ranked loss can't be dodged."""

import pytest

from game.net.server.rooms import SECONDS_KEPT

from .guests import Venue, fix_the_deals, mover_and_others


@pytest.fixture
def venue(tmp_path, monkeypatch):
    fix_the_deals(monkeypatch)
    return Venue(tmp_path)


def wins(venue):
    """By name, as stored."""
    venue.save()
    return {entry.name: entry.won for entry in venue.database.ladder().best()}


def test_the_first_to_close_the_page_loses_even_if_the_table_then_empties(venue):
    ann, bo = venue.seat(2, ranked=True)
    bo.drop()
    venue.wait(5)
    ann.drop()
    venue.wait(80)
    assert bo.connect().table["result"]["winners"] == [0]
    assert wins(venue) == {"Ann": 1, "Bo": 0}


@pytest.mark.parametrize("people", [2, 3])
def test_an_owner_who_ends_the_table_loses(venue, people):
    venue.seat(people, ranked=True)[0].send("end")
    assert wins(venue)["Ann"] == 0
    assert venue.database.ladder().best()[-1].name == "Ann"


@pytest.mark.parametrize("days", [0.9, 1.1])
def test_a_host_who_stops_has_a_day_to_resume(venue, days):
    host, _ = venue.seat(2, ranked=True, hosted=True)
    venue.rooms.close()
    venue.save()
    venue.crash(gap=days * SECONDS_KEPT)
    venue.save()
    assert bool(venue.rooms.find(host.link.table)) == (days < 1)
    assert wins(venue) == ({} if days < 1 else {"Ann": 0, "Bo": 1})


def test_time_away_adds_up_over_a_round(venue):
    staller, (other,) = mover_and_others(venue.seat(2, ranked=True))
    for seconds, phase in (45, "playing"), (16, "over"):
        staller.drop()
        venue.wait(seconds)
        assert staller.connect().table["phase"] == phase
    assert other.table["result"]["winners"] == [other.table["seat"]]


def test_the_last_person_in_wins_at_once(venue):
    *leavers, last = venue.seat(3, ranked=True)
    for leaver in leavers:
        leaver.send("leave")
    assert (last.table["phase"], last.table["result"]["places"]) == ("over", [3, 2, 1])
    assert wins(venue) == {"Ann": 0, "Bo": 0, "Cy": 1}
