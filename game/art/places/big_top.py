"""Inside the great tent, with the house full and the spotlights up."""

from ..svg import circle, fill, line, place, polygon, stretched
from .canvas import Canvas


def paint(canvas: Canvas) -> None:
    canvas.sky({-700: "#16060F", 0: "#340C1C", 190: "#581626"})
    for x in canvas.across(112):
        canvas.stamp("tent-stripe", x, 190)
        canvas.block("#44202A", x - 27, canvas.top, x + 27, -9)
    canvas.glow("#58200E", 640, 190, 1000, 110)
    for x in canvas.across(320, 0):
        canvas.stamp("garland", x, 104, 0.5)
    tiers = (
        (196, "#4A1428", 0.6),
        (228, "#360E22", 0.75),
        (268, "#240A1A", 0.9),
        (316, "#160612", 1.1),
    )
    for y, color, size in tiers:
        canvas.glow("#4A1C10", 640, y - 20, 1100, 44)
        canvas.row("crowd", canvas.across(300 * size, y * 3), y, size, (color, 1))
        canvas.band(color, y - 1, y + 60)
    canvas.wash({350: "#6A3C26", 800: "#26100F"})
    canvas.row("ring-wall", canvas.across(120), 354)
    ring = line(circle(430), "#C89040", 9, 0.3) + fill(_STAR, "#A82632", 0.4)
    canvas.draw(place(stretched(ring, 1, 0.3), 640, 570), 200, 430, 1080, 710)
    canvas.shade(0.55, 640, 130, 300, 220)
    canvas.stamp("trapeze", 930, 0)
    canvas.stamp("hoop", 392, 0)
    for x, goal in ((140, 470), (1140, 830)):
        beam = "".join(
            fill(polygon([(x, -30), (goal - half, 540), (goal + half, 540)]), "#FFD9A0", 0.045)
            for half in (70, 90, 104, 116)
        )
        canvas.mist(beam, min(x, goal - 120), -30, max(x, goal + 120), 540)
        canvas.light("#E0B070", goal, 540, 230, 70)
    canvas.light("#C09060", 985, 130, 150)
    for out in (740, 1500):
        canvas.pair("drape", out, 0)
    canvas.row("swag", canvas.across(160), -6)


_STAR = "M0-330 78-107 314-102 126 41 194 267 0 132-194 267-126 41-314-102-78-107Z"
