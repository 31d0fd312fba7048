"""The client of a host elsewhere. One thread feeds it messages, and the window's reads it."""

import sys
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ...coach import Hint
from ...engine import Action, Event, IllegalAction, Refusal, View, suppose
from ...engine.refusals import why_not
from ...play.player import Person, portrait_name
from ...play.table.view import Request, TableView, TimeLeft
from ...play.table.wire import decode_view, with_change
from ...text import say
from ...text.languages import current_language
from ..protocol import requests
from ..protocol.links import TableLink
from ..protocol.messages import (
    HostMessage,
    PersonShown,
    PlayerShown,
    Reacted,
    Refused,
    Snapshot,
    ViewMoved,
    Waiting,
    Welcome,
)
from ..reach.services import Service, TunnelState
from .checks import check_move, check_snapshot

_MOST_UNREAD = 200


class _Table(NamedTuple):
    snapshot: Snapshot
    view: TableView | None


class _Trouble(NamedTuple):
    text: str
    final: bool = False


class RemoteTable:
    view: TableView
    """Of the latest match. There is none before the first."""

    def __init__(
        self,
        join: requests.Join,
        device_at: Callable[[str], str],
        drawable: Callable[[str], str] = str,
    ) -> None:
        """`drawable` gives as much of a name as this screen has letters for."""
        self._join, self._device_at, self._drawable = join, device_at, drawable
        # What both threads use:
        self.link: TableLink | None = None
        self.servers: list[str] | None = None
        """The addresses that others can reach it by, if this game is its host."""
        self.tunnel = TunnelState("closed")
        self.invite_from_afar: Callable[[Service | None], object] | None = None
        """Opens a tunnel, or with None closes it, if this game is the host."""
        self.outbox: deque[bytes] = deque()
        self.on_request: Callable[[], object] = lambda: None
        self.finished = False
        self._inbox: deque[_Table | _Trouble | Refused | Reacted | None] = deque(
            maxlen=_MOST_UNREAD
        )
        self._host_said = ""
        self._has_joined = False
        self._latest: _Table | None = None
        # What only the window's does:
        self.snapshot: Snapshot | None = None
        self.trouble, self.ended = say("together-trouble-connecting"), False
        self.deals = 0
        """Rises when the view is of another round, which a screen can't follow card by card."""
        self.news: deque[Refused | Reacted] = deque(maxlen=_MOST_UNREAD)
        self.addresses_passed = 0
        """How often the host has asked to be shown another."""
        self.not_me: set[int] = set()
        """The absent people whom the player has said they aren't."""
        self._age = 0.0
        self._events: list[Event] = []
        self._awaiting_answer = False

    @property
    def token(self) -> str | None:
        return self._join.token

    @property
    def own_name(self) -> str:
        return self._join.name

    # On the socket's thread

    def connected(self) -> None:
        assert self.link
        self.outbox.clear()
        self._host_said = ""
        device = self._device_at(self.link.server)
        self.send(
            replace(
                self._join,
                key=self.link.key,
                device=device,
                game_view=requests.GAME_VIEW,
                language=current_language(),
            )
        )

    def disconnected(self, server: str) -> None:
        key = "lost" if self._has_joined else "unreachable"
        text = say(f"together-trouble-{key}", server=server, system=sys.platform)
        self._inbox.append(_Trouble(self._host_said or text))

    def give_up(self, reason: str) -> None:
        self.finished = True
        self._inbox.append(_Trouble(reason, final=True))

    def set_servers(self, servers: list[str]) -> None:
        self.servers = servers
        self._inbox.append(None)

    def set_tunnel(self, state: TunnelState) -> None:
        if state != self.tunnel:
            self.tunnel, self.addresses_passed = state, 0
            self._inbox.append(None)

    @property
    def addresses(self) -> list[str]:
        """Those to put in an invitation, the one that works for the most people first."""
        own = [self.link.server] if self.servers is None and self.link else self.servers or []
        return [self.tunnel.address, *own] if self.tunnel.address else own

    def receive(self, raw: str | bytes) -> None:
        try:
            message = msgspec.json.decode(raw, type=HostMessage)
            if isinstance(message, Snapshot):
                view = decode_view(bytes(message.view)) if message.view else None
                check_snapshot(message, view)
                self._latest = _Table(message, view)
                self._inbox.append(self._latest)
            elif isinstance(message, ViewMoved):
                self._latest = _moved_on(self._latest, bytes(message.change))
                self._inbox.append(self._latest)
        except ValueError, LookupError, TypeError, AttributeError, RecursionError:
            return self.give_up(say("together-trouble-bad_host"))
        match message:
            case Welcome(token):
                self._join, self._has_joined = replace(self._join, token=token[:200]), True
            case Waiting(text):
                self._inbox.append(_Trouble(text))
            case Refused(final=True):
                self.give_up(message.text)
            case Refused(code="host_away"):
                self._host_said = message.text
            case Refused() | Reacted():
                self._inbox.append(message)
        return None

    # On the window's thread

    def send(self, request: requests.GuestRequest) -> None:
        self.outbox.append(msgspec.json.encode(request))
        self.on_request()

    def rename(self, person: Person) -> None:
        if person != Person(self._join.name, self._join.portrait):
            self._join = replace(self._join, name=person.name, portrait=person.portrait)
            self.send(requests.Rename(person.name, person.portrait))

    def update(self, seconds: float) -> bool:
        """Take in what has arrived, and say whether there was any."""
        self._age += seconds
        arrived = len(self._inbox)
        for _ in range(arrived):
            match self._inbox.popleft():
                case _Table(snapshot, view):
                    self._follow(*self._with_drawable_names(snapshot, view))
                case _Trouble(text, final):
                    self.trouble, self.ended = text, final
                case Refused() | Reacted() as news:
                    self.news.append(news)
                    self._awaiting_answer &= isinstance(news, Reacted)
        return bool(arrived)

    def _with_drawable_names(self, snapshot: Snapshot, view: TableView | None) -> _Table:
        """Someone whose name has no letter that can be drawn goes by their portrait's."""

        def renamed[Named: (PersonShown, PlayerShown)](one: Named) -> Named:
            return replace(one, name=self._drawable(one.name) or portrait_name(one.portrait))

        people, players = [*map(renamed, snapshot.people)], [*map(renamed, snapshot.players)]
        if view:
            seated = (replace(p, typed_name=self._drawable(p.typed_name)) for p in view.players)
            view = replace(view, players=tuple(seated))
        return _Table(replace(snapshot, people=people, players=players), view)

    def _follow(self, snapshot: Snapshot, view: TableView | None) -> None:
        before = self.view if self.snapshot and self.snapshot.phase != "lobby" else None
        if self.trouble or not self.snapshot or snapshot.revision != self.snapshot.revision:
            self._awaiting_answer = False
        self.snapshot, self.trouble, self._age = snapshot, "", 0
        if view and before and _follows(view, before):
            self._events += view.round.log[len(before.round.log) :]
        elif view:
            self.deals += 1
            self._events = []
        if view:
            self.view = view

    def seconds_to_come_back(self, seat: int) -> float | None:
        away = self.snapshot.players[seat].away if self.snapshot else None
        return None if away is None else max(0, away - self._age)

    @property
    def time_left(self) -> TimeLeft | None:
        left = self.snapshot.time_left if self.snapshot and not self.trouble else None
        return left and left._replace(seconds=max(0, left.seconds - self._age))

    def take_events(self) -> tuple[Event, ...]:
        events, self._events = self._events, []
        return tuple(events)

    def submit(self, action: Action) -> None:
        """A refusal that the view can foresee is given at once, without asking the host."""
        view = self.view
        if action not in view.round.legal + view.round.interjections:
            raise IllegalAction(_why_not(view, action))
        if not (self._awaiting_answer or self.trouble):
            self._awaiting_answer = True
            self.send(requests.Act(view.revision, str(action)))

    def request(self, request: Request) -> None:
        if request is Request.NEXT_ROUND:
            self.send(requests.Ready())

    def hint(self) -> Hint | None:
        return None


