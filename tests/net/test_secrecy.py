"""Nothing reaches a guest before its time."""

import json
import re
import secrets
from itertools import count
from random import Random

import pytest

from game.engine import GAMES, events
from game.net.protocol.requests import GAME_VIEW
from game.net.server import table as table_module
from game.play.table.timeline import Timeline

from .. import strategies
from .guests import Guest, Venue

SEED = 0xC0FFEE_0123456789_ABCDEF_0123456789


def words_in(value):
    """Every word of every string in a message, the keys too."""
    return {*re.findall(r"[\w+-]+", json.dumps(value))}


class Spy(Guest):
    """Checks each frame as it is sent, against the cards as they lie at that moment."""

    def connect(self):
        self.frames = _Checked(self)
        return super().connect()

    def check(self, frame):
        table, message = self.room.table, json.loads(frame)
        hidden = [str(SEED), f"{SEED:x}", str(SEED % 2**64), str(SEED % 2**32)]
        if table.phase == "over" and "view" in message:  # so that a game can keep the match
            hidden = []
        for member in table.roster.members:
            hidden += [member.device] if member.device else []
            hidden += [member.token] if member is not self.connection.member else []
        assert not [secret for secret in hidden if secret.encode() in frame]
        assert b"device-of" not in frame
        if table.phase != "playing":
            return
        assert not message.keys() & {"hands", "result"}
        message.pop("setup", None)  # the same for every deal, as the next test shows
        if "view" in message:
            assert message["view"]["seed"] is message["view"]["result"] is None
            del message["view"]["round"][0]  # the rules, which name cards
        state, member = table.host.match.state, self.connection.member
        seat = table.seat_of(member) if member else None
        played = [e.card for e in state.log if isinstance(e, events.Played | events.Opened)]
        held = [] if seat is None else [hands[seat] for hands in (state.hands, *state.given_up)]
        known = {*played, *(card for hand in held for card in hand)}
        unknown = {str(card) for card in state.rules.cards if card not in known} - {"wild", "joker"}
        assert not words_in(message) & unknown


class _Checked(list):
    def __init__(self, spy):
        super().__init__(spy.frames)
        self._spy = spy

    def append(self, frame):
        self._spy.check(frame)
        super().append(frame)


@pytest.mark.parametrize("game", GAMES)
def test_no_byte_tells_a_card_a_seed_or_anothers_token(tmp_path, monkeypatch, game):
    monkeypatch.setattr(table_module, "secret_seed", lambda: SEED)
    venue, random = Venue(tmp_path), Random(game)
    match = "100_points" if game in ("race", "colors") else "1_round"
    link = venue.create(hosted=True, game=game, options={"players": 3, "match": match})
    spies = [
        Spy(
            venue,
            link,
            name,
            device=f"device-of-{name:-<9}",
            watch=watch,
            game_view=GAME_VIEW if view else None,
        ).connect()
        for name, watch, view in [
            ("Ann", False, True),
            ("Bo", False, False),
            ("Cy", True, True),
            ("Di", True, False),
        ]
    ]
    nearby = Spy(venue, link._replace(key=""), "Ed").connect()
    spies[0].send("start")

    def choose(legal):
        spy, chance = random.choice(spies), random.random()
        spy.connection.age += 1
        if chance < 0.1:
            spy.drop()
            spy.connect()
        elif chance < 0.2:
            spy.send("log")
        elif chance < 0.5 and not spy.table["legal"]:
            assert spy.act(random.choice(["draw", "pass", "call", "nonsense"]))
        return random.choice([action for action in legal if action != "draw"] or legal)

    venue.play(spies, until=["over"], choose=choose)
    assert all(len(spy.frames) > 10 for spy in spies)
    assert [json.loads(frame)["type"] for frame in nearby.frames] == ["waiting"]
    assert not any(link.key.encode() in frame for spy in spies[1:] for frame in spy.frames)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seated", [True, False])
def test_other_hidden_cards_give_the_same_bytes(tmp_path, monkeypatch, game, seated):
    """Now and then the hidden cards are dealt again, and the guest comes back and is refused."""

    def frames_with(dealer):
        numbers = count()
        monkeypatch.setattr(secrets, "token_hex", lambda size: f"{next(numbers):0{2 * size}x}")
        monkeypatch.setattr(table_module, "secret_seed", lambda: SEED)
        monkeypatch.setattr("os.urandom", bytes)  # for the match's id
        venue = Venue(tmp_path / str(bool(dealer)))
        players = venue.seat(3, game=game, options={"match": "1_round"})
        guest = players[1] if seated else venue.join(players[0].link, "Di")
        guest.joining["game_view"] = GAME_VIEW
        timeline, heard, differed = guest.room.table.host.match.timeline, [], False
        random = Random(game)

        def choose(legal):
            nonlocal differed
            if random.random() < 0.2 and len(heard) < 100:
                differed |= probe()
            return random.choice([action for action in legal if action != "draw"] or legal)

        def probe():
            true = timeline.state
            shown = strategies.redeal(true, guest.table["seat"], dealer) if dealer else true
            guest.frames.clear()
            with monkeypatch.context() as patch:
                patch.setattr(Timeline, "state", shown)
                guest.room._snapshots.clear()  # with nothing remembered
                guest.connect()
                guest.send("log")
                guest.send("act", revision=0, action="draw")
                for card in Random(len(heard)).sample(true.rules.cards, 4):
                    if card not in {action.card for action in true.legal if seated} or (
                        true.turn != guest.table["seat"]
                    ):
                        assert guest.act(str(card))
            heard.extend(guest.frames)
            guest.connect()
            return shown.hands != true.hands

        venue.play(players, choose=choose)
        assert differed == bool(dealer)
        return heard

    assert frames_with(None) == frames_with(Random(game))


def test_seeds_keys_and_tokens_are_long(tmp_path):
    guests = [Venue(tmp_path).seat(1, players=2)[0] for _ in range(8)]
    assert max(guest.room.table.host.match.plan.seed for guest in guests).bit_length() > 120
    assert len({guest.link.key for guest in guests}) == 8
    assert (len(guests[0].link.key), len(guests[0].token)) == (16, 32)


@pytest.mark.parametrize("where", ["tick", "receive", "save"])
def test_a_fault_stops_one_table_and_logs_no_secret(tmp_path, monkeypatch, caplog, where):
    venue = Venue(tmp_path)
    (guest, _), others = venue.seat(2), venue.seat(2)
    venue.save()
    table, hand = guest.room.table, guest.table["hand"]
    hidden = [guest.token, guest.link.key, str(table.host.match.plan.seed)]

    def fail(*_):
        raise KeyError(hidden) from ValueError(hidden)

    if where == "tick":
        monkeypatch.setattr(table, "tick", fail)
        venue.wait(1)
    elif where == "receive":
        monkeypatch.setattr(table, "ready", fail)
        venue.rooms.attend(guest.room, guest.room.receive, guest.connection, '{"type": "ready"}')
    else:
        guest.send("rename", name="Zed")
        monkeypatch.setattr(table.host.match.attendance, "strikes", None)
        venue.save()
    assert (guest.last["code"], guest.last["final"], guest.closed) == ("fault", False, True)
    assert "Error" in caplog.text and "rooms.py" in caplog.text
    assert not [secret for secret in hidden if secret in caplog.text]
    assert guest.connect().table["hand"] == hand
    venue.play(others)
