"""What people are remembered for at the end of a match, besides winning it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from ...engine import Event, events

Deed = Literal["caught", "jumped", "drew", "punished", "wilds", "skipped", "plays"]
Deeds = Counter[tuple[Deed, int]]
"""How often each seat did each."""

MOST_HONORS = 3
_WORTH_A_MENTION: dict[Deed, int] = {
    "caught": 1,
    "jumped": 2,
    "drew": 3,
    "punished": 2,
    "wilds": 2,
    "skipped": 2,
    "plays": 3,
}


class Honor(NamedTuple):
    deed: Deed
    seat: int
    times: int


def deeds_in(log: Iterable[Event]) -> Deeds:
    deeds, last_to_play = Deeds(), 0
    for event in log:
        match event:
            case events.Played(last_to_play, _, named):
                deeds["plays", last_to_play] += 1
                deeds["wilds", last_to_play] += bool(named)
            case events.Drew(seat, count, cause) if cause != "new_level":
                deeds["drew", seat] += count
                deeds["punished", last_to_play] += count * (cause == "debt")
            case events.Caught(seat):
                deeds["caught", seat] += 1
            case events.JumpedIn(seat):
                deeds["jumped", seat] += 1
            case events.Skipped(seat):
                deeds["skipped", seat] += 1
    return deeds


def honors(deeds: Deeds, players: int) -> tuple[Honor, ...]:
    """They are spread among as many players as can be. A tie honors no one."""
    firsts: list[Honor] = []
    repeats: list[Honor] = []
    for honor in _outright_leads(deeds, players):
        has_one = any(first.seat == honor.seat for first in firsts)
        (repeats if has_one else firsts).append(honor)
    return tuple(firsts + repeats)[:MOST_HONORS]


def _outright_leads(deeds: Deeds, players: int) -> Iterator[Honor]:
    for deed, least in _WORTH_A_MENTION.items():
        counts = [deeds[deed, seat] for seat in range(players)]
        if (most := max(counts)) >= least and counts.count(most) == 1:
            yield Honor(deed, counts.index(most), most)
