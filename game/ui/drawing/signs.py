"""Lit signs, tinted cards and speech bubbles."""

import pygame
from pygame import FRect, Surface

from ...art import svg
from . import shapes
from .canvas import BODY, Canvas, Point
from .theme import BLACK, CLEAR, CREAM, GOLD, INK, WHITE, Color, faded, mix

NIGHT: Color = (19, 14, 42, 255)
_FRAME = (226, 78, 76, 255), (150, 28, 50, 255)
_BULB: Color = (255, 232, 170, 255)


def draw_marquee(canvas: Canvas, rect: FRect, frame: float = 20) -> None:
    """A dark board in a red frame of bulbs."""
    canvas.put(canvas.art(_marquee, canvas.box(rect).size, canvas.px(frame)), rect.center)


def _marquee(size: tuple[int, int], frame: int) -> Surface:
    image = shapes.shaded_plate(size, frame, *_FRAME)
    board = image.get_rect().inflate(-2 * frame, -2 * frame)
    image.blit(
        shapes.plate(board.size, frame // 3, NIGHT, faded(GOLD, 150), 1 + frame // 20), board
    )
    side = round(frame * 0.42)
    bulb = shapes.glow(round(frame * 1.5), (255, 214, 130, 220))
    glass = shapes.plate((side, side), side // 2, _BULB, CLEAR, 1)
    bulb.blit(glass, glass.get_rect(center=bulb.get_rect().center))
    path = FRect(board).inflate(frame, frame)
    across, down = (round(length / frame / 1.25) for length in path.size)
    for column in range(across + 1):
        for line in range(down + 1) if column in (0, across) else (0, down):
            at = path.left + path.w * column / across, path.top + path.h * line / down
            image.blit(bulb, bulb.get_rect(center=at))
    outline = shapes.plate(size, frame, WHITE, CLEAR, 1)
    image.blit(outline, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)  # corner bulbs glow past it
    return image


def draw_tinted_card(canvas: Canvas, rect: FRect, tint: Color, lit: bool = False) -> None:
    """Its color at the top fades to night, where words go."""
    if canvas.plain:
        canvas.plate(rect, mix(tint, canvas.theme.panel, 0.75), 22)
    else:
        size = canvas.box(rect).size
        canvas.put(canvas.image(shapes.shaded_plate, size, canvas.px(22), tint, NIGHT), rect.center)
    canvas.plate(rect, CLEAR, 22, *((mix(GOLD, CREAM, 0.3), 4) if lit else (faded(GOLD, 130), 2)))


def draw_glow(canvas: Canvas, at: Point, size: float, color: Color) -> None:
    canvas.put(canvas.image(shapes.glow, canvas.px(size), color), at)


def bubble_size(canvas: Canvas, text: str, widest: float) -> tuple[float, float]:
    lines = canvas.wrap(text, widest - 36, BODY, "semibold")
    width = max(canvas.measure(line, BODY, "semibold") for line in lines)
    return width + 38, len(lines) * canvas.line_height(BODY) + 20


def draw_bubble(canvas: Canvas, text: str, rect: FRect, speaker: Point) -> None:
    """Its tail leans toward the `speaker`."""
    way = -1 if speaker[0] < rect.centerx else 1
    x = max(rect.left + 34, min(speaker[0], rect.right - 34))
    canvas.plate(rect.move(0, 4), faded(BLACK, 70), 20)
    canvas.put(canvas.image(_tail, canvas.px(44), way), (x + 10 * way, rect.bottom))
    canvas.plate(rect, CREAM, 20)
    for number, line in enumerate(canvas.wrap(text, rect.width - 30, BODY, "semibold")):
        y = rect.top + 10 + (number + 0.5) * canvas.line_height(BODY)
        canvas.text(line, (rect.centerx, y), BODY, "semibold", INK, "center")


def _tail(size: int, way: int) -> Surface:
    tail = svg.fill("M-42-8H14Q22 22 44 40Q-12 36-42-8Z", pygame.Color(CREAM).hex[:7])
    return svg.render_square(svg.stretched(tail, way, 1), 100, size)
