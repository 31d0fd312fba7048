"""After a win: the route so far, and three charms to choose from."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from ....art.charms import charm_color
from ....play.modes.arcade.charms import MOST_CHARMS, Charm
from ....play.modes.arcade.course import TABLES
from ....play.player import portrait_name
from ....play.table.client import Client
from ....text import say
from ...drawing import motion, shouts
from ...drawing.canvas import BODY, PAGE, SMALL, Canvas, Point
from ...drawing.layout import column, equal, row
from ...drawing.signs import draw_tinted_card
from ...drawing.theme import CREAM, GOLD, rgba
from ...input.commands import NUMBERED, Command
from ...widgets import Button, Drawing, Label, Widget, WidgetState, heading
from ...widgets.base import Role
from ...widgets.labels import paragraph
from ..base import Shortcuts
from ..context import Context
from .parts import BetweenTables, charm_words, draw_charm, draw_charms, route

_ROUTE = FRect(170, 40, 940, 110)
_CARDS = FRect(0, 310, 0, 340)
_LIFT = 16
_GLINTS = (-0.5, -0.4, 28), (0.54, 0.34, 20), (0.42, -0.52, 16)


@dataclass(eq=False, repr=False, kw_only=True)
class CharmCard(Widget):
    charm: Charm
    scene: CharmScene
    place: int

    role: ClassVar[Role] = "radio_button"

    @property
    def value(self) -> str:
        return charm_words(self.charm)[1]

    def press(self, pointer: Point | None) -> None:
        """A click only picks a card out, since taking one can't be undone. A second takes it."""
        if pointer and not self.selected:
            self.scene.focus_id = self.id
        else:
            super().press(pointer)

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        dealt = self.scene.share(0.12 * self.place, 0.12 * self.place + 0.5)
        lift = _LIFT if self.selected else 6 if state.pointer else 0
        rect = self.rect.move(0, round(520 * (1 - motion.overshoot(dealt)) - lift))
        draw_tinted_card(canvas, rect, rgba(charm_color(self.charm)), self.selected)
        size = min(160, rect.width - 60)
        at = rect.centerx, rect.top + 104
        draw_charm(canvas, self.charm, at, size)
        for x, y, glint in _GLINTS if self.selected else ():
            shouts.draw_sparkle(canvas, (at[0] + x * size, at[1] + y * size), glint, CREAM)
        canvas.text(
            self.name, (rect.centerx, rect.top + 212), 31, "serif", None, "center", rect.w - 20
        )
        words = FRect(rect.left + 14, rect.top + 238, rect.width - 28, 100)
        paragraph(canvas, self.value, words, BODY if rect.width > 240 else SMALL, centered=True)


class CharmScene(BetweenTables):
    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context, client)
        self._taking: Charm | None = None
        """The new one, while the player says which of five makes way for it."""
        self._offer, self._picked = self.attempt.offer, self.attempt.offer[1]
        self.opening_seconds = self.pace.travel(motion.OPENING)

    def catch_up(self) -> None:
        self.question = self._taking, self._offer

    def build(self) -> Iterator[Widget]:
        attempt, taking = self.attempt, self._taking
        charms = attempt.charms if taking else self._offer
        self._picked = next((charm for charm in charms if charm == self.focus_id), self._picked)
        self.default_id = self._picked
        width = 1190 if taking else 840
        area = _CARDS.move_to(left=PAGE.centerx - width / 2, width=width)
        for place, (charm, rect) in enumerate(
            zip(charms, row(area, *equal(len(charms)), gap=14 if taking else 36), strict=True)
        ):
            name, take = charm_words(charm)[0], partial(self._take, charm)
            chosen = charm == self._picked
            yield CharmCard(
                charm,
                rect,
                name,
                take,
                selected=chosen,
                silent=True,
                charm=charm,
                scene=self,
                place=place,
            )
        full = len(attempt.charms) == MOST_CHARMS
        main, other = (
            row(FRect(430, 672, 420, 56), 240, None) if full else [FRect(530, 672, 220, 56)] * 2
        )
        name, take = (
            say("arcade-give_it_up") if taking else say("arcade-take_it"),
            partial(self._take, self._picked),
        )
        yield Button(
            "take", main, name, take, style="primary", size=23, key_hint="Enter", silent=True
        )
        if full:
            skip = self.session.next_table
            yield Button("skip", other, say("arcade-keep_five"), skip, size=17)
        if attempt.second_offer and not taking:
            yield from self._second_offer(FRect(area.right + 24, area.centery - 50, 180, 100))
        key = "give_up" if taking else "swap" if full else "choose"
        text = say(f"arcade-{key}", charm=taking)
        yield heading("heading", FRect(140, 208, 1000, 70), text, 50, centered=True, live=True)
        yield route(attempt, _ROUTE)
        yield self._next()
        if attempt.charms and not taking:
            held = FRect(440, 742, 400, 50)
            name = say("arcade-you_hold", charms=attempt.charms)
            draw = partial(draw_charms, charms=attempt.charms, at=held.center, size=48)
            yield Drawing("held", held, name, draw=draw)
        yield from self.corners()

    def _second_offer(self, area: FRect) -> Iterator[Widget]:
        words, button = column(area, 36, None, gap=8)
        reached = say("arcade-target_reached")
        yield Label("reached", words, reached, size=SMALL, face="bold", color=GOLD, centered=True)
        name = say(f"arcade-{'other' if self._offer == self.attempt.offer else 'first'}_offer")
        yield Button("others", button, name, self._show_the_others, (Command.DRAW,), size=SMALL)

    def _show_the_others(self) -> None:
        attempt = self.attempt
        self._offer = attempt.second_offer if self._offer == attempt.offer else attempt.offer
        self._picked, self.focus_id, self.age = self._offer[1], None, 0
        self.opening_seconds = self.pace.travel(motion.OPENING)
        self.context.sounds.play("riffle")

    def _next(self) -> Widget:
        attempt = self.attempt
        key = "next_finale" if attempt.number == TABLES else "next"
        twist = say(f"arcade-twists-{attempt.twist}")
        text = say(
            f"arcade-{key}", name=portrait_name(attempt.host), place=attempt.place, twist=twist
        )
        rect = FRect(0, 166, self.canvas.measure(text, BODY, "medium") + 36, 36)
        rect.centerx = _ROUTE.left + _ROUTE.width * (attempt.number - 0.5) / TABLES
        rect.clamp_ip(PAGE.inflate(-60, 0))
        return Label("next", rect, text, face="medium", fill=self.canvas.theme.panel, centered=True)

    def _take(self, charm: Charm) -> None:
        if len(self.attempt.charms) == MOST_CHARMS and not self._taking:
            self._taking, self._picked, self.focus_id = charm, self.attempt.charms[0], None
            self.context.sounds.play("press")
            return
        self.context.sounds.play("charm_taken")
        if self._taking:
            self.session.next_table(self._taking, drop=charm)
        else:
            self.session.next_table(charm)

    def back(self) -> None:
        if self._taking:
            self._picked, self._taking, self.focus_id = self._taking, None, None
        else:
            super().back()

    def shortcuts(self) -> Shortcuts:
        charms = self.attempt.charms if self._taking else self._offer
        picks: dict[Command, Charm] = dict(zip(NUMBERED, charms, strict=False))
        return {key: partial(setattr, self, "focus_id", charm) for key, charm in picks.items()}

    def draw_under(self, canvas: Canvas) -> None:
        if not canvas.plain:
            shouts.draw_rays(canvas, (PAGE.centerx, 480), 1000, 0.6)
