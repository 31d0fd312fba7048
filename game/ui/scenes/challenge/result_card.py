"""The picture that goes with a shared challenge. It shows no card from the deal."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from .... import NAME
from ....play.modes.challenge import Challenge
from ....play.profile.settings import Settings
from ....text import say
from ...cards.images import draw_card
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import PAGE, Canvas
from ...drawing.motion import Pose
from ...drawing.theme import CLEAR, GOLD, faded


def result_card(
    challenge: Challenge, title: str, facts: Sequence[str], settings: Settings
) -> pygame.Surface:
    canvas = Canvas(
        (1280, 800),
        Settings(place=settings.place, theme=settings.theme, card_back=settings.card_back),
    )
    canvas.set_backdrop(Backdrop(settings.place))
    canvas.plate(PAGE.inflate(-44, -44), CLEAR, 26, faded(GOLD, 200), 3)
    for step in range(-2, 3):
        draw_card(canvas, None, Pose(950 + step * 62, 390 + step**2 * 9, 220, step * 11))
    left, penalty = 96, challenge.penalty
    canvas.text(NAME, (left, 116), 84, "serif")
    canvas.text(title, (left + 4, 190), 32, "semibold", GOLD)
    whose = say("share-named" if challenge.name else "share-mine", name=challenge.name)
    canvas.text(whose, (left + 4, 262), 34, width=560)
    canvas.text(str(penalty), (left, 398), 240, "serif", GOLD)
    dare = say("share-dare" if penalty else "share-dare_of_zero")
    canvas.text(dare, (left + 4, 556), 42, "serif", width=1080)
    canvas.text("  ·  ".join(facts), (left + 4, 618), 26, "regular", width=1080)
    strip = FRect(left, 664, PAGE.width - 2 * left, 64)
    canvas.plate(strip, radius=16)
    canvas.text(Challenge(challenge.seed, penalty).link, strip.center, 28, anchor="center")
    canvas.compositor.paint()
    return canvas.compositor.frame
