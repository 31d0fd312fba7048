"""All that a screen may know of a match."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from msgspec import Struct

from ...engine import Card, Event, Outcome, View
from ...text import Names, say
from ...text.moves import with_timeouts
from ...text.results import Prize, game_name, score_text, verdict, why_it_ended
from ..modes.arcade.attempt import AttemptView
from ..modes.challenge import Challenge
from ..modes.house_rules import GameName
from ..modes.mode import MODES, Mode, ModeName, Practice
from ..player import Player
from .honors import Honor

STRIKES_TO_BE_OUT = 2

Mover = Literal["person", "automatic", "computer"]
"""Who takes the next action. A person's step is automatic if there is no choice in it."""


class Request(StrEnum):
    """What a person can ask for besides a move."""

    UNDO = auto()
    REDO = auto()
    HINT = auto()
    PAUSE = auto()
    """Or go on, if paused."""
    STEP = auto()
    NEXT_ROUND = auto()
    UNCOVER = auto()
    LET_GO = auto()
    """Of a chance to act out of turn, for which the computers are waiting."""


class TimeLeft(NamedTuple):
    seconds: float
    out_of: float


class RoundResult(Struct, frozen=True):
    hands: tuple[tuple[Card, ...], ...]
    outcomes: tuple[Outcome, ...]
    """Of each round of the match so far. A forfeited round has none."""
    scores: tuple[int, ...]
    places: tuple[int, ...]
    match_over: bool
    winners: tuple[int, ...]
    """Of the match if it is over, else of the round."""
    seconds: float
    action_count: int
    attempt: AttemptView | None = None
    """The arcade run, now that this round is counted."""
    actions: tuple[str, ...] = ()
    """Each round's, once a match over a network has ended, for the players to keep."""
    honors: tuple[Honor, ...] = ()


class TableView(Struct, frozen=True, kw_only=True):
    revision: int
    """Rises whenever the cards change."""
    match_id: str = ""
    title: str
    mode_name: ModeName
    game: GameName
    has_house_rules: bool
    single_round: bool
    seed: int | None
    """None while it is a secret."""
    friend: Challenge | None
    day: date | None
    attempt: AttemptView | None = None
    """The arcade run, as it stood before this round."""
    players: tuple[Player, ...]
    round_number: int
    round: View
    """From the viewer's seat. It has no hand for an onlooker or under a cover."""
    watching: bool
    """Whether the viewer has no seat."""
    mover: Mover | None
    allowed: frozenset[Request]
    paused: bool
    move_is_held: bool = False
    """Whether the viewer has made one, which waits while someone can be caught."""
    cover: Literal["hand", "table"] | None
    time_left: TimeLeft | None
    """For this move or break, when the view was made."""
    strikes: tuple[int, ...]
    timeouts: tuple[tuple[int, int], ...] = ()
    out: tuple[int, ...]
    practice: Practice | None
    result: RoundResult | None
    """None until the round is over."""
    hands_shown: tuple[tuple[Card, ...], ...] = ()
    """Every hand, in a replay."""

    @property
    def mode(self) -> Mode:
        return MODES[self.mode_name]

    @property
    def names(self) -> Names:
        return self.mode.names(self.players, None if self.watching else self.round.seat)

    @property
    def short_title(self) -> str:
        """For where there is no room for the whole."""
        return self.title if not self.has_house_rules else game_name(self.game)

    @property
    def match_over(self) -> bool:
        return self.result is not None and self.result.match_over

    @property
    def headlines(self) -> tuple[str, str]:
        """Who won, and why. There must be a result."""
        assert self.result
        winners, names, outcome = self.result.winners, self.names, self.round.outcome
        if outcome is None or (self.out and len(names) == 2):
            last = self.out[-1] if outcome is None else self.out[0]
            why = "forfeit" if self.strikes[last] >= STRIKES_TO_BE_OUT else "left"
            return verdict(winners, names, "forfeit"), say(f"table-ending-{why}", **names.of(last))
        prize: Prize = "game" if self.single_round else "match" if self.match_over else "round"
        reason = why_it_ended(self.round, outcome, names)
        if self.match_over and self.mode.own_screens and self.out:
            gone = [self.players[seat].name for seat in self.out]
            reason = say("table-ending-with_leavers", reason=reason, names=gone, count=len(gone))
        return verdict(winners, names, prize), reason

    def figure_of(self, seat: int) -> str:
        """What has earned a seat its place. There must be a result."""
        assert self.result
        outcome = self.round.outcome
        if seat in self.out and self.match_over:
            return say("table-out")
        if not (self.single_round and outcome):
            return score_text(self.round.rules, self.result.scores[seat])
        if seat in outcome.winners:
            return say("results-points_won", points=outcome.points[seat])
        return say("table-penalty", penalty=outcome.penalties[seat])

    @property
    def log(self) -> Sequence[Event]:
        """The round's events, with a mark wherever someone's time ran out."""
        return with_timeouts(self.round.log, self.timeouts)

    def has_one_here(self, seats: Sequence[int]) -> bool:
        """Whether any of these seats is a person's at this screen, or in its room."""
        if (you := self.names.you) is not None:
            return you in seats
        return any(self.players[seat].is_person for seat in seats)

    @property
    def viewer_decides(self) -> bool:
        return self.mover == "person" and bool(self.round.legal)
