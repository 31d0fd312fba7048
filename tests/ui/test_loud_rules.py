"""Catching, jumping in, swapping and challenging, by key, by click and by controller."""

import pytest

from game.engine import Record, events
from game.net.protocol import requests
from game.ui.scenes.table.effects import Effects
from tests.strategies import position
from tools.guests import Party
from tools.scenarios import SCENARIOS

MOVES = {
    "catching": (events.Caught, "x", "catch", "y"),
    "jumping_in": (events.JumpedIn, "j", "jump in", "y"),
    "swapping": (events.Swapped, "1", "swap 1", "a"),
    "challenging": (events.Challenged, "b", "challenge", "y"),
}


@pytest.mark.parametrize("device", ["key", "click", "controller"])
@pytest.mark.parametrize("scenario", MOVES)
def test_each_loud_move_is_made_with_any_device(launch, scenario, device):
    event, key, widget, button = MOVES[scenario]
    game = launch()
    SCENARIOS[scenario](game)
    before = game.view.round
    if device == "key":
        game.press(key)
    elif device == "click":
        game.click(widget)
    else:
        game.pad(button)
    since = game.view.round.log[len(before.log) :]
    assert next(each for each in since if isinstance(each, event)).seat == before.seat


@pytest.fixture
def shouted(monkeypatch):
    shouts, shout = [], Effects.shout

    def note(self, place, words, *rest):
        shouts.append(words.text)
        shout(self, place, words, *rest)

    monkeypatch.setattr(Effects, "shout", note)
    return shouts


def test_the_shared_table_says_who_does_what_and_what_is_being_decided(
    launch, monkeypatch, shouted
):
    hands = "5R 7R 2B 3B", "wild+4 4G 6G", "5R 8Y 9Y"
    state = position(hands, "9R", "1G " * 97, game="party")  # a guest counts the cards
    monkeypatch.setattr(Record, "final_state", lambda record: state)
    party = Party(launch())
    party.host("shared", game="party", computers=0)
    party.invite("Ann", "Bo", "Cy")
    party.start()
    ann, bo, cy = party.guests

    def act(guest, action):
        revision = party.snapshot.revision
        guest.table.send(requests.Act(revision, action))
        party.until(lambda: party.snapshot.revision > revision)

    act(ann, "5R")
    act(cy, "5R")
    party.until(lambda: "Cy jumped in!" in shouted)
    act(ann, "7R")
    party.until(lambda: "Ann is choosing a hand to take." in party.game.text)
    act(ann, "swap:2")
    party.until(lambda: "Ann swapped with Cy!" in shouted)
    act(bo, "wild+4:R")
    party.until(lambda: "Will Cy challenge the +4?" in party.game.text)
