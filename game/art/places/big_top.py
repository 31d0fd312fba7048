"""Inside the great tent, with the house full and the spotlights up."""

from ..svg import circle, fill, line, place, star, stretched
from .canvas import Canvas
from .scenery import garlands


def paint(canvas: Canvas) -> None:
    canvas.sky({-700: "#16060F", 0: "#340C1C", 190: "#581626"})
    for x in canvas.across(112):
        canvas.stamp("tent-stripe", x, 190)
    canvas.glow("#58200E", 640, 190, 1000, 110)
    garlands(canvas, 84, 0.5)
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
    if not canvas.table:
        ring = line(circle(430), "#C89040", 9, 0.3) + fill(star(5, 330, 132), "#A82632", 0.4)
        canvas.draw(place(stretched(ring, 1, 0.3), 640, 570), 200, 430, 1080, 710)
        canvas.light("#FFE0B0", 640, 560, 520, 160)
    canvas.shade(0.55, 640, 130, 300, 220)
    canvas.beam("#A88868", (170, -20), (560, 480), 130)
    canvas.beam("#A88868", (1130, -30), (800, 400), 130)
    canvas.glow("#502C18", 990, 140, 110)
    canvas.stamp("trapeze", 930, 20)
    canvas.stamp("hoop", 392, 0)
    for out in (740, 1500):
        canvas.pair("drape", out, 0)
    canvas.pair("drape", -818, 0)
    # A taller window shows the velvet from which the valance hangs.
    if canvas.top < 0:
        canvas.block("#7A1428", canvas.left, canvas.top, canvas.right, 0)
        for x in canvas.across(40):
            canvas.block("#5A0E20", x - 6, canvas.top, x + 6, 0)
            canvas.block("#94202F", x + 12, canvas.top, x + 17, 0)
        canvas.band("#D8A048", -10, -5)
    canvas.row("swag", canvas.across(160), -6)
    canvas.dim_upward(0)
