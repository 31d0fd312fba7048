"""A finished round, step by step on the table, with every hand and the next cards face up."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....engine import View
from ....play.modes.arcade.hosts import HOSTS
from ....play.profile.records import RecordFile
from ....play.replay import Replay
from ....text import Names, labeled, say
from ....text.moves import last_moves
from ...cards.images import Face, draw_card
from ...drawing import motion
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import SMALL, Canvas, Point
from ...drawing.layout import row
from ...drawing.motion import Pose
from ...input.commands import NUMBERED, Command
from ...widgets import Button, Drawing, Label, Panel, Widget
from ..base import Scene, Shortcuts
from ..context import Context
from ..table import center, controls, seats
from ..table.preload import table_art
from ..table.presenter import Presenter
from ..table.stage import PLATE_HEIGHT, Spot, Stage
from .review import ReviewPanel

_NEXT_CARDS = FRect(990, 424, 270, 146)
_SHOWN, _NEXT_WIDTH = 7, 62


class ReplayStage(Stage):
    """The reviewed seat's hand lies face up like the others, and leaves room for the chart."""

    def viewer(self, view: View) -> int | None:
        return None

    @property
    def center(self) -> Point:
        return self.rect.centerx, 426

    def spot(self, view: View, seat: int) -> Spot:
        if seat != view.seat:
            return super().spot(view, seat)
        plate = FRect(_NEXT_CARDS.right - 200, 592, 200, PLATE_HEIGHT)
        face = FRect(0, 0, 60, 60).move_to(midright=(plate.left - 8, plate.centery))
        return Spot(face, plate, (700, 590), 62, 520, seated=False)


