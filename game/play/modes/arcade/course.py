"""The tables that a run's seed offers, and how hard each is."""

from math import prod
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from ....engine.chains.twists import TWISTS
from ...player import Character
from ..seeds import in_seeded_order
from .hosts import FINALES, FIRST_HOSTS, HOSTS, Place

TABLES = 8
FIRST_SEASONED_HOST = 3
TARGETS = (310, 1_700, 4_800, 10_000, 17_000, 26_000, 37_000, 50_000)
_HIGHEST_TARGET = 10**16

MOST_POINTS = 2**63 - 1
"""That a file can hold. A single chain may score more."""
Points = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
Prize = Literal["tickets", "trick", "stamp", "rare"]

_MIDDLE_TWISTS = [name for name in TWISTS if name not in ("plain", *FINALES.values())]


class Stop(Struct, frozen=True):
    """One table of a run."""

    host: Character
    twist: str
    target: Points
    worth: Points
    """What a win adds to the run's score. Neither a twist nor a kit changes it."""
    prize: Prize | None = None

    @property
    def place(self) -> Place:
        return HOSTS[self.host].place


def usual_target(number: int) -> int:
    """Past the last table each step is steeper than the one before, so every build falls behind."""
    steeper = prod(2 + beyond for beyond in range(number - TABLES))
    return min(_HIGHEST_TARGET, TARGETS[min(number, TABLES) - 1] * steeper)


def finale_host(seed: int) -> Character:
    return in_seeded_order(FINALES, seed, "finale")[0]


def stops(
    seed: int, beaten: tuple[Character, ...], for_the_tier: int, for_the_kit: int
) -> tuple[Stop, ...]:
    """The choice of tables that follows those `beaten`. The tier and the kit give percents."""
    number, last = len(beaten) + 1, finale_host(seed)

    def stop(host: Character, twist: str, prize: Prize | None) -> Stop:
        worth = usual_target(number) * for_the_tier // 100
        target = worth * TWISTS[twist].target * for_the_kit // 100**2
        return Stop(host, twist, _rounded(target), worth, prize)

    if number == 1:
        return (stop(in_seeded_order(FIRST_HOSTS, seed, "first")[0], "plain", None),)
    if number == TABLES:
        return (stop(last, FINALES[last], None),)
    others = [host for host in in_seeded_order(HOSTS, seed, "hosts", number) if host != last]
    hosts = sorted(others, key=lambda host: (host == beaten[-1], beaten.count(host)))
    twists = in_seeded_order(_MIDDLE_TWISTS, seed, "twists")
    prizes = in_seeded_order(get_args(Prize), seed, "prizes", number)
    return tuple(stop(hosts[n], twists[(2 * number + n) % len(twists)], prizes[n]) for n in (0, 1))


def _rounded(target: int) -> int:
    """To two figures."""
    return round(target, 2 - len(str(target)))
