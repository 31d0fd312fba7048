"""Inside a timber boathouse, with its doors open on a moonlit lake."""

from .painting import Painting
from .scenery import boards, glitter, planks, stars, water

_TIMBER = ("#38261E", "#402B21", "#31211B")
_LEFT, _RIGHT, _FLOOR = 356, 924, 350


def paint(painting: Painting) -> None:
    painting.sky({0: "#0E1C44", 100: "#234678", 180: "#5A8AAE"})
    stars(painting, 150)
    painting.glow("#385068", 440, 88, 150)
    painting.stamp("moon", 440, 88, 0.24)
    painting.row("mountains", (270, 900), 186, 0.7, ("#35598A", 0.75))
    painting.row("pines", (350, 440, 850, 940), 187, 0.32, ("#162E50", 1))
    water(painting, {186: "#36608C", 350: "#122848"}, 0.55, 130)
    glitter(painting, 440, 186, 340, "#A8B8B8")
    painting.stamp("rowboat", 836, 228)

    planks(
        painting,
        _TIMBER,
        _LEFT - 38 * (1 + (_LEFT - painting.left) // 38),
        painting.top,
        _LEFT,
        _FLOOR,
    )
    planks(
        painting,
        _TIMBER,
        _RIGHT,
        painting.top,
        _RIGHT + 38 * (1 + (painting.right - _RIGHT) // 38),
        _FLOOR,
    )
    planks(painting, _TIMBER, _LEFT, painting.top - 1, _RIGHT, 20)
    boards(painting, _FLOOR, "#46301F", "#170F0E")
    painting.band("#1E1410", _FLOOR - 6, _FLOOR + 1)
    painting.pair("boathouse-door", 284, _FLOOR)
    for y in range(4, round(painting.top) - 30, -260):
        painting.band("#160E0B", y + 26, y + 33)
        painting.band("#54371F", y, y + 26)
        painting.band("#6E4A2A", y + 23, y + 26)
        if y < 0:
            painting.row("hull", (330, 950), y)
    for x in (120, -520, 1800):
        painting.stamp("oars", x, 178)
    painting.stamp("lifebuoy", 120, 226)
    for x in (1180, -290):
        painting.stamp("net", x, 36)
        painting.stamp("hull", x + 74, 268)
    for x, y in ((1040, 140), (-30, 110), (1470, 150)):
        painting.stamp("rope", x, y)
    for x, y in ((-8, 400), (1330, 420), (-420, 410), (1640, 400)):
        painting.stamp("barrel", x, y)
    for x in (286, 994, -330, 1610):
        painting.stamp("lantern", x, 30)
        painting.light("#FFD098", x + (x - 640) * 0.12, 130, 300, 260)
        painting.glow("#70400C", x, 90, 80)
    painting.dim_upward(0)
    if not painting.table:
        painting.glow("#1C3048", 640, 420, 420, 130)
