"""Small pictures that go in a line of text: a card, a move, a player's face."""

from dataclasses import dataclass

from pygame import FRect

from ... import art
from ...art import figures
from ...engine import Suit
from ...play.player import Player
from ...text import say
from ...text.cards import short_rank
from ...text.moves import LogLine
from ..drawing import lettering
from ..drawing.canvas import SMALL, Canvas, Point
from ..drawing.theme import CREAM, GOLD, INK, Color, mix, rgba
from .buttons import Button

_HEIGHT = 25


def _chip_width(canvas: Canvas, rank: str, suit: Suit | None) -> float:
    return 12 + (canvas.measure(rank, SMALL, "bold") if rank else -2) + (17 if suit else 0)


def _chip(canvas: Canvas, rank: str, suit: Suit | None, left: float, middle: float) -> float:
    rect = FRect(left, middle - _HEIGHT / 2, _chip_width(canvas, rank, suit), _HEIGHT)
    canvas.plate(rect, CREAM, 5)
    ink = rgba(art.suit_text_color(suit, canvas.style)) if suit else INK
    if rank:
        canvas.text(rank, (left + 6, middle), SMALL, "bold", ink)
    if suit:
        canvas.suit(suit, (rect.right - 13.5, middle), 15)
    return rect.right


def draw_move(
    canvas: Canvas, move: LogLine, at: Point, width: float, color: Color | None = None
) -> None:
    """A log line from `at` rightward: its words, the card, and the suit that a wild named."""
    card = move.card
    rank = short_rank(card.rank) if card else ""
    if card:
        width -= _chip_width(canvas, rank, card.suit) + 7 + (46 if move.named else 0)
    # Large text shrinks before anything is left out.
    needed = lettering.text_width(move.text, "regular", canvas.px(SMALL))
    fits = needed <= canvas.px(width)
    right = canvas.text(
        move.text if fits else move.brief, at, SMALL, "regular", color, width=width
    ).right
    if card:
        right = _chip(canvas, rank, card.suit, right + 7, at[1])
    if move.named:
        canvas.icon("right", (right + 9, at[1]), 14, color or canvas.theme.text)
        _chip(canvas, "", move.named, right + 18, at[1])


def draw_bar(canvas: Canvas, bar: FRect, share: float, expected: float = 0) -> None:
    track = canvas.theme.raised(0.35)
    for filled, color in ((1, track), (expected, mix(track, GOLD, 0.4)), (share, GOLD)):
        if filled > 0:
            part = bar.move_to(width=max(bar.height, bar.width * filled))
            canvas.plate(part, color, bar.height / 2)


def draw_portrait(
    canvas: Canvas,
    player: Player,
    at: Point,
    size: float,
    mood: str = "calm",
    crowned: bool = False,
) -> None:
    canvas.put(canvas.art(art.portrait, player.portrait, mood, canvas.px(size)), at)
    if crowned:
        canvas.put(canvas.art(figures.crown, canvas.px(size * 0.6)), (at[0], at[1] - size * 0.56))


def draw_figure(
    canvas: Canvas, player: Player, rect: FRect, mood: str, glance: int = 0, crowned: bool = False
) -> None:
    """From the elbows up. Someone who is shown as an emblem gets it in a gold ring."""
    if not player.character:
        at, size = (rect.centerx, rect.top + rect.height * 0.54), round(rect.width * 0.58)
        canvas.disc(at, size + 10, GOLD)
        draw_portrait(canvas, player, at, size, crowned=crowned)
        return
    image = canvas.art(figures.figure, player.character, mood, canvas.px(rect.width), glance)
    canvas.put(image, rect.center)
    if crowned:
        x, y = figures.CROWN_AT[player.character]
        at = rect.left + x * rect.width, rect.top + y * rect.height
        canvas.put(canvas.art(figures.crown, canvas.px(rect.width * 0.32)), at)


@dataclass(eq=False, repr=False, kw_only=True)
class PortraitButton(Button):
    player: Player

    @property
    def value(self) -> str:
        return say("menu-name_and_portrait")

    def paint_name(self, canvas: Canvas, rect: FRect, ink: Color) -> None:
        draw_portrait(canvas, self.player, (rect.left + 24, rect.centery), rect.height - 8)
        at = rect.left + 48, rect.centery
        canvas.text(self.name, at, self.size, "semibold", ink, width=rect.width - 56)
