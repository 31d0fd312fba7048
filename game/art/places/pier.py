"""The end of the pier at last light, with its pavilion and the lighthouse."""

from .painting import Painting
from .scenery import boards, glitter, stars, water


def paint(painting: Painting) -> None:
    painting.sky(
        {-700: "#0A1430", -30: "#1C3562", 60: "#4A5C88", 125: "#B07C84", 170: "#F09C6C"}
        | {204: "#FFD084"}
    )
    stars(painting, 50)
    painting.glow("#50280C", 490, 200, 260, 130)
    painting.stamp("sun", 490, 205)
    for x, y, color in (
        (130, 128, "#D88C80"),
        (470, 152, "#F8B484"),
        (540, 70, "#84708E"),
        (860, 104, "#B88288"),
        (1230, 66, "#7A6C8E"),
        (-450, 110, "#C08484"),
        (1700, 130, "#D88C80"),
    ):
        painting.stamp("cloud", x, y, flip=y < 105, haze=(color, 0.85))
    painting.beam("#8A7C58", (346, 66), (-140, 20), 44)
    painting.stamp("lighthouse", 346, 206)
    painting.glow("#806430", 346, 66, 56)
    painting.stamp("pavilion", 1062, 206)
    painting.glow("#301604", 1062, 150, 190, 60)
    for x, size in ((846, 1), (150, 0.8), (-300, 1.2), (1620, 1)):
        painting.stamp("sailboat", x, 205, size)
    water(painting, {204: "#9A7884", 236: "#3E5C84", 350: "#16305A"}, 0.5, 140)
    glitter(painting, 490, 204, 340, "#F0A850")
    for x, y in ((430, 104), (868, 52), (1330, 110)):
        painting.stamp("gulls", x, y, flip=x > 640)
    boards(painting, 356, "#644650", "#1C162A")
    painting.row("railing", painting.across(120), 358)
    for x in (40, 1240, -440, 1720):
        painting.light("#C08848", x, 370, 240, 130)
        painting.stamp("lamp-post", x, 384)
        painting.glow("#442808", x, 150, 100)
    painting.stamp("lifebuoy", 1168, 304, 0.56)
    if not painting.table:
        painting.glow("#38200E", 560, 440, 480, 100)
