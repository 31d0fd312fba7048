"""What a chain table is played with, and all that follows from that alone."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..cards import FRENCH_CARDS, Card, are_neighbors, parse_card
from ..perks import Perks
from ..seat_rules import SeatRules
from .charms import CHARMS, MOST_CHARMS
from .parts import Charm, LinkRule, Occasion, Progress, Terms, Twist
from .stamps import STAMPS
from .tricks import MOST_TRICKS, TRICKS
from .twists import TWISTS

_STAMPABLE = {str(card) for card in FRENCH_CARDS if card.suit}
_MOST_GROWTH = 1000


@dataclass(frozen=True)
class HeldCharm:
    charm: str
    grown: int = 0

    def after(self, occasions: tuple[Occasion, ...]) -> HeldCharm:
        has_grown = CHARMS[self.charm].grows_on in occasions
        return HeldCharm(self.charm, self.grown + 1) if has_grown else self

    @property
    def size(self) -> int:
        return CHARMS[self.charm].size(self.grown)


@dataclass(frozen=True)
class StampedCard:
    card: str
    stamp: str


class Scorer(NamedTuple):
    """A charm that scores from a slot. It is another slot's, if this one copies."""

    slot: int
    source: int
    charm: Charm


@dataclass(frozen=True)
class ChainTable:
    target: int
    twist: str = "plain"
    charms: tuple[HeldCharm, ...] = ()
    tricks: tuple[str, ...] = ()
    stamps: tuple[StampedCard, ...] = ()
    tickets: int = 0
    """In the player's purse."""
    fewer_trades: int = 0
    seasoned_host: bool = False
    """Whether the host is dealt one card fewer, and an eight among them."""

    @property
    def is_sound(self) -> bool:
        """For one that comes from a file."""
        return (
            self.twist in TWISTS
            and len(self.charms) <= MOST_CHARMS
            and len(self.tricks) <= MOST_TRICKS
            and all(c.charm in CHARMS and 0 <= c.grown <= _MOST_GROWTH for c in self.charms)
            and all(trick in TRICKS for trick in self.tricks)
            and all(one.card in _STAMPABLE and one.stamp in STAMPS for one in self.stamps)
            and min(self.target - 1, self.tickets, self.fewer_trades) >= 0
        )

    @cached_property
    def _charms(self) -> list[Charm]:
        return [CHARMS[held.charm] for held in self.charms]

    @cached_property
    def twist_in_force(self) -> Twist:
        sheltered = any("sheltered" in charm.terms for charm in self._charms)
        return TWISTS["plain" if sheltered else self.twist]

    @cached_property
    def terms(self) -> Terms:
        terms = Terms()._asdict()
        terms["trades"] -= self.fewer_trades
        terms["hosts_hand"] -= self.seasoned_host
        for changes in (self.twist_in_force.terms, *(charm.terms for charm in self._charms)):
            for name, change in changes.items():
                terms[name] += change
        return Terms(**{name: max(0, number) for name, number in terms.items()})

    @property
    def perks(self) -> tuple[Perks, Perks]:
        own: Perks = ("stinging_twos", *(*charm.perks for charm in self._charms))
        hosts = self.twist_in_force.hosts_perks
        return own, (*hosts, "wild_dealt") if self.seasoned_host else hosts

    @cached_property
    def stamp_on(self) -> dict[Card, str]:
        return {parse_card(one.card): one.stamp for one in self.stamps}

    @cached_property
    def scorers(self) -> list[Scorer]:
        found = []
        for slot, charm in enumerate(self._charms):
            source = charm.copies(slot) if charm.copies else slot
            if source < len(self._charms):
                found.append(Scorer(slot, source, self._charms[source]))
        return found

    def start(self) -> Progress:
        return Progress(self.terms.turns, self.terms.trades, self.tricks)

    def silenced(self, turn: int) -> int | None:
        """The slot of the charm that scores nothing on a turn."""
        silences = self.twist_in_force.silences
        return silences(turn, len(self.charms)) if silences and self.charms else None

    def links(self, own: SeatRules, card: Card, following: Card) -> bool:
        if self._links_to_anything(own, card) or self._links_to_anything(own, following):
            return True
        if (bars := self.twist_in_force.bars) and bars(card, following):
            return False
        if card.rank == following.rank or are_neighbors(card, following):
            return True
        return any(rule(card, following) for rule in self._link_rules)

    @property
    def has_usual_links(self) -> bool:
        linking_stamp = any(STAMPS[one.stamp].links for one in self.stamps)
        narrowed = self.twist_in_force.bars or not self.terms.wilds_link
        return not (self._link_rules or linking_stamp or narrowed)

    @cached_property
    def _link_rules(self) -> list[LinkRule]:
        return [charm.links for charm in self._charms if charm.links]

    def _links_to_anything(self, own: SeatRules, card: Card) -> bool:
        if card in self.stamp_on and STAMPS[self.stamp_on[card]].links:
            return True
        return own.is_wild(card) and bool(self.terms.wilds_link)
