"""Someone whose browser has forgotten them asks for their seat."""

import json

import pytest

from .guests import Venue, fix_the_deals


@pytest.fixture
def venue(tmp_path, monkeypatch):
    fix_the_deals(monkeypatch)
    return Venue(tmp_path)


def forgotten(venue, guest, **fields):
    """The same person in another browser, once they have asked for the seat."""
    guest.drop()
    again = venue.join(
        guest.link, guest.person["name"], device="another-browser-of-theirs", **fields
    )
    assert again.table["claimable"] == [guest.table["you"]]
    again.send("claim", person=guest.table["you"])
    return again


def confirm(judge, true=True):
    (claim,) = judge.table["claims"]
    return judge.send("judge_claim", person=claim["person"], true=true)


def test_at_a_hosting_game_the_host_confirms_and_they_play_on_at_once(venue):
    host, bo, cy = venue.seat(3, hosted=True)
    again = forgotten(venue, bo)
    assert "claims" not in cy.table and not again.table["hand"]
    confirm(host)
    assert (again.table["seat"], again.table["hand"]) == (1, bo.table["hand"])
    assert [person["name"] for person in cy.table["people"]] == ["Ann", "Bo", "Cy"]
    assert cy.notices == ["claimed"]


@pytest.mark.parametrize("view", [{}, {"game_view": 2}, {"partial": True}])
def test_on_a_server_the_hand_stays_hidden_until_the_next_deal(venue, view):
    ann, bo, cy = venue.seat(3, options={"match": "500_points"})
    again = forgotten(venue, bo, **view)
    confirm(cy)
    state = again.room.table.host.match.state
    for message in map(json.loads, again.frames):
        message.pop("setup", None)
        message.get("view", {"round": [0]})["round"].pop(0)  # the rules, which name cards
        assert not [card for card in state.hands[1] if f'"{card}"' in json.dumps(message)]
    assert again.send("sit") is None and again.act("draw") == "no_seat"
    again.drop()
    assert not again.connect().table["hand"]

    def choose(legal):
        assert not again.table["hand"]
        return legal[0]

    venue.play([ann, cy], choose=choose)
    for guest in ann, cy:
        guest.send("ready")
    assert (again.table["round"], again.table["seat"], len(again.table["hand"])) == (1, 1, 5)


def test_the_first_device_can_take_the_seat_back(venue):
    ann, bo = venue.seat(2)
    again = forgotten(venue, bo)
    confirm(ann)
    assert bo.connect().table["hand"] and not bo.player["out"]
    assert again.last["code"] == "replaced" and "taken_back" in ann.notices


def test_ownership_does_not_pass_with_the_seat(venue):
    owner, bo = venue.seat(2, start=False)
    again = forgotten(venue, owner)
    confirm(bo)
    assert again.table["seat"] == 0 and not again.person["owner"] and bo.person["owner"]


def test_a_claim_can_be_refused_and_nobody_judges_their_own(venue):
    ann, bo = venue.seat(2)
    again = forgotten(venue, bo)
    assert again.send("judge_claim", person=again.table["you"], true=True) == "no_such_person"
    confirm(ann, true=False)
    assert b"claim_denied" in b"".join(again.frames) and again.table["seat"] is None


def test_a_present_or_ranked_seat_cannot_be_claimed(venue):
    for ranked in False, True:
        ann, bo = venue.seat(2, ranked=ranked)
        if ranked:
            bo.drop()
        assert venue.join(ann.link, "Bo").send("claim", person=2) == "no_such_person"
