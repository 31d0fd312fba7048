"""What the arcade's screens have in common: the route, lives, charms and high scores."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from .... import art
from ....art import charms as charm_art
from ....art import medals
from ....play.modes.arcade.attempt import LIVES, AttemptView
from ....play.modes.arcade.charms import Charm
from ....play.modes.arcade.course import TABLES
from ....play.player import Player
from ....play.profile.statistics import HighScore
from ....play.table.client import Client
from ....play.table.view import TableView
from ....text import dotted, has_message, number, say, titled
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import SMALL, Canvas, Point
from ...drawing.layout import column
from ...drawing.signs import NIGHT, draw_glow
from ...drawing.theme import GOLD, faded
from ...input.commands import Command
from ...widgets import Button, Drawing, Widget
from ..context import Context
from ..opening import OpeningScene
from ..table.controls import LEAVE_WIDTH


class BetweenTables(OpeningScene):
    """A screen that follows a round of a run."""

    must_be_read = True

    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context)
        view = client.view
        assert view.attempt and view.result and view.result.attempt
        self.client, self.before, self.attempt = client, view.attempt, view.result.attempt
        self.music = self.before.place

    @property
    def title(self) -> str:
        return say("titles-arcade", number=self.before.number)

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self.attempt.place)

    def back(self) -> None:
        self.session.leave()

    def replay(self) -> None:
        self.go.replay(self.session.round_file())

    def corners(self) -> Iterator[Widget]:
        """The way out, a look back at the round, the score and the lives."""
        bounds, attempt = self.canvas.bounds.clip(FRect(-180, -999, 1640, 2800)), self.attempt
        menu = FRect(bounds.left + 20, bounds.top + 16, LEAVE_WIDTH, 40)
        yield Button("menu", menu, say("widgets-exit-menu"), self.back, (Command.BACK,), size=SMALL)
        rect = menu.move_to(right=bounds.right - 20)
        yield Button(
            "replay", rect, say("review-replay"), self.replay, (Command.REPLAY,), size=SMALL
        )
        score = FRect(bounds.left + 40, bounds.bottom - 100, 220, 76)

        def draw(canvas: Canvas) -> None:
            canvas.text(say("arcade-score_sign"), (score.left, score.top + 14), SMALL, "bold", GOLD)
            canvas.text(
                number(attempt.score), (score.left, score.top + 50), 40, "black", width=score.w
            )

        yield Drawing("score", score, say("arcade-score", score=attempt.score), draw=draw)
        yield lives(attempt.lives, FRect(bounds.right - 184, bounds.bottom - 78, 150, 48))


def rival(view: TableView) -> Player:
    """The opponent who won the round, or else the host."""
    winners = view.round.outcome.winners if view.round.outcome else ()
    return view.players[next((seat for seat in winners if seat), 1)]


def edges(view: TableView) -> list[str]:
    """The host's perks, in words."""
    ids = dict.fromkeys(f"arcade-edges-{perk}" for perk in view.round.rules.of_seat(1).own_perks)
    return [say(id, name=view.players[1].name) for id in ids if has_message(id)]


def charm_words(charm: str) -> tuple[str, str]:
    return titled(f"charms-{charm}")


def draw_charm(canvas: Canvas, charm: str, at: Point, size: float) -> None:
    canvas.put(canvas.art(charm_art.charm_picture, charm, canvas.px(size)), at)


def draw_charms(canvas: Canvas, charms: Sequence[Charm], at: Point, size: float) -> None:
    for place, charm in enumerate(charms):
        draw_charm(
            canvas, charm, (at[0] + (place - (len(charms) - 1) / 2) * size * 1.1, at[1]), size
        )


def _draw_hearts(canvas: Canvas, count: int, rect: FRect, fall: float = 1) -> None:
    """Below 1, `fall` is how far the life that was just lost has dropped away."""
    for life in range(LIVES):
        x, y = rect.left + (life + 0.5) * rect.width / LIVES, rect.centery
        heart = partial(canvas.art, medals.heart, canvas.px(rect.height))
        canvas.put(heart(life < count), (x, y))
        if life == count and fall < 1:
            at = x + 40 * fall, y + 260 * fall**2 - 90 * fall
            canvas.put(heart(True), at, alpha=1 - fall**2)


