"""All that a screen may know of a match."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from msgspec import Struct

from ...engine import Card, Outcome, View
from ...text import Names, say
from ...text.results import Prize, game_name, verdict, why_it_ended
from ..modes.arcade.attempt import AttemptView
from ..modes.challenge import Challenge
from ..modes.house_rules import GameName
from ..modes.mode import MODES, Mode, ModeName, Practice
from ..player import Player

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


class TableView(Struct, frozen=True, kw_only=True):
    revision: int
    """Rises whenever the cards change."""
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
    cover: Literal["hand", "table"] | None
    time_left: TimeLeft | None
    """For this move or break, when the view was made."""
    strikes: tuple[int, ...]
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
            why = "forfeit" if self.strikes[self.out[0]] >= STRIKES_TO_BE_OUT else "left"
            reason = say(f"table-ending-{why}", **names.of(self.out[0]))
            return verdict(winners, names, "forfeit"), reason
        prize: Prize = "game" if self.single_round else "match" if self.match_over else "round"
        return verdict(winners, names, prize), why_it_ended(self.round, outcome, names)

    def has_one_here(self, seats: Sequence[int]) -> bool:
        """Whether any of these seats is a person's at this screen, or in its room."""
        if (you := self.names.you) is not None:
            return you in seats
        return any(self.players[seat].is_person for seat in seats)

    @property
    def viewer_decides(self) -> bool:
        return self.mover == "person" and bool(self.round.legal)
