"""Tables and guests with no sockets and no real clock. They speak in real JSON frames."""

import json
from itertools import count
from random import Random

import msgspec

from game.net.protocol.requests import NewTable
from game.net.server.database import Database
from game.net.server.room import Connection
from game.net.server.rooms import Rooms

SERVER = "http://127.0.0.1:8808"


def fix_the_deals(monkeypatch, seed=0):
    """Each match still has a seed of its own, but the same ones come at every run."""
    random = Random(seed)
    monkeypatch.setattr("game.net.server.table.secret_seed", lambda: random.getrandbits(128))


class Venue:
    """A host's tables, on a clock that moves only in `wait`."""

    def __init__(self, folder, pace=0):
        self.path, self.pace, self.now = folder / "tables.db", pace, 1e9
        self._start()

    def _start(self):
        self.database = Database(self.path)
        self.rooms = Rooms(self.database, lambda: self.now, self.pace)

    def create(self, hosted=False, creator="", **new):
        """Takes the fields of `POST /tables`, and gives the link."""
        return self.rooms.create(msgspec.convert(new, NewTable), SERVER, creator, hosted)

    def join(self, link, name="Ann", **fields):
        return Guest(self, link, name, **fields).connect()

    def seat(self, people, players=None, start=True, options=(), **new):
        """A new table's guests, the owner first."""
        link = self.create(options={"players": players or people, **dict(options)}, **new)
        names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"][:people]
        guests = [self.join(link, name, device=f"device-of-{name:-<10}") for name in names]
        if start:
            guests[0].send("start")
        return guests

    def wait(self, seconds, step=0.25):
        for _ in range(round(seconds / step)):
            self.now += step
            self.rooms.tick(step)

    def save(self):
        self.rooms.save()
        self.rooms.tidy()

    def crash(self, gap=0):
        """Lose all that isn't saved, and start again. No guest is told."""
        self.database.close()
        self.now += gap
        self._start()

    def play(self, guests, until=("results", "over"), choose=lambda legal: legal[0]):
        """Move for these guests until the first is shown one of these phases."""
        for step in count():
            assert step < 50_000, "the table is stuck"
            if guests[0].table["phase"] in until:
                return
            for guest in guests:
                if guest.table.get("legal"):
                    guest.act(choose(guest.table["legal"]))
                    break
                if guest.table["phase"] == "results" and "ready" in guest.table["allowed"]:
                    guest.send("ready")
                    self.wait(0.25)
                    break
            else:
                self.wait(0.25)


class Guest:
    def __init__(self, venue, link, name, **fields):
        self.venue, self.link = venue, link
        self.joining = {"v": 1, "key": link.key, "name": name, **fields}
        self.frames = []
        """Every byte that it was ever sent."""
        self.token = self.room = self.connection = None
        self.closed = True
        self._table = b"null"

    def connect(self, join=True):
        """Or come back, on a new connection."""

        def deliver(frame):
            if frame is None:
                self.closed |= connection is self.connection
                return
            self.frames.append(frame)
            if frame.startswith(b'{"type":"table"'):
                self._table = frame
            elif frame.startswith(b'{"type":"move"'):
                self._table = self.table | json.loads(frame) | {"type": "table"}
            elif frame.startswith(b'{"type":"view_moved"'):
                revision, _, _, changed = json.loads(frame)["change"]
                followed = {name: changed[name] for name in changed.keys() & {"legal", "turn"}}
                self._table = self.table | followed | {"revision": revision}
            elif frame.startswith(b'{"type":"welcome"'):
                self.token = json.loads(frame)["token"]

        self.room = self.venue.rooms.find(self.link.table)
        self.connection = connection = Connection(SERVER, deliver)
        self.closed = False
        self.room.connect(connection)
        if join:
            self.send("join", **({"token": self.token} if self.token else {}) | self.joining)
        return self

    def drop(self):
        self.room.disconnect(self.connection)

    def send(self, kind, /, **fields):
        """Gives the code of the refusal, if there was one."""
        return self.send_raw(json.dumps({"type": kind, **fields}))

    def send_raw(self, raw):
        before = len(self.frames)
        self.room.receive(self.connection, raw)
        refusals = [frame for frame in self.frames[before:] if b'"type":"refused"' in frame[:20]]
        return json.loads(refusals[-1])["code"] if refusals else None

    def act(self, action=None):
        table = self.table
        return self.send("act", revision=table["revision"], action=action or table["legal"][0])

    @property
    def table(self):
        """The latest `table` message."""
        if isinstance(self._table, bytes):
            self._table = msgspec.json.decode(self._table)
        return self._table

    @property
    def notices(self):
        return [notice["kind"] for notice in self.table.get("notices", ())]

    @property
    def last(self):
        return json.loads(self.frames[-1])

    @property
    def player(self):
        return self.table["players"][self.table["seat"]]

    @property
    def person(self):
        return next(one for one in self.table["people"] if one["id"] == self.table["you"])


def mover(guests):
    return next(guest for guest in guests if guest.table.get("legal"))


def mover_and_others(guests):
    first = mover(guests)
    return first, [guest for guest in guests if guest is not first]
