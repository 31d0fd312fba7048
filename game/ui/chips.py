"""Small pictures that go in a line of text: a card, a move, a player's face."""

from functools import lru_cache

from pygame import FRect, Surface

from .. import art
from ..engine import Suit
from ..play.seats import COMPUTER_NAMES, Seat
from .drawing.canvas import SMALL, Canvas, Point
from .theme import CREAM, INK, Color, rgba
from .words import Move

_HEIGHT = 25
_SHORT_RANKS = {"rev": "Rev", "skip": "Skip", "wild": "Wild", "wild+4": "Wild +4"}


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
    canvas: Canvas, move: Move, at: Point, width: float, color: Color | None = None
) -> None:
    """A log line from `at` rightward: its words, the card, and the suit that a wild named."""
    card = move.card
    rank = _SHORT_RANKS.get(card.rank, card.rank) if card else ""
    if card:
        width -= _chip_width(canvas, rank, card.suit) + 7 + (46 if move.named else 0)
    fits = canvas.measure(move.text, SMALL, "regular") <= width
    right = canvas.text(
        move.text if fits else move.brief or move.text, at, SMALL, "regular", color, width=width
    ).right
    if card:
        right = _chip(canvas, rank, card.suit, right + 7, at[1])
    if move.named:
        canvas.icon("right", (right + 9, at[1]), 14, color or canvas.theme.text)
        _chip(canvas, "", move.named, right + 18, at[1])


def draw_face(
    canvas: Canvas, seat: int, player: Seat, at: Point, size: float, mood: str = "calm"
) -> None:
    pixels = canvas.px(size)
    person = player == "person"
    canvas.put(_person(seat, pixels) if person else computer_face(seat, mood, pixels), at)


# Small but slow to draw, so they are kept where text and plates can't push them out.
_person = lru_cache(maxsize=8)(art.person_portrait)


@lru_cache(maxsize=32)
def computer_face(seat: int, mood: str, pixels: int) -> Surface:
    return art.portrait(COMPUTER_NAMES[seat], mood, pixels)
