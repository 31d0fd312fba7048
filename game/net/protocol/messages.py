"""What the host sends. docs/protocol.md describes each message, and `requests` has the guest's."""

from typing import Any, Literal

from msgspec import Raw, Struct
from msgspec.json import Encoder

from ...play.modes.arcade.hosts import Place
from ...play.modes.house_rules import GameName
from ...play.modes.ranked import START
from ...play.player import Level, Name, Portrait
from ...play.table.clock import Timer
from ...play.table.view import TimeLeft
from ...text import say

TablePhase = Literal["lobby", "playing", "results", "over"]

_FINAL = ("no_table", "version", "bad_key", "full", "removed", "replaced", "ended")


class CardShown(Struct, frozen=True):
    card: str
    name: str
    picture: str


class SpecialShown(Struct, frozen=True):
    kind: str
    title: str
    text: str
    cards: list[CardShown]


class SetupShown(Struct, frozen=True):
    title: str
    game: GameName
    name: Name
    options: dict[str, Any]
    timer: Timer
    ranked: bool
    level: Level
    computers: int
    most: int
    back: str
    suits: list[dict[str, str]]
    reactions: dict[str, str]
    portraits: tuple[Portrait, ...]
    specials: list[SpecialShown]
    lines: list[str]
    house_rules: list[str] = []
    basics: list[str] = []
    one_round: bool = False
    place: Place = "big_top"


class PersonShown(Struct, frozen=True):
    id: int
    name: Name
    portrait: Portrait
    seat: int | None
    owner: bool
    present: bool
    wants_seat: bool
    waiting: bool
    ready: bool
    wins: int
    left_out: bool = False


class PlayerShown(Struct, frozen=True):
    name: Name
    portrait: Portrait
    person: int | None
    level: Level | None
    out: bool
    away: float | None
    absent: bool = False


class NoticeShown(Struct, frozen=True):
    kind: str
    text: str


class ClaimShown(Struct, frozen=True):
    person: int
    text: str


class Invitation(Struct, frozen=True):
    key: str
    link: str
    qr: list[str]


class LadderEntry(Struct, frozen=True):
    name: Name
    played: int = 0
    won: int = 0
    rating: float = START


class MoveShown(Struct, frozen=True):
    text: str
    card: CardShown | None
    suit: str | None
    spoken: str


class HonorShown(Struct, frozen=True):
    seat: int
    title: str
    text: str


class ResultShown(Struct, frozen=True):
    heading: str
    reason: str
    winners: tuple[int, ...]
    faces: list[list[CardShown]]
    penalties: list[int]
    points: list[int]
    scores: list[str]
    places: tuple[int, ...]
    figures: list[str] = []
    honors: list[HonorShown] = []


class Snapshot(Struct, tag_field="type", tag="table", omit_defaults=True, kw_only=True):
    revision: int
    phase: TablePhase
    you: int
    seat: int | None
    allowed: list[str]
    prompt: str
    setup: SetupShown
    people: list[PersonShown]
    players: list[PlayerShown]
    time_left: TimeLeft | None
    paused: bool = False
    notices: list[NoticeShown] = []
    stalling: list[int] = []
    claimable: list[int] = []
    claiming: int | None = None
    claims: list[ClaimShown] = []
    invitation: Invitation | None = None
    choices: dict[str, Any] | None = None
    ladder: list[LadderEntry] | None = None
    round: int | None = None
    turn: int | None = None
    direction: int | None = None
    hand: list[str] | None = None
    faces: list[CardShown] | None = None
    legal: list[str] | None = None
    buttons: list[dict[str, str]] | None = None
    interjections: list[dict[str, str]] = []
    chance: str = ""
    exposed: int | None = None
    counts: list[int] | None = None
    stock: int | None = None
    debt: int | None = None
    scores: tuple[int, ...] | None = None
    top: str | None = None
    suit: str | None = None
    pile: list[CardShown] | None = None
    levels: list[dict[str, Any]] | None = None
    events: list[Any] | None = None
    moves: list[MoveShown] | None = None
    view: Raw = Raw()
    hands: list[list[str]] | None = None
    result: ResultShown | None = None


class ViewMoved(Struct, frozen=True, tag_field="type", tag="view_moved"):
    """In place of a `Snapshot`, for a guest that is the game, when only a move has been made."""

    change: Raw


class Welcome(Struct, frozen=True, tag_field="type", tag="welcome"):
    token: str


class Waiting(Struct, frozen=True, tag_field="type", tag="waiting"):
    text: str


class Refused(Struct, frozen=True, tag_field="type", tag="refused"):
    code: str
    text: str
    final: bool = False


class Reacted(Struct, frozen=True, tag_field="type", tag="reaction"):
    person: int
    seat: int | None
    name: Name
    text: str


class Log(Struct, frozen=True, tag_field="type", tag="log"):
    moves: list[MoveShown]
    earlier: list[str] = []


class Pong(Struct, frozen=True, tag_field="type", tag="pong"):
    pass


HostMessage = Snapshot | ViewMoved | Welcome | Waiting | Refused | Reacted | Log | Pong

encode = Encoder(enc_hook=str).encode
"""Cards and actions are written in their notation."""


def fields(**values: object) -> bytes:
    """A run of a message's fields, each after a comma.

    >>> fields(seat=None, legal=["draw"])
    b',"seat":null,"legal":["draw"]'
    """
    return b"," + encode(values)[1:-1]


class Rejection(Exception):
    """Raised for a request that changes nothing. Its message goes back to whoever asked."""

    def __init__(self, code: str, text: str = "") -> None:
        self.message = Refused(code, text or say(f"together-refusal-{code}"), code in _FINAL)
        super().__init__(self.message.text)
