"""The end of the pier at last light, with its pavilion and the lighthouse."""

from ..svg import fill
from .canvas import Canvas
from .scenery import boards, glitter, stars, water


def paint(canvas: Canvas) -> None:
    canvas.sky(
        {-700: "#0A1430", -30: "#1C3562", 60: "#4A5C88", 125: "#B07C84", 170: "#F09C6C"}
        | {204: "#FFD084"}
    )
    stars(canvas, 50)
    canvas.glow("#80501C", 440, 200, 260, 130)
    canvas.stamp("sun", 440, 205)
    for x, y, color in (
        (130, 128, "#D88C80"),
        (470, 152, "#F8B484"),
        (380, 74, "#84708E"),
        (860, 104, "#B88288"),
        (1230, 66, "#7A6C8E"),
        (-450, 110, "#C08484"),
        (1700, 130, "#D88C80"),
    ):
        canvas.stamp("cloud", x, y, flip=y < 105, haze=(color, 0.85))
    beam = "".join(
        fill(f"M186 66L760 {10 - w}V{30 + w}Z", "#FFE8B0", 0.035) for w in (0, 12, 24, 36)
    )
    canvas.mist(beam, 186, -30, 760, 70)
    canvas.stamp("lighthouse", 186, 206)
    canvas.glow("#A08040", 186, 66, 56)
    canvas.stamp("pavilion", 1062, 206)
    canvas.glow("#482408", 1062, 150, 190, 60)
    for x, size in ((846, 1), (-300, 1.2), (1620, 1)):
        canvas.stamp("sailboat", x, 205, size)
    water(canvas, {204: "#9A7884", 236: "#3E5C84", 350: "#16305A"}, 0.5, 140)
    glitter(canvas, 440, 204, 340, "#F0A850")
    for x, y in ((330, 112), (868, 52), (1330, 110)):
        canvas.stamp("gulls", x, y, flip=x > 640)
    boards(canvas, 356, "#644650", "#1C162A")
    canvas.row("railing", canvas.across(120), 358)
    for x in (40, 1240, -440, 1720):
        canvas.light("#C08848", x, 370, 240, 130)
        canvas.stamp("lamp-post", x, 384)
        canvas.glow("#6A4418", x, 150, 100)
    canvas.stamp("lifebuoy", 1168, 304, 0.56)
    canvas.glow("#38200E", 560, 440, 480, 100)
