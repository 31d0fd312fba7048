"""How each earlier version of a stored file becomes the next. They work on plain JSON."""

from typing import Any

from ...engine import OPTIONS
from ..player import usual_players

WORDS = ("seats", *OPTIONS, *(value for values in OPTIONS.values() for value in values))
"""Fixed words that the current shapes don't spell out, to be read in any letter case."""


def settings_1(settings: Any) -> Any:
    return settings  # version 2 only adds fields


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
    players = usual_players(record.pop("seats"))
    record["players"] = [
        {"name": player.name, "portrait": player.portrait, "controller": player.controller}
        for player in players
    ]
    return record
