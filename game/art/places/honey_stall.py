"""A honey stall at the edge of the pine woods, in the last amber light."""

from .canvas import Canvas
from .scenery import grass, planks, stars


def paint(canvas: Canvas) -> None:
    canvas.sky({-700: "#0C1420", -80: "#22302F", 60: "#6A5530", 150: "#C98434", 240: "#F6BE5C"})
    stars(canvas, 20)
    canvas.row("pines", canvas.across(250, 40), 262, 0.8, ("#A06C30", 1))
    canvas.wash({260: "#A06C30", 300: "#6A5028"})
    canvas.row("pines", canvas.across(380, 130), 306, 1.2, ("#524626", 1))
    canvas.wash({304: "#4A4020", 400: "#2A2A14", 800: "#12150C"})
    for x, y in ((-20, 340), (1310, 345), (-330, 380), (-560, 350), (1640, 385), (1880, 350)):
        canvas.stamp("pine", x, y)
    grass(canvas, 380, "#45451E")

    planks(canvas, ("#3C2210", "#442713", "#361E0E"), 268, 20, 1012, 380)
    for y, jars in ((146, "jars"), (226, "pots"), (306, "jars")):
        canvas.pair("shelf", 248, y)
        canvas.pair(jars, 248, y)
        for x in (392, 888):
            canvas.glow("#44220A", x, y - 24, 150, 56)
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
        canvas.light("#B07830", x, 130, 230)
        canvas.stamp("lantern", x, 58)
        canvas.glow("#804810", x, 118, 80)
    for x, y in ((1150, 178), (1226, 214), (1180, 110), (60, 226), (140, 214)):
        canvas.stamp("bee", x, y, flip=y > 200)
    canvas.light("#B08040", 640, 470, 560, 120)
