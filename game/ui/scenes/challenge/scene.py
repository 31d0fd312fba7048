"""Where a friend challenge starts: on a new deal, or on one that came in a link."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from ....play.modes.challenge import Challenge, parse_link
from ....play.modes.daily import as_daily_if_it_is
from ....play.modes.links import kind_of_link
from ....play.modes.plan import challenge_plan
from ....play.profile import rivals
from ....play.profile.records import record_file
from ....text import say
from ...cards.images import draw_card
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, row
from ...drawing.lettering import drawable
from ...drawing.motion import Pose
from ...drawing.theme import GOLD, ROSE
from ...widgets import Button, Drawing, Label, TextField, Widget
from ..context import Context
from ..start_page import SIDE, StartPage

_PICTURE, _ASK, _FIELD, _ERROR, _BUTTONS = column(SIDE.move(0, -2), None, 32, 48, 62, 50, gap=9)


class ChallengeScene(StartPage):
    def __init__(self, context: Context, friend: Challenge | None = None) -> None:
        super().__init__(context)
        self._friend: Challenge | None = None
        self._text = self._error = ""
        if friend:
            self._take(friend)

    def _take(self, friend: Challenge) -> None:
        """A link to a deal that the player has scored is a reply, and counts between the two."""
        self._friend, self._text, self._error = friend, friend.link, ""
        deal = rivals.own_deal(self.statistics, friend.seed)
        if deal and not rivals.is_own_link(deal, friend, self.settings.own_names):
            self.profile.change_statistics(partial(rivals.with_answer, theirs=friend))

    def _words(self) -> list[str]:
        """A title, and the paragraphs under it."""
        friend, statistics = self._friend, self.statistics
        if friend is None:
            return [say(f"challenge-{key}") for key in ("new", "rules", "send", "practice")]
        deal = rivals.own_deal(statistics, friend.seed)
        if deal is None:
            keys = ["answering", "rules", "beat" if friend.penalty else "match_zero", "practice"]
            if self.session.was_seen(friend.seed):
                keys[-1] = "seen"
            day = as_daily_if_it_is(challenge_plan(friend), self.context.today()).day
            keys += ["is_the_daily"] if day and day not in statistics.daily else []
        elif rivals.is_own_link(deal, friend, self.settings.own_names):
            keys = ["own_link", "pass_it_on"]
        else:
            keys = [
                f"reply-{rivals.verdict(deal.challenge.penalty, friend)}",
                "both_scores",
                "head_to_head",
            ]
        record = rivals.friend_named(statistics, friend.name)
        facts = {
            "seed": str(friend.seed),
            "penalty": friend.penalty,
            "own": deal and deal.challenge.penalty,
        }
        facts |= {"won": record.won, "lost": record.lost, "drawn": record.drawn}
        name = friends_name(friend)
        return [say(f"challenge-{key}", name=name, **facts) for key in keys]

    def build(self) -> Iterator[Widget]:
        friend, words = self._friend, self._words()
        played = friend and rivals.own_deal(self.statistics, friend.seed)
        yield from self.story(*words)
        yield self.line_up(self.settings.seated(["person", "normal"]), 532 + 14 * (len(words) - 4))
        name = say("widgets-start") if friend and not played else say("challenge-start_anew")
        yield from self.start_buttons(name, self._start, "challenge")
        own = friend and played and rivals.is_own_link(played, friend, self.settings.own_names)
        if friend and not own and (theirs := played and friend.checked_round):
            watch = partial(
                self.go.replay,
                record_file(challenge_plan(friend), theirs),
                friends_name(friend, "challenge-friend"),
            )
            rect = FRect(0, 0, 260, 44).move_to(midbottom=_PICTURE.midbottom)
            yield Button("watch", rect, say("challenge-watch_theirs"), watch, style="raised")
        if friend:
            whose = say("challenge-own") if own else _whose(friend)
            name = f"{whose}: {friend.penalty}. {friend.trust}."
            yield Drawing("score", _PICTURE, name, draw=partial(_draw_score, whose, friend))
        else:
            yield Drawing("backs", _PICTURE, "", draw=_draw_backs)
        yield Label("ask", _ASK, say("challenge-got_a_link"), face="semibold")
        field = partial(TextField, placeholder="crazyeights://challenge?…", on_edit=self._edit)
        yield field("link", _FIELD, say("challenge-link"), text=self._text)
        yield Label("error", _ERROR, self._error, size=SMALL, color=ROSE, live=True, wraps=True)
        paste, open_it = row(_BUTTONS, None, None)
        yield Button(
            "paste", paste, say("challenge-paste"), self._paste, style="raised", key_hint="Ctrl V"
        )
        yield Button(
            "open",
            open_it,
            say("challenge-open"),
            self._open,
            style="raised",
            enabled=bool(self._text),
        )
        yield from self.page_header(say("titles-challenge"))

    def _start(self) -> None:
        # Enter in the field must show the typed link, not start some other deal.
        if self._text.strip() and not self._friend:
            self._open()
        else:
            played = self._friend and rivals.own_deal(self.statistics, self._friend.seed)
            self.session.start(challenge_plan(None if played else self._friend))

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
            self._take(parse_link(text))
        except ValueError as error:
            self._error = str(error)
            self.context.sounds.play("refusal")
        else:
            self.focus_id = None
        return True


def friends_name(friend: Challenge, if_none: str = "challenge-no_name") -> str:
    return drawable(friend.name) or say(if_none)


def _whose(friend: Challenge) -> str:
    name = drawable(friend.name)
    return say("share-named" if name else "challenge-shared", name=name)


def _draw_score(whose: str, friend: Challenge, canvas: Canvas) -> None:
    x, top = SIDE.midtop
    canvas.text(whose, (x, top + 40), 22, anchor="center", width=SIDE.width)
    canvas.text(str(friend.penalty), (x, top + 150), 160, "serif", GOLD, "center")
    canvas.text(
        friend.trust, (x, top + 266), 18, "regular", canvas.theme.quiet, "center", SIDE.width
    )


def _draw_backs(canvas: Canvas) -> None:
    for step in range(-3, 4):
        pose = Pose(SIDE.centerx + step * 50, SIDE.top + 160 + step**2 * 5, 140, step * 8)
        draw_card(canvas, None, pose)
