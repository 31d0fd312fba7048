"""The arcade's charms, tricks, stamps and twists in words. Their numbers come from the engine."""

from collections.abc import Sequence

from ..engine.chains.charms import CHARMS
from ..engine.chains.parts import Bonus
from ..engine.chains.stamps import STAMPS
from ..engine.chains.table import HeldCharm
from .catalog import say, titled
from .phrases import figure


def _facts(bonus: Bonus) -> dict[str, float]:
    factors = {"times": bonus.percent / 100, "step": (bonus.percent - 100) / 100}
    return {"points": bonus.points, "multiplier": bonus.multiplier} | factors


def charm_words(name: str) -> tuple[str, str]:
    charm = CHARMS[name]
    first = charm.first_size * charm.gives.multiplier
    return titled(f"charms-{name}", **_facts(charm.gives), **charm.terms, first=first)


def charm_now(charms: Sequence[HeldCharm], slot: int) -> str:
    """How far one that grows has grown, or which charm it copies."""
    held, charm = charms[slot], CHARMS[charms[slot].charm]
    if charm.grows_on:
        return say("charms-now", bonus=bonus_text(charm.gives.scaled(held.size)))
    if not charm.copies:
        return ""
    source = charms[charm.copies(slot) :][:1]
    copied = CHARMS[source[0].charm] if source else charm
    if copied.scores:
        return say("charms-copying", charm=source[0].charm)
    return say("charms-copying_nothing")


def trick_words(name: str) -> tuple[str, str]:
    return titled(f"tricks-{name}")


def stamp_words(name: str) -> tuple[str, str]:
    stamp = STAMPS[name]
    return titled(f"stamps-{name}", **_facts(stamp.gives), tickets=stamp.tickets)


def twist_words(name: str, host: str) -> tuple[str, str]:
    return titled(f"twists-{name}", name=host)


def bonus_text(bonus: Bonus) -> str:
    """Such as "+20", "+4×" or "×1.5"."""
    if bonus.percent != 100:
        times = bonus.percent / 100
        return say("chain-times", times=figure(round(times), 3) if times >= 10 else round(times, 1))
    if bonus.multiplier and not bonus.points:
        return say("chain-plus", more=figure(bonus.multiplier, 3))
    sign = "minus" if bonus.points < 0 else "plus"
    return say("common-signed", sign=sign, number=figure(abs(bonus.points), 4))
