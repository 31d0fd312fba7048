"""Where a friend challenge starts: on a new deal, or on one that came in a link."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import pygame

from ...play.modes.challenge import Challenge, parse_link
from ...play.modes.daily import as_daily_if_it_is
from ...play.modes.links import kind_of_link
from ...play.modes.plan import challenge_plan
from ...text import say
from ..cards.images import draw_card
from ..drawing.canvas import SMALL, Canvas
from ..drawing.layout import column, row
from ..drawing.motion import Pose
from ..drawing.theme import GOLD, ROSE
from ..widgets import Button, Drawing, Label, TextField, Widget
from .context import Context
from .lobby import SIDE, Lobby

_PICTURE, _ASK, _FIELD, _ERROR, _BUTTONS = column(SIDE.move(0, -2), None, 32, 48, 62, 50, gap=9)


class ChallengeScene(Lobby):
    def __init__(self, context: Context, friend: Challenge | None = None) -> None:
        super().__init__(context)
        self._friend = friend
        self._text = friend.link if friend else ""
        self._error = ""

    def build(self) -> Iterator[Widget]:
        friend, plan = self._friend, challenge_plan(self._friend, people=self.settings.people)
        keys = ["new", "rules", "send", "practice"]
        if friend:
            keys[0], keys[2] = "answering", "beat" if friend.penalty else "match_zero"
            day = as_daily_if_it_is(plan, self.context.today()).day
            keys += ["is_the_daily"] if day and day not in self.statistics.daily else []
        blanks = {"seed": plan.seed, "penalty": friend and friend.penalty}
        yield from self.story(*(say(f"pages.challenge.{key}", **blanks) for key in keys))
        yield self.line_up(plan.players, 532 + 14 * (len(keys) - 4))
        yield from self.start_buttons(
            "Start" if friend else "Start a new deal", self._start, "challenge"
        )

        if friend:
            name = f"Your friend's penalty: {friend.penalty}. {friend.trust}."
            yield Drawing("score", _PICTURE, name, draw=partial(_draw_score, friend=friend))
        else:
            yield Drawing("backs", _PICTURE, "", draw=_draw_backs)
        yield Label("ask", _ASK, say("pages.challenge.got_a_link"), face="semibold")
        field = partial(TextField, placeholder="crazyeights://challenge?…", on_edit=self._edit)
        yield field("link", _FIELD, "Challenge link", text=self._text)
        yield Label("error", _ERROR, self._error, size=SMALL, color=ROSE, live=True, wraps=True)
        paste, open_it = row(_BUTTONS, None, None)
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
            self.go.start(challenge_plan(self._friend, people=self.settings.people))

    def _edit(self, text: str) -> None:
        self._text, self._error, self._friend = text, "", None

    def _open(self) -> None:
        self.pasted(self._text)

    def _paste(self) -> None:
        with suppress(pygame.error):
            self.pasted(pygame.scrap.get_text())

    def pasted(self, text: str) -> bool:
        if kind_of_link(text) == "rules":
            self.go.open_text(text)
            return True
        try:
            self._friend = parse_link(text)
        except ValueError as error:
            self._error = str(error)
            self.context.sounds.play("refusal")
        else:
            self._text, self._error, self.focus_id = self._friend.link, "", None
        return True


def _draw_score(canvas: Canvas, friend: Challenge) -> None:
    x, top = SIDE.midtop
    canvas.text("Your friend's penalty", (x, top + 60), 22, anchor="center")
    canvas.text(str(friend.penalty), (x, top + 170), 160, "serif", GOLD, "center")
    canvas.text(friend.trust, (x, top + 286), 18, "regular", canvas.theme.quiet, "center")


def _draw_backs(canvas: Canvas) -> None:
    for step in range(-3, 4):
        pose = Pose(SIDE.centerx + step * 50, SIDE.top + 160 + step**2 * 5, 140, step * 8)
        draw_card(canvas, None, pose)
