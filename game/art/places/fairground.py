"""The fair at dusk: tents, a helter-skelter and the big wheel."""

from .canvas import Canvas
from .scenery import grass, stars


def paint(canvas: Canvas) -> None:
    canvas.sky(
        {-700: "#090824", 0: "#181450", 100: "#40206F", 175: "#863479", 235: "#D2526E"}
        | {290: "#FA9C62"}
    )
    stars(canvas, 170)
    for x, y in ((-420, 170), (215, 188), (470, 150), (880, 178), (1330, 140), (1750, 185)):
        canvas.stamp("cloud", x, y, flip=y < 175, haze=("#B8487C" if y > 175 else "#83377F", 0.8))
    canvas.row("far-fair", canvas.across(520, 130), 296, haze=("#8A3568", 1))
    canvas.wash({295: "#5E2658", 350: "#2C1440", 800: "#130B26"})
    for x in (385, -520, 1800):
        canvas.stamp("coaster", x, 300)
    canvas.stamp("wheel", 1120, 186)
    canvas.stamp("helter-skelter", 92, 340)
    for x, y in ((-70, 338), (250, 322), (905, 312), (1420, 340), (-700, 330), (1990, 330)):
        canvas.stamp("tent", x, y, 0.72, x > 640, ("#4A2058", 0.3))
    grass(canvas, 400, "#37204E")
    for x, y in ((1290, 384), (-250, 400), (1640, 410)):
        canvas.glow("#8A4A20", x, y + 8, 130, 30)
        canvas.stamp("tent", x, y, flip=x > 640)
        canvas.glow("#70380C", x, y - 26, 70)
    canvas.stamp("strollers", 40, 366)
    canvas.stamp("strollers", 1480, 410, flip=True)
    for x in canvas.across(640, 0):
        canvas.stamp("garland", x, -6)
    for y in range(-260, round(canvas.top) - 90, -260):
        canvas.row("garland", canvas.across(640, y * 1.2), y)
