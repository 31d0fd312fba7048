"""A finished round, step by step, with every hand and the stock face up."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ...engine import Card
from ...play.records import RecordFile
from ...play.seats import seat_names
from ...play.sorting import sorted_hand
from .. import motion, words
from ..card_field import PILE, CardField, Zones
from ..chips import draw_face
from ..drawing.canvas import SMALL, Canvas
from ..motion import Pose
from ..sprite import Place
from ..theme import CLEAR, CREAM, GOLD
from ..widgets import Button, Drawing, Panel, Widget
from .base import LEFT, RIGHT, WIDTH, Scene
from .review import ReviewPanel
from .table.layout import pile_places

if TYPE_CHECKING:
    from ..app import App

_ROWS = FRect(LEFT, 98, 800, 478)
_NOW = FRect(LEFT + 814, 98, WIDTH - 814, 150)
_PILE = Pose(_NOW.left + 66, _NOW.centery, 76)
_CARDS_LEFT, _CARDS_WIDTH = LEFT + 152, 630
_STOCK, _STOCK_HEIGHT = "stock", 128
_PER_LINE = 24


class ReplayScene(Scene):
    default_id = "scrubber"

    def __init__(self, app: "App", file: RecordFile, watching: str) -> None:
        """`watching` names whoever had the first seat, if it wasn't the player."""
        super().__init__(app)
        self._file = file
        self._heading = f"{watching}'s round" if watching else "Replay and review"
        self.rules_in_force = file.rules
        self._states = list(file.record.states())
        self._names = seat_names(file.seats)
        if watching:
            self._names = (watching, *self._names[1:])
        self._review = ReviewPanel(app, file, self._names, self._go_to, reviewed=not watching)
        self._field = CardField()
        self._at = 0
        self._playing = bool(watching)
        self._waited = 0.0
        self._jumped = True

    @property
    def title(self) -> str:
        return "Replay"

    def _go_to(self, action: int) -> None:
        action = max(0, min(action, len(self._states) - 1))
        self._jumped |= abs(action - self._at) > 1
        self._at, self._playing = action, False

    def _toggle_playing(self) -> None:
        if not self._playing and self._at == len(self._states) - 1:
            self._go_to(0)
        self._playing, self._waited = not self._playing, motion.REPLAY_BEAT

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        # Even at the instant speed a replay must be slow enough to watch.
        if self._playing and self._waited >= motion.REPLAY_BEAT * max(0.5, self.app.pace.factor):
            self._go_to(self._at + 1)
            self._playing, self._waited = self._at < len(self._states) - 1, 0
            self.app.refresh()
        return self._field.step(seconds)

    def work(self) -> bool:
        return self._review.work()

    def _row(self, number: int) -> FRect:
        """The hands' rows, then the stock's, which has room for two lines."""
        players, inner = self._file.rules.players, _ROWS.inflate(-20, -16)
        height = (inner.height - _STOCK_HEIGHT) / players
        return FRect(
            inner.left,
            inner.top + number * height,
            inner.width,
            _STOCK_HEIGHT if number == players else height,
        )

    def rebuild(self) -> None:
        state, order = self._states[self._at], self.app.settings.hand_order
        zones: Zones = {
            seat: _spread(sorted_hand(hand, order, state.rules), self._row(seat))
            for seat, hand in enumerate(state.hands)
        }
        stock = self._row(len(state.hands))
        zones[_STOCK] = _spread(state.stock, stock)
        zones[PILE] = pile_places(_PILE, state.pile)
        self._field.arrange(zones, Pose(_CARDS_LEFT, stock.centery, 56), self.app.pace)
        better = {m.better.card for m in self._review.mistakes if m.index == self._at}
        for sprite in self._field:
            sprite.outlined = (
                sprite.place.card in better and sprite in self._field.zones[state.turn]
            )
        if self._jumped:
            self._field.settle()
            self._jumped = False
        super().rebuild()

    def build(self) -> Iterator[Widget]:
        state, last = self._states[self._at], len(self._states) - 1
        yield Panel(_ROWS)
        for seat, cards in enumerate((*state.hands, state.stock)):
            name = self._names[seat] if seat < len(state.hands) else "Stock"
            spoken = f"{name}: {words.listed([card.name for card in cards]) or 'no cards'}"
            draw = partial(self._draw_row, seat=seat, name=name, count=len(cards))
            yield Drawing(f"row {seat}", self._row(seat), spoken, draw=draw)
        yield Panel(_NOW)
        move = words.last_moves(state.log, self._names, 1)[0]
        yield Drawing("now", _NOW, f"In play: {state.suit.word}", draw=self._draw_now)
        yield from self._review.widgets(self._at, move)

        steps = (
            ("first", "Start", 0, "home"),
            ("left", "Previous", self._at - 1, "page up"),
            ("right", "Next", self._at + 1, "page down"),
            ("last", "End", last, "end"),
        )
        for number, (icon, name, action, key) in enumerate(steps):
            left = RIGHT - 346 + number * 52 + (142 if number > 1 else 0)
            go = partial(self._go_to, action)
            yield Button(name, FRect(left, 34, 46, 46), name, go, keys=(key,), icon=icon)
        name = "Pause" if self._playing else "Play"
        yield Button(
            "play", FRect(RIGHT - 242, 34, 136, 46), name, self._toggle_playing, keys=("k",)
        )
        yield from self.page_header(self._heading)

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        keys: dict[str, Callable[[], object]] = {
            str(number): partial(self._go_to, mistake.index)
            for number, mistake in enumerate(self._review.mistakes, 1)
        }
        return keys | (
            {"space": self._toggle_playing} if self.focused is self.find("scrubber") else {}
        )

    def scrolled(self, lines: int) -> None:
        self._go_to(self._at + lines)

    def _draw_row(self, canvas: Canvas, seat: int, name: str, count: int) -> None:
        rect, state = self._row(seat), self._states[self._at]
        if seat == state.turn and not state.outcome:
            canvas.plate(rect, CLEAR, 14, GOLD, 2)
        left = rect.left + 14
        if seat < len(state.hands):
            draw_face(canvas, seat, self._file.seats[seat], (left + 20, rect.centery), 40)
            left += 48
        canvas.text(name, (left, rect.centery - 12), 17, "semibold", width=rect.left + 140 - left)
        note = words.counted(count, "card") if seat < len(state.hands) else "Top first"
        canvas.text(
            note,
            (left, rect.centery + 13),
            SMALL,
            "regular",
            canvas.theme.quiet,
            width=rect.left + 142 - left,
        )

    def _draw_now(self, canvas: Canvas) -> None:
        state, left = self._states[self._at], _NOW.left + 134
        canvas.disc((left + 17, _NOW.top + 42), 34, CREAM)
        canvas.suit(state.suit, (left + 17, _NOW.top + 42), 20)
        canvas.text(state.suit.word.title(), (left + 44, _NOW.top + 42), face="semibold")
        where = f"Action {self._at} of {len(self._states) - 1}"
        canvas.text(where, (left, _NOW.top + 84), SMALL, "regular", canvas.theme.quiet, width=200)
        if state.debt:
            canvas.text(f"{state.debt} cards owed", (left, _NOW.top + 112), SMALL, color=GOLD)

    def draw_cards(self, canvas: Canvas, blend: float) -> None:
        self._field.draw(canvas, blend)


def _spread(cards: Sequence[Card], row: FRect) -> list[Place]:
    two_lines = len(cards) > _PER_LINE and row.height >= _STOCK_HEIGHT
    per_line = (len(cards) + 1) // 2 if two_lines else max(1, len(cards))
    width = 84 if row.height > _STOCK_HEIGHT and not two_lines else 54
    step = min(width + 6, (_CARDS_WIDTH - width) / max(1, per_line - 1))
    places = []
    for number, card in enumerate(cards):
        line, column = divmod(number, per_line)
        y = row.centery + (line * 40 - 20 if two_lines else 0)
        places.append(Place(card, Pose(_CARDS_LEFT + width / 2 + column * step, y, width)))
    return places
