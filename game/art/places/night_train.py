"""The dining car of a night train, with the mountains going by."""

from .canvas import Canvas
from .scenery import stars

_BAY = 420


def paint(canvas: Canvas) -> None:
    canvas.sky({30: "#0A1238", 140: "#1C3470", 220: "#3C68A0"})
    stars(canvas, 210)
    canvas.glow("#30446A", 1010, 104, 100)
    canvas.stamp("crescent", 1010, 104)
    canvas.row("mountains", canvas.across(620, 330), 232, 0.85)
    canvas.band("#1A2C58", 230, 270)
    canvas.stamp("viaduct", 1090, 250)
    canvas.row("pines", canvas.across(_BAY, 130), 262, 0.5, ("#0C1836", 1))
    canvas.stamp("town", 290, 256, 0.4)

    canvas.block("#3A1612", canvas.left, canvas.top, canvas.right, 44)
    canvas.wash({252: "#4A1C16", 372: "#2A0E0E", 373: "#461420", 800: "#180810"})
    for rank in range(9):
        y = 392 + rank * (30 + 3 * rank)
        canvas.row("rosette", canvas.across(90 + 9 * rank, 640 + (45 + 4.5 * rank) * (rank % 2)), y)
    bays = canvas.across(_BAY)
    for y in range(8, round(canvas.top), -150):
        canvas.row("ceiling", bays, y)
    for x in bays:
        for flip in (False, True):
            canvas.stamp("carriage-window", x, 0, flip=flip)
    for y, color in ((8, "#B8863A"), (372, "#8A5E2A")):
        canvas.band(color, y, y + 2.5)
    for x in bays:
        canvas.stamp("banquette", x + _BAY / 2, 400)
    for x in bays:
        canvas.light("#D89850", x + _BAY / 2, 120, 170, 210)
        canvas.stamp("sconce", x + _BAY / 2, 132)
        canvas.glow("#48240A", x + _BAY / 2, 100, 70)
        if x != 640:
            x += 70 if x > 640 else -70
            canvas.stamp("dining-table", x, 290)
            canvas.glow("#6A3410", x, 232, 80)
    canvas.dim_upward(0)
    if not canvas.table:
        canvas.light("#B08050", 640, 520, 620, 160)
