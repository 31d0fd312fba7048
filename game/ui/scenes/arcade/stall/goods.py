"""What can be picked out at the stall: wares, what the player holds, and the next tables."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

import pygame
from pygame import FRect

from .....art import places
from .....art.charms import charm_color, trick_color
from .....engine import Rules, parse_card
from .....engine.chains.charms import CHARMS
from .....play.modes.arcade.course import Stop
from .....play.modes.arcade.stall import Ware
from .....play.player import computer
from .....text import dotted, say
from .....text.chains import charm_words, stamp_words, trick_words, twist_words
from .....text.phrases import figure
from ....cards.images import Face, draw_card, draw_focus_ring
from ....drawing import motion, shapes
from ....drawing.canvas import SMALL, Canvas, Point
from ....drawing.motion import Pose
from ....drawing.signs import NIGHT, draw_tinted_card
from ....drawing.theme import CLEAR, CREAM, GOLD, WHITE, faded, rgba
from ....widgets import Widget, WidgetState
from ....widgets.base import Role
from ....widgets.chips import draw_figure
from ....widgets.labels import caption, paragraph
from ..parts import draw_charm, draw_ticket, draw_trick


def ware_words(ware: Ware) -> tuple[str, str]:
    if ware.kind == "stamp":
        name = say("stall-stamp_on", stamp=ware.name, card=parse_card(ware.card))
        return name, stamp_words(ware.name)[1]
    return (charm_words if ware.kind == "charm" else trick_words)(ware.name)


@dataclass(eq=False, repr=False, kw_only=True)
class Pickable(Widget):
    on_pick: Callable[[], object]

    def press(self, pointer: Point | None) -> None:
        """A click only picks it out, since a purchase can't be undone. A second one buys."""
        if pointer and not self.selected:
            self.on_pick()
        else:
            super().press(pointer)


@dataclass(eq=False, repr=False, kw_only=True)
class WareCard(Pickable):
    ware: Ware
    affordable: bool
    dealt: Callable[[], float]

    @property
    def value(self) -> str:
        cost = say("stall-tickets", count=self.ware.price)
        return dotted(ware_words(self.ware)[1], cost)

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        lift = 10 if self.selected else 4 if state.pointer else 0
        rect = self.rect.move(0, -lift - round(60 * (1 - motion.overshoot(self.dealt()))))
        if self.dealt() > 0:
            {"charm": self._charm, "trick": self._trick, "stamp": self._stamp}[self.ware.kind](
                canvas, rect
            )
            price = str(self.ware.price) if self.ware.price else say("stall-free")
            draw_ticket(canvas, price, (rect.centerx, rect.bottom - 4), 38, self.affordable)

    def _charm(self, canvas: Canvas, rect: FRect) -> None:
        name, x = self.ware.name, rect.centerx
        draw_tinted_card(canvas, rect, rgba(charm_color(name)), self.selected)
        rarity = say(f"charms-rarity-{CHARMS[name].rarity}")
        canvas.text(rarity, (x, rect.top + 19), SMALL, "bold", WHITE, "center", rect.width - 20)
        draw_charm(canvas, name, (x, rect.top + 88), 104)
        canvas.text(self.name, (x, rect.top + 162), 26, "serif", None, "center", rect.width - 16)
        words = FRect(rect.left + 10, rect.top + 182, rect.width - 20, rect.height - 206)
        paragraph(canvas, charm_words(name)[1], words, SMALL, centered=True)

    def _trick(self, canvas: Canvas, rect: FRect) -> None:
        draw_tinted_card(canvas, rect, rgba(trick_color(self.ware.name)), self.selected)
        draw_trick(canvas, self.ware.name, (rect.centerx, rect.top + 50), 80)
        at = rect.centerx, rect.top + 106
        canvas.text(self.name, at, SMALL, "semibold", None, "center", rect.width - 12)

    def _stamp(self, canvas: Canvas, rect: FRect) -> None:
        face = Face.of(parse_card(self.ware.card), Rules())._replace(stamp=self.ware.name)
        pose = Pose(*rect.center, 102, -4)
        if self.selected:
            draw_focus_ring(canvas, pose)
        draw_card(canvas, face, pose)


@dataclass(eq=False, repr=False, kw_only=True)
class Belonging(Widget):
    """A charm or a trick that the player holds. A charm can be dragged along the others."""

    ware: str
    is_a_charm: bool
    text: str
    on_drag: Callable[[Point], bool] = lambda pointer: False

    role: ClassVar[Role] = "radio_button"

    @property
    def value(self) -> str:
        return self.text

    def drag(self, pointer: Point) -> bool:
        return self.on_drag(pointer)

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        at, size = self.rect.move(0, -6 if self.selected else 0).center, self.rect.width
        if self.selected or state.focused:
            canvas.disc(at, size + 10, CLEAR, CREAM if state.focused else GOLD, 3)
        (draw_charm if self.is_a_charm else draw_trick)(canvas, self.ware, at, size)


@dataclass(eq=False, repr=False, kw_only=True)
class StopCard(Widget):
    stop: Stop

    role: ClassVar[Role] = "radio_button"

    @property
    def value(self) -> str:
        return dotted(*self._twist, self._prize)

    @property
    def _twist(self) -> tuple[str, str]:
        return twist_words(self.stop.twist, computer(self.stop.host).name)

    @property
    def _prize(self) -> str:
        return say(f"stall-prize-{self.stop.prize}") if self.stop.prize else ""

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        rect, stop = self.rect, self.stop
        picture, inner = rect.move_to(height=134), rect.inflate(-24, 0)
        canvas.plate(rect, canvas.theme.panel if canvas.plain else NIGHT, 18)
        if not canvas.plain:
            size = canvas.box(picture).size
            canvas.put(canvas.art(_postcard, stop.place, size, canvas.px(18)), picture.center)
        with canvas.clipped(picture):
            figure_at = FRect(0, 0, 154, 154).move_to(midtop=picture.midtop)
            draw_figure(canvas, computer(stop.host), figure_at, "smug" if self.selected else "calm")
        canvas.text(self.name, (rect.centerx, rect.top + 155), 22, "serif", None, "center", inner.w)
        words = inner.move_to(top=rect.top + 172, height=rect.height - 210)
        paragraph(canvas, self._twist[1], words, SMALL, centered=True)
        prize = inner.move_to(top=rect.bottom - 42, height=38)
        caption(canvas, self._prize, prize, SMALL, "semibold", GOLD, centered=True)
        canvas.plate(rect, CLEAR, 18, *((GOLD, 4) if self.selected else (faded(CREAM, 70), 1)))
        self.paint_focus(canvas, state, 18, CREAM)


def stop_name(stop: Stop) -> str:
    return say("stall-stop", place=stop.place, target=figure(stop.target))


def _postcard(place: str, size: tuple[int, int], radius: int) -> pygame.Surface:
    """The skyline of a place, with round top corners."""
    width, height = size
    whole = places.backdrop(place, (width, width * 5 // 8), table=False)
    card = shapes.plate((width, height + radius), radius, WHITE, CLEAR, 1).subsurface((0, 0), size)
    card = card.copy()
    card.blit(whole, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return card
