"""The game's emblem: a gold eight, studded with lamps like a theater sign."""

from .style import GOLD, OLD_GOLD, WHITE
from .svg import both_ways, circle, fill, line, place, polar

_LOOP_Y = 54
_LOOP_RADIUS = 37
_RIBBON = "M-27-28.7A37 37 0 1 1 27-28.7L-27 28.7A37 37 0 1 0 27 28.7Z"


def ribbon_eight(color: str, width: float) -> str:
    """The bare figure, about 200 units tall."""
    return line(_RIBBON, color, width)


def marquee_eight(jewel: str, setting: str, shadow: str) -> str:
    """The lit figure, with a drawing of 100 units on a `setting` color in each loop."""
    loop = fill(circle(_LOOP_RADIUS) + "M-27 26H27L0 54Z", setting) + fill(circle(34), setting)
    arc = (polar(_LOOP_RADIUS, angle) for angle in range(-125, 126, 25))
    lamps = "".join(circle(3, x, y - _LOOP_Y) for x, y in arc) + circle(3, 19.5, -20.7)
    return (
        ribbon_eight(shadow, 28)
        + both_ways(place(loop + place(jewel, 0, 1, 0.38), 0, -_LOOP_Y))
        + ribbon_eight(OLD_GOLD, 21)
        + ribbon_eight(GOLD, 16)
        # Two dark lines make one stroke pass over the other.
        + both_ways(line("M-15.6 0 0-16.6", shadow, 2.2))
        + both_ways(line("M-13.2 .5 .5-14", OLD_GOLD, 2))
        + both_ways(fill(lamps + circle(3, 9.7, -10.3) + circle(3, -19.5, -20.7), WHITE))
        + fill(circle(3), WHITE)
    )
