"""A honey stall at the edge of the pine woods, in the last amber light."""

from .painting import Painting
from .scenery import grass, planks, stars


def paint(painting: Painting) -> None:
    painting.sky({-700: "#0C1420", -60: "#1E2434", 50: "#5A3C34", 140: "#B06A2E", 230: "#EAA64C"})
    stars(painting, 20)
    painting.row("pines", painting.across(250, 40), 262, 0.8, ("#94582C", 1))
    painting.wash({260: "#94582C", 300: "#6A5028"})
    painting.row("pines", painting.across(380, 130), 306, 1.2, ("#524626", 1))
    painting.wash({304: "#4A4020", 400: "#2A2A14", 800: "#12150C"})
    for x, y in ((-20, 340), (1310, 345), (-330, 380), (-560, 350), (1640, 385), (1880, 350)):
        painting.stamp("pine", x, y)
    grass(painting, 380, "#45451E")

    planks(painting, ("#3C2210", "#442713", "#361E0E"), 268, 20, 1012, 380)
    for y, jars in ((146, ("jars", "pots")), (226, ("pots", "jars")), (306, ("jars", "pots"))):
        painting.pair("shelf", 248, y)
        for x, name in zip((392, 888), jars, strict=True):
            painting.stamp(name, x, y, flip=y == 226)
            painting.glow("#2C1404", x, y - 24, 150, 56)
    painting.stamp("honeycomb", 640, 170)
    for x in (254, 1008):
        painting.block("#6E421C", x, 20, x + 18, 392)
        painting.block("#9A6428", x + 2, 20, x + 6, 392)
    planks(painting, ("#6A3E1A", "#5E3616", "#74461E"), 246, 336, 1034, 420)
    painting.block("#A8702E", 236, 326, 1044, 338)
    painting.shade(0.8, 640, 60, 620, 70)
    painting.pair("awning", 0, 0)
    for x, y in ((1112, 312), (1210, 346), (96, 334), (-170, 420), (1480, 430)):
        painting.stamp("hive", x, y)
    painting.stamp("sunflowers", 205, 330)
    painting.stamp("sunflowers", 1290, 420, flip=True)
    for x in (228, 1052):
        painting.light("#705030", x, 130, 150)
        painting.stamp("lantern", x, 58)
        painting.glow("#50280A", x, 118, 80)
    for x, y in ((1150, 178), (1226, 214), (1180, 110), (60, 226), (140, 214)):
        painting.stamp("bee", x, y, flip=y > 200)
    if not painting.table:
        painting.light("#FFC080", 640, 470, 560, 120)
