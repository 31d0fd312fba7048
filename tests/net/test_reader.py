"""Whatever a guest sends, the table answers in good form and goes on."""

import json
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import GAMES, OPTIONS
from game.net.protocol.messages import HostMessage
from game.net.protocol.requests import GuestRequest
from game.net.server.saves import load_table, save_table

from .guests import Venue, fix_the_deals

WORDS = [*GAMES, *OPTIONS, "effects", "draw", "8S:H", "wild+4:R", "joker", "fox", "off", "nice"]
texts = st.text(st.characters(), max_size=30) | st.sampled_from([*WORDS, "\ud800", "{0}", "{name"])
numbers = st.integers(-1, 9) | st.integers(-(2**70), 2**70) | st.floats()
values = st.recursive(
    st.none() | st.booleans() | numbers | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)
known_values = st.sampled_from([value for known in OPTIONS.values() for value in known])
options = st.dictionaries(st.sampled_from([*OPTIONS, "effects"]), known_values | values, max_size=3)
PLAUSIBLE = {
    "options": options,
    **dict.fromkeys(("v", "revision", "person", "seat", "computers"), st.integers(0, 3)),
    **dict.fromkeys(("seated", "ranked", "watch", "view"), st.booleans()),
}


@st.composite
def messages(draw):
    """Of a known type and with its own fields, or else few would get past the first check."""
    kind = draw(st.sampled_from(get_args(GuestRequest)))
    message = {"type": kind.__struct_config__.tag}
    for field in msgspec.structs.fields(kind):
        if field.required or not draw(st.integers(0, 3)):
            wild = not draw(st.integers(0, 3))
            message[field.name] = draw(values if wild else PLAUSIBLE.get(field.name, texts))
    return json.dumps(message, ensure_ascii=draw(st.booleans()))


@pytest.fixture(scope="module")
def venue(tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch:
        fix_the_deals(monkeypatch)
        yield Venue(tmp_path_factory.mktemp("venue"))


@settings(max_examples=150)
@given(st.booleans(), st.lists(st.tuples(st.booleans(), messages() | st.binary()), max_size=12))
def test_any_messages_leave_a_sound_table(venue, start, sent):
    guests = venue.seat(2, players=3, start=start)
    for by_the_other, raw in sent:
        guests[by_the_other].send_raw(raw)
        guests[0].room.tick(1)
    for frame in guests[0].frames + guests[1].frames:
        msgspec.json.decode(frame, type=HostMessage)
    table = guests[0].room.table
    assert load_table(table.id, save_table(table), table.ladder, 0).revision == table.revision


@pytest.mark.parametrize(
    ("raw", "code"),
    [
        ("", "bad_message"),
        ("[]", "bad_message"),
        (b"\xff\xfe", "bad_message"),
        ('{"type": "shout"}', "bad_message"),
        ('{"type": "rename", "name": "\\ud800"}', "bad_message"),
        ('{"type": "rename", "name": "\ud800"}', "bad_message"),
        ('{"type": "act", "revision": 1e999, "action": "draw"}', "bad_message"),
        ('{"type": "act", "revision": true, "action": "draw"}', "bad_message"),
        ('{"type": "act", "revision": 0, "action": "8S:Z"}', "bad_action"),
        ('{"type": "remove", "person": ' + "9" * 4000 + "}", "no_such_person"),
        ('{"type": "set_up", "options": {"a":' + "[" * 2000 + "]" * 2000 + "}}", "bad_"),
        ('{"type": "set_up", "options": {"players": 2.0}}', "bad_rules"),
        ('{"type": "set_up", "options": {"players": [3]}}', "bad_rules"),
        ('{"type": "set_up", "options": {"effects": {"2": {}}}}', "bad_rules"),
        ('{"type": "set_up", "options": {"self": 1}}', "bad_rules"),
        ('{"type": "set_up", "game": "{0}"}', "bad_rules"),
        ('{"type": "set_up", "rules_link": "crazy-eights://rules?x=%ff"}', "bad_rules"),
        ('{"type": "ping"}'.ljust(4097), "too_big"),
        ('{"type": "rename", "name": "' + "é" * 2040 + '"}', "too_big"),
    ],
    ids=lambda value: ascii(value[:40]),
)
def test_a_bad_message_is_refused_and_changes_nothing(venue, raw, code):
    owner, other = venue.seat(2, start=False)
    heard = len(other.frames)
    assert owner.send_raw(raw).startswith(code)
    assert (owner.closed, len(other.frames)) == (False, heard)
    assert owner.send_raw('{"type": "ping"}'.ljust(4096)) is None
