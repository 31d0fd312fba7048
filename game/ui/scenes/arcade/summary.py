"""The end of a run: how far it went, its score among the best, and a picture to share."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect

from .... import NAME, art
from ....art import medals
from ....play.modes.arcade.attempt import AttemptView
from ....play.modes.arcade.course import TABLES
from ....play.modes.arcade.errands import Errand
from ....play.player import portrait_name
from ....play.profile.achievements import ACHIEVEMENTS, progress, within_reach
from ....play.profile.settings import Settings
from ....play.table.client import Client
from ....play.table.view import TableView
from ....text import dotted, labeled, number, say
from ....text.chains import charm_words
from ....text.phrases import figure
from ...cards.confetti import Confetti
from ...drawing import motion, shouts
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import PAGE, SMALL, Canvas, Point
from ...drawing.layout import column, row
from ...drawing.shouts import Shout
from ...drawing.signs import draw_marquee
from ...drawing.theme import CREAM, GOLD
from ...input.commands import Command
from ...widgets import Button, Drawing, Label, Panel, Widget, heading
from ...widgets.awards import prize_text
from ...widgets.chips import draw_bar, draw_figure, draw_portrait
from ..context import Context
from .parts import BetweenTables, breaking_heart, draw_charms, high_scores, rival

_TOP, _REASON, _, _PANELS, _, _BUTTONS = column(
    FRect(60, 28, 1160, 732), 70, 34, 18, None, 24, 56, gap=0
)
_RUN, _SCORES = row(_PANELS, 660, None)


class SummaryScene(BetweenTables):
    default_id = "again"

    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context, client)
        cleared = not self.attempt.over
        self.opening_seconds = self.pace.travel(motion.CONFETTI if cleared else motion.COUNT_UP)
        self._confetti = Confetti(client.view.round)
        context.sounds.play("fanfare" if cleared else "life_lost")

    @property
    def title(self) -> str:
        return say("results-title")

    def build(self) -> Iterator[Widget]:
        attempt, scores = self.attempt, self.statistics.high_scores
        title = say("arcade-ended" if attempt.over else "arcade-cleared")
        yield heading("heading", row(_TOP, 700)[0], title, 52, live=True)
        yield Label("reason", _REASON.move(2, 0), _how_far(self.client.view, attempt), size=20)
        yield (
            self._trophy() if attempt.cleared else breaking_heart(0, FRect(950, 46, 270, 80), self)
        )
        yield Panel(_RUN)
        sign, tables, charms, note = column(_RUN.inflate(-48, -48), 140, 150, 76, None, gap=12)
        best = bool(scores) and scores[0].attempt == attempt.id
        yield Drawing(
            "score",
            sign,
            say("arcade-score", score=attempt.score),
            draw=partial(self._draw_score, sign, best),
        )
        won = ", ".join(
            f"{portrait_name(table.host)} {number(table.points)}" for table in attempt.won
        )
        yield Drawing(
            "tables",
            tables,
            labeled(say("arcade-tables_won"), won or say("widgets-none")),
            draw=partial(self._draw_tables, tables),
        )
        held = ", ".join(charm_words(one.charm)[0] for one in attempt.charms) or say("widgets-none")
        draw = partial(draw_charms, charms=attempt.charms, at=charms.center, size=76)
        yield Drawing("charms", charms, labeled(say("arcade-charms"), held), draw=draw)
        yield Label("note", note, self._note(), size=SMALL, quiet=True, centered=True, wraps=True)
        again, picture, replay, on, menu = row(_BUTTONS, 210, 230, 290, None, 146)
        new_run = partial(self.session.start_attempt, None)
        yield Button(
            "again", again, say("arcade-run_again"), new_run, (Command.NEW_DEAL,), style="primary"
        )
        yield Button(
            "picture", picture, say("arcade-save_picture"), self._save_picture, (Command.SHARE,)
        )

        if not attempt.over:
            yield Button("on", on, say("arcade-play_on"), self._play_on, (Command.PLAY_CHAIN,))
        yield Button("replay", replay, say("arcade-replay_last"), self.replay, (Command.REPLAY,))
        yield Button("menu", menu, say("widgets-exit-menu"), self.back, (Command.BACK,))
        yield Panel(_SCORES)
        top, rows, caption, *goals = column(_SCORES.inflate(-48, -32), 44, None, 44, 76, 76, gap=6)
        yield heading("scores", top, say("record-high_scores"))
        yield from high_scores(scores, rows, 6, attempt.id)
        for rect, name in zip(goals, within_reach(self.statistics), strict=False):
            if rect is goals[0]:
                yield heading("goals", caption.move(0, 4), say("arcade-up_next"), 24)
            yield _goal(name, progress(self.statistics, name), rect)

    def _play_on(self) -> None:
        self.session.run_errand(Errand("go_on"))
        self.session.follow()

    def _trophy(self) -> Widget:
        at, you = (1100, 92), self.client.view.players[0]

        def draw(canvas: Canvas) -> None:
            if not canvas.plain:
                shouts.draw_rays(canvas, at, shouts.BURST_SIZE)
            canvas.disc(at, 102, GOLD)
            draw_portrait(canvas, you, at, 92, "cheer", crowned=True)

        return Drawing("trophy", FRect(0, 0, 102, 102).move_to(center=at), "", draw=draw)

    def _note(self) -> str:
        attempt = self.attempt
        tier = (
            say("arcade-tier", name=say(f"arcade-tiers-{attempt.tier}")) if attempt.tier else None
        )
        bonus = say("arcade-life_bonus", points=attempt.life_bonus) if attempt.life_bonus else None
        best = say("arcade-best_chain", points=figure(attempt.best_chain))
        lines = [dotted(best, tier, bonus, _origin(attempt)), say("arcade-scoring")]
        if attempt.practice:
            lines.append(say("arcade-practice_score"))
        elif attempt.cleared and attempt.tier == 0:
            lines.append(say("arcade-tiers_open"))
        return "\n".join(lines)

    def _draw_score(self, rect: FRect, best: bool, canvas: Canvas) -> None:
        counted = round(self.attempt.score * motion.ease_out(self.share(0, 0.7)))
        _draw_sign(canvas, rect.inflate(-110, 0), counted)
        if best:
            zoom = motion.overshoot(self.share(0.7, 0.85))
            Shout(say("arcade-new_best"), 30, angle=9).draw(
                canvas, (rect.right - 84, rect.top + 22), zoom
            )

    def _draw_tables(self, rect: FRect, canvas: Canvas) -> None:
        """The last eight."""
        attempt = self.attempt
        met = [(table.host, table.points) for table in attempt.won]
        met = [*met, (attempt.stop.host, 0)][-TABLES:] if attempt.over else met[-TABLES:]
        for table in range(TABLES):
            line, place = divmod(table, 4)
            x, y = rect.left + 34 + place * rect.width / 4, rect.top + 38 + 76 * line
            if table >= len(met):
                canvas.disc((x, y), 56, canvas.theme.raised(0.2))
                canvas.text("?", (x, y), 28, "serif", canvas.theme.quiet, "center")
                continue
            host, points = met[table]
            beaten = points and self.share(0, 0.7) * TABLES >= table
            canvas.disc((x, y), 62, GOLD if beaten else canvas.theme.raised(0.6))
            mood = "sad" if beaten else "smug"
            canvas.put(canvas.art(art.portrait, host, mood, canvas.px(56)), (x, y))
            canvas.text(figure(points, 6) if beaten else "–", (x + 36, y), 19, "bold", width=82)

    def draw_over(self, canvas: Canvas, blend: float) -> None:
        if not self.attempt.over:
            self._confetti.draw(canvas, self.share())

    def _save_picture(self) -> None:
        picture = partial(attempt_picture, self.client.view, self.attempt, self.settings)
        self.go.export(f"arcade-{self.attempt.score}.png", lambda: art.as_png(picture()))


def _goal(name: str, reached: int, rect: FRect) -> Widget:
    how, prize = say(f"achievements-list-{name}.text"), prize_text(name)

    def draw(canvas: Canvas) -> None:
        medal = canvas.art(medals.medal, name, canvas.px(68), False)
        canvas.put(medal, (rect.left + 30, rect.centery))
        left, room = rect.left + 72, rect.width - 72
        canvas.text(how, (left, rect.top + 16), SMALL, "medium", width=room)
        canvas.text(prize, (left, rect.top + 40), SMALL, "semibold", GOLD, width=room)
        draw_bar(canvas, FRect(left, rect.top + 58, room, 8), reached / ACHIEVEMENTS[name].goal)

    return Drawing(f"goal {name}", rect, f"{how} {prize}", draw=draw)


def _origin(attempt: AttemptView) -> str | None:
    if attempt.day:
        return labeled(say("arcade-daily"), say("common-short_date", day=attempt.day))
    return None if attempt.shown_seed is None else say("common-seed", seed=str(attempt.shown_seed))


def _how_far(view: TableView, attempt: AttemptView) -> str:
    if not attempt.over:
        return say("arcade-all_beaten", lives=attempt.lives)
    return say("arcade-reached", name=rival(view).name, number=attempt.number)


def _draw_sign(canvas: Canvas, rect: FRect, score: int) -> None:
    draw_marquee(canvas, rect)
    canvas.text(
        say("arcade-score_sign"),
        (rect.centerx, rect.top + 0.27 * rect.h),
        18,
        "bold",
        GOLD,
        "center",
    )
    at: Point = rect.centerx, rect.top + 0.6 * rect.height
    canvas.text(
        figure(score, 10), at, rect.height * 0.44, "black", CREAM, "center", rect.width - 70
    )


def attempt_picture(view: TableView, attempt: AttemptView, settings: Settings) -> pygame.Surface:
    """In the place where the run ended, with whoever was there."""
    canvas = Canvas((1280, 800), Settings(card_back=settings.card_back))
    canvas.set_backdrop(
        Backdrop(view.attempt.stop.place if view.attempt else None, at_a_table=True)
    )

    draw_figure(canvas, rival(view), FRect(510, 20, 260, 260), "smug" if attempt.over else "sad")
    Shout(NAME, 58).draw(canvas, (250, 110))
    shouts.draw_rays(canvas, (PAGE.centerx, 420), 900, 0.7)
    _draw_sign(canvas, FRect(330, 310, 620, 220), attempt.score)
    draw_charms(canvas, attempt.charms, (PAGE.centerx, 606), 104)
    strip = FRect(190, 690, 900, 84)
    canvas.plate(strip, canvas.theme.panel, 20)
    canvas.text(
        _how_far(view, attempt), (strip.centerx, strip.top + 28), 26, "semibold", anchor="center"
    )
    facts = dotted(
        view.players[0].typed_name,
        say("menu-arcade_door"),
        say(f"arcade-tiers-{attempt.tier}"),
        _origin(attempt),
        say("record-practice") if attempt.practice else None,
    )
    canvas.text(facts, (strip.centerx, strip.top + 61), 20, "regular", GOLD, "center")
    canvas.compositor.paint()
    return canvas.compositor.frame
