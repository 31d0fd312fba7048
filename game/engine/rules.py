"""The options, and the four games as rows of option values.

>>> GAMES["colors"].with_options(players=3, stacking=False).hand_size
7
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from .cards import DECKS, Card, Suit
from .seat_rules import SeatRules

OptionValue = str | int | bool | None
Effect = Literal["skip", "reverse", "draw2", "draw4"]

MAX_RECYCLES = 20
"""Without a limit the wilds can circle for ever between players who each lack the suit named."""
DEBTS: dict[Effect | None, int] = {"draw2": 2, "draw4": 4}

_SWITCH = (False, True)
OPTIONS: dict[str, tuple[OptionValue, ...]] = {
    "deck": ("french", "colors"),
    "players": (2, 3, 4),
    "opening": ("reshuffle", "bury"),
    "draw": ("one", "until_playable", "any"),
    "force_play": _SWITCH,
    "recycle": _SWITCH,
    "tie": ("shared", "nobody", "dealers_left"),
    "first": ("you", "rotate"),
    "twos_draw": _SWITCH,
    "reverse_rank": (None, "Q", "A"),
    "skip_rank": (None, "J", "Q"),
    "stacking": _SWITCH,
    "last_card_call": _SWITCH,
    "strict_draw_four": _SWITCH,
    "match": ("1_round", "3_wins", "100_points", "200_points", "300_points", "500_points"),
}
"""Every option and its values."""

ONLY_IN_DECK = {
    "twos_draw": "french",
    "reverse_rank": "french",
    "skip_rank": "french",
    "strict_draw_four": "colors",
}
"""Options that are off, their first value, in the other deck."""

_COLOR_EFFECTS: dict[str | None, Effect] = {
    "skip": "skip",
    "rev": "reverse",
    "+2": "draw2",
    "wild+4": "draw4",
}


class BadOption(ValueError):
    def __init__(self, option: str, fault: Literal["unknown", "bad_value", "two_effects"]) -> None:
        super().__init__(f"{option[:40]}: {fault}")
        self.option, self.fault = option[:40], fault


@dataclass(frozen=True)
class Rules:
    deck: str = "french"
    players: int = 2
    opening: str = "reshuffle"
    draw: str = "one"
    force_play: bool = False
    recycle: bool = True
    tie: str = "shared"
    first: str = "you"
    twos_draw: bool = False
    reverse_rank: str | None = None
    skip_rank: str | None = None
    stacking: bool = False
    last_card_call: bool = False
    strict_draw_four: bool = False
    match: str = "1_round"

    def with_options(self, /, **changes: Any) -> "Rules":
        """These rules with some options changed. Raises BadOption if they would be unsound."""
        for name, value in changes.items():
            if name not in OPTIONS:
                raise BadOption(name, "unknown")
            # Types must match too, or 1 would pass for True and 2.0 for 2.
            if not any(type(value) is type(known) and value == known for known in OPTIONS[name]):
                raise BadOption(name, "bad_value")
        deck = changes.get("deck", self.deck)
        changes |= {name: OPTIONS[name][0] for name, only in ONLY_IN_DECK.items() if only != deck}
        rules = replace(self, **changes)
        if rules.skip_rank is not None and rules.skip_rank == rules.reverse_rank:
            raise BadOption("skip_rank", "two_effects")
        return rules

    @property
    def options(self) -> dict[str, OptionValue]:
        return {name: getattr(self, name) for name in OPTIONS}

    @property
    def suits(self) -> tuple[Suit, ...]:
        return DECKS[self.deck].suits

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The whole deck, in deck order."""
        return tuple(card for card, count in DECKS[self.deck].pack.items() for _ in range(count))

    def seat_rules(self) -> SeatRules:
        return SeatRules(wild_ranks=("8",) if self.deck == "french" else ())

    @property
    def hand_size(self) -> int:
        return 7 if self.deck == "colors" or self.players == 2 else 5

    @property
    def target(self) -> int:
        """How many rounds, wins or points end the match."""
        return int(self.match.partition("_")[0])

    @property
    def counts_points(self) -> bool:
        """Whether points decide the match, rather than rounds won."""
        return self.match.endswith("points")

    @cached_property
    def card_effects(self) -> dict[Card, Effect]:
        """The action cards, and what each does."""
        french: dict[str | None, Effect] = {
            self.skip_rank: "skip",
            self.reverse_rank: "reverse",
            "2" if self.twos_draw else None: "draw2",
        }
        by_rank = _COLOR_EFFECTS if self.deck == "colors" else french
        return {card: by_rank[card.rank] for card in self.cards if card.rank in by_rank}


GAMES = {
    "standard": Rules(),
    "classic": Rules(
        players=3,
        opening="bury",
        draw="until_playable",
        force_play=True,
        recycle=False,
        tie="nobody",
    ),
    "race": Rules(players=4, draw="any", tie="dealers_left", first="rotate", match="100_points"),
    "colors": Rules(deck="colors", players=4, stacking=True, last_card_call=True),
}