class ReplayScene(Scene):
    default_id = "scrubber"
    shows_awards = False

    def __init__(self, context: Context, file: RecordFile, watching: str) -> None:
        """`watching` names whoever had the first seat, if it wasn't the player."""
        super().__init__(context)
        self.client = replay = Replay(file)
        self.presenter = Presenter(context, replay, ReplayStage)
        self.rules_in_force, self.music = file.rules, self.settings.place or "fairground"
        self._heading, self._names = say("review-title"), replay.view.names
        if watching:
            self._heading = say("review-watching", name=watching)
            names = enumerate(self._names.by_seat)
            self._names = Names(tuple(watching if s == replay.seat else name for s, name in names))
        self._review = ReviewPanel(
            self, replay, self._names, self._go_to, reviewed=not (watching or file.rules.chains)
        )
        self._playing, self._waited, self._jumped = bool(watching), 0.0, True

    @property
    def title(self) -> str:
        return say("review-replay")

    @property
    def backdrop(self) -> Backdrop:
        """Only an arcade round has habits, and it was played at its host's place."""
        host = self.client.file.players[1].character
        if self.client.file.habits and host:
            return Backdrop(HOSTS[host].place, at_a_table=True)
        return Backdrop(self.settings.place, at_a_table=True)

    def art_to_paint_ahead(self) -> Iterator[object]:
        return table_art(self.canvas, self.presenter.stage, self.presenter.latest)

    @property
    def notice_area(self) -> FRect:
        return FRect(340, self.canvas.bounds.top + 64, 600, 160)

    def _go_to(self, action: int) -> None:
        before, self._playing = self.client.at, False
        self.client.go_to(action)
        self._jumped |= self.client.at - before not in (0, 1)

    def _toggle_playing(self) -> None:
        if not self._playing and self.client.at == self.client.end:
            self._go_to(0)
        self._playing, self._waited = not self._playing, motion.SPEECH

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        # Even at the instant speed a replay must be slow enough to watch, and a note to read.
        beat = motion.REPLAY_BEAT * max(0.5, self.pace.factor)
        if self._playing and self._waited >= (motion.SPEECH if self._review.explains else beat):
            self._go_to(self.client.at + 1)
            self._playing, self._waited = self.client.at < self.client.end, 0
        moving = self.presenter.step(seconds)
        self.stale |= self.presenter.has_news
        return moving

    def work(self) -> bool:
        return self._review.work()

    def catch_up(self) -> None:
        presenter, field = self.presenter, self.presenter.field
        presenter.follow()
        if self._jumped:
            presenter.effects.clear()
        presenter.arrange()
        if self._jumped:
            self._jumped = False
            field.settle()
        better = {m.better.card for m in self._review.mistakes if m.index == self.client.at}
        for sprite in field:
            own = sprite in field.zones[self.client.seat]
            sprite.outlined = own and sprite.place.card in better

    def skip_animation(self) -> bool:
        self.presenter.land_everything()
        return False

    def draw_under(self, canvas: Canvas) -> None:
        self.presenter.draw_under(canvas)

    def draw_cards(self, canvas: Canvas, blend: float) -> None:
        self.presenter.draw_cards(canvas, blend)

    def draw_over(self, canvas: Canvas, blend: float) -> None:
        self.presenter.effects.animations.draw(canvas)

    def build(self) -> Iterator[Widget]:
        replay, view, stage = self.client, self.presenter.shown, self.presenter.stage
        yield from self._review.widgets(*last_moves(replay.view.round.log, self._names, 1))
        yield center.stock(stage, view.round, partial(self._go_to, replay.at + 1), lambda: None)
        yield from center.pile_and_suit(stage, view.round, self.presenter.effects)
        yield from seats.seat_plates(stage, view, self.presenter.effects, {})
        for seat, hand in enumerate(replay.view.hands_shown):
            spoken = labeled(self._names[seat], say("cards-hand", count=len(hand), cards=hand))
            yield Drawing(f"hand {seat}", stage.spot(view.round, seat).face, spoken)
        yield Panel(_NEXT_CARDS)
        coming = replay.stock[:_SHOWN]
        spoken = labeled(say("table-stock"), say("cards-hand", count=len(coming), cards=coming))
        yield Drawing("next cards", _NEXT_CARDS, spoken, draw=self._draw_next_cards)
        bar = controls.top_bar(stage)
        _, start, back, play, on, end = row(bar, None, 44, 44, 124, 44, 44, gap=6)
        for icon, rect, name, action, command in (
            ("first", start, say("review-start"), 0, Command.HOME),
            ("left", back, say("review-previous"), replay.at - 1, Command.PAGE_UP),
            ("right", on, say("review-next"), replay.at + 1, Command.PAGE_DOWN),
            ("last", end, say("review-end"), replay.end, Command.END),
        ):
            yield Button(icon, rect, name, partial(self._go_to, action), (command,), icon=icon)
        name = say("widgets-pause") if self._playing else say("review-play")
        yield controls.small_button("play", play, name, self._toggle_playing, (Command.PAUSE,))
        yield controls.small_button(
            "back",
            bar.move_to(width=controls.LEAVE_WIDTH),
            say("widgets-back"),
            self.back,
            (Command.BACK,),
        )
        rect = bar.move(controls.BESIDE_LEAVE, 0).move_to(
            width=self.canvas.measure(self._heading, SMALL, "semibold") + 30
        )
        look = partial(
            Label, size=SMALL, face="semibold", fill=self.canvas.theme.plate, centered=True
        )
        yield look("heading", rect, self._heading)

    def _draw_next_cards(self, canvas: Canvas) -> None:
        area, seen = _NEXT_CARDS.inflate(-28, 0), self.client.view.round
        cards = self.client.stock[:_SHOWN]
        caption = say("review-next_cards") if cards else say("review-no_stock")
        canvas.text(
            caption, (area.left, area.top + 23), SMALL, "regular", canvas.theme.quiet, width=area.w
        )
        rules, own = seen.rules.of_seat(seen.turn), seen.seat_rules[seen.turn]
        step = (area.width - _NEXT_WIDTH) / (_SHOWN - 1)
        for number, card in enumerate(cards):
            pose = Pose(area.left + _NEXT_WIDTH / 2 + number * step, area.bottom - 58, _NEXT_WIDTH)
            draw_card(canvas, Face.of(card, rules, own), pose)

    def shortcuts(self) -> Shortcuts:
        mistakes = zip(NUMBERED, self._review.mistakes, strict=False)
        shortcuts: Shortcuts = {key: partial(self._go_to, found.index) for key, found in mistakes}
        if self.focused is self.find("scrubber"):
            shortcuts[Command.SELECT] = shortcuts[Command.CONFIRM] = self._toggle_playing
        return shortcuts

    def scrolled(self, lines: int) -> None:
        self._go_to(self.client.at + lines)
