"""How each earlier version of a stored file becomes the next. They work on plain JSON."""

import re
from typing import Any

import msgspec

from ...engine import OPTIONS
from ...engine.chains.charms import CHARMS
from ...engine.chains.stamps import STAMPS
from ...engine.chains.tricks import TRICKS
from ...engine.chains.twists import TWISTS
from ...engine.rules import EFFECT_TARGETS, HOUSE_EFFECTS
from ..modes.arcade.course import finale_host, usual_target
from ..modes.seeds import in_seeded_order
from ..player import CHARACTERS, PORTRAITS

WORDS = (
    *("seats", "effects", "twos_draw", "reverse_rank", "skip_rank"),
    *(*OPTIONS, *(value for values in OPTIONS.values() for value in values)),
    *(*EFFECT_TARGETS, *HOUSE_EFFECTS),
    *(*CHARMS, *TRICKS, *STAMPS, *TWISTS),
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
    seats = record.pop("seats")[:8]
    record["players"] = [_player_1(seat, seats) for seat in range(len(seats))]
    return record


def _player_1(seat: int, seats: Any) -> Any:
    if seats[seat] != "person":
        character = CHARACTERS[seat - 1]
        return {"name": character.title(), "portrait": character, "controller": seats[seat]}
    name = "You" if seats.count("person") == 1 else f"Player {seat + 1}"
    return {"name": name, "portrait": PORTRAITS[seat], "controller": "person"}


def _effects_1(options: Any) -> None:
    """Three options each gave one rank an effect."""
    twos = msgspec.convert(options.pop("twos_draw", False), bool, strict=False)
    ranks = "2" if twos else None, options.pop("reverse_rank", None), options.pop("skip_rank", None)
    effects = zip(ranks, ("draw2", "reverse", "skip"), strict=True)
    if any(ranks):
        options["effects"] = {rank: effect for rank, effect in effects if rank}


# Version 2 stored English: "You", "Player 2", "Guest" and the characters' names.


def settings_2(settings: Any) -> Any:
    """Version 3 adds the player's former names, of which none is known."""
    return settings


def statistics_2(statistics: Any) -> Any:
    for standing in statistics.get("names", ()):
        if unnamed := re.fullmatch("Player ([1-8])", standing["name"]):
            standing |= {"name": "", "number": int(unnamed[1])}
    statistics["old_high_scores"] = statistics.pop("high_scores", [])
    progress = statistics.get("progress", {})
    if int(progress.get("on_fire", 0)) < _OLD_TOP_STREAK:  # which now measures a chain
        progress.pop("on_fire", None)
    deals = statistics.get("deals", ())
    statistics["seen_seeds"] = [deal["challenge"]["seed"] for deal in deals]
    return statistics


def saved_game_2(file: Any) -> Any:
    if file["match"]:
        plan_2(file["match"]["plan"])
    return file


def past_match_1(match: Any) -> Any:
    plan_2(match["plan"])
    return match


def plan_2(plan: Any) -> None:
    """The daily deal was a challenge with a date."""
    record_2(plan)
    if plan.get("day"):
        plan["mode"] = "daily"
    if plan.get("run"):
        plan["run"] = _run_2(plan["run"])


_OLD_TOP_STREAK = 8
_OLD_TARGETS = (900, 1_200, 1_300, 1_400, 1_600, 1_600, 1_600, 1_600)
_OLD_LEVELS = (("hare", "bear"), ("frog", "otter"), ("fox", "cat"), ("owl", "badger"))
_OLD_LOCKED = ("top_hat", "snowball", "tightrope", "magic_wand", "firecracker", "hot_air")
_PURSE_FOR_A_TABLE = 5


def _run_2(run: Any) -> Any:
    """A run had no chains and no stall. Its table at hand is worth its old target."""
    seed, tier, points = int(run["seed"]), int(run.get("tier", 0)), run.get("points", ())
    hosts = [*in_seeded_order(level, seed, "order") for level in _OLD_LEVELS]
    number = len(points) + 1
    worth = _OLD_TARGETS[number - 1] * (number + 2 * tier)
    stop = {"host": hosts[number - 1], "twist": "plain", "target": usual_target(number)}
    kept = {name: run[name] for name in ("seed", "tier", "practice", "lives", "id") if name in run}
    return kept | {
        "tickets": _PURSE_FOR_A_TABLE * len(points),
        "charms": [{"charm": name} for name in run.get("charms", ())],
        "won": [{"host": host, "points": won} for host, won in zip(hosts, points, strict=False)],
        "finale": finale_host(seed),
        "stops": [stop | {"worth": worth}],
        "withheld": [name for name in _OLD_LOCKED if name not in run.get("unlocked", ())],
    }


def record_2(record: Any) -> Any:
    for player in record["players"]:
        player |= unworded(player["name"]) if player["controller"] == "person" else {"name": ""}
    return record


def unworded(name: str) -> dict[str, object]:
    """The fields that stand for a person's name, if it was one that the game made up."""
    made_up = re.fullmatch("(You)|(Player) ([1-8])|(Guest|Host)(?: ([0-9]{1,2}))?", name)
    if not made_up:
        return {"name": name}
    alias, number = [*filter(None, made_up.groups()), "0"][:2]
    return {"name": "", "alias": alias.lower(), "number": int(number)}
