"""What the arcade's screens have in common: lives, tickets, charms and high scores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from ....art import charms as charm_art
from ....art import medals
from ....art.stamps import ticket_picture
from ....engine.chains.table import HeldCharm
from ....play.modes.arcade.attempt import AttemptView
from ....play.modes.arcade.course import TABLES
from ....play.modes.arcade.hosts import FINALES
from ....play.modes.arcade.starts import LIVES
from ....play.player import Player, computer
from ....play.profile.statistics import HighScore
from ....play.table.client import Client
from ....play.table.view import TableView
from ....text import dotted, say
from ....text.chains import trick_words, twist_words
from ....text.phrases import figure
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import SMALL, Canvas, Point
from ...drawing.layout import column, row
from ...drawing.signs import NIGHT, draw_tinted_card
from ...drawing.theme import CREAM, GOLD, WHITE, faded, rgba
from ...input.commands import Command
from ...widgets import Button, Drawing, Widget, WidgetState
from ..context import Context
from ..opening import OpeningScene


class BetweenTables(OpeningScene):
    """A screen that follows a round of a run."""

    must_be_read = True

    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context)
        view = client.view
        assert view.attempt and view.result and view.result.attempt
        self.client, self.before = client, view.attempt
        self.music = self.before.stop.place
        if not view.round.progress:
            context.notices.queue(say("arcade-new_rules"), first=True)

    @property
    def attempt(self) -> AttemptView:
        """As it stands now."""
        result = self.client.view.result
        assert result and result.attempt
        return result.attempt

    @property
    def title(self) -> str:
        return say("titles-arcade", number=self.before.number)

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self.before.stop.place)

    def back(self) -> None:
        self.session.leave()

    def replay(self) -> None:
        self.go.replay(self.session.round_file())

    def ways_out(self, area: FRect) -> Iterator[Widget]:
        """To the menu, and to a look back at the table."""
        menu, replay = row(area, None, None, gap=8)
        button = partial(Button, size=SMALL)
        yield button("menu", menu, say("widgets-exit-menu"), self.back, (Command.BACK,))
        yield button("replay", replay, say("review-replay"), self.replay, (Command.REPLAY,))


def rival(view: TableView) -> Player:
    """The opponent who won the round, or else the host."""
    winners = view.round.outcome.winners if view.round.outcome else ()
    return view.players[next((seat for seat in winners if seat), 1)]


def where(run: AttemptView) -> str:
    id = "arcade-where_endless" if run.cleared else "arcade-where"
    return say(id, place=run.stop.place, number=run.number, tables=TABLES)


def finale_words(run: AttemptView) -> str:
    """Until it has come."""
    twist = twist_words(FINALES[run.finale], computer(run.finale).name)[1]
    return say("arcade-finale", twist=twist) if run.number < TABLES else ""


def draw_trick(canvas: Canvas, trick: str, at: Point, size: float) -> None:
    canvas.put(canvas.art(charm_art.trick_picture, trick, canvas.px(size)), at)


@dataclass(eq=False, repr=False, kw_only=True)
class TrickButton(Widget):
    trick: str

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        rect = self.rect.move(0, -4 if state.pointer or self.selected else 0)
        draw_tinted_card(canvas, rect, rgba(charm_art.trick_color(self.trick)), self.selected)
        self.paint_focus(canvas, state, 22)
        draw_trick(canvas, self.trick, (rect.centerx, rect.top + 44), 70)
        name, at = trick_words(self.trick)[0], (rect.centerx, rect.bottom - 19)
        canvas.text(name, at, SMALL, "semibold", None, "center", rect.width - 14)
        if self.commands and not canvas.pad_in_use:
            canvas.text(self.commands[0].label, (rect.left + 11, rect.top + 18), SMALL, "bold")


def draw_empty_slot(canvas: Canvas, rect: FRect) -> None:
    canvas.disc(rect.center, rect.width - 6, faded(NIGHT, 90), faded(CREAM, 70), 2)


def draw_ticket(canvas: Canvas, text: str, at: Point, height: float, lit: bool = True) -> None:
    size = round(height * 0.6)
    width = max(1.6 * height, canvas.measure(text, size, "semibold") + 0.8 * height)
    if lit:
        canvas.put(canvas.art(ticket_picture, canvas.px(width), canvas.px(height)), at)
    else:
        rect = FRect(0, 0, width, height).move_to(center=at)
        canvas.plate(rect, canvas.theme.raised(0.3), 8, canvas.theme.quiet)
    canvas.text(text, at, size, "semibold", WHITE, "center")


def purse(run: AttemptView, area: FRect) -> Iterator[Widget]:
    """The lives and the tickets, side by side or one over the other."""
    inner = area.inflate(-16, -10)
    hearts, tickets = (row if area.width > 2 * area.height else column)(inner, None, None, gap=4)
    yield Drawing("purse", area, "", draw=partial(Canvas.plate, rect=area))
    yield lives(run.lives, hearts.inflate(0, 32 - hearts.height))
    draw = partial(draw_ticket, text=figure(run.tickets, 3), at=tickets.center, height=36)
    yield Drawing("tickets", tickets, say("stall-tickets", count=run.tickets), draw=draw, live=True)


def draw_charm(canvas: Canvas, charm: str, at: Point, size: float) -> None:
    canvas.put(canvas.art(charm_art.charm_picture, charm, canvas.px(size)), at)


def draw_charms(canvas: Canvas, charms: Sequence[HeldCharm], at: Point, size: float) -> None:
    for place, held in enumerate(charms):
        draw_charm(
            canvas, held.charm, (at[0] + (place - (len(charms) - 1) / 2) * size * 1.1, at[1]), size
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


def high_scores(
    scores: Sequence[HighScore], area: FRect, rows: int, own: str = ""
) -> Iterator[Widget]:
    """`own` is the id of a run to pick out, in the last row if it came lower than that."""
    own_place = next((place for place, score in enumerate(scores, 1) if score.attempt == own), 0)
    places = *range(1, rows), max(rows, own_place)
    for place, rect in zip(places, column(area, *[None] * rows, gap=0), strict=True):
        if place > len(scores):
            draw = partial(_draw_high_score, rect=rect, cells=(f"{place}", "–", "", ""), lit=False)
            yield Drawing(f"high score {place} at {area.left}", rect, "", draw=draw)
            continue
        score = scores[place - 1]
        reached = (
            say("arcade-cleared_row")
            if score.tables == TABLES
            else say("arcade-table_row", number=score.tables + 1)
        )
        tier = say(f"arcade-tiers-{score.tier}") if score.tier else None
        has_room = score.best_chain and rect.width > 800
        best_chain = say("arcade-best_chain", points=figure(score.best_chain)) if has_room else None
        cells = (
            f"{place}",
            figure(score.score),
            dotted(reached, tier, best_chain),
            say("common-short_date", day=score.day),
        )
        draw = partial(_draw_high_score, rect=rect, cells=cells, lit=score.attempt == own)
        yield Drawing(f"high score {place} at {area.left}", rect, ", ".join(cells), draw=draw)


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
