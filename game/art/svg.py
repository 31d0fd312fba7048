"""A few helpers for composing SVG fragments as text, and the one place that rasterizes them.

Every drawing has its origin at its center, with y pointing down, so that a mirror image or a
half turn is a single transform. SDL's SVG reader has no text, `<use>`, clips or masks: repeats
are spelled out here, and `trim` stands in for a clip.
"""

import io
import math
import re
from collections.abc import Iterable, Mapping
from functools import cache

import pygame

from ..resources import ASSETS

Point = tuple[float, float]


_PART = re.compile(r'^( *)<g id="([\w-]+)">(.*?)^\1</g>', re.DOTALL | re.MULTILINE)
_USE = re.compile(r'<use href="#([\w-]+)" (transform="[^"]*")/>')


@cache
def asset(name: str) -> str:
    """What is inside the root element of `assets/art/<name>.svg`, with each `<use>` spelled out.

    A part to be reused is a `<g id="...">` whose closing tag has the same indent.
    """
    text = (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")
    parts = _parts(text)
    drawing = text[text.index(">") + 1 : text.rindex("</svg>")]
    while _USE.search(drawing):
        drawing = _USE.sub(lambda use: f"<g {use[2]}>{parts[use[1]]}</g>", drawing)
    return drawing


def _parts(text: str) -> dict[str, str]:
    parts: dict[str, str] = {}
    for _indent, name, inside in _PART.findall(text):
        parts |= {name: inside} | _parts(inside)
    return parts


def recolor(drawing: str, swaps: Mapping[str, str]) -> str:
    """Swap `#RRGGBB` colors, all at once, so that one swap never feeds another."""
    return re.sub("#[0-9A-F]{6}", lambda found: swaps.get(found[0], found[0]), drawing)


def fill(path: str, color: str, opacity: float = 1) -> str:
    """A filled path. One outline inside another makes a hole."""
    return f'<path d="{path}" fill="{color}" fill-rule="evenodd" opacity="{opacity}"/>'


def line(path: str, color: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}" '
        f'stroke-linecap="round" stroke-linejoin="round" opacity="{opacity}"/>'
    )


def dotted(path: str, color: str, width: float, spacing: float) -> str:
    """Round dots along a path, the first at its start."""
    return f'<g stroke-dasharray="0.1 {spacing - 0.1:.3f}">{line(path, color, width)}</g>'


def painted(drawing: str, color: str) -> str:
    """Give a color to the shapes that have none of their own."""
    return f'<g fill="{color}">{drawing}</g>'


def outlined(drawing: str, color: str, width: float) -> str:
    return f'<g stroke="{color}" stroke-width="{width}" stroke-linejoin="round">{drawing}</g>'


def glow(path: str, inner: str, outer: str, radius: float) -> str:
    """A path filled with a color that fades from the origin outward."""
    name = f"glow{inner[1:]}{outer[1:]}{radius}"
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{radius}">'
        f'<stop offset="0" stop-color="{inner}"/><stop offset="1" stop-color="{outer}"/>'
        f"</radialGradient>{fill(path, f'url(#{name})')}"
    )


def place(drawing: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Scale a drawing, turn it clockwise by degrees, and move it to (x, y)."""
    moves = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale:.4f})"
    return f'<g transform="{moves}">{drawing}</g>'


def stretched(drawing: str, across: float, down: float) -> str:
    return f'<g transform="scale({across} {down})">{drawing}</g>'


def mirrored(drawing: str) -> str:
    """A drawing and its left-right mirror image."""
    return drawing + stretched(drawing, -1, 1)


def around(drawing: str, count: int) -> str:
    """Copies of a drawing, turned evenly round the origin."""
    return "".join(place(drawing, turn=360 * copy / count) for copy in range(count))


def both_ways(drawing: str) -> str:
    """A drawing and its half turn."""
    return around(drawing, 2)


def polar(radius: float, degrees: float) -> Point:
    """The point at an angle clockwise from straight up."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), -radius * math.cos(angle)


def polygon(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def circle(radius: float, x: float = 0, y: float = 0) -> str:
    arc = f"a{radius} {radius} 0 0 0"
    return f"M{x - radius:.2f} {y:.2f}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def box(half_width: float, half_height: float, corner: float = 0) -> str:
    """A centered rectangle with round corners."""
    x, y, arc = half_width, half_height, f"a{corner} {corner} 0 0 1"
    return (
        f"M{corner - x} {-y}H{x - corner}{arc} {corner} {corner}V{y - corner}"
        f"{arc} {-corner} {corner}H{corner - x}{arc} {-corner} {-corner}V{corner - y}"
        f"{arc} {corner} {-corner}Z"
    )


def star(points: int, outer: float, inner: float) -> str:
    return polygon(polar(inner if i % 2 else outer, 180 * i / points) for i in range(2 * points))


def rays(count: int, length: float) -> str:
    """Wedges from the origin, as wide as the gaps between them."""
    half = 90 / count
    angles = (360 * ray / count for ray in range(count))
    return "".join(
        polygon([(0, 0), polar(length, angle - half), polar(length, angle + half)])
        for angle in angles
    )


def beads(count: int, radius: float, bead: float) -> str:
    """A ring of dots."""
    return "".join(circle(bead, *polar(radius, 360 * i / count)) for i in range(count))


def sparkle(radius: float, x: float = 0, y: float = 0) -> str:
    """A four-pointed glint."""
    tips = ((x + radius, y), (x, y + radius), (x - radius, y), (x, y - radius))
    return f"M{x} {y - radius}" + "".join(f"Q{x} {y} {a} {b}" for a, b in tips) + "Z"


def render(drawing: str, pixels: tuple[int, int], scale: Point, origin: Point) -> pygame.Surface:
    """Rasterize a drawing at `scale` pixels a unit, with its origin at the pixel `origin`."""
    fit = f"matrix({scale[0]} 0 0 {scale[1]} {origin[0]} {origin[1]})"
    size = f'width="{pixels[0]}" height="{pixels[1]}"'
    document = f'<svg {size}><g transform="{fit}">{drawing}</g></svg>'
    picture = pygame.image.load(io.BytesIO(document.encode()), "art.svg")
    # In the reader's own byte order it blits 32 times slower, and `convert_alpha` needs a window.
    return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def trim(surface: pygame.Surface, outline: str, scale: Point, origin: Point) -> None:
    """Make everything outside an outline transparent. The picture should run past the outline."""
    outside = render(fill(box(999, 999) + outline, "#000000"), surface.size, scale, origin)
    # Subtracting black leaves the colors alone, so the trimmed edge gets no dark fringe.
    surface.blit(outside, (0, 0), special_flags=pygame.BLEND_RGBA_SUB)


def render_square(drawing: str, units: int, size: int, outline: str = "") -> pygame.Surface:
    """Rasterize a drawing that is `units` across, trimmed to an outline if there is one."""
    scale, center = (size / units, size / units), (size / 2, size / 2)
    surface = render(drawing, (size, size), scale, center)
    if outline:
        trim(surface, outline, scale, center)
    return surface
