"""What charms, stamps and twists are made of."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from ..cards import Card
from ..perks import Perks

PLAYER, HOST = 0, 1

Occasion = Literal["win", "chain_of_five", "hold_up"]
"""Each counts once a table, so that dragging one out can't grow a charm any further."""


class Terms(NamedTuple):
    """How a table is played. Charms and twists add to these numbers, and 0 or 1 is no or yes."""

    hand: int = 8
    turns: int = 8
    trades: int = 3
    free_trades: int = 0
    """The first so many take no turn."""
    longest_chain: int = 20
    most_dealt: int = 20
    """After a turn."""
    must_fit: int = 1
    wilds_link: int = 1
    repeats: int = 1
    """Whether anything fires again."""
    hold_ups: int = 1
    hosts_hand: int = 5
    face_up: int = 3
    hosts_twos: int = 0
    """The turns that each costs the player."""
    sheltered: int = 0
    """From the twist."""
    tickets: int = 0
    """Paid for a win, besides the usual."""
    interest: int = 1


class Progress(NamedTuple):
    """How far a table has come. All of it is public."""

    turns_left: int
    trades_left: int
    tricks: tuple[str, ...]
    score: int = 0
    turn: int = 1
    best: int = 0
    lengths: tuple[int, ...] = ()
    """Of the chains so far."""
    after: Literal["chain", "trade", "pass"] = "pass"
    """What the player's last turn was."""
    held_up: bool = False
    """Whether the next chain scores double for it."""
    drumrolls: int = 0
    naps: int = 0
    """Turns that the host will sleep through."""
    peeking: bool = False
    traded: int = 0
    """Cards put under the stock, in a trade that isn't finished."""
    redrawing: bool = False
    occasions: tuple[Occasion, ...] = ()
    paying_stamps: tuple[Card, ...] = ()


class Chain(NamedTuple):
    """All that a rule may ask about a chain."""

    cards: tuple[Card, ...]
    wild: tuple[bool, ...]
    stamps: tuple[str | None, ...]
    hosts_cards: int
    tickets: int
    progress: Progress

    @property
    def tame(self) -> list[Card]:
        return [card for card, wild in zip(self.cards, self.wild, strict=True) if not wild]


class Bonus(NamedTuple):
    points: int = 0
    multiplier: int = 0
    percent: int = 100
    """What the multiplier is then multiplied by. It is rounded up."""

    def scaled(self, size: int) -> Bonus:
        return Bonus(self.points * size, self.multiplier * size, 100 + (self.percent - 100) * size)


CardRule = Callable[[Chain, int], int]
"""How many times something holds for the card at a place in a chain. True is once."""
ChainRule = Callable[[Chain], int]
LinkRule = Callable[[Card, Card], bool]
"""Of a card, and the one that would follow it."""


class Charm(NamedTuple):
    rarity: Literal["common", "uncommon", "rare"]
    gives: Bonus = Bonus()
    for_card: CardRule | None = None
    for_chain: ChainRule | None = None
    repeats: CardRule | None = None
    """How many more times a card fires."""
    copies: Callable[[int], int] | None = None
    """From its own slot, the slot of the charm that it scores as."""
    links: LinkRule | None = None
    terms: Mapping[str, int] = {}
    perks: Perks = ()
    grows_on: Occasion | None = None
    first_size: int = 1
    growth: int = 1
    simple: bool = False
    """Whether a first run may offer it."""

    @property
    def scores(self) -> bool:
        return bool(self.for_card or self.for_chain or self.repeats)

    def size(self, grown: int) -> int:
        """How many times over it gives its bonus."""
        return max(0, self.first_size + self.growth * grown) if self.grows_on else 1


class Stamp(NamedTuple):
    gives: Bonus = Bonus()
    repeats: int = 0
    links: bool = False
    tickets: int = 0
    stings: bool = False


class Twist(NamedTuple):
    target: int
    """In percent of the usual one, which makes up for how hard the twist is."""
    terms: Mapping[str, int] = {}
    dulls: Callable[[Card], bool] | None = None
    """Such a card adds to the multiplier, but has no points and fires nothing."""
    bars: LinkRule | None = None
    takes: Bonus = Bonus()
    for_chain: ChainRule | None = None
    silences: Callable[[int, int], int] | None = None
    """From the turn and the number of charms, the slot of the one that scores nothing."""
    hosts_perks: Perks = ()
