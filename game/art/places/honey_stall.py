"""A honey stall at the edge of the pine woods, in the last amber light."""

from .canvas import Canvas
from .scenery import grass, planks, stars


def paint(canvas: Canvas) -> None:
    canvas.sky({-700: "#0C1420", -60: "#1E2434", 50: "#5A3C34", 140: "#B06A2E", 230: "#EAA64C"})
    stars(canvas, 20)
    canvas.row("pines", canvas.across(250, 40), 262, 0.8, ("#94582C", 1))
    canvas.wash({260: "#94582C", 300: "#6A5028"})
    canvas.row("pines", canvas.across(380, 130), 306, 1.2, ("#524626", 1))
    canvas.wash({304: "#4A4020", 400: "#2A2A14", 800: "#12150C"})
    for x, y in ((-20, 340), (1310, 345), (-330, 380), (-560, 350), (1640, 385), (1880, 350)):
        canvas.stamp("pine", x, y)
    grass(canvas, 380, "#45451E")

    planks(canvas, ("#3C2210", "#442713", "#361E0E"), 268, 20, 1012, 380)
    for y, jars in ((146, ("jars", "pots")), (226, ("pots", "jars")), (306, ("jars", "pots"))):
        canvas.pair("shelf", 248, y)
        for x, name in zip((392, 888), jars, strict=True):
            canvas.stamp(name, x, y, flip=y == 226)
            canvas.glow("#2C1404", x, y - 24, 150, 56)
    canvas.stamp("honeycomb", 640, 170)
    for x in (254, 1008):
        canvas.block("#6E421C", x, 20, x + 18, 392)
        canvas.block("#9A6428", x + 2, 20, x + 6, 392)
    planks(canvas, ("#6A3E1A", "#5E3616", "#74461E"), 246, 336, 1034, 420)
    canvas.block("#A8702E", 236, 326, 1044, 338)
    canvas.shade(0.8, 640, 60, 620, 70)
    canvas.pair("awning", 0, 0)
    for x, y in ((1112, 312), (1210, 346), (96, 334), (-170, 420), (1480, 430)):
        canvas.stamp("hive", x, y)
    canvas.stamp("sunflowers", 205, 330)
    canvas.stamp("sunflowers", 1290, 420, flip=True)
    for x in (228, 1052):
        canvas.light("#705030", x, 130, 150)
        canvas.stamp("lantern", x, 58)
        canvas.glow("#50280A", x, 118, 80)
    for x, y in ((1150, 178), (1226, 214), (1180, 110), (60, 226), (140, 214)):
        canvas.stamp("bee", x, y, flip=y > 200)
    if not canvas.table:
        canvas.light("#FFC080", 640, 470, 560, 120)
