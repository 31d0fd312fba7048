"""A run's eight tables, as its seed orders them, and the rules and players at each."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import shake_128
from typing import NamedTuple

from ....engine import GAMES, Rules
from ...player import LEVELS, Character, Level
from .charms import OPPONENTS_PERKS, OWN_PERKS, Charm, perks_from
from .tables import FINALE, OPENING, OPPONENTS, Twist

TABLES = len(OPPONENTS)
TOP_TIER = 3
"""Each tier above 0 adds a handicap to those before it."""
_SHARPER_OPPONENTS, _LONGER_HAND, _WILDS_FOR_THE_HOST = 1, 2, 3


def seeded_number(*salt: object) -> int:
    """32 bits of a hash, so that a seed means the same on every Python and platform."""
    return int.from_bytes(shake_128(":".join(map(str, salt)).encode()).digest(4))


def in_seeded_order[Item](names: Iterable[Item], *salt: object) -> list[Item]:
    return sorted(names, key=lambda name: seeded_number(*salt, name))


class Stop(NamedTuple):
    host: Character
    twist: Twist

    def opponents(self, tier: int) -> dict[Character, Level]:
        place = LEVELS.index(OPPONENTS[self.host].level) + (tier >= _SHARPER_OPPONENTS)
        levels = {self.host: LEVELS[min(place, len(LEVELS) - 1)]}
        return levels | ({self.twist.friend: "easy"} if self.twist.friend else {})

    def rules(self, tier: int, charms: Iterable[Charm]) -> Rules:
        twist, held = self.twist, [*charms]
        own, theirs = perks_from(held, OWN_PERKS), perks_from(held, OPPONENTS_PERKS)
        seats = [own, [*theirs, *twist.edge]]
        if tier >= _LONGER_HAND:
            own += ["long_hand"] * 4
        if tier >= _WILDS_FOR_THE_HOST:
            seats[1].append("wild_dealt")
        if twist.friend:
            seats.append([*theirs, "long_hand", "long_hand"])
        rules = GAMES[twist.game].with_options(players=len(seats), **twist.options)
        return rules.with_perks(*((*perks, *twist.everyones) for perks in seats))


@lru_cache(maxsize=8)
def course(seed: int) -> tuple[Stop, ...]:
    """The characters climb from Easy to Expert, and the seed orders those of a level."""
    hosts = in_seeded_order(OPPONENTS, seed, "order")
    first, *middle, last = sorted(hosts, key=lambda host: LEVELS.index(OPPONENTS[host].level))
    stops = [Stop(first, OPENING)]
    for host in middle:
        # A second opponent is hard on the player, so a run has only one such table.
        had_two = any(stop.twist.friend for stop in stops)
        twists = [twist for twist in OPPONENTS[host].twists if not (twist.friend and had_two)]
        stops.append(Stop(host, twists[seeded_number(seed, "twist", host) % len(twists)]))
    return (*stops, Stop(last, FINALE))
