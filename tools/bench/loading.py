"""Opening a long saved match, and the statistics of a long career."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

import pygame

from game.bots import BOTS
from game.play.profile import Profile
from game.play.statistics import Result, Statistics

from ..driver import Driver

_ROUNDS = 10_000


def _long_match(profile: Profile) -> int:
    """Save a four-player Race to 500 just before its last action, and count its actions."""
    profile.change_settings(game="race")
    profile.choose_table(profile.settings.table_with_options(match="500_points"))
    session = profile.start(profile.settings.plan(3001))
    while not session.match.over:
        if session.round_over:
            session.next_round()
        elif session.viewer_to_move:
            session.request(BOTS["normal"](session.view, Random(0)))
        else:
            session.step()
    session.undo()
    return (
        sum(len(past.record.actions) for past in session.match.past) + session.match.timeline.cursor
    )


def _long_career(profile: Profile) -> None:
    random, statistics = Random(0), profile.statistics.value
    for number in range(_ROUNDS):
        result = Result(random.random() < 0.5, random.randrange(99), random.randrange(99))
        game, players = (
            random.choice(["standard", "classic", "race", "colors"]),
            random.randint(2, 4),
        )
        tally = statistics.tally(game, players).after(result, 60)
        statistics = statistics.once(
            str(number), partial(Statistics.with_tally, game=game, players=players, tally=tally)
        )
    profile.statistics.replace(statistics)


def loading(folder: Path) -> Iterator[str]:
    profile = Profile(folder)
    actions = _long_match(profile)
    _long_career(profile)
    profile.close()

    began = time.perf_counter()
    Profile(folder)
    yield f"Read and check all stored files: {1000 * (time.perf_counter() - began):.0f} ms"
    game = Driver(folder, window_size=(1920, 1080))
    game.settle()
    for what, id in (
        (f"statistics of {_ROUNDS:,} rounds", "statistics"),
        (f"a 500-point match of {actions:,} actions", "resume"),
    ):
        game.wait(0.5)
        game.mouse(pygame.MOUSEBUTTONDOWN, game.spot(id))
        began = time.perf_counter()
        game.mouse(pygame.MOUSEBUTTONUP, game.spot(id))
        yield f"From the click to a frame of {what}: {1000 * (time.perf_counter() - began):.0f} ms"
        game.press("esc")
    game.close()
