"""What a player wins: rosettes for achievements, crests for the ranked tiers, and lives."""

import pygame

from .style import GOLD
from .svg import asset, fill, painted, render_square, star

MEDALS = (
    "first_win",
    "regular",
    "veteran",
    "hat_trick",
    "wild_finish",
    "wild_child",
    "clean_hands",
    "comeback",
    "avalanche",
    "three_of_a_kind",
    "turncoat",
    "spoilsport",
    "big_haul",
    "giant_killer",
    "full_house",
    "world_tour",
    "house_style",
    "marathon",
    "daily_habit",
    "daily_week",
    "challenger",
    "climber",
    "good_company",
    "ticket",
    "halfway",
    "champion",
    "on_fire",
    "name_in_lights",
    "collector",
    "legend",
)
TIERS = ("tin", "bronze", "silver", "gold", "ruby", "diamond")


def medal(id: str, size: int, earned: bool = True) -> pygame.Surface:
    return render_square(fill(star(16, 96, 80), GOLD if earned else "#5A6072"), 200, size)


def tier_badge(tier: str, size: int) -> pygame.Surface:
    return render_square(fill(star(3 + TIERS.index(tier), 96, 60), GOLD), 200, size)


def heart(size: int, full: bool = True) -> pygame.Surface:
    return render_square(
        painted(asset("suits/hearts"), "#F0485C" if full else "#40283C"), 100, size
    )