def _moved_on(table: _Table | None, change: bytes) -> _Table:
    """Raises ValueError."""
    if not (table and table.view):
        raise ValueError("a move came before any table")
    view = with_change(table.view, change)
    seen, legal = view.round, [*map(str, view.round.legal)]
    snapshot = replace(
        table.snapshot,
        revision=view.revision,
        turn=seen.turn,
        legal=legal,
        time_left=view.time_left,
    )
    check_move(view, table.view)
    return _Table(snapshot, view)


def _follows(view: TableView, before: TableView) -> bool:
    def fixed(table: TableView) -> tuple[object, ...]:
        return (
            table.players,
            table.round_number,
            table.watching,
            table.round.seat,
            table.round.rules,
        )

    log = before.round.log
    undone = before.result and not view.result
    return fixed(view) == fixed(before) and view.round.log[: len(log)] == log and not undone


def _why_not(view: TableView, action: Action) -> Refusal:
    seen: View = view.round
    if view.result:
        return Refusal.ROUND_OVER
    if view.watching:
        return Refusal.NOT_YOUR_TURN
    if not seen.legal and seen.turn == seen.seat:
        return Refusal.TIMED_OUT
    # No refusal depends on a hidden card, so any card can stand in for them.
    hands = [(seen.top,) * count for count in seen.counts]
    hands[seen.seat] = seen.hand
    return why_not(suppose(seen, hands, (seen.top,) * seen.stock_count, seed=0), action, seen.seat)
