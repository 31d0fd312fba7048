"""A table with its guests' connections: messages in, messages out, and the limits on both."""

from collections.abc import Callable
from typing import get_args

import msgspec

from ...engine import IllegalAction, onlookers_view, parse_action, view
from ...text import Names, say, speaking
from ...text.languages import ENGLISH, closest_language
from ...text.prompts import refusal_text
from ..protocol import requests
from ..protocol.messages import HostMessage, Pong, Reacted, Rejection, Waiting, Welcome, encode
from ..protocol.requests import GuestRequest, OwnersRequest
from . import claims
from .roster import Member
from .snapshot import Form, Snapshots
from .table import Table

SECONDS_TO_JOIN = 10
MESSAGES_A_SECOND = 20

_DECODER: msgspec.json.Decoder[GuestRequest] = msgspec.json.Decoder(GuestRequest)
_FOR_THE_OWNER = get_args(OwnersRequest)


class Connection:
    def __init__(
        self, server: str, deliver: Callable[[bytes | None], None], from_afar: bool = False
    ) -> None:
        self.from_afar = from_afar
        self.server = server
        """The address that this guest reached the table by."""
        self.deliver = deliver
        """Sends a frame without waiting, or closes the socket if given None."""
        self.member: Member | None = None
        self.form: Form = "whole"
        self.language = ENGLISH
        self.age = 0.0
        self.second, self.messages = 0.0, 0
        """When the guest's latest second began, and what counts against the limit in it."""

    def send(self, message: HostMessage) -> None:
        self.deliver(encode(message))

    def is_too_fast(self) -> bool:
        """Counts a message against the limit."""
        if self.age >= self.second + 1:
            self.second, self.messages = self.age, 0
        self.messages += 1
        return self.messages > MESSAGES_A_SECOND


