"""Guests who act at the same moment, with their messages 300 ms on the way."""

import pytest

from game.engine import Record
from tests.strategies import position

from .guests import Venue

DELAY = 0.3


@pytest.fixture
def party(tmp_path, monkeypatch):
    def seat(*hands):
        state = position(hands, "9R", "1G 2G 3G 4G 5G 6G 8G", game="party")
        monkeypatch.setattr(Record, "final_state", lambda record: state)
        venue = Venue(tmp_path, pace=1)
        guests = venue.seat(len(hands), game="party")
        venue.wait(2)
        return guests

    return seat


def at_once(*moves):
    """Each is sent on what its guest has seen, and arrives before any hears of another."""
    sent = [(guest, guest.table["revision"], action) for guest, action in moves]
    moves[0][0].venue.wait(DELAY, step=0.1)
    return [guest.send("act", revision=revision, action=action) for guest, revision, action in sent]


def test_two_who_jump_in_get_one_move_and_a_kind_word(party):
    ann, _, cy, di = party("5R 2B 3B", "3R 4R 6R", "5R 9B 8Y", "5R 9Y 8B")
    ann.act("5R")
    assert (
        cy.table["interjections"] == [{"action": "5R", "label": "Jump in!"}]
        and not cy.table["legal"]
    )
    assert at_once((cy, "5R"), (di, "5R")) == [None, "overtaken"]
    assert (di.last["text"], ann.table["counts"]) == (
        "So close! Cy was just quicker.",
        [2, 3, 2, 3],
    )


def test_a_move_that_only_a_catch_overtook_is_still_made(party):
    ann, bo, cy, di = party("5R 2B", "3R 4R 6R", "9B 8Y", "9Y 8B")
    ann.act("5R")
    assert at_once((cy, "catch"), (di, "catch"), (bo, "3R")) == [None, "overtaken", None]
    assert (ann.table["top"], ann.table["counts"]) == ("3R", [3, 2, 2, 2])


def test_a_move_that_a_jump_overtook_is_not(party):
    ann, bo, cy = party("5R 2B 3B", "3R 4R 6R", "5R 9B 8Y")
    ann.act("5R")
    assert at_once((cy, "5R"), (bo, "3R")) == [None, "overtaken"]


def test_no_one_can_act_in_anothers_name(party):
    ann, bo, _ = party("5R 2B 3B", "3R 4R 6R", "5R 9B 8Y")
    assert bo.act("0/5R") == "not_your_turn"
    ann.act("5R")
    assert bo.act("2/5R") == "not_held"


@pytest.mark.parametrize("view", [{}, {"game_view": 2}])
def test_a_bluff_and_an_honest_draw_four_send_the_same_bytes_at_the_same_times(
    party, monkeypatch, view
):
    monkeypatch.setattr("os.urandom", bytes)
    heard = []
    for held in "2R", "2Y":
        ann, bo, _ = party(f"wild+4 {held} 3B", "3R 4R 6R", "9B 8Y")
        bo.joining |= view
        bo.connect().frames.clear()
        ann.act("wild+4:G")
        timed = []
        for _ in range(20):
            timed.append(b"".join(bo.frames))
            bo.venue.wait(0.25)
        heard.append(timed)
        assert bo.table["legal"] == ["draw", "challenge"]
    assert heard[0] == heard[1]
