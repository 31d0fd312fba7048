"""Opening a long saved match, and the record of a long career."""

import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import pygame
from msgspec.structs import replace

from game.bots import BOTS
from game.play.profile.history import MATCHES_KEPT
from game.play.profile.profile import Profile
from game.play.profile.reporting import report_on_giving_up
from game.play.profile.saved_games import SavedGames
from game.play.profile.statistics import Result
from game.play.table.view import Request

from ..driver import Driver

_ROUNDS = 10_000


def _long_match(profile: Profile, games: SavedGames) -> int:
    """Save a four-player Race to 500 just before its last action, and count its actions.

    The history is filled with copies of it.
    """
    profile.change_settings(game="race")
    profile.settings = profile.settings.with_options(match="500_points")
    host = games.start(profile.settings.plan(3001))
    match = host.match
    while not match.over:
        if match.round_over:
            host.request(Request.NEXT_ROUND)
        elif host.mover == "person":
            host.submit(0, BOTS["normal"](host.view_for(0).round, Random(0)))
        else:
            host.step()
    finished = report_on_giving_up(match).past_match
    assert finished
    for number in range(MATCHES_KEPT):
        profile.history.add(
            replace(finished, ending="finished", plan=replace(finished.plan, id=str(number)))
        )
    host.request(Request.UNDO)
    return sum(len(past.record.actions) for past in match.past) + match.timeline.action_count


def _long_career(profile: Profile) -> None:
    random, statistics = Random(0), profile.statistics.value
    for number in range(_ROUNDS):
        result = Result(random.random() < 0.5, random.randrange(99), random.randrange(99))
        game, players = (
            random.choice(["standard", "classic", "race", "colors"]),
            random.randint(2, 4),
        )
        tally = statistics.tally(game, players).after(result, 60)
        statistics = statistics.with_tally(game, players, tally).with_counted(str(number), ())
        statistics = statistics.with_seed_seen(random.randrange(2**32))
    profile.statistics.replace(statistics)


def loading(folder: Path) -> Iterator[str]:
    profile = Profile(folder)
    games = SavedGames(profile)
    actions = _long_match(profile, games)
    _long_career(profile)
    games.close()

    began = time.perf_counter()
    SavedGames(Profile(folder))
    yield f"Read and check all stored files: {1000 * (time.perf_counter() - began):.0f} ms"
    game = Driver(folder, window_size=(1920, 1080))
    game.settle()
    for what, id in (
        (f"the record of {_ROUNDS:,} rounds and {MATCHES_KEPT} long matches", "record"),
        (f"a 500-point match of {actions:,} actions", "resume"),
    ):
        game.wait(0.5)
        game.mouse(pygame.MOUSEBUTTONDOWN, game.spot(id))
        began = time.perf_counter()
        game.mouse(pygame.MOUSEBUTTONUP, game.spot(id))
        yield f"From the click to a frame of {what}: {1000 * (time.perf_counter() - began):.0f} ms"
        game.press("esc")
    game.close()
