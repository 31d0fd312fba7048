"""The options, and the ten games as rows of option values.

>>> GAMES["switch"].with_options(players=6, effects={"2": "draw2"}).packs
2
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, get_args

from .cards import ALL_CARDS, COLOR_RANKS, DECKS, FRENCH_RANKS, JOKER, Card, Suit
from .chains.table import ChainTable
from .perks import EFFECTS, EXTRA_FITS, MOST_OF_A_PERK, PERKS, WILD_RANKS, Perks
from .seat_rules import SeatRules

Effect = Literal[
    "draw1",
    "draw2",
    "draw3",
    "draw4",
    "draw5",
    "skip",
    "reverse",
    "again",
    "cancel",
    "swap",
    "rotate",
]
OptionValue = str | int | bool | None | Mapping[str, str]

MAX_RECYCLES = 20
"""Without a limit the wilds can circle for ever between players who each lack the suit named."""
HOUSE_EFFECTS: tuple[Effect, ...] = get_args(Effect)
DEBTS: dict[Effect | None, int] = {"draw1": 1, "draw2": 2, "draw3": 3, "draw4": 4, "draw5": 5}
MOVING_HANDS: tuple[Effect, ...] = ("swap", "rotate")

_SWITCH = (False, True)
OPTIONS: dict[str, tuple[str | int | bool | None, ...]] = {
    "deck": tuple(DECKS),
    "players": (2, 3, 4, 5, 6, 7, 8),
    "hand": (None, 4, 5, 6, 7, 8, 9, 10),
    "opening": ("reshuffle", "bury"),
    "draw": ("one", "by_choice", "until_playable", "any"),
    "play_drawn": _SWITCH,
    "force_play": _SWITCH,
    "recycle": _SWITCH,
    "tie": ("shared", "nobody", "dealers_left"),
    "first": ("you", "rotate"),
    "wild_rank": FRENCH_RANKS,
    "jokers": _SWITCH,
    "stacking": (False, True, "mixed"),
    "play_after_debt": _SWITCH,
    "answer_skips": _SWITCH,
    "opening_acts": _SWITCH,
    "wild_on_wild": _SWITCH,
    "jump_in": _SWITCH,
    "several": (False, True, "sequences"),
    "last_card_call": (False, True, "catch"),
    "plain_finish": _SWITCH,
    "strict_draw_four": (False, True, "challenge"),
    "countdown": (None, 5, 8),
    "match": ("1_round", "3_wins", "100_points", "200_points", "300_points", "500_points"),
}
"""Every option but the tables of effects, and its values."""

_DECKS_WITH = {
    "wild_rank": ("french", "short"),
    "jokers": ("french", "short"),
    "effects": ("french", "short"),
    "color_effects": ("colors",),
    "strict_draw_four": ("colors",),
    "countdown": ("french",),
}
_COLOR_EFFECTS: dict[str, Effect] = {
    "skip": "skip",
    "rev": "reverse",
    "+2": "draw2",
    "wild+4": "draw4",
}
EFFECT_TARGETS = frozenset(name for card in ALL_CARDS for name in (card.rank, str(card)))
"""What `effects` can name: a rank or a single card."""
EFFECT_TABLES = {"effects": EFFECT_TARGETS, "color_effects": frozenset(COLOR_RANKS[:10])}
"""The options that give cards effects, and what each can name."""
_SPARE_CARDS_A_PACK = 6


class BadOption(ValueError):
    def __init__(
        self, option: str, fault: Literal["unknown", "bad_value", "needs_recycle", "not_in_deck"]
    ) -> None:
        super().__init__(f"{option[:40]}: {fault}")
        self.option, self.fault = option[:40], fault


@dataclass(frozen=True)
class Rules:
    deck: str = "french"
    players: int = 2
    hand: int | None = None
    opening: str = "reshuffle"
    draw: str = "one"
    force_play: bool = False
    recycle: bool = True
    tie: str = "shared"
    first: str = "you"
    wild_rank: str = "8"
    jokers: bool = False
    effects: Mapping[str, Effect] = field(default_factory=dict, hash=False)
    stacking: bool | Literal["mixed"] = False
    several: bool | Literal["sequences"] = False
    last_card_call: bool | Literal["catch"] = False
    plain_finish: bool = False
    strict_draw_four: bool | Literal["challenge"] = False
    countdown: int | None = None
    match: str = "1_round"
    play_drawn: bool = True
    wild_on_wild: bool = True
    play_after_debt: bool = False
    opening_acts: bool = False
    answer_skips: bool = False
    jump_in: bool = False
    color_effects: Mapping[str, Effect] = field(default_factory=dict, hash=False)
    perks: tuple[Perks, ...] = ()
    """Each seat's, if any seat has one."""
    chains: ChainTable | None = None
    """If the first seat plays chains for a target, against a host in the second."""
    seat: int | None = None
    """Whose perks are in force in the answers below. `of_seat` sets it."""

    def with_options(self, /, **changes: Any) -> Rules:
        """These rules with some options changed. Raises BadOption if they would be unsound."""
        for name, value in changes.items():
            if name not in EFFECT_TABLES and name not in OPTIONS:
                raise BadOption(name, "unknown")
            if not _is_a_value_of(name, value):
                raise BadOption(name, "bad_value")
        changes |= {name: dict(changes.get(name, getattr(self, name))) for name in EFFECT_TABLES}
        rules = replace(self, **changes)
        if rules.top_level > 1 and not rules.recycle:
            raise BadOption("countdown", "needs_recycle")
        if rules.applies("wild_rank") and rules.wild_rank not in rules.ranks:
            raise BadOption("wild_rank", "not_in_deck")
        return rules

    def with_perks(self, /, *perks: Perks) -> Rules:
        """These rules with some perks for each seat. Raises BadOption if they would be unsound."""
        if not any(perks):
            return replace(self, perks=())
        known = all(p in PERKS and own.count(p) <= MOST_OF_A_PERK for own in perks for p in own)
        if not known or len(perks) != self.players or self.deck == "colors":
            raise BadOption("perks", "bad_value")
        return replace(self, perks=perks)

    @classmethod
    def of_chains(cls, table: ChainTable) -> Rules:
        return cls(perks=table.perks, chains=table)

    def check(self) -> None:
        """For rules that come from outside. Raises BadOption."""
        if self.chains:
            if not (self.chains.is_sound and self == Rules.of_chains(self.chains)):
                raise BadOption("chains", "bad_value")
            return
        if self != Rules().with_options(**self.options).with_perks(*self.perks):
            raise BadOption("perks", "bad_value")

    def of_seat(self, seat: int | None) -> Rules:
        """The rules as they hold for one seat, or for the table."""
        return self._by_seat[seat] if self.perks else self

    @cached_property
    def _by_seat(self) -> dict[int | None, Rules]:
        return {seat: replace(self, seat=seat) for seat in (None, *range(self.players))}

    @cached_property
    def own_perks(self) -> Perks:
        return () if self.seat is None else self.perks[self.seat]

    @cached_property
    def has_runs(self) -> bool:
        return bool(self.several) or "runs" in self.own_perks

    @property
    def options(self) -> dict[str, OptionValue]:
        return {name: getattr(self, name) for name in (*OPTIONS, *EFFECT_TABLES)}

    def applies(self, option: str) -> bool:
        """False for an option of another deck, or one that Countdown overrides."""
        if option in ("hand", "wild_rank") and self.top_level > 1:
            return False
        return self.deck in _DECKS_WITH.get(option, DECKS)

    def matters(self, option: str) -> bool:
        """False also for an option that the others leave nothing to decide."""
        effects = {*self.card_effects.values()}
        has_debts = not effects.isdisjoint(DEBTS)
        needs = {
            "play_drawn": self.draws_one,
            "force_play": self.draw != "any" and not self.draw_ends_turn,
            "stacking": has_debts,
            "play_after_debt": has_debts,
            "answer_skips": "skip" in effects,
            "opening_acts": has_debts or bool(effects & {"skip", "reverse"}),
        }
        return self.applies(option) and needs.get(option, True)

    @cached_property
    def draws_one(self) -> bool:
        """Whether a turn has at most one draw."""
        return self.draw in ("one", "by_choice")

    @cached_property
    def draw_ends_turn(self) -> bool:
        return self.draws_one and not self.play_drawn

    @property
    def has_races(self) -> bool:
        """Whether a seat can ever act out of turn."""
        return self.jump_in or self.last_card_call == "catch"

    @property
    def effects_option(self) -> str:
        """The one of the `EFFECT_TABLES` that this deck has."""
        return "effects" if self.applies("effects") else "color_effects"

    @property
    def suits(self) -> tuple[Suit, ...]:
        return DECKS[self.deck].suits

    @property
    def ranks(self) -> tuple[str, ...]:
        return DECKS[self.deck].ranks

    @cached_property
    def pack(self) -> dict[Card, int]:
        """How many of each card one pack has, in deck order."""
        pack = DECKS[self.deck].pack
        return {card: count for card, count in pack.items() if self.jokers or card is not JOKER}

    @property
    def packs(self) -> int:
        if self.deck == "colors":
            return 1
        packs, for_dealing = 1 + (self.players > 5), sum(self.pack.values()) - _SPARE_CARDS_A_PACK
        while packs * for_dealing <= self.players * self.hand_size:
            packs += 1
        return packs

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The whole deck, in deck order."""
        packs = self.packs
        return tuple(card for card, count in self.pack.items() for _ in range(count * packs))

    @property
    def top_level(self) -> int:
        """The level at which each seat starts. Without Countdown there is only level 1."""
        return self.countdown if self.countdown and self.applies("countdown") else 1

    @property
    def hand_size(self) -> int:
        if self.top_level > 1:
            return self.top_level
        return self.hand or (7 if self.deck == "colors" or self.players == 2 else 5)

    def seat_rules(self, level: int | None = None) -> SeatRules:
        """For a seat at `level`, or else as it is dealt."""
        level, perks = level or self.top_level, self.own_perks
        usual = (self.wild_rank,) if self.applies("wild_rank") else ()
        wild: tuple[str, ...] = (FRENCH_RANKS[level - 1],) if self.top_level > 1 else usual
        wild += tuple(WILD_RANKS[perk] for perk in perks if perk in WILD_RANKS)
        return SeatRules(wild, level, tuple(perk for perk in perks if perk in EXTRA_FITS))

    @cached_property
    def card_effects(self) -> dict[Card, Effect]:
        """The action cards of the deck, and what each does."""
        table = (
            self.effects if self.applies("effects") else {**self.color_effects, **_COLOR_EFFECTS}
        )
        own: dict[str, Effect] = dict(EFFECTS[perk] for perk in self.own_perks if perk in EFFECTS)
        found = {
            card: own.get(card.rank) or table.get(str(card)) or table.get(card.rank)
            for card in self.pack
        }
        return {card: effect for card, effect in found.items() if effect}

    def answers_a_debt(self, effect: Effect | None, last_draw: Effect | None) -> bool:
        """Whether a card with `effect` may be played by someone who owes for a `last_draw`."""
        stacks = effect in DEBTS if self.stacking == "mixed" else effect == last_draw
        return effect == "cancel" or bool(self.stacking and stacks)

    def bars_finish(self, card: Card, own: SeatRules) -> bool:
        """Whether `plain_finish` forbids a seat to play `card` as the last of its hand."""
        special = own.is_wild(card) or card in self.card_effects
        return self.plain_finish and own.level == 1 and special

    @property
    def target(self) -> int:
        """How many rounds, wins or points end the match."""
        return int(self.match.partition("_")[0])

    @property
    def counts_points(self) -> bool:
        """Whether points decide the match, rather than rounds won."""
        return self.match.endswith("points")


def _is_a_value_of(option: str, value: object) -> bool:
    if option in EFFECT_TABLES:
        return isinstance(value, Mapping) and all(
            target in EFFECT_TABLES[option] and effect in HOUSE_EFFECTS
            for target, effect in value.items()
        )
    # Types must match too, or 1 would pass for True and 2.0 for 2.
    return any(type(value) is type(known) and value == known for known in OPTIONS[option])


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
    "countdown": Rules(
        players=3,
        countdown=8,
        stacking="mixed",
        several=True,
        effects={"2": "draw2", "QS": "draw5", "J": "skip"},
    ),
    "mau_mau": Rules(
        deck="short",
        players=3,
        hand=5,
        wild_rank="J",
        stacking=True,
        last_card_call=True,
        effects={"7": "draw2", "8": "skip"},
    ),
    "switch": Rules(
        players=3,
        hand=7,
        wild_rank="A",
        stacking="mixed",
        several=True,
        last_card_call=True,
        effects={
            "2": "draw2",
            "8": "skip",
            "K": "reverse",
            "JC": "draw5",
            "JS": "draw5",
            "JD": "cancel",
            "JH": "cancel",
        },
    ),
    "pesten": Rules(
        players=4,
        hand=7,
        wild_rank="J",
        jokers=True,
        stacking="mixed",
        last_card_call=True,
        plain_finish=True,
        effects={
            "2": "draw2",
            "joker": "draw5",
            "7": "again",
            "K": "again",
            "8": "skip",
            "A": "reverse",
        },
    ),
    "prsi": Rules(
        deck="short",
        players=3,
        hand=4,
        wild_rank="Q",
        stacking=True,
        draw="by_choice",
        play_drawn=False,
        answer_skips=True,
        opening_acts=True,
        effects={"7": "draw2", "A": "skip"},
    ),
    "party": Rules(
        deck="colors",
        players=4,
        stacking=True,
        last_card_call="catch",
        strict_draw_four="challenge",
        jump_in=True,
        color_effects={"7": "swap", "0": "rotate"},
    ),
}
