"""Suit shapes and action icons, each drawn in a square of 100 units."""

import pygame

from ..engine.cards import Suit
from .style import WHITE, to_hex
from .svg import around, asset, both_ways, fill, line, painted, render_square

_UNITS = 100


def suit_shape(suit: Suit, color: str) -> str:
    """The suit's pip, or the color's shape."""
    return painted(asset(f"suits/{suit.name.lower()}"), color)


def lit_pip(suit: Suit, color: str) -> str:
    """A french pip with light on its left half, as if embossed."""
    return suit_shape(suit, color) + painted(asset(f"suits/{suit.name.lower()}-light"), WHITE)


def action(effect: str, color: str) -> str:
    match effect:
        case "skip":
            arrows = "M-42-27-10 0-42 27ZM-4-27 28 0-4 27Z"
            return fill(arrows, color) + line(arrows, color, 9) + line("M40-29V29", color, 12)
        case "reverse":
            head = "M17-11H44V-38Z"
            arc = line("M-37-12A39 39 0 0 1 30-25", color, 13)
            return both_ways(arc + fill(head, color) + line(head, color, 6))
        case "swap":
            head = "M18-42 44-20 18 2Z"
            return both_ways(
                line("M-36-20H20", color, 14) + fill(head, color) + line(head, color, 5)
            )
        case "rotate":
            head = "M12-54 36-32 6-20Z"
            arrow = (
                line("M-24-30A38 38 0 0 1 12-36", color, 12)
                + fill(head, color)
                + line(head, color, 4)
            )
            return around(arrow, 3)
        case "again":
            head = "M6-8H42V-44Z"
            loop = line("M33 19A38 38 0 1 1 27-27", color, 17)
            return loop + fill(head, color) + line(head, color, 6)
    raise ValueError(f"There is no icon for {effect!r}.")


def suit_icon(suit: Suit, size: int, color: pygame.typing.ColorLike) -> pygame.Surface:
    return render_square(suit_shape(suit, to_hex(color)), _UNITS, size)


def action_icon(effect: str, size: int, color: pygame.typing.ColorLike) -> pygame.Surface:
    """The icon of "skip", "reverse" or "again"."""
    return render_square(action(effect, to_hex(color)), _UNITS, size)
