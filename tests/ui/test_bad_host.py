"""Whatever a host sends, the game shows a sound table or leaves it with a reason."""

import json
from random import Random

import pytest

from game.net.client.remote_table import RemoteTable
from game.net.protocol.links import parse_table_link
from tools.guests import Party

ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 7, 8, 99, 10**6, 10**30, 1e300, -0.5),
    *("", "x", "8S", "wild", "joker:H", "draw", "R", "run", "over", "lobby", "colors", "{0}\0\n"),
    *("x" * 5000, [], {}, [[]], [0] * 9, ["Ended", {}], {"type": "table"}),
]


def places(tree):
    keys = tree if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ()
    for key in keys:
        yield tree, key
        if key not in ("choices", "specials", "faces", "moves", "qr", "events"):  # for the page
            yield from places(tree[key])


def damaged(frame, random):
    message = json.loads(frame)
    parent, key = random.choice([*places(message)])
    if random.random() < 0.15:
        del parent[key]
    else:
        alike = [p[k] for p, k in places(message) if type(p[k]) is type(parent[key])]
        parent[key] = json.loads(json.dumps(random.choice(random.choice([ODD_VALUES, alike]))))
    return json.dumps(message)


@pytest.mark.parametrize(("way", "name"), [("host", "colors"), ("shared", "countdown")])
@pytest.mark.slow
def test_no_damaged_message_crashes_the_game(launch, monkeypatch, way, name, tries=120):
    frames, receive = [], RemoteTable.receive
    party = Party(game := launch())

    def record(table, frame):
        if table is party.table:
            frames.append(frame)
        receive(table, frame)

    with monkeypatch.context() as patch:
        patch.setattr(RemoteTable, "receive", record)
        party.host(way, game=name, options={"countdown": 5} if name == "countdown" else {})
        party.invite("Zoë", "Sam")
        party.start()
        party.play_until(lambda: game.at_results)
    game.press("esc", "y")
    together, random, refused = game.app.together, Random(1), 0
    monkeypatch.setattr("game.net.worker.Worker._run", lambda *_: None)  # no socket is opened
    tables = [frame for frame in frames if '"table"' in frame[:20]]
    for _ in range(tries):
        together.join(parse_table_link("http://127.0.0.1:9/t/a"))
        table, place = together.table, random.choice([1, -1, -1, random.randrange(1, len(tables))])
        table.receive(tables[place - 1])
        game.tick()
        table.receive(damaged(tables[place], random))
        game.tick(2)
        refused += table.ended
        assert ("can't read" in game.text) == table.ended
        if not table.ended:
            game.press(*random.sample(["enter", "d", "p", "l", "f1", "tab", "c"], 3))
    assert tries / 4 < refused < tries
