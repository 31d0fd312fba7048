"""The game's emblem: a gold eight, studded with lamps like a theater sign."""

from .style import GOLD, PALE_GOLD, WHITE
from .svg import both_ways, circle, fill, line, place, polar

_LOOP_Y = 54
_LOOP_RADIUS = 37
_RIBBON = "M-27-28.7A37 37 0 1 1 27-28.7L-27 28.7A37 37 0 1 0 27 28.7Z"
_CHANNEL = "#C9801F"


def ribbon_eight(color: str, width: float) -> str:
    """The bare figure, about 200 units tall."""
    return line(_RIBBON, color, width)


def marquee_eight(jewel: str, setting: str, shadow: str) -> str:
    """The lit figure, with a drawing of 100 units on a `setting` color in each loop."""
    arc = [polar(_LOOP_RADIUS, angle) for angle in range(-125, 126, 25)]
    sockets = [(x, y - _LOOP_Y) for x, y in arc] + [(20, -21.3), (10, -10.6), (-19, -20.2)]
    lamps = "".join(circle(3.3, x, y) for x, y in sockets)
    # One stroke is drawn again, so that it passes over the other.
    overpass = fill("M-1.3-18 17.9 0 1.3 18-17.9 0Z", shadow) + "".join(
        line(f"M{x} {-1.063 * x:.1f} {-x} {1.063 * x:.1f}", color, width)
        for x, color, width in ((19, GOLD, 22), (27, _CHANNEL, 13))
    )
    return (
        ribbon_eight(shadow, 28)
        + fill(_RIBBON, setting)
        + both_ways(place(jewel, 0, 1 - _LOOP_Y, 0.38))
        + ribbon_eight(GOLD, 22)
        + ribbon_eight(_CHANNEL, 13)
        + overpass
        + both_ways(line("M-43-68A45 45 0 0 1-12-97.5", PALE_GOLD, 2) + fill(lamps, WHITE))
        + fill(circle(3.3), WHITE)
    )
