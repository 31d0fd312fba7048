"""Under the carousel's rose and gold canopy, among the horses."""

from .painting import Painting
from .scenery import boards, garlands, stars


def paint(painting: Painting) -> None:
    painting.sky({-700: "#100A28", 40: "#2C1240", 190: "#65245A", 310: "#B8506C"})
    stars(painting, 150)
    painting.row("far-fair", painting.across(210, 60), 322, haze=("#64265A", 1))
    for x in (-380, 1660):
        painting.stamp("tent", x, 332, 0.9, haze=("#4A2058", 0.3))
    garlands(painting, 100, 0.5)
    boards(painting, 320, "#74384A", "#260F24")
    painting.band("#B07A4C", 319, 322)
    for x, y in ((-10, 170), (246, 250), (1034, 160), (1290, 150)):
        painting.stamp("pole", x, 330, haze=("#6A2A58", 0.7))
        painting.stamp("horse", x, y, 0.56, True, ("#70305E", 0.7))
    painting.pair("drum", 0, 344)
    for x, y, foot, name in (
        (-110, 220, 420, "horse-dark"),
        (112, 252, 400, "horse"),
        (372, 178, 380, "horse-dark"),
        (908, 196, 380, "horse"),
        (1168, 218, 400, "horse-dark"),
        (1390, 280, 420, "horse"),
    ):
        painting.shade(0.7, x, foot, 110, 16)
        painting.stamp("pole", x, foot)
        painting.stamp(name, x, y, 1.05, haze=("#5A2050", 0.14))
    painting.pair("carousel-roof", 0, 0)
    painting.pair("canopy", 0, 0)
    painting.glow("#2A140A", 640, 60, 900, 110)
    if not painting.table:
        painting.light("#A08060", 640, 500, 620, 170)
