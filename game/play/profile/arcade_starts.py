"""How a player's record shapes the start of an arcade run."""

from datetime import date

from ...engine import MAX_SEED
from ...engine.chains.charms import CHARMS
from ..modes.arcade.attempt import Start
from ..modes.seeds import random_seed, seeded_number
from .achievements import locked
from .settings import Settings
from .statistics import Statistics


def ordinary_start(settings: Settings, statistics: Statistics, seed: int | None) -> Start:
    """A chosen seed is practice, and gives everyone the same stall, whatever they have opened."""
    kit = "pockets" if settings.arcade_kit in locked(statistics, "kit") else settings.arcade_kit
    if seed is not None:
        return Start(seed, settings.arcade_tier, kit, practice=True)
    withheld = [*locked(statistics, "charm")]
    if not statistics.high_scores:
        withheld += (name for name, charm in CHARMS.items() if not charm.simple)
    return Start(random_seed(), settings.arcade_tier, kit, withheld=tuple(withheld))


def daily_start(statistics: Statistics, day: date) -> Start:
    """Its seed is too large to type, so that no one can practice it first."""
    seed = MAX_SEED + 1 + seeded_number("daily run", day)
    return Start(seed, practice=day in statistics.daily_runs, day=day)
