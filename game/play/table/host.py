"""The one authority for a match: it takes people's moves, plays the computers and keeps time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...engine import (
    Action,
    Event,
    IllegalAction,
    Refusal,
    View,
    apply,
    interjections,
    legal_actions,
    onlookers_view,
    view,
)
from ...engine.refusals import why_not
from ..modes.arcade.errands import Errand, after_errand
from ..modes.mode import Practice
from . import pacing
from .automatic import automatic_step
from .clock import Clock
from .computers import computers_choice
from .match import Match
from .reflexes import quickest_reflex
from .view import Mover, Request, TableView, TimeLeft

_MOST_STEPS_A_TICK = 200


class HeldMove(NamedTuple):
    seat: int
    action: Action


class Host:
    """Whoever runs it calls `tick`. It never reads a clock itself."""

    def __init__(self, match: Match, clock: Clock) -> None:
        self.match, self.clock = match, clock
        self.on_change: dict[str, Callable[[tuple[Event, ...]], None]] = {}
        """Listeners by name. Each is given the events of the change, if it had any."""
        self.pace = 1.0
        """Stretches each beat between steps. At 0 there are none."""
        self.away = False
        """Whether the people can't play just now, so that their time mustn't run."""
        self.paused = self._just_resumed = self._automatic_pass = False
        self.last_action: Action | None = None
        self.held: HeldMove | None = None
        """A person's move, which waits while someone can be caught."""
        self._patient = self._let_go = False
        self._open_for = 0.0
        """Seconds since the last action, for those who race to answer it."""
        self._revision = 0
        self._dealing, self._waited = pacing.DEAL, 0.0
        self._find_the_mover()

    # What may be shown

    def round_for(self, seat: int | None, beside: int = 0) -> View:
        """For a seat, or for an onlooker who stands `beside` one."""
        state = self.match.state
        seen = onlookers_view(state, beside) if seat is None else view(state, seat)
        if seen.interjections and (not self.mover or seat not in self.match.people_in):
            seen = seen._replace(interjections=())
        return seen._replace(legal=()) if seen.legal and self.mover in ("computer", None) else seen

    def view_for(self, seat: int | None, beside: int = 0) -> TableView:
        match, plan, seen = self.match, self.match.plan, self.round_for(seat, beside)
        return TableView(
            revision=self._revision,
            match_id=plan.id,
            title=plan.title,
            mode_name=plan.mode_name,
            game=plan.game,
            has_house_rules=plan.has_house_rules,
            single_round=plan.single_round,
            seed=match.public_seed,
            friend=plan.friend,
            day=plan.day,
            attempt=plan.attempt.view if plan.attempt else None,
            players=plan.players,
            round_number=match.round_number,
            round=seen,
            watching=seat is None and plan.mode.own_screens,
            mover=self.mover,
            allowed=self._allowed(to_move=bool(seen.legal)),
            paused=self.paused,
            move_is_held=bool(self.held and self.held.seat == seat),
            cover="table" if self.table_covered else None,
            time_left=self.time_left,
            strikes=tuple(match.attendance.strikes),
            timeouts=match.timeouts,
            out=tuple(match.attendance.out),
            practice=match.marks.practice,
            result=match.result(self.clock.round_time),
        )

    def _allowed(self, to_move: bool) -> frozenset[Request]:
        match, mode = self.match, self.match.plan.mode
        helps = mode.helps and not match.attendance.out
        allowed = {
            Request.UNDO: helps and match.timeline.can_undo,
            Request.REDO: helps and match.timeline.can_redo,
            Request.HINT: helps and to_move,
            Request.PAUSE: not mode.own_screens,
            Request.STEP: self.mover == "computer" and not (mode.pause_covers or mode.own_screens),
            Request.LET_GO: self._waits_for_a_person and self.mover != "person",
            Request.NEXT_ROUND: match.round_over and not match.over,
        }
        return frozenset(request for request, yes in allowed.items() if yes)

    @property
    def table_covered(self) -> bool:
        stopped = self.paused or self.away
        return stopped and self.match.plan.mode.pause_covers and self.mover is not None

    @property
    def time_left(self) -> TimeLeft | None:
        limit = self._limit
        return None if limit is None else TimeLeft(max(0, limit - self.clock.waited), limit)

    # What people do

    def submit(self, seat: int, action: Action) -> None:
        """Raises IllegalAction."""
        action, state = action.plain, self.match.state
        interjects = action in interjections(state, seat)
        if self.mover is None:
            raise IllegalAction(Refusal.ROUND_OVER)
        if seat != state.turn and not interjects:
            raise IllegalAction(why_not(state, action, seat))
        if seat not in self.match.people_in or (self.mover == "computer" and not interjects):
            raise IllegalAction(Refusal.TIMED_OUT)
        if not (interjects or action in state.legal):
            raise IllegalAction(why_not(state, action))
        if not self._is_in_grace or (interjects and not action.card):
            self._make(seat, action)
        elif self.held and self.held.seat != seat:
            raise IllegalAction(Refusal.OVERTAKEN)
        else:
            self.held = HeldMove(seat, action)
            self._changed()

    def submit_turn(self, seat: int, actions: Sequence[Action]) -> None:
        """As one change, so that no save or view has half a chain. Raises IllegalAction."""
        match, state = self.match, self.match.state
        for action in actions:
            state, _ = apply(state, action, seat)
        self.paused &= not self._just_resumed
        match.marks.moved, self.last_action = True, actions[-1]
        self._cards_changed((*(*match.timeline.push(action, True) for action in actions),))

    def run_errand(self, errand: Errand) -> None:
        """At the stall that follows an arcade table. Raises ValueError."""
        assert self.match.attempt
        self.match.after_errands = after_errand(self.match.attempt, errand)
        self._changed()

    def _make(self, seat: int, action: Action) -> None:
        match = self.match
        on_turn = seat == match.state.turn
        self.paused &= not self._just_resumed  # a move is as plain a way to go on as any
        match.marks.moved = True
        match.attendance.strikes[seat] = 0
        chosen = self.mover == "person" or not (on_turn and action in match.state.legal)
        self.take(action if on_turn else action.by(seat), chosen)

    def request(self, request: Request) -> None:
        """`request` must be one that the person's view allows."""
        match request:
            case Request.LET_GO:
                self._let_go = True
                self._changed()
            case Request.UNDO:
                self.held = None
                self.match.timeline.undo()
                self.match.mark_practice("undo")
                self.match.attendance.overdue = False
                self._cards_changed()
            case Request.REDO:
                self.held = None
                self.match.timeline.redo()
                self._cards_changed()
            case Request.HINT:
                self.mark_practice("hint")
            case Request.PAUSE:
                self.paused, self._just_resumed = not self.paused, False
                self._changed()
            case Request.STEP:
                self.paused, self._just_resumed = True, False
                self.step()
            case Request.NEXT_ROUND:
                self.match.deal_next()
                self.clock.round_time, self.paused = 0, False
                self._cards_changed()
                self._dealing = pacing.DEAL

    def mark_practice(self, reason: Practice) -> None:
        self.match.mark_practice(reason)
        self._changed()

    def mark_resumed(self) -> None:
        self.paused = self._just_resumed = True
        self.match.marks.resumed |= not self.match.round_over
        self.mark_practice("resumed")

    def set_automatic_pass(self, automatic: bool) -> None:
        if automatic != self._automatic_pass:
            self._automatic_pass = automatic
            self._changed()

    def set_patient(self, patient: bool) -> None:
        """Whether the computers wait for as long as a person has a chance to act out of turn."""
        if patient != self._patient:
            self._patient = patient
            self._changed()

    def leave(self) -> None:
        """Give up the match, as two timeouts would."""
        self.match.attendance.out += self.match.people_in
        self._changed()

    def put_out(self, seat: int) -> None:
        if not self.match.over and seat not in self.match.attendance.out:
            self.match.attendance.out.append(seat)
            self._changed()

    def hand_over(self, seat: int) -> None:
        if seat in self.match.people_in:
            self.match.attendance.handed_over.append(seat)
            self._changed()

    def take_back(self, seat: int) -> None:
        """From the computer that has been playing it."""
        attendance = self.match.attendance
        attendance.out = [other for other in attendance.out if other != seat]
        attendance.handed_over = [other for other in attendance.handed_over if other != seat]
        attendance.strikes[seat] = 0
        self._changed()

    # What happens by itself

    def tick(self, seconds: float) -> None:
        if self.mover and not (self.away or self.table_covered):
            self.clock.round_time += seconds  # through a pause too, since cards can still be played
        if self._dealing > 0 and self.pace:
            self._dealing -= seconds / self.pace
        elif self._settle_a_race(seconds):
            return
        elif self._runs_by_itself:
            self._waited += seconds
            self._take_due_steps()
        elif self._limit is not None and not (self.paused or self.away):
            self.clock.waited += seconds
            if self.clock.waited >= self._limit:
                self._time_out() if self.mover else self.request(Request.NEXT_ROUND)

    def _settle_a_race(self, seconds: float) -> bool:
        """Says whether an action was taken."""
        if not (self.paused or self.table_covered or self._waits_for_a_person):
            self._open_for += seconds
        held, reflex, is_running = (
            self.held,
            self._reflex,
            not (self.paused or self._waits_for_a_person),
        )
        if held and not self._is_in_grace:
            self.held = None
            if self.mover and held.action in legal_actions(self.match.state, held.seat):
                self._make(*held)
            else:
                self._changed()
        elif reflex and is_running and self._open_for >= self.pace * reflex.seconds:
            self.take(reflex.action)
        else:
            return False
        return True

    @property
    def _is_in_grace(self) -> bool:
        if self.match.state.open_to.catch is None or self.paused or self._waits_for_a_person:
            return False
        return self._open_for < self.pace * pacing.EXPOSED_GRACE

    @property
    def _runs_by_itself(self) -> bool:
        if self._waits_for_a_person:
            return False
        if self.mover == "computer":
            return not (self.paused or self.table_covered)
        return self.mover == "automatic" and not (self.away or self.table_covered)

    def _take_due_steps(self) -> None:
        for _ in range(_MOST_STEPS_A_TICK):
            after_a_card = bool(self.last_action and self.last_action.card)
            beat = pacing.beat(self.match.state, self.mover == "automatic", after_a_card)
            if not self._runs_by_itself or self._reflex or self._waited < self.pace * beat:
                return
            self.step()

    def step(self) -> None:
        """Take the next action now. It must not be a person's to choose."""
        match = self.match
        self.take(
            self._automatic
            or computers_choice(match.plan, match.state, match.timeline.action_count)
        )

    def take(self, action: Action, chosen: bool = False) -> None:
        """An action as a record has it, which a person may have `chosen`. Raises IllegalAction."""
        match = self.match
        is_a_move = bool(action.card) or action in match.state.legal
        events, self.last_action = match.timeline.push(action, chosen), action
        if is_a_move:
            self.held = None
            match.attendance.overdue &= action.actor is None and pacing.in_mid_turn(match.state)
        self._cards_changed(events)

    def _time_out(self) -> None:
        self.match.time_out()
        self._cards_changed()

    # Keeping up

    def _cards_changed(self, events: tuple[Event, ...] = ()) -> None:
        self._revision += 1
        self.clock.waited = self._waited = self._open_for = 0
        self._let_go = False
        self._dealing = pacing.dealing_time(events)
        self._changed(events)

    def _changed(self, events: tuple[Event, ...] = ()) -> None:
        self._find_the_mover()
        for listener in self.on_change.values():
            listener(events)

    def _find_the_mover(self) -> None:
        """Work out what each tick asks, once for each change."""
        match, state = self.match, self.match.state
        self._automatic: Action | None = None
        self.mover: Mover | None = None if match.round_over else "computer"
        if self.mover and state.turn in match.people_in and not match.attendance.overdue:
            if not match.plan.mode.own_screens:
                self._automatic = automatic_step(view(state, state.turn), self._automatic_pass)
            self.mover = "automatic" if self._automatic else "person"
        self._reflex = quickest_reflex(match) if self.mover else None
        may_wait = self._patient and self.mover is not None and not self._let_go
        self._waits_for_a_person = may_wait and any(
            interjections(state, s) for s in match.people_in
        )
        timed = self.mover == "person" or (self.mover is None and not match.over)
        self._limit = self.clock.limit(between_rounds=self.mover is None) if timed else None
