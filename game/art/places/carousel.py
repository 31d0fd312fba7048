"""Under the carousel's rose and gold canopy, among the horses."""

from .canvas import Canvas
from .scenery import boards, stars


def paint(canvas: Canvas) -> None:
    canvas.sky({-700: "#100A28", 40: "#2C1240", 190: "#65245A", 310: "#B8506C"})
    stars(canvas, 150)
    canvas.row("far-fair", canvas.across(520, 60), 322, haze=("#64265A", 1))
    for x in (-380, 1660):
        canvas.stamp("tent", x, 332, 0.9, haze=("#4A2058", 0.3))
    for x in canvas.across(320, 0):
        canvas.stamp("garland", x, 128, 0.5)
    boards(canvas, 320, "#74384A", "#260F24")
    canvas.band("#B07A4C", 319, 322)
    for out, y in ((176, 214), (378, 196), (640, 232)):
        canvas.pair("pole", out, 330, 0.7, ("#6A2A58", 0.55))
        canvas.pair("pole", out, 130, 0.7, ("#6A2A58", 0.55))
        for x in (640 - out, 640 + out):
            canvas.stamp("horse", x, y, 0.56, True, ("#7A3262", 0.62))
    canvas.pair("drum", 0, 344)
    for x, y, foot, name in (
        (-110, 220, 420, "horse-dark"),
        (112, 252, 400, "horse"),
        (372, 178, 380, "horse-dark"),
        (908, 196, 380, "horse"),
        (1168, 218, 400, "horse-dark"),
        (1390, 280, 420, "horse"),
    ):
        canvas.shade(0.7, x, foot, 110, 16)
        for bottom in (foot, foot - 180):
            canvas.stamp("pole", x, bottom if bottom == foot else 304)
        canvas.stamp(name, x, y, 1.05)
        canvas.light("#4A3018", x + 20, y - 60, 170)
    canvas.pair("carousel-roof", 0, 0)
    canvas.pair("canopy", 0, 0)
    canvas.glow("#3A1C10", 640, 60, 900, 110)
    canvas.light("#A07040", 640, 500, 620, 170)
