"""A finished round, step by step on the table, with every hand and the next cards face up."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....engine import View
from ....play.modes.arcade.tables import OPPONENTS
from ....play.profile.records import RecordFile
from ....play.replay import Replay
from ....play.table.view import TableView
from ....text.cards import card_name
from ....text.grammar import listed
from ....text.moves import last_moves
from ...cards.images import Face, draw_card
from ...drawing import motion
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import SMALL, Canvas, Point
from ...drawing.layout import row
from ...drawing.motion import Pose
from ...input.commands import NUMBERED, Command
from ...widgets import Button, Drawing, Label, Panel, Widget
from ..base import Shortcuts
from ..context import Context
from ..table import TableScene, center, controls, seats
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


class ReplayScene(TableScene):
    stage_type = ReplayStage

    def __init__(self, context: Context, file: RecordFile, watching: str) -> None:
        """`watching` names whoever had the first seat, if it wasn't the player."""
        self._replay = replay = Replay(file)
        super().__init__(context, replay)
        self._heading = f"{watching}'s round" if watching else "Replay and review"
        self._names = replay.view.names
        self._names[replay.seat] = watching or self._names[replay.seat]
        self._review = ReviewPanel(self, replay, self._names, self._go_to, reviewed=not watching)
        self._playing, self._waited, self._jumped = bool(watching), 0.0, True

    @property
    def title(self) -> str:
        return "Replay"

    @property
    def backdrop(self) -> Backdrop:
        """Only an arcade round has habits, and it was played at its host's place."""
        host = self.shown.players[1].character
        if self._replay.file.habits and host:
            return Backdrop(OPPONENTS[host].place, at_a_table=True)
        return super().backdrop

    @property
    def notice_area(self) -> FRect:
        return FRect(340, self.canvas.bounds.top + 64, 600, 160)

    def _go_to(self, action: int) -> None:
        before, self._playing = self._replay.at, False
        self._replay.go_to(action)
        self._jumped |= self._replay.at - before not in (0, 1)

    def _toggle_playing(self) -> None:
        if not self._playing and self._replay.at == self._replay.end:
            self._go_to(0)
        self._playing, self._waited = not self._playing, motion.SPEECH

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        # Even at the instant speed a replay must be slow enough to watch, and a note to read.
        beat = motion.REPLAY_BEAT * max(0.5, self.pace.factor)
        if self._playing and self._waited >= (motion.SPEECH if self._review.explains else beat):
            self._go_to(self._replay.at + 1)
            self._playing, self._waited = self._replay.at < self._replay.end, 0
        return super().update(seconds)

    def work(self) -> bool:
        return self._review.work()

    def remark(self, view: TableView, since: int) -> None:
        """The characters have had their say."""

    def close_round(self, view: TableView) -> None:
        """The crown says who won."""

    def rebuild(self) -> None:
        if self._jumped:
            self.effects.clear()
        super().rebuild()
        if self._jumped:
            self._jumped = False
            self.field.settle()
        better = {m.better.card for m in self._review.mistakes if m.index == self._replay.at}
        for sprite in self.field:
            own = sprite in self.field.zones[self._replay.seat]
            sprite.outlined = own and sprite.place.card in better
        self.default_id = "scrubber"

    def build(self) -> Iterator[Widget]:
        replay, view, stage = self._replay, self.shown, self.stage
        yield from self._review.widgets(*last_moves(replay.view.round.log, self._names, 1))
        yield center.stock(stage, view.round, partial(self._go_to, replay.at + 1), lambda: None)
        yield from center.pile_and_suit(stage, view.round, self.effects)
        yield from seats.seat_plates(stage, view, self.effects, {})
        for seat, hand in enumerate(replay.view.hands_shown):
            spoken = f"{self._names[seat]}: {listed([*map(card_name, hand)]) or 'no cards'}"
            yield Drawing(f"hand {seat}", stage.spot(view.round, seat).face, spoken)
        yield Panel(_NEXT_CARDS)
        spoken = f"Stock: {listed([*map(card_name, replay.stock[:_SHOWN])]) or 'no cards'}"
        yield Drawing("next cards", _NEXT_CARDS, spoken, draw=self._draw_next_cards)
        bar = controls.top_bar(stage)
        _, start, back, play, on, end = row(bar, None, 44, 44, 124, 44, 44, gap=6)
        for icon, rect, name, action, command in (
            ("first", start, "Start", 0, Command.HOME),
            ("left", back, "Previous", replay.at - 1, Command.PAGE_UP),
            ("right", on, "Next", replay.at + 1, Command.PAGE_DOWN),
            ("last", end, "End", replay.end, Command.END),
        ):
            yield Button(icon, rect, name, partial(self._go_to, action), (command,), icon=icon)
        name = "Pause" if self._playing else "Play"
        yield controls.small_button("play", play, name, self._toggle_playing, (Command.PAUSE,))
        yield controls.small_button(
            "back", bar.move_to(width=controls.LEAVE_WIDTH), "Back", self.back, (Command.BACK,)
        )
        rect = bar.move(controls.BESIDE_LEAVE, 0).move_to(
            width=self.canvas.measure(self._heading, SMALL, "semibold") + 30
        )
        look = partial(
            Label, size=SMALL, face="semibold", fill=self.canvas.theme.plate, centered=True
        )
        yield look("heading", rect, self._heading)

    def _draw_next_cards(self, canvas: Canvas) -> None:
        area, seen = _NEXT_CARDS.inflate(-28, 0), self._replay.view.round
        cards = self._replay.stock[:_SHOWN]
        caption = "Next from the stock" if cards else "The stock is empty"
        canvas.text(caption, (area.left, area.top + 23), SMALL, "regular", canvas.theme.quiet)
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
        self._go_to(self._replay.at + lines)

    def back(self) -> None:
        self.go.back()
