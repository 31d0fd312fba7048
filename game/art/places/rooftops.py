"""Among the chimneys under a huge moon, with the fair far below."""

from .painting import Painting
from .scenery import big_wheel, stars


def paint(painting: Painting) -> None:
    painting.sky({-700: "#060920", 0: "#101848", 140: "#28377A", 235: "#5A589A"})
    stars(painting, 190)
    painting.glow("#44507A", 1000, 128, 320)
    painting.stamp("moon", 1000, 128, haze=("#8890C8", 0.14))
    for x, y in ((850, 168), (1230, 64), (300, 60), (-380, 120), (1700, 110)):
        painting.stamp("cloud", x, y, flip=y < 100, haze=("#46508E" if x > 640 else "#2A3474", 1))
    painting.glow("#A04C38", 410, 228, 220, 100)
    painting.row("town", painting.across(300, 70), 256, 0.72, ("#41437E", 0.85))
    painting.glow("#70401C", 410, 214, 130, 60)
    big_wheel(painting, 420, 192, 0.3)
    for x in (338, 372, 478):
        painting.stamp("tent", x, 246, 0.2)
    painting.wash({254: "#393A72", 330: "#22244E"})
    painting.row("town", painting.across(500, 170), 330, 1.2, ("#262A5A", 0.25))
    painting.band("#191C40", 328, 380)
    painting.stamp("clock-tower", 1086, 330)
    for x in (130, -420, 1720):
        painting.stamp("garret", x, 384)
        painting.glow("#5A3410", x, 262, 90)
    painting.stamp("washing", 1010, 214)
    painting.wash({380: "#2A2E58", 800: "#0E1028"})
    row, size = 380.0, 0.7
    while row < painting.bottom:
        fade = ("#0E1028", min(0.85, round((row - 380) / 520, 2)))
        painting.row("slates", painting.across(240 * size, 640 + row * 7 % 40), row, size, fade)
        row, size = row + 44 * size, min(1.6, round(size + 0.15, 2))
    painting.band("#5E3E4C", 372, 384)
    painting.band("#8A6A78", 372, 374)
    for x, y in ((1236, 392), (-40, 400), (1500, 420), (-680, 420)):
        painting.stamp("chimney", x, y, flip=x < 640)
        for puff in range(4):
            painting.glow("#181A24", x - 14 + puff**2 * 7, y - 256 - 30 * puff, 24 + 13 * puff)
