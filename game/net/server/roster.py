"""Who is at a table, and how they get in. A place belongs to a token, not to a name or a socket."""

import secrets
from hashlib import sha256

from msgspec import Struct, field

from ...play.player import (
    CHARACTERS,
    PORTRAITS,
    Alias,
    Name,
    NameNumber,
    Player,
    Portrait,
    clean_name,
    told_apart,
)
from ...text import say
from ...text.languages import ENGLISH, speaking
from ..protocol.messages import Rejection
from ..protocol.requests import Join

SECONDS_TO_COME_BACK = 60
MOST_PRESENT = 16
MOST_WAITING = 4
_MOST_REMEMBERED = 48


def new_key() -> str:
    return secrets.token_hex(8)


class Keys(Struct, frozen=True):
    token: str
    device: str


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
    away_this_round: float = 0
    """In all, which is what Ranked goes by."""
    place_in_line: int = 0
    """Seats go to those who asked first."""
    left_out: bool = False
    """By the owner, until they are back."""
    claims: int | None = None
    """The absent person whom they say they are."""
    first_keys: Keys | None = None
    """Those of the device that had this place before it was claimed."""
    kept_from_cards: bool = False
    """Until the next deal, so that claiming a seat is no way to look at its hand."""

    @property
    def present(self) -> bool:
        return self.away is None and not (self.left or self.waiting)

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
    maker: int | None = None
    """Whom a server's table goes back to."""

    def find(self, id: int | None) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    def in_line(self) -> list[Member]:
        """Those who want a seat, in the order that they asked for one."""
        asking = (m for m in self.members if m.wants_seat and not (m.waiting or m.left))
        return sorted((m for m in asking if not m.left_out), key=lambda m: m.place_in_line)

    def join_the_line(self, member: Member) -> None:
        member.place_in_line = 1 + max((other.place_in_line for other in self.members), default=0)

    def admit(self, join: Join, playing: list[int | None], may_knock: bool) -> Member:
        """Someone new or someone returning. Raises Rejection."""
        has_key = _same((join.key or "").strip().lower(), self.key)
        device = sha256(join.device.encode()).hexdigest()[:32] if join.device else ""

        def fit(keys: Keys | Member, waiting: bool) -> bool:
            # A device's secret is shown to every host that it visits, so alone it seats no one.
            same_device = keys.device == device != "" and (has_key or waiting)
            return same_device or _same(join.token or "", keys.token)

        for member in self.members:
            if (first := member.first_keys) and fit(first, waiting=False):
                member.token, member.device = first.token, first.device
                member.first_keys, member.kept_from_cards = None, False
            if fit(member, member.waiting and may_knock):
                if member.left and member.id not in playing:
                    self._make_room(waiting=False, playing=[*playing, member.id])
                    self.rename(member, join.name, join.portrait)
                    self.join_the_line(member)
                member.waiting &= not has_key
                return member
        if not has_key and (join.key or not (self.hosted and may_knock)):
            raise Rejection("bad_key")
        self._make_room(waiting=not has_key, playing=playing)
        token = secrets.token_hex(16)
        portrait = join.portrait or self._unused_portrait(seated=not join.watch)
        member = Member(self.last_id + 1, token, device, "", portrait, not join.watch)
        self.rename(member, join.name, portrait)
        self.join_the_line(member)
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

    def merge(self, claimant: Member, absent: Member) -> None:
        """The claimant's device has the absent person's place, until the first one comes back."""
        absent.first_keys = absent.first_keys or Keys(absent.token, absent.device)
        absent.token, absent.device = claimant.token, claimant.device
        self.members.remove(claimant)
        if self.owner == absent.id:
            self.owner = None

    def _make_room(self, waiting: bool, playing: list[int | None]) -> None:
        present = sum(m.away is None and m.waiting == waiting for m in self.members)
        if present >= (MOST_WAITING if waiting else MOST_PRESENT):
            raise Rejection("full")
        if len(self.members) >= _MOST_REMEMBERED:
            absent = (m for m in self.members if m.away is not None and m.id != self.owner)
            spare = [member for member in absent if member.id not in playing]
            if not spare:
                raise Rejection("full")
            self.members.remove(max(spare, key=lambda member: (member.left, member.away or 0)))

    def rename(self, member: Member, name: str, portrait: Portrait | None) -> None:
        """Equal names are numbered, and so is "You", which would read as the reader."""
        try:
            name, is_blank = clean_name(name), not name.strip()
        except ValueError as error:
            raise Rejection("bad_name", str(error)) from error
        if not (name or is_blank):
            raise Rejection("bad_name", say("naming-invisible"))
        is_the_host = self.hosted and self.owner in (None, member.id)
        alias: Alias | None = None if name else "host" if is_the_host else "guest"
        rest = [other for other in self.members if other is not member and not other.left]
        taken = [other.portrait for other in rest if other.wants_seat]
        if not portrait or portrait in taken:
            portrait = self._unused_portrait() if member.portrait in taken else member.portrait
        player, others = Player(name, portrait, "person", alias), [other.player for other in rest]
        with speaking(ENGLISH):
            player = told_apart(player, [Player("", "star", "person", "you"), *others])
        member.typed_name, member.portrait = name, player.portrait
        member.alias, member.number = alias, player.number

    def _unused_portrait(self, seated: bool = True) -> Portrait:
        """The characters are kept for those who play."""
        in_use = [member.portrait for member in self.members if not member.left]
        return min((*CHARACTERS, *PORTRAITS) if seated else PORTRAITS, key=in_use.count)

    def choose_owner(self) -> None:
        """On a server it is someone who is here: seated if possible, and the maker above all."""
        owner = self.find(self.owner)
        if owner and self.hosted:
            return

        def unfitness(m: Member) -> tuple[bool, ...]:
            is_back = m.id == self.maker and (m.present or m is owner)
            return bool(m.first_keys), not m.wants_seat, not is_back, m is not owner, not m.present

        heirs = [m for m in self.members if not (m.waiting or m.gone)]
        if heir := min(heirs, key=unfitness, default=owner):
            self.owner = heir.id
            if heir.wants_seat and not self.find(self.maker):
                self.maker = heir.id


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())
