"""A table's life from lobby to match to lobby. It knows no socket and never reads a clock."""

import math
import secrets
from collections import deque
from typing import NamedTuple

from ...engine import Action, Event, IllegalAction, Refusal, legal_actions
from ...engine.events import CalledLate, Caught
from ...play.modes.plan import Plan
from ...play.player import Controller, Player, as_characters, with_computers
from ...play.profile.saves import SavedMatch
from ...play.table.clock import Clock
from ...play.table.host import Host
from ...play.table.match import Match
from ...play.table.timeline import Timeline
from ...play.table.view import Request
from ...text import say
from ...text.languages import ENGLISH, speaking
from ..protocol.messages import Rejection, TablePhase
from ..protocol.requests import Changes
from .ladder import Ladder
from .notices import Kind, Notices
from .roster import SECONDS_TO_COME_BACK, Member, Roster, new_key
from .setup import TableSetup

PATIENCE_SECONDS = 60
"""After waiting this long for someone, the others may go on without them."""

_ROUNDS_REMEMBERED = 20
_ACTIONS_IN_A_RACE = 4
_STATES_KEPT = 128
"""A timeline keeps each state, with its log, for undo. A round that is dragged out would fill the
memory with them, so it is begun afresh this often."""


def secret_seed() -> int:
    """One hand would be enough to search out a seed of 32 bits."""
    return secrets.randbits(128)


class EndedRound(NamedTuple):
    number: int
    winners: tuple[Player, ...]


