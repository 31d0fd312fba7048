"""All that a screen may know of a match."""

from datetime import date
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from msgspec import Struct

from ...engine import Card, Outcome, View
from ..modes.allowances import MODES, Mode, ModeName, Practice
from ..modes.challenge import Challenge
from ..modes.house_rules import GameName
from ..player import Player, names_in_sentences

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
    players: tuple[Player, ...]
    round_number: int
    round: View
    """From the viewer's seat. It has no hand for an onlooker or under a cover."""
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

    @property
    def mode(self) -> Mode:
        return MODES[self.mode_name]

    @property
    def names(self) -> list[str]:
        return names_in_sentences(self.players)

    @property
    def match_over(self) -> bool:
        return self.result is not None and self.result.match_over

    @property
    def viewer_decides(self) -> bool:
        return self.mover == "person" and bool(self.round.legal)
