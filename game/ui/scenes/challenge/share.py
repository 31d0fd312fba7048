"""Passing a finished challenge on: by clipboard, by mail or as a picture."""

import threading
from collections.abc import Iterator
from datetime import date
from functools import cached_property, partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from .... import art, desktop
from ....play.modes.challenge import Challenge, mail_address
from ....text import labeled, say
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, row
from ...input.commands import Command
from ...widgets import Button, Drawing, Label, Panel, TextField, Widget, heading
from ..base import Scene
from ..context import Context
from .result_card import result_card

_PANEL = FRect(220, 30, 840, 740)
_TOP, _PREVIEW, _TEXTS, _BUTTONS = column(_PANEL.inflate(-64, -46).move(0, -5), 50, 360, None, 50)


class ShareScene(Scene):
    overlay = True
    default_id = "copy link"

    def __init__(
        self,
        context: Context,
        challenge: Challenge,
        friend: Challenge | None = None,
        day: date | None = None,
    ) -> None:
        super().__init__(context)
        name = self.settings.own_name
        self._challenge = challenge = replace(challenge, name=name)
        self._summary, title = challenge.summary, say("titles-challenge")
        facts = [say("common-seed", seed=str(challenge.seed)), say("challenge-unchecked")]
        if day:
            title = say("share-daily", day=day)
            facts.insert(0, say("share-streak", days=self.statistics.daily_streak(day)))
            self._summary = f"{title}. {facts[0]}. {self._summary}"
        elif friend:
            facts.append(say("share-against", penalty=friend.penalty))
        self._title, self._facts = title, facts
        self._about = ", ".join([title, say("share-penalty", penalty=challenge.penalty), *facts])

    @cached_property
    def _card(self) -> pygame.Surface:
        return result_card(self._challenge, self._title, self._facts, self.settings)

    def build(self) -> Iterator[Widget]:
        challenge, (title, close) = self._challenge, row(_TOP, None, 136)
        yield Panel(_PANEL, solid=True)
        yield heading("heading", title, say("share-heading"), 32)
        name = labeled(say("share-card"), self._about)
        yield Drawing("card", _PREVIEW, name, draw=self._preview)
        texts = {"link": challenge.link, "summary": self._summary}
        blocks = column(_TEXTS.inflate(0, -32).move(0, -8), None, None, gap=4)
        for (id, text), block in zip(texts.items(), blocks, strict=True):
            caption, line = column(block, None, 46, gap=4)
            field, button = row(line, None, 180)
            yield Label(f"{id} caption", caption.move(4, 0), say(f"share-{id}_field"), size=SMALL)
            yield TextField(id, field, say(f"share-{id}_field"), text=text)
            copy = Button(
                f"copy {id}", button, say(f"share-copy_{id}"), partial(self._copy, id, text)
            )
            copy.style = "primary" if copy.id == self.default_id else "raised"
            yield copy
        mail, picture = row(_BUTTONS, None, None)
        yield Button("mail", mail, say("share-mail"), self._mail, style="raised")
        yield Button(
            "picture", picture, say("share-save_picture"), self._save_picture, style="raised"
        )
        yield Button(
            "close",
            close.inflate(0, -6),
            say("widgets-close"),
            self.back,
            (Command.BACK,),
            style="raised",
        )

    def _preview(self, canvas: Canvas) -> None:
        size = canvas.px(1.6 * _PREVIEW.height), canvas.px(_PREVIEW.height)
        canvas.put(canvas.image(pygame.transform.smoothscale, self._card, size), _PREVIEW.center)

    def _copy(self, id: str, text: str) -> None:
        if not self.copy(text, say(f"share-copied_{id}"), say("share-no_clipboard")):
            self.focus_id = id

    def _mail(self) -> None:
        def open_mail_program() -> None:
            try:
                desktop.open_address(mail_address(self._summary))
            except OSError:
                self.context.notices.queue(say("share-no_mail"))

        self.context.notices.show(say("share-opening_mail"))
        # Starting another program can take seconds, and the window mustn't freeze for it.
        threading.Thread(target=open_mail_program, daemon=True).start()

    def _save_picture(self) -> None:
        self.go.export(f"challenge-{self._challenge.seed}.png", lambda: art.as_png(self._card))
