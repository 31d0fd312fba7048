"""What a player wins: rosettes for achievements, crests for the ranked tiers, and lives.

Each is 200 units across. A rosette's sign is drawn to fill a circle of radius 62.
"""

from functools import lru_cache
from typing import NamedTuple

import pygame

from .charms import emboss
from .style import CREAM, GOLD, OUTLINE, WHITE, darker, lighter, polished
from .svg import (
    asset,
    circle,
    dotted,
    fill,
    glow,
    line,
    mirrored,
    outlined,
    place,
    polar,
    polygon,
    render_square,
    star,
)

_UNITS = 200
_BUTTON_Y = -15
_FOLD = "#581038"


class _Ribbon(NamedTuple):
    color: str
    trim: str
    pleats: int
    scalloped: bool


_WINS = _Ribbon("#3478DC", "#C5DDF8", 20, scalloped=False)
_WILDS = _Ribbon("#8C4CD8", "#FFB4DC", 12, scalloped=True)
_FEATS = _Ribbon("#DC3844", "#FFD8C0", 16, scalloped=True)
_TRAVELS = _Ribbon("#30A458", "#D8F4A8", 14, scalloped=False)
_COMPANY = _Ribbon("#18A8B0", "#C0F8EC", 20, scalloped=True)
_ARCADE = _Ribbon("#E0448C", "#FFD870", 24, scalloped=False)
_GRAND = _Ribbon("#F4B030", "#DC3844", 16, scalloped=False)

_RIBBONS = {
    "first_win": _WINS,
    "regular": _WINS,
    "veteran": _WINS,
    "hat_trick": _WINS,
    "wild_finish": _WILDS,
    "wild_child": _WILDS,
    "clean_hands": _FEATS,
    "comeback": _FEATS,
    "avalanche": _FEATS,
    "three_of_a_kind": _WILDS,
    "turncoat": _WILDS,
    "spoilsport": _FEATS,
    "big_haul": _FEATS,
    "giant_killer": _TRAVELS,
    "full_house": _TRAVELS,
    "world_tour": _TRAVELS,
    "house_style": _TRAVELS,
    "marathon": _TRAVELS,
    "daily_habit": _COMPANY,
    "daily_week": _COMPANY,
    "challenger": _COMPANY,
    "climber": _COMPANY,
    "good_company": _COMPANY,
    "ticket": _ARCADE,
    "halfway": _ARCADE,
    "champion": _GRAND,
    "on_fire": _ARCADE,
    "name_in_lights": _ARCADE,
    "collector": _ARCADE,
    "show_stopper": _ARCADE,
    "roadblock": _ARCADE,
    "nest_egg": _ARCADE,
    "sleight_of_hand": _ARCADE,
    "after_hours": _ARCADE,
    "matinee": _ARCADE,
    "legend": _GRAND,
}
MEDALS = tuple(_RIBBONS)


def medal(id: str, size: int, earned: bool = True) -> pygame.Surface:
    picture = _rosette(_RIBBONS[id], size).copy()
    emboss(picture, place(asset(f"medals/{id}"), 0, _BUTTON_Y, 0.84))
    return picture if earned else _pewter(picture)


def tier_badge(tier: str, size: int) -> pygame.Surface:
    return _alone(f"tier-{tier}", size)


def heart(size: int, full: bool = True) -> pygame.Surface:
    """A life, or the cracked place of a lost one."""
    return _alone("heart" if full else "heart-lost", size)


def _alone(name: str, size: int) -> pygame.Surface:
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    emboss(picture, place(asset(f"medals/{name}"), scale=0.94))
    return picture


def _pewter(picture: pygame.Surface) -> pygame.Surface:
    gray = pygame.transform.grayscale(picture)
    gray.fill((118, 122, 130), special_flags=pygame.BLEND_RGB_MULT)
    gray.fill((20, 22, 36), special_flags=pygame.BLEND_RGB_ADD)
    return gray


@lru_cache(maxsize=14)
def _rosette(ribbon: _Ribbon, size: int) -> pygame.Surface:
    head = (
        _ruffle(ribbon, ribbon.color, 81)
        + place(_ruffle(ribbon, ribbon.trim, 69), turn=180 / ribbon.pleats)
        + fill(circle(60.5), OUTLINE)
        + polished(fill(circle(59), GOLD))
        + fill(circle(54.5), "#8A4E14")
        + glow(circle(53.5), WHITE, "#F8E4BC", 56)
    )
    return render_square(mirrored(_tail(ribbon)) + place(head, 0, _BUTTON_Y), _UNITS, size)


def _tail(ribbon: _Ribbon) -> str:
    tail = (
        outlined(fill("M-20 0H20V108L0 94-20 108Z", ribbon.color), OUTLINE, 3)
        + fill("M-6 0H6V96.5L0 92.3-6 96.5Z", ribbon.trim)
        + dotted("M-14 60V100M14 60V100", CREAM, 1.8, 4.4)
        + fill("M-20 0H20V70Q0 82-20 80Z", OUTLINE, 0.3)
    )
    return place(tail, 12, -11, turn=-20)


def _ruffle(ribbon: _Ribbon, color: str, radius: float) -> str:
    """A ring of pleats, each with a side in shade."""
    step, fold = 360 / ribbon.pleats, radius * 0.88
    angles = [step * pleat for pleat in range(ribbon.pleats)]
    if ribbon.scalloped:
        arc = "A{0:.1f} {0:.1f} 0 0 1 ".format(fold * step / 102)
        ends = ("{:.1f} {:.1f}".format(*polar(fold, a - step / 2)) for a in [*angles, 0])
        edge = "M" + arc.join(ends) + "Z"
    else:
        edge = star(ribbon.pleats, radius, fold)
    shades = "".join(
        polygon([polar(50, a), polar(radius - 2, a), polar(fold, a + step / 2)]) for a in angles
    )
    return (
        line(edge, darker(color, 0.7), 3.4 if color == ribbon.color else 2)
        + fill(edge, lighter(color, 0.1))
        + fill(shades, _FOLD, 0.3)
    )
