"""The `table` message for each guest, built up from what that guest may know.

It is joined from runs of encoded fields, so that what is the same for several guests, or from one
move to the next, is encoded once. `protocol.Snapshot` is the shape of the whole.
"""

from collections.abc import Iterator
from typing import Literal

from ...play.modes.plan import Plan
from ...text import say
from ..protocol.links import TableLink
from ..protocol.messages import (
    ClaimShown,
    Invitation,
    Log,
    PersonShown,
    PlayerShown,
    fields,
)
from ..protocol.qr import qr_rows
from . import claims
from .roster import Member
from .round_shown import RoundShown
from .table import Table
from .wording import choices, setup_shown

Form = Literal["whole", "partial", "game"]
"""What a guest takes: whole tables only, moves too, or the game's own view and its moves."""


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
        self._only_a_move = bool(table.events and not (table.people_changed or self._counting_down))
        if not self._only_a_move:
            self._describe_people()
        shown = self._round
        if not (shown and shown.host is host and shown.number == host.match.round_number):
            shown = self._round = RoundShown(host) if host else None
        if shown and table.cards_changed:
            shown.forget_the_result()
        self._public = b""

    def of(self, member: Member, server: str, form: Form) -> bytes:
        table, seat = self._table, self._seat_seen_by(member)
        if self._only_a_move and self._round and form == "game":
            return self._round.games_own_move(seat, table.revision)
        if self._only_a_move and form == "partial":
            return b'{"type":"move"%b}' % self._play(member, seat)
        parts = [
            b'{"type":"table"',
            self._play(member, seat),
            self._for_everyone,
            self._own[member.id],
        ]
        if table.owns(member):
            parts += self._for_the_owner, self._invitation_to(server)
        else:
            parts.append(self._for_the_others)
        if self._round and form == "game":
            parts.append(self._round.games_own_view(seat, table.revision))
        return b"".join([*parts, b"}"])

    def _play(self, member: Member, seat: int | None) -> bytes:
        """The fields that a move can change."""
        table, shown = self._table, self._round
        if not self._public:
            public = shown.public(table.events) if shown else fields(time_left=None)
            self._public = fields(revision=table.revision, phase=table.phase) + public
        if not shown:
            return self._public + fields(prompt=_lobby_prompt(table, member, seat))
        if member.kept_from_cards and table.phase == "playing":
            return self._public + shown.until_the_next_deal()
        return self._public + shown.private(seat, seat in self._out)

    def log(self) -> Log:
        earlier = [
            say(
                "together-round_went_to",
                number=number + 1,
                names=[p.name for p in won],
                count=len(won),
            )
            for number, won in self._table.ended_rounds
        ]
        return Log(self._round.whole_log() if self._round else [], earlier)

    def _describe_people(self) -> None:
        table, members = self._table, self._table.roster.members
        plan = table.host.match.plan if table.host else table.plan_for(table.next_to_play)
        self._seats = {member.id: table.seat_of(member) for member in members}
        self._own = {member.id: self._own_fields(member) for member in members if member.present}
        players = self._players(plan)
        self._out = {seat for seat, player in enumerate(players) if player.out}
        self._counting_down = any(player.away for player in players)
        if plan is not self._plan:  # the setup can't change during a match
            self._plan, self._setup = plan, fields(setup=setup_shown(table.setup, plan))
        self._for_everyone = self._setup + fields(players=players)
        if table.host and table.host.paused:
            self._for_everyone += fields(paused=True)
        people = [self._person(member, plan) for member in members if not member.left]
        self._for_the_owner = fields(people=people)
        self._for_the_others = fields(people=[person for person in people if not person.waiting])
        if table.between_matches:
            rules = table.setup.rules_for(len(table.next_to_play))
            self._for_the_owner += fields(choices=choices(rules))
            if table.setup.ranked:
                self._for_everyone += fields(ladder=table.ladder.best())

    def _seat_seen_by(self, member: Member) -> int | None:
        return None if member.kept_from_cards else self._seats[member.id]

    def _own_fields(self, member: Member) -> bytes:
        table = self._table
        wanted = claims.wanted_by(table, member)
        if_any = {
            "notices": table.notices.shown_to(member.id),
            "stalling": table.stalling_seats(member),
            "claimable": [absent.id for absent in claims.claimable(table, member)],
            "claiming": wanted and wanted.id,
            "claims": [*_claims_to_judge(table, member)],
        }
        own = {"you": member.id, "seat": self._seat_seen_by(member)}
        return fields(
            **own, allowed=_allowed(table, member), **{k: v for k, v in if_any.items() if v}
        )

    def _players(self, plan: Plan) -> list[PlayerShown]:
        table = self._table
        sitting = {self._seats[member.id]: member for member in table.roster.members}
        playing = table.host.match.people_in if table.host else plan.people
        players = []
        for seat, player in enumerate(plan.players):
            if table.setup.ranked and not player.is_person:
                continue  # it only fills out the plan until a second person comes
            member, out = sitting.get(seat), player.is_person and seat not in playing
            absent = member if member and not member.present else None
            timed = absent if absent and table.is_timed and not (absent.gone or out) else None
            players.append(
                PlayerShown(
                    player.name,
                    player.portrait,
                    member.id if member else None,
                    None if player.controller == "person" else player.controller,
                    out,
                    round(table.seconds_to_come_back(timed), 1) if timed else None,
                    bool(absent),
                )
            )
        return players

    def _person(self, member: Member, plan: Plan) -> PersonShown:
        seat = self._seats[member.id]
        return PersonShown(
            member.id,
            member.name,
            member.portrait if seat is None else plan.players[seat].portrait,
            seat,
            self._table.owns(member),
            member.away is None,
            member.wants_seat,
            member.waiting,
            member.ready,
            member.wins,
            member.left_out,
        )

    def _invitation_to(self, server: str) -> bytes:
        key = self._table.roster.key
        if self._invitation[:2] != (server, key):
            link = str(TableLink(server, self._table.id, key))
            self._invitation = server, key, fields(invitation=Invitation(key, link, qr_rows(link)))
        return self._invitation[2]


def _claims_to_judge(table: Table, judge: Member) -> Iterator[ClaimShown]:
    for claimant in table.roster.members:
        if (absent := claims.wanted_by(table, claimant)) and judge in claims.judges(
            table, claimant
        ):
            yield ClaimShown(claimant.id, say("together-claim", name=absent.name))


def _allowed(table: Table, member: Member) -> list[str]:
    owner, between = table.owns(member), table.between_matches
    allowed = {
        "start": table.may_start(member),
        "set_up": owner and between,
        "remove": owner and not table.in_a_ranked_match,
        "end": owner,
        "hand_over": (owner and not (between or table.is_timed)) or table.stalling_seats(member),
        "ready": table.may_say_ready(member),
        "sit": table.may_take_seat_back(member) or between or member.id not in table.seats,
        "leave_out": owner and between,
        "give_table": owner and not table.roster.hosted,
        "pause": table.may_pause(member),
    }
    return [kind for kind, yes in allowed.items() if yes]


def _lobby_prompt(table: Table, member: Member, seat: int | None) -> str:
    owner, line = table.roster.find(table.roster.owner), table.roster.in_line()
    if seat is None and member in line:
        unseated = [other for other in line if other not in table.next_to_play]
        return say("together-lobby-in_line", place=1 + unseated.index(member))
    key = "watching" if seat is None else "may_start" if table.may_start(member) else "seated"
    if member is owner:
        key = "ranked_owner" if table.setup.ranked else "owner"
    return say(f"together-lobby-{key}", name=owner.name if owner else "")
