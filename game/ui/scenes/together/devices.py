"""Pictures of the ways to play together: a laptop, and phones around it."""

from pygame import FRect

from .... import art
from ....engine import GAMES, parse_card
from ....play.player import Portrait
from ...cards.images import Face, draw_card
from ...drawing.canvas import Canvas, Point
from ...drawing.motion import Pose
from ...drawing.theme import CREAM, GOLD, INK, mix

# For each way: the cards on the laptop's screen, and each other screen's owner and cards.
_PICTURES: dict[str, tuple[str, dict[Portrait, str]]] = {
    "host": ("7D 8C QH", {"fox": "- -", "owl": "- -"}),
    "shared": ("- QH", {"cat": "3H 8S", "bear": "KC 5H", "hare": "AD QS"}),
    "join": ("4S JD 8H", {"otter": ""}),
}


def draw_devices(canvas: Canvas, way: str, area: FRect) -> None:
    on_screen, phones = _PICTURES[way]
    screen = FRect(0, 0, 236, 152).move_to(midtop=(area.centerx, area.top + 8))
    _draw_screen(canvas, screen, 12)
    canvas.plate(FRect(0, 0, 284, 12).move_to(midtop=(screen.centerx, screen.bottom + 3)), CREAM, 6)
    _draw_cards(canvas, on_screen, screen.center, 64, step=76 if way == "shared" else 40)
    for number, (portrait, cards) in enumerate(phones.items()):
        x = area.centerx + (number - (len(phones) - 1) / 2) * (106 if len(phones) > 2 else 130)
        size = (82, 132) if cards else (180, 116)
        phone = FRect((0, 0), size).move_to(midtop=(x, screen.bottom + 54))
        for dot in range(3):
            canvas.disc((x, screen.bottom + 24 + 10 * dot), 5, GOLD)
        _draw_screen(canvas, phone, 14)
        face = canvas.art(art.portrait, portrait, "cheer", canvas.px(44 if cards else 84))
        canvas.put(face, (x, phone.top + 34) if cards else phone.center)
        _draw_cards(canvas, cards, (x, phone.bottom - 40), 38, step=20)


def _draw_screen(canvas: Canvas, rect: FRect, radius: float) -> None:
    canvas.plate(rect.inflate(6, 6), INK, radius + 3, CREAM, 2)
    canvas.plate(
        rect.inflate(-6, -6), mix(canvas.theme.panel, canvas.theme.quiet, 0.28), radius - 4
    )


def _draw_cards(canvas: Canvas, names: str, at: Point, width: float, step: float) -> None:
    """A dash is a card face down."""
    cards = names.split()
    for number, name in enumerate(cards):
        offset = number - (len(cards) - 1) / 2
        face = None if name == "-" else Face.of(parse_card(name), GAMES["standard"])
        angle = 0 if step > width else 10 * offset
        draw_card(canvas, face, Pose(at[0] + offset * step, at[1] + abs(angle) / 3, width, angle))
