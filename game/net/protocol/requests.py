"""What a guest sends. docs/protocol.md describes each message."""

from typing import Annotated, Any, Literal

from msgspec import DecodeError, Meta, Struct
from msgspec.json import Decoder

from ...play.modes.arcade.hosts import Place
from ...play.player import Level, Portrait
from ...play.table.clock import Timer
from ...text import say
from .messages import Rejection

VERSION = 1
GAME_VIEW = 2
"""The version of the game's own view, which changes more freely than the protocol."""
MAX_BYTES = 4096


Reaction = Literal["nice", "ouch", "hurry", "good_game"]


class Message(Struct, frozen=True, tag_field="type", omit_defaults=True):
    pass


class Join(Message, tag="join", frozen=True):
    v: int
    key: str | None = None
    name: str = ""
    token: str | None = None
    portrait: Portrait | None = None
    device: Annotated[str, Meta(min_length=16, max_length=64)] | None = None
    watch: bool = False
    language: Annotated[str, Meta(max_length=35)] | None = None
    partial: bool = False
    """Whether the guest can take a `move` message in place of a whole `table`."""
    game_view: int | None = None
    view: bool = False
    """How a game before 3.0.0 asked for its own view."""


class Act(Message, tag="act", frozen=True):
    revision: int
    action: str


class Ready(Message, tag="ready", frozen=True):
    pass


class Sit(Message, tag="sit", frozen=True):
    seated: bool = True


class Rename(Message, tag="rename", frozen=True):
    name: str
    portrait: Portrait | None = None


class React(Message, tag="react", frozen=True):
    reaction: Reaction


class AskForLog(Message, tag="log", frozen=True):
    pass


class Ping(Message, tag="ping", frozen=True):
    pass


class Leave(Message, tag="leave", frozen=True):
    pass


class Start(Message, tag="start", frozen=True):
    pass


class Changes(Struct, frozen=True, omit_defaults=True):
    """To how a table is set up. What is None stays as it is."""

    game: str | None = None
    options: dict[str, Any] | None = None
    rules_link: str | None = None
    name: str | None = None
    timer: Timer | None = None
    ranked: bool | None = None
    computers: Annotated[int, Meta(ge=0, le=7)] | None = None
    level: Level | None = None
    place: Place | None = None


class SetUp(Changes, tag="set_up", tag_field="type", frozen=True):
    pass


class NewTable(Changes, frozen=True):
    """The body of `POST /tables`."""

    grows: bool = False


class LetIn(Message, tag="let_in", frozen=True):
    person: int


class Remove(Message, tag="remove", frozen=True):
    person: int


class HandOver(Message, tag="hand_over", frozen=True):
    seat: int


class End(Message, tag="end", frozen=True):
    pass


class LeaveOut(Message, tag="leave_out", frozen=True):
    person: int


class GiveTable(Message, tag="give_table", frozen=True):
    person: int


class Pause(Message, tag="pause", frozen=True):
    paused: bool = True


class Claim(Message, tag="claim", frozen=True):
    person: int | None


class JudgeClaim(Message, tag="judge_claim", frozen=True):
    person: int
    """The claimant."""
    true: bool


class Read(Message, tag="read", frozen=True):
    notice: str


OwnersRequest = SetUp | LetIn | Remove | LeaveOut | GiveTable | End
_AboutSeats = Sit | Claim | JudgeClaim | HandOver | Leave
_AboutPlay = Start | Act | Ready | Pause | AskForLog
GuestRequest = Join | Rename | React | Read | Ping | _AboutSeats | _AboutPlay | OwnersRequest


def read[T](raw: str | bytes, decoder: Decoder[T]) -> T:
    """Raises Refusal."""
    raw = raw.encode(errors="surrogatepass") if isinstance(raw, str) else raw
    if len(raw) > MAX_BYTES:
        raise Rejection("too_big")
    try:
        return decoder.decode(raw)
    except (DecodeError, ValueError, RecursionError) as error:
        cause = "".join(filter(str.isprintable, str(error)[:120]))
        raise Rejection("bad_message", say("together-refusal-bad_message", cause=cause)) from error