class Room:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.connections: list[Connection] = []
        self.empty_for = 0.0
        self.on_change: Callable[[], object] = lambda: None
        self.ended = False
        self._snapshots: dict[str, Snapshots] = {}
        """For each language that a guest reads."""
        table.people_changed = False  # there is no one to tell yet

    def connect(self, connection: Connection) -> None:
        self.connections.append(connection)

    def disconnect(self, connection: Connection) -> None:
        """Safe to call for one that is already closed."""
        self._drop(connection)
        self._publish()

    def receive(self, connection: Connection, raw: str | bytes) -> None:
        if connection not in self.connections:
            return
        with speaking(connection.language):
            self._take(connection, raw)
        self._publish()

    def _take(self, connection: Connection, raw: str | bytes) -> None:
        counted = False
        try:
            request = requests.read(raw, _DECODER)
            counted = type(request) is not requests.Act
            if not counted or self.allows_another(connection):
                self._answer(connection, request)
        except Rejection as rejection:
            if counted or self.allows_another(connection):
                connection.send(rejection.message)
            if rejection.message.final:
                self._drop(connection)

    def allows_another(self, connection: Connection) -> bool:
        """Counts a message that is no accepted move, and drops a guest who sends too many."""
        if too_fast := connection.is_too_fast():
            self._drop(connection, "too_fast")
        return not too_fast

    def tick(self, seconds: float) -> None:
        """With no one at the table its clocks stop, unless a rating depends on them."""
        present = False
        for connection in tuple(self.connections):
            connection.age += seconds
            if connection.member:
                present |= not connection.member.waiting
            elif connection.age >= SECONDS_TO_JOIN:
                self._drop(connection, "too_slow")
        self.empty_for = 0 if present else self.empty_for + seconds
        if present or self.table.in_a_ranked_match:
            self.table.tick(seconds)
            self._publish()

    def end(self) -> None:
        self.table.end()
        self.ended = True
        self.close("ended")
        self.on_change()

    def close(self, code: str) -> None:
        """Tell everyone why, and leave the table just as it is."""
        for connection in tuple(self.connections):
            connection.member = None
            self._drop(connection, code)

    # Answering

    def _answer(self, connection: Connection, request: GuestRequest) -> None:
        table, member = self.table, connection.member
        if isinstance(request, requests.Act) and member and not member.waiting:
            return self._act(member, request)
        if isinstance(request, requests.Ping):
            return connection.send(Pong())
        if isinstance(request, requests.Join):
            connection.language = closest_language(request.language)
            with speaking(connection.language):
                return self._join(connection, request)
        if not member or (member.waiting and type(request) is not requests.Leave):
            raise Rejection("not_joined")
        if isinstance(request, _FOR_THE_OWNER) and not table.owns(member):
            raise Rejection("not_the_owner")
        match request:
            case requests.Ready():
                table.ready(member)
            case requests.Sit(seated):
                table.sit(member, seated)
            case requests.Rename(name, portrait):
                table.roster.rename(member, name, portrait)
                self._note_a_taken_portrait(member, portrait)
                table.people_changed = True
            case requests.React(reaction):
                self._react(member, reaction)
            case requests.AskForLog():
                connection.send(self._snapshots[connection.language].log())
            case requests.Leave():
                table.leave(member)
                self._drop(connection)
            case requests.Read(notice):
                table.notices.remove(member.id, notice)
                table.people_changed = True
            case requests.Claim(person):
                claims.ask(table, member, person)
                if person is not None and not claims.judges(table, member):
                    self._grant(member)
            case requests.JudgeClaim(person, true):
                self._judge(self._other(person, member), member, true)
            case requests.Pause(paused):
                table.pause(member, paused)
            case requests.Start():
                if not (table.owns(member) or table.may_start(member)):
                    raise Rejection("not_the_owner")
                table.start(member)
            case requests.LeaveOut(person):
                table.leave_out(self._other(person, member))
            case requests.GiveTable(person):
                table.give_to(self._other(person, member))
            case requests.SetUp():
                table.set_up(request)
            case requests.LetIn(person):
                self._let_in(self._other(person, member))
            case requests.Remove(person):
                self._remove(self._other(person, member))
            case requests.HandOver(seat):
                table.hand_over(member, seat)
            case requests.End():
                self.end()
        return None

    def _join(self, connection: Connection, join: requests.Join) -> None:
        if (
            join.v != requests.VERSION
            or join.view
            or join.game_view not in (None, requests.GAME_VIEW)
        ):
            raise Rejection("version")
        last_id = self.table.roster.last_id
        lent = [member for member in self.table.roster.members if member.first_keys]
        member = connection.member or self.table.roster.admit(
            join, self.table.seats, may_knock=not connection.from_afar
        )
        if member in lent and not member.first_keys:
            self.table.tell_everyone("taken_back", member)
        connection.form = "game" if join.game_view else "partial" if join.partial else "whole"
        if member.id > last_id:
            self._note_a_taken_portrait(member, join.portrait)
        self._welcome(connection, member)

    def _note_a_taken_portrait(self, member: Member, wanted: str | None) -> None:
        if wanted not in (None, member.portrait):
            self.table.notices.add(member.id, "portrait")

    def _welcome(self, connection: Connection, member: Member) -> None:
        if (earlier := self._connection_of(member)) and earlier is not connection:
            earlier.member = None
            self._drop(earlier, "replaced")
        connection.member = member
        self.table.arrive(member)
        connection.send(
            Waiting(say("together-let_in")) if member.waiting else Welcome(member.token)
        )

    def _judge(self, claimant: Member, judge: Member, true: bool) -> None:
        if not claimant.claims or judge not in claims.judges(self.table, claimant):
            raise Rejection("not_now")
        if true:
            self._grant(claimant)
        elif connection := self._connection_of(claimant):
            claims.ask(self.table, claimant, None)
            with speaking(connection.language):
                connection.send(Rejection("claim_denied").message)

    def _grant(self, claimant: Member) -> None:
        if connection := self._connection_of(claimant):
            member = claims.grant(self.table, claimant)
            with speaking(connection.language):
                self._welcome(connection, member)

    def _act(self, member: Member, act: requests.Act) -> None:
        try:
            action = parse_action(act.action.strip())
        except ValueError as error:
            raise Rejection("bad_action") from error
        try:
            self.table.act(member, act.revision, action)
        except IllegalAction as illegal:
            assert self.table.host
            match, seat = self.table.host.match, self.table.seat_of(member)
            seen = onlookers_view(match.state) if seat is None else view(match.state, seat)
            names = Names(tuple(player.name for player in match.plan.players))
            text = refusal_text(illegal.refusal, action, seen, names)
            raise Rejection(illegal.refusal, text) from illegal

    def _react(self, member: Member, reaction: str) -> None:
        for connection, _ in self._guests():
            with speaking(connection.language):
                text = say(f"together-reactions-{reaction}")
                connection.send(Reacted(member.id, self.table.seat_of(member), member.name, text))

    def _let_in(self, member: Member) -> None:
        if member.waiting and (connection := self._connection_of(member)):
            try:
                member = self.table.roster.let_in(member, self.table.seats)
            except Rejection as full:  # which is final for a guest, but not for the owner
                raise Rejection("no_room") from full
            self._welcome(connection, member)

    def _remove(self, member: Member) -> None:
        self.table.remove(member)
        if connection := self._connection_of(member):
            self._drop(connection, "removed")

    def _other(self, id: int, asking: Member) -> Member:
        member = self.table.roster.find(id)
        if not member or member is asking:
            raise Rejection("no_such_person")
        return member

    # Telling

    def _guests(self) -> list[tuple[Connection, Member]]:
        return [(c, c.member) for c in self.connections if c.member and not c.member.waiting]

    def _connection_of(self, member: Member) -> Connection | None:
        return next((c for c in self.connections if c.member is member), None)

    def _drop(self, connection: Connection, code: str = "") -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            if code:
                with speaking(connection.language):
                    connection.send(Rejection(code).message)
            connection.deliver(None)
            if connection.member:
                self.table.depart(connection.member)

    def _publish(self) -> None:
        table = self.table
        if table.cards_changed or table.people_changed:
            guests = self._guests()
            earlier, self._snapshots = self._snapshots, {}
            for language in {connection.language for connection, _ in guests}:
                with speaking(language):
                    snapshots = self._snapshots[language] = earlier.get(language) or Snapshots(
                        table
                    )
                    snapshots.refresh()
                    for guest, member in guests:
                        if guest.language == language:
                            guest.deliver(snapshots.of(member, guest.server, guest.form))
            if table.people_changed:
                table.recent_actions = None
            table.events, table.cards_changed, table.people_changed = [], False, False
            self.on_change()
