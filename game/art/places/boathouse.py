"""Inside a timber boathouse, with its doors open on a moonlit lake."""

from .canvas import Canvas
from .scenery import boards, glitter, planks, stars, water

_TIMBER = ("#38261E", "#402B21", "#31211B")
_LEFT, _RIGHT, _FLOOR = 356, 924, 350


def paint(canvas: Canvas) -> None:
    canvas.sky({0: "#0E1C44", 100: "#234678", 180: "#5A8AAE"})
    stars(canvas, 150)
    canvas.glow("#385068", 440, 88, 150)
    canvas.stamp("moon", 440, 88, 0.24)
    canvas.row("mountains", (270, 900), 186, 0.7, ("#35598A", 0.75))
    canvas.row("pines", (350, 440, 850, 940), 187, 0.32, ("#162E50", 1))
    water(canvas, {186: "#36608C", 350: "#122848"}, 0.55, 130)
    glitter(canvas, 440, 186, 340, "#A8B8B8")
    canvas.stamp("rowboat", 836, 228)

    planks(
        canvas, _TIMBER, _LEFT - 38 * (1 + (_LEFT - canvas.left) // 38), canvas.top, _LEFT, _FLOOR
    )
    planks(
        canvas,
        _TIMBER,
        _RIGHT,
        canvas.top,
        _RIGHT + 38 * (1 + (canvas.right - _RIGHT) // 38),
        _FLOOR,
    )
    planks(canvas, _TIMBER, _LEFT, canvas.top - 1, _RIGHT, 20)
    boards(canvas, _FLOOR, "#46301F", "#170F0E")
    canvas.band("#1E1410", _FLOOR - 6, _FLOOR + 1)
    canvas.pair("boathouse-door", 284, _FLOOR)
    for y in range(4, round(canvas.top) - 30, -260):
        canvas.band("#160E0B", y + 26, y + 33)
        canvas.band("#54371F", y, y + 26)
        canvas.band("#6E4A2A", y + 23, y + 26)
        if y < 0:
            canvas.row("hull", (330, 950), y)
    for x in (120, -520, 1800):
        canvas.stamp("oars", x, 178)
    canvas.stamp("lifebuoy", 120, 226)
    for x in (1180, -290):
        canvas.stamp("net", x, 36)
        canvas.stamp("hull", x + 74, 268)
    for x, y in ((1040, 140), (-30, 110), (1470, 150)):
        canvas.stamp("rope", x, y)
    for x, y in ((-8, 400), (1330, 420), (-420, 410), (1640, 400)):
        canvas.stamp("barrel", x, y)
    for x in (286, 994, -330, 1610):
        canvas.stamp("lantern", x, 30)
        canvas.light("#FFD098", x + (x - 640) * 0.12, 130, 300, 260)
        canvas.glow("#70400C", x, 90, 80)
    canvas.dim_upward(0)
    if not canvas.table:
        canvas.glow("#1C3048", 640, 420, 420, 130)
