"""The fair at dusk: tents, a helter-skelter and the big wheel."""

from ..svg import fill
from .painting import Painting
from .scenery import big_wheel, garlands, grass, stars

_PATH = (
    '<linearGradient id="path" gradientUnits="userSpaceOnUse" x1="0" y1="296" x2="0" y2="760">'
    '<stop offset="0" stop-color="#7A3A5C"/><stop offset="0.3" stop-color="#48244A"/>'
    '<stop offset="1" stop-color="#2A1638" stop-opacity="0"/></linearGradient>'
) + fill(
    "M626 296C540 340 700 380 520 480S300 680 280 760H980C940 640 760 600 800 480S610 340 654 296Z",
    "url(#path)",
)


def paint(painting: Painting) -> None:
    painting.sky(
        {-700: "#090824", 0: "#181450", 100: "#40206F", 175: "#863479", 235: "#D2526E"}
        | {290: "#FA9C62"}
    )
    stars(painting, 170)
    for x, y in ((-420, 170), (215, 188), (470, 150), (880, 178), (1330, 140), (1750, 185)):
        painting.stamp("cloud", x, y, flip=y < 175, haze=("#B8487C" if y > 175 else "#83377F", 0.8))
    painting.row("far-fair", painting.across(210, 130), 296)
    painting.wash({295: "#6E2C5E", 345: "#2E1542", 800: "#130B26"})
    for x in (400, -520, 1800):
        painting.stamp("coaster", x, 296, 0.95)
    big_wheel(painting, 1120, 186)
    grass(painting, 400, "#37204E")
    if not painting.table:
        painting.draw(_PATH, 280, 296, 980, 760)
        painting.light("#FFC080", 640, 400, 460, 150)
    for x, y in ((-90, 340), (246, 322), (900, 316), (1440, 340), (-700, 330), (1990, 330)):
        painting.stamp("tent", x, y, 0.85, x > 640, ("#4A2058", 0.3))
    painting.glow("#70381C", 60, 350, 130, 30)
    painting.stamp("helter-skelter", 92, 340)
    for x, y in ((1272, 372), (-250, 400), (1640, 410)):
        painting.glow("#8A4A20", x, y + 6, 120, 26)
        painting.stamp("tent", x, y, 0.85, x > 640)
        painting.glow("#50280C", x, y - 22, 60)
    painting.stamp("strollers", 14, 360)
    painting.stamp("strollers", 1480, 410, flip=True)
    garlands(painting, -6)
    if painting.top < -260:
        garlands(painting, painting.top - 20, 1.5, 640)
