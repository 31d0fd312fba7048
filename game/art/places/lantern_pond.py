"""A pond under willows, lit by paper lanterns and fireflies."""

from random import Random

from .painting import Painting
from .scenery import stars, water

_PADS = ((40, 268), (190, 268), (330, 246), (440, 226), (860, 232), (985, 256), (1130, 290))
_NEAR_PADS = ((110, 322), (1290, 356), (-330, 470), (-560, 620), (1600, 480), (1830, 640))
_UNDER_TABLE = ((250, 470), (520, 380), (880, 420), (1090, 560), (130, 680), (700, 690))


def paint(painting: Painting) -> None:
    painting.sky({-700: "#040F1E", -20: "#092538", 90: "#124C58", 185: "#3A9484"})
    stars(painting, 120)
    painting.row("trees", painting.across(330, 20), 178, 0.9, ("#22706C", 1))
    painting.band("#22706C", 176, 196)
    painting.row("trees", painting.across(205, 100), 197, 0.6, ("#12484E", 1))
    painting.glow("#38401C", 1040, 180, 170, 70)
    painting.stamp("bridge", 1040, 197)
    painting.stamp("gazebo", 392, 197)
    painting.glow("#48280A", 392, 168, 80, 60)
    water(painting, {196: "#1E6A68", 330: "#0D3E4A", 800: "#051A28"}, 0.7, 190)
    painting.glow("#143C34", 640, 198, 900, 26)
    for spots, size in ((_PADS, 0.62), (_NEAR_PADS + _UNDER_TABLE, 1.15)):
        for i, (x, y) in enumerate(spots):
            painting.stamp("lily-pads", x, y, size, i % 2 == 1)
            if i % 3 != 1:
                painting.stamp("lotus", x + 8, y - 2, size)
                painting.glow("#401828", x + 8, y - 14 * size, 50 * size)
    for x, y in (
        (128, 250),
        (272, 232),
        (925, 228),
        (1190, 272),
        (-200, 330),
        (1480, 340),
        (660, 480),
    ):
        painting.glow("#8A5414", x, y + 16, 22, 34)
        painting.stamp("floating-lantern", x, y)
        painting.glow("#70400C", x, y - 12, 48)
    for out, y in ((670, 410), (790, 470), (1100, 560), (1330, 760)):
        painting.pair("reeds", out, y)
    for out in (720, 1200):
        painting.pair("willow", out, painting.top - 4)
    for left in painting.across(640, 0):
        painting.stamp("lantern-string", left, -8)
        for out, y in ((90, 56), (205, 92), (320, 88), (435, 96), (550, 56)):
            painting.glow("#54280A", left + out, y, 74)
    for left in painting.across(130):
        chance = Random(round(left)).random
        for _ in range(3 if abs(left + 65 - 640) > 130 else 0):
            painting.bulb(left + 130 * chance(), 110 + 240 * chance(), 1.6, "#DCF57A")
