"""The dining car of a night train, with the mountains going by."""

from .painting import Painting
from .scenery import stars

_BAY = 420


def paint(painting: Painting) -> None:
    painting.sky({30: "#0A1238", 140: "#1C3470", 220: "#3C68A0"})
    stars(painting, 210)
    painting.glow("#30446A", 1010, 104, 100)
    painting.stamp("crescent", 1010, 104)
    painting.row("mountains", painting.across(620, 330), 232, 0.85)
    painting.band("#1A2C58", 230, 270)
    painting.stamp("viaduct", 1090, 250)
    painting.row("pines", painting.across(_BAY, 130), 262, 0.5, ("#0C1836", 1))
    painting.stamp("town", 290, 256, 0.4)

    painting.block("#3A1612", painting.left, painting.top, painting.right, 44)
    painting.wash({252: "#4A1C16", 372: "#2A0E0E", 373: "#461420", 800: "#180810"})
    for rank in range(9):
        y = 392 + rank * (30 + 3 * rank)
        painting.row(
            "rosette", painting.across(90 + 9 * rank, 640 + (45 + 4.5 * rank) * (rank % 2)), y
        )
    bays = painting.across(_BAY)
    for y in range(8, round(painting.top), -150):
        painting.row("ceiling", bays, y)
    for x in bays:
        for flip in (False, True):
            painting.stamp("carriage-window", x, 0, flip=flip)
    for y, color in ((8, "#B8863A"), (372, "#8A5E2A")):
        painting.band(color, y, y + 2.5)
    for x in bays:
        painting.stamp("banquette", x + _BAY / 2, 400)
    for x in bays:
        painting.light("#D89850", x + _BAY / 2, 120, 170, 210)
        painting.stamp("sconce", x + _BAY / 2, 132)
        painting.glow("#48240A", x + _BAY / 2, 100, 70)
        if x != 640:
            x += 70 if x > 640 else -70
            painting.stamp("dining-table", x, 290)
            painting.glow("#6A3410", x, 232, 80)
    painting.dim_upward(0)
    if not painting.table:
        painting.light("#B08050", 640, 520, 620, 160)