def lives(count: int, rect: FRect) -> Widget:
    draw = partial(_draw_hearts, count=count, rect=rect)
    return Drawing("lives", rect, say("arcade-lives", count=count, most=LIVES), draw=draw)


def breaking_heart(left: int, rect: FRect, scene: OpeningScene) -> Widget:
    def draw(canvas: Canvas) -> None:
        _draw_hearts(canvas, left, rect, scene.share(0.3, 0.9))

    return Drawing("hearts", rect, say("arcade-lives_left", count=left), draw=draw, live=True)


def route(attempt: AttemptView, area: FRect) -> Widget:
    """Those who are beaten, the one who is next, and the tables still unknown."""
    stops = [
        Vector2(
            area.left + area.w * (n + 0.5) / TABLES, area.centery + 14 * math.sin(1.3 * n + 0.4)
        )
        for n in range(TABLES)
    ]

    def draw(canvas: Canvas) -> None:
        for start, end in pairwise(stops):
            for dot in range(3, 8):
                x, y = start.lerp(end, dot / 10)
                canvas.disc((x, y), 5, faded(GOLD, 220))
        for table, (x, y) in enumerate(stops):
            if table >= len(attempt.route):
                canvas.disc((x, y), 58, NIGHT, faded(GOLD, 150), 2)
                canvas.text(
                    "8" if table == TABLES - 1 else "?", (x, y), 32, "serif", GOLD, "center"
                )
                continue
            beaten = table < len(attempt.points)
            size, mood = (62, "sad") if beaten else (96, "smug")
            if not beaten:
                draw_glow(canvas, (x, y), 190, faded(GOLD, 200))
            canvas.disc((x, y), size + 7, GOLD)
            canvas.put(
                canvas.art(art.portrait, attempt.route[table], mood, canvas.px(size)), (x, y)
            )
            if beaten:
                canvas.disc((x + 22, y + 22), 24, GOLD)
                canvas.icon("check", (x + 22, y + 22), 17, NIGHT)

    name = say("arcade-route", won=len(attempt.points), tables=TABLES)
    return Drawing("route", area, name, draw=draw)


def high_scores(
    scores: Sequence[HighScore], area: FRect, rows: int, own: str = ""
) -> Iterator[Widget]:
    """`own` is the id of a run to pick out, in the last row if it came lower than that."""
    own_place = next((place for place, score in enumerate(scores, 1) if score.attempt == own), 0)
    places = *range(1, rows), max(rows, own_place)
    for place, rect in zip(places, column(area, *[None] * rows, gap=0), strict=True):
        if place > len(scores):
            draw = partial(_draw_high_score, rect=rect, cells=(f"{place}", "–", "", ""), lit=False)
            yield Drawing(f"high score {place}", rect, "", draw=draw)
            continue
        score = scores[place - 1]
        reached = (
            say("arcade-cleared_row")
            if score.tables == TABLES
            else say("arcade-table_row", number=score.tables + 1)
        )
        tier = say(f"arcade-tiers-{score.tier}") if score.tier else None
        cells = (
            f"{place}",
            number(score.score),
            dotted(reached, tier),
            say("common-short_date", day=score.day),
        )
        draw = partial(_draw_high_score, rect=rect, cells=cells, lit=score.attempt == own)
        yield Drawing(f"high score {place}", rect, ", ".join(cells), draw=draw)


def _draw_high_score(canvas: Canvas, rect: FRect, cells: Sequence[str], lit: bool) -> None:
    theme, y = canvas.theme, rect.centery
    if lit:
        canvas.plate(rect.inflate(16, -2), faded(GOLD, 26), 10, GOLD, 2)
    else:
        canvas.rule(FRect(rect.topleft, (rect.width, 1)), theme.raised(0.3))
    canvas.text(cells[0], (rect.left + 26, y), 20, "serif", GOLD, "midright")
    canvas.text(cells[1], (rect.left + 160, y), 22, "black", anchor="midright", width=124)
    canvas.text(cells[2], (rect.left + 182, y), SMALL, "regular", theme.quiet, width=rect.w - 258)
    canvas.text(cells[3], (rect.right - 4, y), SMALL, "regular", theme.quiet, "midright")
