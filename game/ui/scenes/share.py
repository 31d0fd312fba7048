"""Passing a finished challenge on: by clipboard, by mail or as a picture."""

import threading
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from ...play.challenge import Challenge
from ..drawing.canvas import SMALL, Canvas
from ..result_card import png_bytes, result_card
from ..widgets import Button, Drawing, Label, Panel, TextField, Widget
from .base import Scene, row

if TYPE_CHECKING:
    from ..app import App

_PANEL = FRect(220, 30, 840, 740)
_INNER = _PANEL.inflate(-64, -48)
_PREVIEW = FRect(_INNER.centerx - 288, 112, 576, 360)


class ShareScene(Scene):
    overlay = True
    default_id = "copy link"

    def __init__(self, app: "App", challenge: Challenge, friend: Challenge | None) -> None:
        super().__init__(app)
        self._challenge = challenge
        self._card = result_card(challenge, friend, app.settings)

    def build(self) -> Iterator[Widget]:
        challenge = self._challenge
        yield Panel(_PANEL, solid=True)
        heading = FRect(_INNER.left, 48, 500, 50)
        yield Label("heading", heading, "Challenge a friend", size=32, face="serif")
        yield Drawing(
            "card", _PREVIEW, f"Result card: penalty {challenge.penalty}", draw=self._preview
        )
        texts = {"link": challenge.link, "summary": challenge.summary}
        for number, (name, text) in enumerate(texts.items()):
            rect = FRect(_INNER.left, 526 + number * 82, _INNER.width - 194, 46)
            caption = FRect(rect.left + 4, rect.top - 32, 200, 28)
            yield Label(f"{name} caption", caption, name.title(), size=SMALL)
            yield TextField(name, rect, name.title(), text=text)
            yield Button(
                f"copy {name}",
                FRect(rect.right + 14, rect.top, 180, 46),
                f"Copy {name}",
                partial(self._copy, name, text),
                style="raised" if number else "primary",
            )
        mail, picture = row(_INNER.left, 692, _INNER.width, 50, 2)
        yield Button("mail", mail, "Send by mail", self._mail, style="raised")
        yield Button("picture", picture, "Save the picture", self._save_picture, style="raised")
        close = FRect(_INNER.right - 136, 50, 136, 44)
        yield Button("close", close, "Close", self.back, keys=("esc",), style="raised")

    def _preview(self, canvas: Canvas) -> None:
        size = canvas.box(_PREVIEW).size
        canvas.put(canvas.image(pygame.transform.smoothscale, self._card, size), _PREVIEW.center)

    def _copy(self, name: str, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            self.focus_id = name
            self.app.notify(f"The clipboard isn't working. The {name} is selected here instead.")
        else:
            self.app.notify(f"The {name} is copied.")

    def _mail(self) -> None:
        def open_mail_program() -> None:
            import webbrowser  # slow to import, and seldom needed

            if not webbrowser.open(self._challenge.mailto):
                self.app.notices.queue("No mail program opened. Copy the summary instead.")

        self.app.notify("Opening your mail program…")
        # Starting another program can take seconds, and the window mustn't freeze for it.
        threading.Thread(target=open_mail_program, daemon=True).start()

    def _save_picture(self) -> None:
        self.app.go.export(f"challenge-{self._challenge.seed}.png", png_bytes(self._card))
