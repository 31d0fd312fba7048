"""Where a ranked match starts, beside the player's rating."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....art import medals
from ....play.modes.ranked import START, TABLE_SIZES, TIERS, ranked_plan, tier_of
from ....play.profile.statistics import Statistics
from ....text import say
from ...drawing.canvas import SMALL, Canvas
from ...drawing.charts import draw_line_chart
from ...drawing.layout import row
from ...drawing.theme import GOLD
from ...widgets import PLAYERS, Choice, Drawing, Label, Widget
from ..start_page import OPTIONS_ROW, SIDE, StartPage


class RankedScene(StartPage):
    def build(self) -> Iterator[Widget]:
        statistics, count = self.statistics, self.settings.ranked_players
        self.default_id = "resume" if "ranked" in self.session.unfinished() else "start"
        yield from self.story(*(say(f"ranked-story-{number}") for number in (1, 2, 3)))
        yield self.line_up(
            self.settings.seated([p.controller for p in ranked_plan(count).players]), 462
        )
        caption, choice = row(OPTIONS_ROW, None, 190)
        yield Label("players caption", caption, say("widgets-players"), face="semibold")
        yield Choice(
            "players",
            choice,
            say("widgets-players"),
            labels={size: PLAYERS[size] for size in TABLE_SIZES},
            chosen=count,
            on_choose=lambda count: self.profile.change_settings(ranked_players=count),
        )
        yield from self.start_buttons(
            say("widgets-start"), lambda: self.session.start(ranked_plan(count)), "ranked"
        )
        rating = statistics.rating
        name = (
            say("ranked-rating", rating=round(rating), tier=tier_of(rating))
            + f" {_next_tier(rating)}"
        )
        draw = partial(_draw_rating, statistics=statistics)
        yield Drawing("rating", SIDE, name, draw=draw)
        yield from self.page_header(say("titles-ranked"))


def _next_tier(rating: float) -> str:
    for tier, lowest in TIERS.items():
        if lowest > round(rating):
            return say("ranked-to_go", points=lowest - round(rating), tier=tier)
    return say("ranked-at_the_top")


def _draw_rating(canvas: Canvas, statistics: Statistics) -> None:
    x, quiet, played = SIDE.centerx, canvas.theme.quiet, statistics.ranked_played
    tier = tier_of(statistics.rating)
    canvas.put(canvas.art(medals.tier_badge, tier, canvas.px(200)), (x - 140, 250))
    canvas.text(say(f"names-tier-{tier}"), (x - 20, 186), 40, "serif", width=270)
    canvas.text(f"{statistics.rating:.0f}", (x - 22, 266), 96, "serif", GOLD)
    canvas.text(
        _next_tier(statistics.rating), (x - 20, 336), face="regular", color=quiet, width=270
    )
    for number, name in enumerate(TIERS):
        at, reached = (x + (number - 2.5) * 74, 410), number <= [*TIERS].index(tier)
        canvas.put(
            canvas.art(medals.tier_badge, name, canvas.px(58)), at, alpha=1 if reached else 0.35
        )
    if not played:
        canvas.text(
            say("ranked-no_ratings"),
            (x, 590),
            face="regular",
            color=quiet,
            anchor="center",
            width=SIDE.w,
        )
        return
    ratings = [*statistics.ratings]
    if played == len(ratings):  # so none has been dropped
        ratings.insert(0, START)
    low, high = min(ratings) - 20, max(ratings) + 20
    chart = FRect(SIDE.left + 64, 484, SIDE.width - 68, 236)
    points = [(n / (len(ratings) - 1), (r - low) / (high - low)) for n, r in enumerate(ratings)]
    draw_line_chart(canvas, chart, points)
    for value, y in ((high, chart.top), (low, chart.bottom)):
        canvas.text(f"{value:.0f}", (chart.left - 12, y), SMALL, "regular", quiet, "midright")
