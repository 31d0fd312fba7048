"""Inside the great tent, with the house full and the spotlights up."""

from ..svg import circle, fill, line, place, star, stretched
from .painting import Painting
from .scenery import garlands


def paint(painting: Painting) -> None:
    painting.sky({-700: "#16060F", 0: "#340C1C", 190: "#581626"})
    for x in painting.across(112):
        painting.stamp("tent-stripe", x, 190)
    painting.glow("#58200E", 640, 190, 1000, 110)
    garlands(painting, 84, 0.5)
    tiers = (
        (196, "#4A1428", 0.6),
        (228, "#360E22", 0.75),
        (268, "#240A1A", 0.9),
        (316, "#160612", 1.1),
    )
    for y, color, size in tiers:
        painting.glow("#4A1C10", 640, y - 20, 1100, 44)
        painting.row("crowd", painting.across(300 * size, y * 3), y, size, (color, 1))
        painting.band(color, y - 1, y + 60)
    painting.wash({350: "#6A3C26", 800: "#26100F"})
    painting.row("ring-wall", painting.across(120), 354)
    if not painting.table:
        ring = line(circle(430), "#C89040", 9, 0.3) + fill(star(5, 330, 132), "#A82632", 0.4)
        painting.draw(place(stretched(ring, 1, 0.3), 640, 570), 200, 430, 1080, 710)
        painting.light("#FFE0B0", 640, 560, 520, 160)
    painting.shade(0.55, 640, 130, 300, 220)
    painting.beam("#A88868", (170, -20), (560, 480), 130)
    painting.beam("#A88868", (1130, -30), (800, 400), 130)
    painting.glow("#502C18", 990, 140, 110)
    painting.stamp("trapeze", 930, 20)
    painting.stamp("hoop", 392, 0)
    for out in (740, 1500):
        painting.pair("drape", out, 0)
    painting.pair("drape", -818, 0)
    # A taller window shows the velvet from which the valance hangs.
    if painting.top < 0:
        painting.block("#7A1428", painting.left, painting.top, painting.right, 0)
        for x in painting.across(40):
            painting.block("#5A0E20", x - 6, painting.top, x + 6, 0)
            painting.block("#94202F", x + 12, painting.top, x + 17, 0)
        painting.band("#D8A048", -10, -5)
    painting.row("swag", painting.across(160), -6)
    painting.dim_upward(0)
