"""The arcade's wax seals, which are stuck on playing cards, and its blank ticket.

A seal is 200 units across, and its sign is drawn to fill a circle of radius 66.
"""

import pygame

from .charms import emboss
from .style import OUTLINE, PALE_GOLD, WHITE, darker, lighter
from .svg import asset, circle, fill, glow, line, place, polar, render, render_square

_UNITS = 200
_SCALLOPS = 12

_WAXES = {
    "gold": "#F08A18",
    "star": "#2C62D8",
    "double": "#D42A38",
    "echo": "#8440CC",
    "link": "#1C9048",
    "ticket": "#14A4B4",
    "sting": "#383050",
}
STAMP_PICTURES = tuple(_WAXES)

_TICKET_RED = "#CC2F36"
_TICKET_HEIGHT = 100


def stamp_picture(id: str, size: int) -> pygame.Surface:
    picture = render_square(_seal(_WAXES[id]), _UNITS, size)
    emboss(picture, asset(f"stamps/{id}"))
    return picture


def ticket_picture(width: int, height: int) -> pygame.Surface:
    """A blank ticket, on which white text has a contrast of 4.5:1 or more."""
    scale = height / _TICKET_HEIGHT
    half_width = width / scale / 2
    edge = _ticket_edge(half_width, 2)
    drawing = (
        _shading("paper", lighter(_TICKET_RED, 0.04), darker(_TICKET_RED, 0.16))
        + fill(edge, "url(#paper)")
        + line(_ticket_edge(half_width, 4.5), "#FF8474", 3, 0.8)
        + line(edge, darker(_TICKET_RED, 0.55), 3)
        + line(_ticket_edge(half_width, 11), PALE_GOLD, 2.2, 0.85)
    )
    return render(drawing, (width, height), (scale, scale), (width / 2, height / 2))


def _ticket_edge(half_width: float, inset: float) -> str:
    """A line that keeps the same distance from the sides and from the notches punched in them."""
    x, y = half_width - inset, _TICKET_HEIGHT / 2 - inset
    radius = 12 + inset
    notch = (radius**2 - inset**2) ** 0.5
    bite, corner = f"A{radius} {radius} 0 0 0", "a5 5 0 0 1"
    return (
        f"M{5 - x:.2f} {-y}H{x - 5:.2f}{corner} 5 5V{-notch:.2f}{bite} {x:.2f} {notch:.2f}"
        f"V{y - 5}{corner} -5 5H{5 - x:.2f}{corner} -5 -5V{notch:.2f}{bite} {-x:.2f} {-notch:.2f}"
        f"V{5 - y}{corner} 5 -5Z"
    )


def _seal(wax: str) -> str:
    dips = (polar(85, 360 * (dip + 0.5) / _SCALLOPS) for dip in range(_SCALLOPS + 1))
    edge = "M" + "A26 26 0 0 1 ".join(f"{x:.1f} {y:.1f}" for x, y in dips) + "Z"
    return (
        _shading("wax", lighter(wax, 0.32), darker(wax, 0.2))
        + line(edge, darker(wax, 0.65), 8)
        + fill(edge, "url(#wax)")
        + place(fill(circle(75), lighter(wax, 0.4)), 1, 2)
        + fill(circle(74), darker(wax, 0.5))
        + glow(circle(71), wax, darker(wax, 0.22), 74)
        + fill("M-66 26A71 71 0 0 1 50-50A78 78 0 0 0-66 26Z", OUTLINE, 0.25)
        + line("M-78-24A82 82 0 0 1-24-78", WHITE, 3.5, 0.55)
    )


def _shading(name: str, lit: str, dark: str) -> str:
    return (
        f'<linearGradient id="{name}" x1="30%" y1="0%" x2="65%" y2="100%">'
        f'<stop offset="0" stop-color="{lit}"/><stop offset="1" stop-color="{dark}"/>'
        "</linearGradient>"
    )
