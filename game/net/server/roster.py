"""Who is at a table, and how they get in. A place belongs to a token, not to a name or a socket."""

import secrets
from hashlib import sha256

from msgspec import Struct, field

from ...play.player import (
    PORTRAITS,
    Alias,
    Name,
    NameNumber,
    Player,
    Portrait,
    clean_name,
    told_apart,
)
from ...text.languages import ENGLISH, speaking
from ..protocol.messages import Rejection
from ..protocol.requests import Join

SECONDS_TO_COME_BACK = 60
MOST_PRESENT = 16
MOST_WAITING = 4
_MOST_REMEMBERED = 48


def new_key() -> str:
    return secrets.token_hex(8)


class Member(Struct, eq=False):
    id: int
    token: str
    device: str
    """A hash of the device's secret, or empty."""
    typed_name: Name = field(name="name")
    portrait: Portrait
    wants_seat: bool
    waiting: bool = False
    """For the owner to let them in."""
    left: bool = False
    ready: bool = False
    wins: int = 0
    away: float | None = 0
    """For how many seconds the connection has been down."""
    alias: Alias | None = None
    number: NameNumber = 0

    @property
    def player(self) -> Player:
        return Player(self.typed_name, self.portrait, "person", self.alias, self.number)

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def gone(self) -> bool:
        return self.left or (self.away or 0) >= SECONDS_TO_COME_BACK


class Roster(Struct):
    key: str
    hosted: bool
    """By a game, which always owns its table, and may let in people who have no key."""
    members: list[Member] = []
    owner: int | None = None
    last_id: int = 0

    def find(self, id: int | None) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    def seated(self, most: int) -> list[Member]:
        """Who would play if a match started now."""
        return [m for m in self.members if m.wants_seat and not (m.waiting or m.gone)][:most]

    def admit(self, join: Join, playing: list[int | None]) -> Member:
        """Someone new or someone returning. Raises Refusal."""
        has_key = _same((join.key or "").strip().lower(), self.key)
        device = sha256(join.device.encode()).hexdigest()[:32] if join.device else ""
        for member in self.members:
            # A device's secret is shown to every host that it visits, so alone it seats no one.
            same_device = member.device == device != "" and (has_key or member.waiting)
            if same_device or _same(join.token or "", member.token):
                member.waiting &= not has_key
                return member
        if not has_key and (join.key or not self.hosted):
            raise Rejection("bad_key")
        self._make_room(waiting=not has_key, playing=playing)
        token, portrait = secrets.token_hex(16), join.portrait or self._unused_portrait()
        member = Member(self.last_id + 1, token, device, "", portrait, not join.watch)
        self.rename(member, join.name, portrait)
        self.last_id += 1
        member.waiting = not has_key
        self.members.append(member)
        return member

    def let_in(self, member: Member, playing: list[int | None]) -> Member:
        """Who they are from now on: a device that has been here returns to its place."""
        for earlier in self.members:
            if earlier is not member and earlier.device == member.device != "":
                self.members.remove(member)
                return earlier
        self._make_room(waiting=False, playing=playing)
        member.waiting = False
        return member

    def forget(self, member: Member) -> None:
        """Someone who has left, unless they are the hosting game."""
        if not (self.hosted and member.id == self.owner):
            self.members.remove(member)

    def _make_room(self, waiting: bool, playing: list[int | None]) -> None:
        present = sum(m.away is None and m.waiting == waiting for m in self.members)
        if present >= (MOST_WAITING if waiting else MOST_PRESENT):
            raise Rejection("full")
        if len(self.members) >= _MOST_REMEMBERED:
            absent = (m for m in self.members if m.away is not None and m.id != self.owner)
            spare = [member for member in absent if member.id not in playing]
            if not spare:
                raise Rejection("full")
            self.members.remove(max(spare, key=lambda member: member.away or 0))

    def rename(self, member: Member, name: str, portrait: Portrait | None) -> None:
        """Equal names are numbered, and so is "You", which would read as the reader."""
        try:
            name = clean_name(name)
        except ValueError as error:
            raise Rejection("bad_name", str(error)) from error
        is_the_host = self.hosted and self.owner in (None, member.id)
        alias: Alias | None = None if name else "host" if is_the_host else "guest"
        player = Player(name, portrait or member.portrait, "person", alias)
        others = [other.player for other in self.members if other is not member]
        with speaking(ENGLISH):
            player = told_apart(player, [Player("", "star", "person", "you"), *others])
        member.typed_name, member.portrait = name, player.portrait
        member.alias, member.number = alias, player.number

    def _unused_portrait(self) -> Portrait:
        return min(PORTRAITS, key=[member.portrait for member in self.members].count)

    def choose_owner(self) -> None:
        """On a server, an onlooker has the table only until someone is seated."""
        owner = self.find(self.owner)
        if not (owner and self.hosted):
            heirs = [m for m in self.members if not (m.waiting or m.gone)]
            heir = min(heirs, key=lambda m: (not m.wants_seat, m is not owner), default=owner)
            self.owner = heir.id if heir else None


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())
