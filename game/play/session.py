"""A match being played: requests from people, the computers' moves, pause, cover and timer."""

from collections.abc import Callable
from random import Random

from ..bots import BOTS
from ..coach import Hint, hint
from ..engine import Action, Event, IllegalAction, View, seen_by, view
from .automatic import automatic_step
from .clock import Clock
from .match import STRIKES_TO_BE_OUT, Match
from .seats import Seat, seat_names


class Session:
    """Scenes ask a session for things, and learn what came of it from `view` and `take_news`."""

    def __init__(self, match: Match, clock: Clock) -> None:
        self.match = match
        self.plan = match.plan
        self.clock = clock
        self.names = seat_names(self.plan.seats)
        self.on_change: Callable[[], None] = lambda: None
        self.automatic_pass = False
        self.paused = self._just_resumed = False
        self.revision = 0
        """Goes up with every change, so that a scene can tell when to look again."""
        self.viewer = self.plan.people[0]
        """The person whose side of the table is shown."""
        self.handing_over = len(match.people_in) > 1
        """Whether the hand is covered until the viewer has taken the screen."""
        self._news: list[Event] = []
        self._decided: Action | None = None
        self._look_again()

    # What may be shown

    @property
    def covered(self) -> bool:
        """Whether the viewer's hand is hidden."""
        return self.handing_over or self.table_hidden

    @property
    def table_hidden(self) -> bool:
        return self.paused and self.plan.mode.pause_covers and not self.match.round_over

    @property
    def seed(self) -> int | None:
        """The seed, unless it is a secret for now."""
        shown = self.plan.mode.seed_shown
        known = shown == "always" or (shown == "at_the_end" and self.match.over)
        return self.plan.seed if known else None

    def player(self, seat: int) -> Seat:
        """Who plays `seat` now."""
        return "normal" if seat in self.match.attendance.out else self.plan.seats[seat]

    def take_news(self) -> tuple[Event, ...]:
        """What has happened since the last call, as the viewer may know it."""
        news, self._news = self._news, []
        return seen_by(news, None if self.covered else self.viewer)

    # Moves

    def request(self, action: Action) -> None:
        """Take the viewer's action. Raises IllegalAction with the reason."""
        state = self.match.state
        if self.match.round_over:
            raise IllegalAction("The round is over.")
        if self.covered:
            raise IllegalAction("The hand is covered.")
        if not self.viewer_to_move:
            own = state.turn == self.viewer
            raise IllegalAction(
                "Time ran out, so a computer plays."
                if own
                else f"Wait for your turn: {self.names[state.turn]} is playing."
            )
        self._news += self.match.timeline.push(action, chosen=self._automatic is None)
        self.paused &= not self._just_resumed  # a move is as plain a way to go on as any
        self.match.marks.moved = True
        self.match.attendance.strikes[self.viewer] = 0
        self._moved()

    @property
    def runs_by_itself(self) -> bool:
        """Whether the next action is due after a beat, with no one asking for it."""
        return self._automatic is not None or (self.computer_to_move and not self.paused)

    def think(self) -> bool:
        """Let the computer to move decide ahead of its step. Returns whether it had yet to."""
        if self._decided or not self.computer_to_move:
            return False
        match, seat = self.match, self.match.state.turn
        player = self.player(seat)
        # Derived, not stored: undo and loading then bring back the very same choices.
        random = Random(f"{self.plan.seed}:{match.round_number}:{match.timeline.cursor}")
        bot = BOTS["normal" if player == "person" else player]
        self._decided = bot(view(match.state, seat), random)
        return True

    def step(self) -> None:
        """Take one action that is not a person's to choose, if one is due."""
        state = self.match.state
        self.think()
        if action := self._decided or self._automatic:
            self._news += self.match.timeline.push(action, chosen=False)
            if action.kind in ("play", "pass") or self.match.state.turn != state.turn:
                self.match.attendance.overdue = False
            self._moved()

    def next_round(self) -> None:
        self.match.deal_next()
        self.clock.round_time = 0
        self.paused = False
        self.handing_over = len(self.match.people_in) > 1
        self._moved()

    # Help

    @property
    def can_undo(self) -> bool:
        return self._helps and self.match.timeline.can_undo

    @property
    def can_redo(self) -> bool:
        return self._helps and self.match.timeline.can_redo

    @property
    def can_hint(self) -> bool:
        return self._helps and self.viewer_to_move

    @property
    def _helps(self) -> bool:
        return self.plan.mode.helps and not self.match.attendance.out

    def undo(self) -> None:
        if self.can_undo:
            self.match.timeline.undo()
            self.match.mark_practice("undo")
            self.match.attendance.overdue = False
            self._news.clear()
            self._moved()

    def redo(self) -> None:
        if self.can_redo:
            self.match.timeline.redo()
            self._moved()

    def hint(self) -> Hint | None:
        if not self.can_hint:
            return None
        self.match.mark_practice("hint")
        self._changed()
        return hint(self.view, self.names)

    # Pause, cover and timer

    def toggle_pause(self) -> None:
        self.paused, self._just_resumed = not self.paused, False
        self._look_again()

    def pause_and_step(self) -> None:
        self.paused, self._just_resumed = True, False
        self.step()

    def set_automatic_pass(self, automatic: bool) -> None:
        if automatic != self.automatic_pass:
            self.automatic_pass = automatic
            self._look_again()

    def uncover(self) -> None:
        self.handing_over = False
        self._look_again()

    def mark_resumed(self) -> None:
        if not self.match.round_over:
            self.match.marks.resumed = True
            self.match.mark_practice("resumed")
        self.paused = self._just_resumed = True
        self.handing_over = len(self.match.people_in) > 1
        self._changed()

    @property
    def time_left(self) -> tuple[float, float] | None:
        """Seconds left and seconds allowed for this move or break, if it is timed."""
        if self._limit is None:
            return None
        return max(0, self._limit - self.clock.waited), self._limit

    def tick(self, seconds: float) -> None:
        """Let time pass. Whoever shows the session calls this only while it is being watched."""
        between_rounds = self.view.outcome is not None
        if self.paused or (self.handing_over and not between_rounds):
            return
        if not between_rounds:
            self.clock.round_time += seconds
        if self._limit is not None:
            self.clock.waited += seconds
            if self.clock.waited >= self._limit:
                self.next_round() if between_rounds else self._time_out()

    def leave(self) -> None:
        """Give up the match, as two timeouts would."""
        self.match.attendance.out += self.match.people_in
        self._changed()

    def _time_out(self) -> None:
        attendance = self.match.attendance
        attendance.overdue = True
        attendance.strikes[self.viewer] += 1
        if attendance.strikes[self.viewer] >= STRIKES_TO_BE_OUT:
            attendance.out.append(self.viewer)
        self.match.mark_practice("timeout")
        self._moved()

    # Keeping up

    def _moved(self) -> None:
        self.clock.waited = 0
        self._changed()

    def _changed(self) -> None:
        self._look_again()
        self.on_change()

    def _look_again(self) -> None:
        """Work out everything that is asked on every frame, once for each change."""
        match, state = self.match, self.match.state
        self.round_over = match.round_over
        playing = not self.round_over
        person = playing and self.player(state.turn) == "person" and not match.attendance.overdue
        if person and state.turn != self.viewer:
            self.viewer, self.handing_over = state.turn, True
        self.computer_to_move = playing and not person
        self.viewer_to_move = person and not self.covered

        seen = view(state, self.viewer)
        if self.covered:
            seen = seen._replace(hand=(), log=seen_by(seen.log, None))
        self.view: View = seen if self.viewer_to_move else seen._replace(legal=())
        self._decided = None
        self._automatic = automatic_step(self.view, self.automatic_pass)

        timed = (person and self._automatic is None) or (not playing and not match.over)
        self._limit = self.clock.limit(between_rounds=not playing) if timed else None
        self.revision += 1
