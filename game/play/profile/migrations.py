"""How each earlier version of a stored file becomes the next. They work on plain JSON."""

from typing import Any

import msgspec

from ...engine import OPTIONS
from ...engine.rules import EFFECT_TARGETS, HOUSE_EFFECTS
from ..player import seated

WORDS = (
    *("seats", "effects", "twos_draw", "reverse_rank", "skip_rank"),
    *(*OPTIONS, *(value for values in OPTIONS.values() for value in values)),
    *(*EFFECT_TARGETS, *HOUSE_EFFECTS),
)
"""Fixed words that the current shapes don't spell out, to be read in any letter case."""


def settings_1(settings: Any) -> Any:
    """A table had four seats. The new ones get the level of its last computer."""
    for table in settings.get("tables", {}).values():
        _effects_1(table.get("options", {}))
        if others := table.get("others"):
            levels = ["normal", *(other for other in others if other != "person")]
            others += levels[-1:] * 4
    if settings.get("theme", "teal") != "teal":  # a felt that was chosen stays
        settings["place"] = None
    return settings


def statistics_1(statistics: Any) -> Any:
    """Pausing could stop the clock through a whole round."""
    for tally in statistics.get("tallies", {}).values():
        if float(tally.get("best_time") or 0) < 1:
            tally["best_time"] = None
    return statistics


def saved_game_1(file: Any) -> Any:
    if file["match"]:
        record_1(file["match"]["plan"])
        for marks in (saved_round["marks"] for saved_round in file["match"]["rounds"]):
            marks["seed_opened"] = marks.get("practice") == "repeat"
    return file


def record_1(record: Any) -> Any:
    """Names and portraits followed from the seats."""
    _effects_1(record["rules"])
    record["players"] = msgspec.to_builtins(seated(record.pop("seats")[:8]))
    return record


def _effects_1(options: Any) -> None:
    """Three options each gave one rank an effect."""
    twos = msgspec.convert(options.pop("twos_draw", False), bool, strict=False)
    ranks = "2" if twos else None, options.pop("reverse_rank", None), options.pop("skip_rank", None)
    effects = zip(ranks, ("draw2", "reverse", "skip"), strict=True)
    if any(ranks):
        options["effects"] = {rank: effect for rank, effect in effects if rank}
