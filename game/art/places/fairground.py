"""The fair at dusk: tents, a helter-skelter and the big wheel."""

from ..svg import fill
from .canvas import Canvas
from .scenery import big_wheel, garlands, grass, stars

_PATH = (
    '<linearGradient id="path" gradientUnits="userSpaceOnUse" x1="0" y1="296" x2="0" y2="760">'
    '<stop offset="0" stop-color="#7A3A5C"/><stop offset="0.3" stop-color="#48244A"/>'
    '<stop offset="1" stop-color="#2A1638" stop-opacity="0"/></linearGradient>'
) + fill(
    "M626 296C540 340 700 380 520 480S300 680 280 760H980C940 640 760 600 800 480S610 340 654 296Z",
    "url(#path)",
)


def paint(canvas: Canvas) -> None:
    canvas.sky(
        {-700: "#090824", 0: "#181450", 100: "#40206F", 175: "#863479", 235: "#D2526E"}
        | {290: "#FA9C62"}
    )
    stars(canvas, 170)
    for x, y in ((-420, 170), (215, 188), (470, 150), (880, 178), (1330, 140), (1750, 185)):
        canvas.stamp("cloud", x, y, flip=y < 175, haze=("#B8487C" if y > 175 else "#83377F", 0.8))
    canvas.row("far-fair", canvas.across(210, 130), 296)
    canvas.wash({295: "#6E2C5E", 345: "#2E1542", 800: "#130B26"})
    for x in (400, -520, 1800):
        canvas.stamp("coaster", x, 296, 0.95)
    big_wheel(canvas, 1120, 186)
    grass(canvas, 400, "#37204E")
    if not canvas.table:
        canvas.draw(_PATH, 280, 296, 980, 760)
        canvas.light("#FFC080", 640, 400, 460, 150)
    for x, y in ((-90, 340), (246, 322), (900, 316), (1440, 340), (-700, 330), (1990, 330)):
        canvas.stamp("tent", x, y, 0.85, x > 640, ("#4A2058", 0.3))
    canvas.glow("#70381C", 60, 350, 130, 30)
    canvas.stamp("helter-skelter", 92, 340)
    for x, y in ((1272, 372), (-250, 400), (1640, 410)):
        canvas.glow("#8A4A20", x, y + 6, 120, 26)
        canvas.stamp("tent", x, y, 0.85, x > 640)
        canvas.glow("#50280C", x, y - 22, 60)
    canvas.stamp("strollers", 14, 360)
    canvas.stamp("strollers", 1480, 410, flip=True)
    garlands(canvas, -6)
    if canvas.top < -260:
        garlands(canvas, canvas.top - 20, 1.5, 640)