class Table:
    def __init__(self, id: str, setup: TableSetup, roster: Roster, ladder: Ladder) -> None:
        self.id, self.setup, self.roster, self.ladder = id, setup, roster, ladder
        self.pace = 1.0
        self.invites_from_afar = False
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
        self.recent_actions: list[Action] | None = None
        """Those since the table was last saved whole, or None if more than that has changed."""
        self.notices = Notices()
        self.next_first: int | None = None
        """The seat to start the next match, where the first turn rotates."""
        self.ended_rounds: deque[EndedRound] = deque(maxlen=_ROUNDS_REMEMBERED)
        """Of this match and earlier ones, for someone who looked away."""
        self._round = 0
        self._over = False
        self._waited = 0.0
        """Seconds since anything moved the table on."""
        self._strikes: list[int] = []
        self._openers: deque[Event] = deque(maxlen=_ACTIONS_IN_A_RACE)
        """The first event of each of the round's last few actions."""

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
        """A seat is held for someone who is away, but no one is rated on a match they never saw."""
        line = self.roster.in_line()
        return [m for m in line if not (self.setup.ranked and m.gone)][: self.setup.most_people]

    def _cast_of(self, starter: Member | None) -> list[Member]:
        """Who plays if this person starts the match, in place of an owner who hasn't."""
        members = self.next_to_play
        if not starter or self.owns(starter):
            return members
        if self.setup.ranked:  # where whoever kept the table waiting mustn't be rated for it
            keen = (m for m in members if m.ready or not (self.host or self.owns(m)))
            return [*dict.fromkeys([starter, *keen])][: self.setup.most_people]
        if starter in members:
            return members
        absent = [member for member in members if member.gone]
        return [starter if m is absent[-1] else m for m in members] if absent else []

    @property
    def in_a_ranked_match(self) -> bool:
        return self.setup.ranked and not self.between_matches

    @property
    def is_timed(self) -> bool:
        """Whether being slow or away can cost a seat just now."""
        return bool(self.host and self.host.clock.timer != "off" and not self._over)

    def seat_of(self, member: Member) -> int | None:
        seats = self.seats if self.host else [member.id for member in self.next_to_play]
        return seats.index(member.id) if member.id in seats else None

    def plan_for(self, members: list[Member], seed: int = 0) -> Plan:
        setup = self.setup
        rules = setup.rules_for(len(members))
        controllers: list[Controller] = ["person"] * len(members)
        controllers += [setup.level] * (rules.players - len(members))
        with speaking(ENGLISH):  # so that every guest is shown the same characters
            people = as_characters([member.player for member in members])
            players = with_computers(controllers, dict(enumerate(people)))
        if setup.ranked:
            return Plan("ranked_together", "race", rules, players, seed)
        return Plan("together", setup.game, rules, players, seed, name=setup.name)

    def may_take_seat_back(self, member: Member) -> bool:
        if not self.host or self._over or self.setup.ranked or member.kept_from_cards:
            return False
        return member.id in self.seats and self.seat_of(member) not in self.host.match.people_in

    def is_awaited(self, member: Member) -> bool:
        """Whether the next round or match waits for this person to be ready."""
        if self.host and self.phase == "results":
            return self.seat_of(member) in self.host.match.people_in
        return self.phase == "over" and member in self.next_to_play and not member.gone

    def may_say_ready(self, member: Member) -> bool:
        """With every seat in a computer's hands, anyone can ask for the next round."""
        unattended = self.host and self.phase == "results" and not self.host.match.people_in
        return bool(unattended) or (self.is_awaited(member) and not member.ready)

    def has_waited_enough(self, member: Member) -> bool:
        """Whether this person may go on without whoever is holding the table up."""
        if member in self.next_to_play if self.between_matches else member.id in self.seats:
            patience: float = PATIENCE_SECONDS
        else:  # those who have a seat get the first chance
            patience = 2 * PATIENCE_SECONDS if member.wants_seat else math.inf
        return self._waited >= patience and not self.in_a_ranked_match

    def stalling_seats(self, member: Member) -> list[int]:
        """Those that have kept this person waiting long enough for a computer to mind them."""
        waited = self.has_waited_enough(member) or (
            self.owns(member) and self._waited >= PATIENCE_SECONDS
        )
        if not waited or self.is_timed:
            return []
        return [seat for seat in self._seats_waited_for() if self.seats[seat] != member.id]

    def _seats_waited_for(self) -> list[int]:
        if not self.host or self._over:
            return []
        if self.host.mover:
            return [self.host.match.state.turn] if self.host.mover == "person" else []
        ready = [member.id for member in self.roster.members if member.ready]
        return [seat for seat in self.host.match.people_in if self.seats[seat] not in ready]

    def may_start(self, member: Member) -> bool:
        if not self.between_matches or self.owns(member):
            return self.between_matches
        return self.has_waited_enough(member) and len(self._cast_of(member)) > self.setup.ranked

    def may_pause(self, member: Member) -> bool:
        """Or lift the pause, which an owner who has wandered off mustn't leave on for good."""
        if not (self.host and self.is_timed) or self.setup.ranked:
            return False
        return self.owns(member) or (self.host.paused and self.has_waited_enough(member))

    # What the owner does

    def set_up(self, changes: Changes) -> None:
        self._require(self.between_matches)
        if changes.ranked and self.invites_from_afar:
            raise Rejection("not_from_afar")
        self.setup = self.setup.changed(changes, len(self.next_to_play))
        self._clear()

    def start(self, starter: Member | None = None) -> None:
        self._require(self.between_matches)
        members = self._cast_of(starter)
        if len(members) < 1 + self.setup.ranked:
            raise Rejection("too_few" if self.setup.ranked else "no_one_seated")
        missed_it = [m for m in members if self.host and not (m.present or m.ready)]
        seed = secret_seed()
        if self.next_first is not None:  # the engine starts with seat (seed + 1) mod players
            seed += (self.next_first - seed - 1) % self.setup.seats_for(len(members))
        plan = self.plan_for(members, seed)
        self._clear()
        self._tell_of_the_last_round(missed_it)
        for member in members:
            member.away = None if member.away is None else 0
        self.seats = [member.id for member in members]
        self.seats += [None] * (len(plan.players) - len(members))
        self.devices = [member.device for member in members]
        self.revision += 1
        self.play(Host(Match(plan), Clock("normal" if self.setup.ranked else self.setup.timer)))

    def play(self, host: Host) -> None:
        """A new match, or one that was saved."""
        self.host, host.pace = host, self.pace
        self._round, self._over = host.match.round_number, host.match.over
        self._strikes = [*host.match.attendance.strikes]
        for number, past in enumerate(host.match.past):
            self._note_the_end(host.match, number, past.outcome.winners)
        host.on_change["table"] = self._follow
        self._roster_changed()

    def _clear(self) -> None:
        self.host, self.seats, self.devices = None, [], []
        self.notices.clear()
        self._begin_a_round()

    def remove(self, member: Member) -> None:
        if not member.waiting:
            if self.in_a_ranked_match:
                raise Rejection("not_in_ranked")
            self.roster.key = new_key()
        self._put_out(member)
        self.roster.members.remove(member)
        self._roster_changed()

    def leave_out(self, member: Member) -> None:
        """Of the next match, unless they are back before it starts."""
        self._require(self.between_matches and not member.present)
        member.left_out = True
        self._roster_changed()

    def give_to(self, member: Member) -> None:
        self._require(not self.roster.hosted and member.present and member.wants_seat)
        self.roster.owner = self.roster.maker = member.id
        member.first_keys = None
        self._roster_changed()

    def end(self) -> None:
        """An owner who plays in a ranked match loses it, and the rest are placed as they stand."""
        owner = self.roster.find(self.roster.owner)
        if self.host and self.in_a_ranked_match and owner and owner.id in self.seats:
            self._put_out(owner)
            if not self._over:
                self._rate(self.host)

    def hand_over(self, asking: Member, seat: int) -> None:
        """The owner needn't wait."""
        host = self.host
        if not (self.owns(asking) or seat in self.stalling_seats(asking)):
            raise Rejection("not_the_owner")
        self._require(host and not (self.is_timed or self.between_matches))
        assert host
        if seat not in host.match.people_in:
            raise Rejection("no_such_person")
        host.hand_over(seat)
        self.notices.add(self.seats[seat] or 0, "minded", asking.player)
        self._roster_changed()

    def pause(self, asking: Member, paused: bool) -> None:
        if not self.may_pause(asking):
            raise Rejection("not_now" if self.owns(asking) else "not_the_owner")
        if self.host and self.host.paused != paused:
            self._waited = 0
            self.host.request(Request.PAUSE)

    # What anyone does

    def arrive(self, member: Member) -> None:
        member.away, member.left, member.left_out = None, False, False
        if self.may_take_seat_back(member):
            self.sit(member, True)
        self._roster_changed()

    def depart(self, member: Member) -> None:
        """The connection is down, which may be only for a moment."""
        member.away, member.claims = 0, None
        if member.waiting and member in self.roster.members:
            self.roster.members.remove(member)
        self._roster_changed()

    def leave(self, member: Member) -> None:
        """They are remembered, so that they can come back even if the link has changed."""
        member.left = True
        self._put_out(member)
        self._roster_changed()

    def sit(self, member: Member, seated: bool) -> None:
        self._require(seated or self.between_matches or member.id not in self.seats)
        if seated and not member.wants_seat:
            self.roster.join_the_line(member)
        member.wants_seat = seated
        if self.host and self.may_take_seat_back(member):
            self.host.take_back(self.seats.index(member.id))
            self.notices.remove(member.id, "minded", "out", "timeout")
            if self.seats.index(member.id) in self._seats_waited_for():
                self._waited = 0
        self._roster_changed()

    def act(self, member: Member, revision: int, action: Action) -> None:
        """Raises Refusal or IllegalAction."""
        self._require(self.host)
        assert self.host
        if member.id not in self.seats or member.kept_from_cards:
            raise Rejection("no_seat")
        seat, behind = self.seats.index(member.id), self.revision - revision
        missed = [*self._openers][-behind:] if 0 < behind <= len(self._openers) else []
        is_still_meant = missed and all(isinstance(e, Caught | CalledLate) for e in missed)
        if behind and not (is_still_meant and action in legal_actions(self.host.match.state, seat)):
            raise self._too_late(seat, missed[0] if missed else None)
        try:
            self.host.submit(seat, action)
        except IllegalAction as illegal:
            if illegal.refusal is Refusal.OVERTAKEN and self.host.held:
                raise self._overtaken_by(self.host.held.seat) from illegal
            raise

    def _too_late(self, seat: int, first: Event | None) -> Rejection:
        assert self.host
        is_a_race = self.host.match.plan.rules.has_races
        if is_a_race and (winner := getattr(first, "seat", seat)) != seat:
            return self._overtaken_by(winner)
        return Rejection("stale")

    def _overtaken_by(self, seat: int) -> Rejection:
        assert self.host
        name = self.host.match.plan.players[seat].name
        return Rejection("overtaken", say("together-refusal-overtaken", name=name))

    def ready(self, member: Member) -> None:
        """One that comes too late, as the next round starts by itself, is no fault."""
        if self.may_say_ready(member):
            member.ready = True
            if self.host and not self.is_awaited(member):
                self.host.request(Request.NEXT_ROUND)
            self._roster_changed()

    def tell_everyone(self, kind: Kind, about: Member) -> None:
        for member in self.roster.members:
            self.notices.add(member.id, kind, about.player)
        self.people_changed = True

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
        for patience in PATIENCE_SECONDS, 2 * PATIENCE_SECONDS:
            self.people_changed |= self._waited < patience <= self._waited + seconds
        self._waited += seconds
        absent = [m for m in self.roster.members if m.away is not None and not m.gone]
        for member in sorted(absent, key=self.seconds_to_come_back):
            if not (self.host and self.host.paused and not self.owns(member)):
                self._count_absence(member, seconds)
        if self.host:
            self.host.tick(seconds)

    def seconds_to_come_back(self, member: Member) -> float:
        earlier = member.away_this_round if self.in_a_ranked_match else 0
        return SECONDS_TO_COME_BACK - max(member.away or 0, earlier)

    def _count_absence(self, member: Member, seconds: float) -> None:
        member.away = (member.away or 0) + seconds
        member.away_this_round += seconds
        if self.seconds_to_come_back(member) <= 0:
            member.away = max(member.away, SECONDS_TO_COME_BACK)
            if self.is_timed:
                self._put_out(member)
            self._roster_changed()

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
        if events and self.host.last_action and self.recent_actions is not None:
            self.recent_actions.append(self.host.last_action)
        if events:
            self._openers.append(events[0])
            self.people_changed |= self._waited >= PATIENCE_SECONDS
            self._waited = 0
        if match.attendance.strikes != self._strikes:
            self._warn_of_timeouts(match)
        if events and match.timeline.action_count % _STATES_KEPT == 0:
            match.timeline, self.recent_actions = Timeline(match.timeline.record), None
        if match.round_number != self._round:
            self._round = match.round_number
            self.revision += 1
            self._tell_of_the_last_round([m for m in self.roster.members if not m.ready])
            self._begin_a_round()
        if events and match.state.outcome:
            self._note_the_end(match, self._round, match.state.outcome.winners)
        if not self._over and not self.host.mover and match.over:
            self._count(self.host)
        self.people_changed |= not (events and self.host.mover)
        self._stop_the_clock_for_an_absent_mover()

    def _note_the_end(self, match: Match, number: int, winners: tuple[int, ...]) -> None:
        players = tuple(match.plan.players[seat] for seat in winners)
        self.ended_rounds.append(EndedRound(number, players))

    def _tell_of_the_last_round(self, missed_it: list[Member]) -> None:
        for member in missed_it:
            if self.ended_rounds and member.wants_seat:
                self.notices.add(member.id, "missed", *self.ended_rounds[-1].winners)

    def _warn_of_timeouts(self, match: Match) -> None:
        self.people_changed = True
        before, self._strikes = self._strikes, [*match.attendance.strikes]
        for seat, person in enumerate(self.seats):
            if person and self._strikes[seat] > before[seat]:
                self.notices.remove(person, "timeout")
                self.notices.add(person, "out" if seat in match.attendance.out else "timeout")

    def _begin_a_round(self) -> None:
        self._openers.clear()
        self._ask_again()
        for member in self.roster.members:
            member.away_this_round, was_kept = 0, member.kept_from_cards
            member.kept_from_cards = False
            if was_kept and self.host and not member.left:
                self.host.take_back(self.seats.index(member.id))

    def _count(self, host: Host) -> None:
        self._over, result = True, host.match.result(0)
        assert result
        for member in filter(None, (self.roster.find(self.seats[seat]) for seat in result.winners)):
            member.wins += 1
        if self.setup.ranked:
            self._rate(host)
        plan = host.match.plan
        self.next_first = (plan.seed + self._round + 2) % plan.rules.players
        self._ask_again()

    def _rate(self, host: Host) -> None:
        match = host.match
        self.ladder.record([*zip(self.devices, match.plan.players, match.places(), strict=True)])

    def _ask_again(self) -> None:
        self.people_changed, self._waited = True, 0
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
