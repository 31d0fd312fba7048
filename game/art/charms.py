"""The arcade's charms: a raised picture on a medallion of enamel and gold, 200 units across.

A picture's file is in flat inks, one shape to a line. It holds scenery, which lies under the rim,
then `<g id="subject">`, then glints. A trick has a rim of silver instead. The medals and the stamps
are made the same way.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from .style import GOLD, OUTLINE, PALE_GOLD, WHITE, polished, to_hex
from .svg import asset, beads, circle, fill, glow, line, place, rays, render_square

_UNITS = 200
_SUBJECT = '<g id="subject">'
_CONTOUR = 3
"""How much wider the line round a whole subject is than the lines inside it."""


class _Metal(NamedTuple):
    ink: str
    edge: str
    stud: str
    stud_shadow: str
    studs: int
    stud_radius: float


_GOLD = _Metal(GOLD, "#4A2410", PALE_GOLD, "#8A4E14", 48, 1.7)
_SILVER = _Metal("#C4D0E4", "#20244A", "#46548C", WHITE, 12, 2.6)

_ENAMELS = {
    "lucky_seven": "#17703F",
    "skeleton_key": "#5B34A0",
    "spyglass": "#1A5C96",
    "roller_skate": "#0F6F78",
    "anvil": "#A03A16",
    "bee_sting": "#2563B0",
    "royal_fan": "#4A2C8C",
    "encore": "#9E1F38",
    "ladder": "#283C8F",
    "slide": "#12688F",
    "rose_glasses": "#14665F",
    "locket": "#7D2264",
    "magnet": "#22508A",
    "umbrella": "#38528A",
    "top_hat": "#B0305E",
    "fishing_rod": "#0E6A86",
    "clover": "#66308F",
    "steady_hand": "#163F7A",
    "matchstick": "#34206A",
    "ruby": "#4C1448",
    "black_pearl": "#0D6A6C",
    "scepter": "#8C1F4F",
    "chameleon": "#8E2C80",
    "fireworks": "#1C1854",
    "snowball": "#2A62B4",
    "tightrope": "#A81C34",
    "magic_wand": "#7038B0",
    "firecracker": "#1C4A66",
    "hot_air": "#1B68A8",
    "toffee_apple": "#0F6A5E",
    "acorn": "#1F6A38",
    "dice": "#14663A",
    "stilts": "#175E9C",
    "crystal_ball": "#2C1868",
    "drum": "#1A4C94",
    "music_box": "#11606E",
    "cotton_candy": "#14689A",
    "paint_pot": "#54309C",
    "kite": "#1C64B0",
    "cups": "#252C7C",
    "yo_yo": "#4A2A90",
    "tricycle": "#176C58",
    "wind_up_key": "#962440",
    "cannon": "#2A2470",
    "sunflower": "#1D5CA8",
    "piggy_bank": "#116860",
    "golden_ticket": "#6E1A5C",
    "strongbox": "#8A2426",
    "honey_pot": "#5A2C84",
    "mousetrap": "#234478",
    "carpet_bag": "#145A70",
    "mirror": "#8C2468",
    "parrot": "#12603F",
    "stamp_album": "#8E3418",
}
CHARM_PICTURES = tuple(_ENAMELS)

_TRICK_ENAMELS = {
    "redraw": "#0F6670",
    "repaint": "#62309C",
    "shift": "#1C4C9C",
    "peek": "#46207C",
    "extra_turn": "#9A2238",
    "conjure": "#7A2488",
    "twin": "#15683E",
    "drumroll": "#8E1C44",
    "lullaby": "#1E2068",
    "parcel": "#14609A",
    "pickpocket": "#983818",
    "lucky_dip": "#11645A",
}
TRICK_PICTURES = tuple(_TRICK_ENAMELS)


def charm_color(id: str) -> str:
    """The color of a charm's enamel, on which cream text has a contrast of 4.5:1 or more."""
    return _ENAMELS[id]


def charm_picture(id: str, size: int) -> pygame.Surface:
    return _medallion(f"charms/{id}", _ENAMELS[id], _GOLD, size)


def trick_color(id: str) -> str:
    """The color of a trick's enamel, on which cream text has a contrast of 4.5:1 or more."""
    return _TRICK_ENAMELS[id]


def trick_picture(id: str, size: int) -> pygame.Surface:
    return _medallion(f"tricks/{id}", _TRICK_ENAMELS[id], _SILVER, size)


def _medallion(name: str, enamel: str, metal: _Metal, size: int) -> pygame.Surface:
    scenery, _, subject = asset(name).partition(_SUBJECT)
    ground = (
        glow(circle(88), _backlit(enamel), enamel, 84) + fill(rays(16, 88), WHITE, 0.06) + scenery
    )
    picture = render_square(ground, _UNITS, size)
    picture.blit(_rim(metal, size))
    emboss(picture, f"<g>{subject}")
    return picture


def emboss(picture: pygame.Surface, subject: str) -> None:
    """Draw a subject over a picture of 200 units, lit from the top left and casting a shadow."""
    raised = render_square(_finished(subject), _UNITS, picture.width)
    shadow = raised.copy()
    shadow.fill((20, 8, 40, 80), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(shadow, (round(picture.width * 0.008), round(picture.width * 0.02)))
    picture.blit(raised)


def _backlit(enamel: str) -> str:
    """Brighter and still as rich, where adding white would turn it gray."""
    hue, saturation, value, _ = pygame.Color(enamel).hsva
    return to_hex(pygame.Color.from_hsva(hue, saturation * 0.86, min(100, value + 34), 100))


@cache
def _finished(subject: str) -> str:
    """Shapes with no stroke of their own are outlined, and make up the heavier contour."""
    shapes = re.sub(r'<path [^>]*stroke="[^>]*>', "", subject)
    shapes = re.sub(r'fill="#\w+"', 'fill="none"', shapes)
    contour = re.sub(r'(?<=stroke-width=")[\d.]+', lambda w: f"{float(w[0]) + _CONTOUR}", shapes)
    return contour + polished(subject)


@lru_cache(maxsize=16)
def _rim(metal: _Metal, size: int) -> pygame.Surface:
    bevel = place(fill(circle(87) + circle(83.5), metal.ink), turn=180)
    drawing = (
        line(circle(81), OUTLINE, 6, 0.28)
        + line(circle(90), metal.edge, 16)
        + polished(fill(circle(96.5) + circle(87), metal.ink) + bevel)
        + place(
            fill(beads(metal.studs, 91.6, metal.stud_radius + 0.3), metal.stud_shadow, 0.75),
            0.5,
            0.7,
        )
        + fill(beads(metal.studs, 91.6, metal.stud_radius), metal.stud)
        + line("M-89-34A95 95 0 0 1-34-89", WHITE, 1.4, 0.9)
        + fill("M-76-14A77 77 0 0 1 14-76A112 112 0 0 0-76-14Z", WHITE, 0.2)
    )
    return render_square(drawing, _UNITS, size)
