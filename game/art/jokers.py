"""The two jokers: a juggler on a ball, and a dreamer on a paper moon.

They stand full length against the night, so that neither is taken for a two-headed court.
"""

from .card_template import Design, Inset, index, lamp_frame, margin, sunburst, window
from .style import NIGHT, OLD_GOLD, VIOLET, DeckStyle
from .svg import asset, circle, fill, line, mirrored, place, star, stretched

# For each joker, its file and the colors of its sky at the center and at the edge.
_JOKERS = (("juggler", "#8650C8", NIGHT), ("dreamer", "#1F9BB0", "#0B2A4A"))


def joker_face(variant: int, wild: bool, style: DeckStyle) -> Design:
    name, center, edge = _JOKERS[variant]
    frame = lamp_frame(style) if wild else line(window(style), OLD_GOLD, 1.5)
    half = sunburst(center, edge, 0.08) + margin(window(style), style) + frame
    return Design(half, own=Inset(asset(f"jokers/{name}"), (86, 126)), corner=_index(style))


def _index(style: DeckStyle) -> str:
    """A cap and bells stands for the rank, because a J would be a jack."""
    ink = NIGHT if style.high_contrast else VIOLET
    horn = "M0 9C3-3 9-9 14-7Q18-5 18 2C14-2 11 4 11 9Z"
    cap = (
        mirrored(fill(horn, ink) + fill(circle(3.2, 17.3, 5), ink))
        + fill("M-7 9C-8-4-4-13 3-16C1-8 8-2 7 9Z", ink)
        + fill(circle(3.4, 4.5, -16.5), ink)
        + line("M-10 15H10", ink, 5.5)
    )
    tall = stretched(cap, 0.94, 1.25 if style.large_index else 1)
    return index(tall, place(fill(star(5, 54, 25), ink), 0, 4), style)
