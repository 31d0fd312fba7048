"""A table's life from lobby to match to lobby. It knows no socket and never reads a clock."""

import secrets

from ...engine import Action, Event
from ...play.modes.plan import Plan
from ...play.player import Controller, with_computers
from ...play.profile.saves import SavedMatch
from ...play.table.clock import Clock
from ...play.table.host import Host
from ...play.table.match import Match
from ...play.table.timeline import Timeline
from ...play.table.view import Request
from ...text.languages import ENGLISH, speaking
from ..protocol.messages import Rejection, TablePhase
from ..protocol.requests import Changes
from .ladder import Ladder
from .roster import Member, Roster, new_key
from .setup import TableSetup

_STATES_KEPT = 128
"""A timeline keeps each state, with its log, for undo. A round that is dragged out would fill the
memory with them, so it is begun afresh this often."""


def secret_seed() -> int:
    """One hand would be enough to search out a seed of 32 bits."""
    return secrets.randbits(128)


class Table:
    def __init__(self, id: str, setup: TableSetup, roster: Roster, ladder: Ladder) -> None:
        self.id, self.setup, self.roster, self.ladder = id, setup, roster, ladder
        self.pace = 1.0
        self.host: Host | None = None
        self.seats: list[int | None] = []
        """The id of the person in each seat of the match."""
        self.devices: list[str] = []
        """Theirs, for the ladder."""
        self.revision = 0
        self.events: list[Event] = []
        """Since the guests were last told."""
        self.cards_changed = self.people_changed = False
        self.last_save: SavedMatch | None = None
        """Spares writing out the past rounds again."""
        self._round = 0
        self._over = False

    @property
    def phase(self) -> TablePhase:
        if self.host is None:
            return "lobby"
        return "playing" if self.host.mover else "over" if self._over else "results"

    @property
    def between_matches(self) -> bool:
        return self.phase in ("lobby", "over")

    @property
    def next_to_play(self) -> list[Member]:
        return self.roster.seated(self.setup.most_people)

    def seat_of(self, member: Member) -> int | None:
        seats = self.seats if self.host else [member.id for member in self.next_to_play]
        return seats.index(member.id) if member.id in seats else None

    def next_plan(self, seed: int = 0) -> Plan:
        setup, members = self.setup, self.next_to_play
        rules = setup.rules_for(len(members))
        controllers: list[Controller] = ["person"] * len(members)
        controllers += [setup.level] * (rules.players - len(members))
        with speaking(ENGLISH):  # so that every guest is shown the same characters
            players = with_computers(controllers, dict(enumerate(m.player for m in members)))
        if setup.ranked:
            return Plan("ranked_together", "race", rules, players, seed)
        return Plan("together", setup.game, rules, players, seed, name=setup.name)

    def may_take_seat_back(self, member: Member) -> bool:
        if not self.host or self._over or self.setup.ranked:
            return False
        return member.id in self.seats and self.seat_of(member) not in self.host.match.people_in

    def is_awaited(self, member: Member) -> bool:
        """Whether the next round or match waits for this person to be ready."""
        if self.host and self.phase == "results":
            people = [self.seats[seat] for seat in self.host.match.people_in]
            return member.id in (people or [self.roster.owner])
        return self.phase == "over" and member in self.next_to_play

    # What the owner does

    def set_up(self, changes: Changes) -> None:
        self._require(self.between_matches)
        self.setup = self.setup.changed(changes, len(self.next_to_play))
        self._clear()

    def start(self) -> None:
        self._require(self.between_matches)
        members = self.next_to_play
        if len(members) < 1 + self.setup.ranked:
            raise Rejection("too_few" if self.setup.ranked else "no_one_seated")
        plan = self.next_plan(secret_seed())
        self._clear()
        self.seats = [member.id for member in members]
        self.seats += [None] * (len(plan.players) - len(members))
        self.devices = [member.device for member in members]
        self.revision += 1
        self.play(Host(Match(plan), Clock("normal" if self.setup.ranked else self.setup.timer)))

    def play(self, host: Host) -> None:
        """A new match, or one that was saved."""
        self.host, host.pace = host, self.pace
        self._round, self._over = host.match.round_number, host.match.over
        host.on_change["table"] = self._follow
        self._roster_changed()

    def _clear(self) -> None:
        self.host, self.seats, self.devices = None, [], []
        for member in [member for member in self.roster.members if member.left]:
            self.roster.forget(member)
        self._ask_again()

    def remove(self, member: Member) -> None:
        if not member.waiting:
            self.roster.key = new_key()
        if member.id in self.seats:  # no one is rated, or the owner could win by removing a rival
            self.devices = [""] * len(self.devices)
        self._put_out(member)
        self.roster.members.remove(member)
        self._roster_changed()

    def hand_over(self, seat: int) -> None:
        host = self.host
        self._require(host and host.clock.timer == "off" and not self.between_matches)
        assert host
        if seat not in host.match.people_in:
            raise Rejection("no_such_person")
        host.hand_over(seat)
        self._roster_changed()

    # What anyone does

    def arrive(self, member: Member) -> None:
        member.away, member.left = None, False
        if self.may_take_seat_back(member):
            self.sit(member, True)
        self._roster_changed()

    def depart(self, member: Member) -> None:
        """The connection is down, which may be only for a moment."""
        member.away = 0
        if member.waiting and member in self.roster.members:
            self.roster.members.remove(member)
        self._roster_changed()

    def leave(self, member: Member) -> None:
        member.left = True
        self._put_out(member)
        if member.id not in self.seats:
            self.roster.forget(member)
        self._roster_changed()

    def sit(self, member: Member, seated: bool) -> None:
        self._require(seated or self.between_matches or member.id not in self.seats)
        member.wants_seat = seated
        if self.host and self.may_take_seat_back(member):
            self.host.take_back(self.seats.index(member.id))
        self._roster_changed()

    def act(self, member: Member, revision: int, action: Action) -> None:
        """Raises Refusal or IllegalAction."""
        self._require(self.host)
        assert self.host
        if member.id not in self.seats:
            raise Rejection("no_seat")
        if revision != self.revision:
            raise Rejection("stale")
        self.host.submit(self.seats.index(member.id), action)

    def ready(self, member: Member) -> None:
        """One that comes too late, as the next round starts by itself, is no fault."""
        if self.is_awaited(member) and not member.ready:
            member.ready = True
            self._roster_changed()

    def owns(self, member: Member) -> bool:
        return member.id == self.roster.owner

    def _require(self, condition: object) -> None:
        if not condition:
            raise Rejection("not_now")

    def _put_out(self, member: Member) -> None:
        if self.host and member.id in self.seats:
            self.host.put_out(self.seats.index(member.id))

    # What happens by itself

    def tick(self, seconds: float) -> None:
        for member in self.roster.members:
            if member.away is not None and not member.gone:
                member.away += seconds
                if member.gone:
                    self._put_out(member)
                    self._roster_changed()
        if self.host:
            self.host.tick(seconds)

    def restart_clocks(self) -> None:
        """After a gap that was the host's doing, for which no one is charged."""
        for member in self.roster.members:
            if member.away and not member.gone:
                member.away = 0
        if self.host:
            self.host.clock.waited = 0
        self.people_changed = True

    def _follow(self, events: tuple[Event, ...]) -> None:
        """Keep up with the match. Every action has events, and nothing else has."""
        assert self.host
        match = self.host.match
        self.events += events
        self.cards_changed = True
        self.revision += bool(events)
        if events and match.timeline.action_count % _STATES_KEPT == 0:
            match.timeline = Timeline(match.timeline.record)
        if match.round_number != self._round:
            self._round = match.round_number
            self.revision += 1
            self._ask_again()
        if not self._over and not self.host.mover and match.over:
            self._count(self.host)
        self.people_changed |= not (events and self.host.mover)
        self._stop_the_clock_for_an_absent_mover()

    def _count(self, host: Host) -> None:
        self._over, result = True, host.match.result(0)
        assert result
        for member in filter(None, (self.roster.find(self.seats[seat]) for seat in result.winners)):
            member.wins += 1
        if self.setup.ranked:
            players = host.match.plan.players
            self.ladder.record([*zip(self.devices, players, result.places, strict=True)])
        self._ask_again()

    def _ask_again(self) -> None:
        self.people_changed = True
        for member in self.roster.members:
            member.ready = False

    def _roster_changed(self) -> None:
        self.people_changed = True
        self.roster.choose_owner()
        self._stop_the_clock_for_an_absent_mover()
        awaited = [member for member in self.roster.members if self.is_awaited(member)]
        if self.host and awaited and all(member.ready for member in awaited):
            if not self._over:
                self.host.request(Request.NEXT_ROUND)
            elif len(self.next_to_play) > self.setup.ranked:
                self.start()

    def _stop_the_clock_for_an_absent_mover(self) -> None:
        """Or else two timeouts would put them out before their minute to come back was up."""
        if host := self.host:
            mover = host.mover == "person" and self.roster.find(self.seats[host.match.state.turn])
            host.away = bool(mover and mover.away is not None)
