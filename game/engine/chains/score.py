"""The one place where a chain's score is worked out, as the beats in which it is counted aloud.

Each card scores, then its stamp, and then the charms that watch for such a card, from the left.
After the last card come the charms that watch the whole chain, the twist, and the doublings.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from .facts import POINTS
from .parts import Bonus, Chain
from .stamps import STAMPS
from .table import ChainTable, Scorer

LONG_CHAIN = 8
_DOUBLE, _NO_BONUS = Bonus(percent=200), Bonus()

Source = Literal["card", "again", "stamp", "charm", "twist", "long", "hold_up", "drumroll"]
_Award = tuple[Source, int | None, int | None, Bonus]


class Beat(NamedTuple):
    source: Source
    place: int | None
    """In the chain, of the card that it is about."""
    slot: int | None
    """Of the charm that fires."""
    bonus: Bonus
    points: int
    multiplier: int
    """These two are the totals so far."""

    @property
    def score(self) -> int:
        return self.points * self.multiplier


def count(table: ChainTable, chain: Chain) -> tuple[Beat, ...]:
    """The last beat has the chain's score."""
    points = multiplier = 0
    beats = []
    for source, place, slot, bonus in _awards(table, chain):
        points = max(0, points + bonus.points)
        multiplier = -(-(multiplier + bonus.multiplier) * bonus.percent // 100)
        beats.append(Beat(source, place, slot, bonus, points, multiplier))
    return tuple(beats)


def _awards(table: ChainTable, chain: Chain) -> Iterator[_Award]:
    twist, progress = table.twist_in_force, chain.progress
    silenced = table.silenced(progress.turn)
    scorers = [one for one in table.scorers if silenced not in (one.slot, one.source)]
    for place, card in enumerate(chain.cards):
        if twist.dulls and twist.dulls(card):
            yield "card", place, None, Bonus(0, 1)
        else:
            yield from _fire(table, chain, place, scorers)
    for slot, source, charm in scorers:
        if charm.for_chain and (earned := charm.for_chain(chain)):
            size = earned * table.charms[source].after(progress.occasions).size
            if size:
                yield "charm", None, slot, charm.gives.scaled(size)
    if twist.for_chain and (size := twist.for_chain(chain)):
        yield "twist", None, None, twist.takes.scaled(size)
    if len(chain.cards) >= LONG_CHAIN:
        yield "long", None, None, _DOUBLE
    if progress.held_up:
        yield "hold_up", None, None, _DOUBLE
    for _ in range(progress.drumrolls):
        yield "drumroll", None, None, _DOUBLE


def _fire(table: ChainTable, chain: Chain, place: int, scorers: list[Scorer]) -> Iterator[_Award]:
    """A card adds to the multiplier once, however often it fires."""
    points, stamped = POINTS[chain.cards[place].rank], chain.stamps[place]
    stamp = STAMPS[stamped] if stamped else None
    fired: list[_Award] = []
    repeaters: list[int | None] = [None] * stamp.repeats if stamp else []
    if stamp and stamp.gives != _NO_BONUS:
        fired.append(("stamp", place, None, stamp.gives))
    for slot, _, charm in scorers:
        if charm.for_card and (size := charm.for_card(chain, place)):
            fired.append(("charm", place, slot, charm.gives.scaled(size)))
        if charm.repeats:
            repeaters += [slot] * charm.repeats(chain, place)
    yield "card", place, None, Bonus(points, 1)
    yield from fired
    for repeater in repeaters if table.terms.repeats else ():
        yield "again", place, repeater, Bonus(points)
        yield from fired
