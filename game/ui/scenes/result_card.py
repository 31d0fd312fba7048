"""The picture that goes with a shared challenge. It shows no card from the deal."""

import io

import pygame
from pygame import FRect

from ...play.modes.challenge import Challenge
from ...play.profile.settings import Settings
from ...text import say
from ..cards.images import draw_card
from ..drawing.backdrops import Backdrop
from ..drawing.canvas import PAGE, Canvas
from ..drawing.motion import Pose
from ..drawing.theme import CLEAR, GOLD, faded


def result_card(
    challenge: Challenge, friend: Challenge | None, settings: Settings
) -> pygame.Surface:
    canvas = Canvas(
        (1280, 800),
        Settings(place=settings.place, theme=settings.theme, card_back=settings.card_back),
    )
    canvas.set_backdrop(Backdrop(settings.place))
    canvas.plate(PAGE.inflate(-44, -44), CLEAR, 26, faded(GOLD, 200), 3)
    for step in range(-2, 3):
        draw_card(canvas, None, Pose(930 + step * 62, 370 + step**2 * 9, 220, step * 11))

    left, penalty = 96, challenge.penalty
    canvas.text("Crazy Eights", (left, 126), 84, "serif")
    canvas.text("My penalty", (left + 4, 240), 34)
    canvas.text(str(penalty), (left, 388), 250, "serif", GOLD)
    dare = say("pages.share.dare" if penalty else "pages.share.dare_of_zero")
    canvas.text(dare, (left + 4, 552), 42, "serif")
    against = f"  ·  Against a shared {friend.penalty}" if friend else ""
    canvas.text(f"Seed {challenge.seed}  ·  Self-reported{against}", (left + 4, 610), 26, "regular")
    strip = FRect(left, 664, PAGE.width - 2 * left, 64)
    canvas.plate(strip, radius=16)
    link = Challenge(challenge.seed, penalty).link
    canvas.text(link, strip.center, 28, anchor="center")
    canvas.compositor.paint()
    return canvas.compositor.frame


def png_bytes(picture: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "card.png")
    return file.getvalue()
