"""The `table` message for each guest, built up from what that guest may know.

It is joined from runs of encoded fields, so that what is the same for several guests, or from one
move to the next, is encoded once. `protocol.Snapshot` is the shape of the whole.
"""

from ...play.modes.plan import Plan
from ...text import say
from ..protocol.links import TableLink
from ..protocol.messages import Invitation, MoveShown, PersonShown, PlayerShown, fields
from ..protocol.qr import qr_rows
from .roster import SECONDS_TO_COME_BACK, Member
from .round_shown import RoundShown
from .table import Table
from .wording import choices, setup_shown


class Snapshots:
    """In one language. Call `refresh` after a change, and then `of` for each guest."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._round: RoundShown | None = None
        self._invitation = "", "", b""
        """The server and key that it was last made for, and its field."""
        self._plan: Plan | None = None
        self._describe_people()

    def refresh(self) -> None:
        table, host = self._table, self._table.host
        if table.people_changed or self._counting_down:
            self._describe_people()
        shown = self._round
        if not (shown and shown.host is host and shown.number == host.match.round_number):
            shown = self._round = RoundShown(host) if host else None
        if shown and table.cards_changed:
            shown.forget_the_result()
        public = shown.public(table.events) if shown else fields(time_left=None)
        self._public = fields(revision=table.revision, phase=table.phase) + public

    def of(self, member: Member, server: str, with_view: bool) -> bytes:
        table, seat = self._table, self._seats[member.id]
        parts = [b'{"type":"table"', self._public, self._for_everyone, self._own[member.id]]
        if table.owns(member):
            parts += self._for_the_owner, self._invitation_to(server)
        else:
            parts.append(self._for_the_others)
        if not self._round:
            parts.append(fields(prompt=_lobby_prompt(table, member, seat)))
        else:
            parts.append(self._round.private(seat, seat in self._out))
            if with_view:
                parts.append(self._round.games_own_view(seat, table.revision))
        return b"".join([*parts, b"}"])

    def whole_log(self) -> list[MoveShown]:
        return self._round.whole_log() if self._round else []

    def _describe_people(self) -> None:
        table, members = self._table, self._table.roster.members
        plan = table.host.match.plan if table.host else table.next_plan()
        self._seats = {member.id: table.seat_of(member) for member in members}
        self._own = {
            m.id: fields(you=m.id, seat=self._seats[m.id], allowed=_allowed(table, m))
            for m in members
        }
        players = self._players(plan)
        self._out = {seat for seat, player in enumerate(players) if player.out}
        self._counting_down = any(player.away for player in players)
        if plan is not self._plan:  # the setup can't change during a match
            self._plan, self._setup = plan, fields(setup=setup_shown(table.setup, plan))
        self._for_everyone = self._setup + fields(players=players)
        people = [self._person(member) for member in members if not member.left]
        self._for_the_owner = fields(people=people)
        self._for_the_others = fields(people=[person for person in people if not person.waiting])
        if table.between_matches:
            rules = table.setup.rules_for(len(table.next_to_play))
            self._for_the_owner += fields(choices=choices(rules))
            if table.setup.ranked:
                self._for_everyone += fields(ladder=table.ladder.best())

    def _players(self, plan: Plan) -> list[PlayerShown]:
        table = self._table
        sitting = {self._seats[member.id]: member for member in table.roster.members}
        playing = table.host.match.people_in if table.host else plan.people
        players = []
        for seat, player in enumerate(plan.players):
            if table.setup.ranked and not player.is_person:
                continue  # it only fills out the plan until a second person comes
            member, out = sitting.get(seat), player.is_person and seat not in playing
            away = member.away if member and not (member.gone or table.between_matches) else None
            players.append(
                PlayerShown(
                    player.name,
                    player.portrait,
                    member.id if member else None,
                    None if player.controller == "person" else player.controller,
                    out,
                    None if away is None else round(SECONDS_TO_COME_BACK - away, 1),
                )
            )
        return players

    def _person(self, member: Member) -> PersonShown:
        return PersonShown(
            member.id,
            member.name,
            member.portrait,
            self._seats[member.id],
            self._table.owns(member),
            member.away is None,
            member.wants_seat,
            member.waiting,
            member.ready,
            member.wins,
        )

    def _invitation_to(self, server: str) -> bytes:
        key = self._table.roster.key
        if self._invitation[:2] != (server, key):
            link = str(TableLink(server, self._table.id, key))
            self._invitation = server, key, fields(invitation=Invitation(key, link, qr_rows(link)))
        return self._invitation[2]


def _allowed(table: Table, member: Member) -> list[str]:
    owner, between, host = table.owns(member), table.between_matches, table.host
    allowed = {
        "start": owner and between,
        "set_up": owner and between,
        "remove": owner,
        "end": owner,
        "hand_over": owner and not between and host and host.clock.timer == "off",
        "ready": table.is_awaited(member) and not member.ready,
        "sit": table.may_take_seat_back(member) or between or member.id not in table.seats,
    }
    return [kind for kind, yes in allowed.items() if yes]


def _lobby_prompt(table: Table, member: Member, seat: int | None) -> str:
    owner = table.roster.find(table.roster.owner)
    key = "owner" if member is owner else "watching" if seat is None else "seated"
    return say(f"together-lobby-{key}", name=owner.name if owner else "")
