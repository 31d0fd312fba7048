"""Where a friend challenge starts: on a new deal, or on one that came in a link."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from ...play.challenge import Challenge, parse_link
from ...play.plans import challenge_plan
from ..drawing.canvas import SMALL, Canvas
from ..motion import Pose
from ..theme import GOLD, ROSE
from ..widgets import Button, Drawing, Label, TextField, Widget
from ..words import trust
from .base import row
from .lobby import SIDE, Lobby

if TYPE_CHECKING:
    from ..app import App

_INNER = SIDE.inflate(-72, -56)


class ChallengeScene(Lobby):
    def __init__(self, app: "App", friend: Challenge | None = None) -> None:
        super().__init__(app)
        self._friend = friend
        self._text = friend.link if friend else ""
        self._error = ""

    def build(self) -> Iterator[Widget]:
        friend = self._friend
        aim = "Then send a friend the link. They get the very same cards."
        if friend:
            aim = (
                "Can you match zero?" if friend.penalty == 0 else f"Can you beat {friend.penalty}?"
            )
            aim = f"A friend played seed {friend.seed}. {aim}"
        yield from self.story(
            "You have been challenged" if friend else "One deal, you and a friend",
            "Play one round of Standard against Normal. Your score is the penalty left in your"
            " hand, so lower is better.",
            aim,
            "Undo, a hint, a timeout or resuming makes it practice, which gets no score.",
        )
        yield self.line_up(2, 532)
        yield from self.start_buttons(
            "Start" if friend else "Start a new deal", self._start, "challenge"
        )

        picture = FRect(_INNER.topleft, (_INNER.width, 370))
        if friend:
            label = trust(friend)
            name = f"Your friend's penalty: {friend.penalty}. {label}."
            draw = partial(_draw_score, friend=friend, label=label)
            yield Drawing("score", picture, name, draw=draw)
        else:
            yield Drawing("backs", picture, "", draw=_draw_backs)
        left, top, width = _INNER.left, _INNER.bottom - 220, _INNER.width
        yield Label(
            "ask", FRect(left, top, width, 32), "Got a link from a friend?", face="semibold"
        )
        yield TextField(
            "link",
            FRect(left, top + 40, width, 48),
            "Challenge link",
            text=self._text,
            placeholder="crazyeights://challenge?…",
            on_edit=self._edit,
        )
        rect = FRect(left, top + 98, width, 56)
        yield Label("error", rect, self._error, size=SMALL, color=ROSE, live=True, wraps=True)
        paste, open_it = row(left, _INNER.bottom - 52, width, 50, 2)
        yield Button("paste", paste, "Paste", self._paste, style="raised", key_hint="Ctrl V")
        yield Button(
            "open", open_it, "Open link", self._open, style="raised", enabled=bool(self._text)
        )
        yield from self.page_header("Friend challenge")

    def _start(self) -> None:
        # Enter in the field must show the typed link, not start some other deal.
        if self._text.strip() and not self._friend:
            self._open()
        else:
            self.app.go.start(challenge_plan(self._friend))

    def _edit(self, text: str) -> None:
        self._text, self._error, self._friend = text, "", None

    def _open(self) -> None:
        self.pasted(self._text)

    def _paste(self) -> None:
        with suppress(pygame.error):
            self.pasted(pygame.scrap.get_text())

    def pasted(self, text: str) -> None:
        try:
            self._friend = parse_link(text)
        except ValueError as error:
            self._error = str(error)
            self.app.sounds.play("refusal")
        else:
            self._text, self._error, self.focus_id = self._friend.link, "", None


def _draw_score(canvas: Canvas, friend: Challenge, label: str) -> None:
    x, top = SIDE.centerx, _INNER.top
    canvas.text("Your friend's penalty", (x, top + 60), 22, anchor="center")
    canvas.text(str(friend.penalty), (x, top + 170), 160, "serif", GOLD, "center")
    canvas.text(label, (x, top + 286), face="regular", color=canvas.theme.quiet, anchor="center")


def _draw_backs(canvas: Canvas) -> None:
    for step in range(-3, 4):
        pose = Pose(SIDE.centerx + step * 50, _INNER.top + 160 + step**2 * 5, 140, step * 8)
        canvas.card(None, pose)
