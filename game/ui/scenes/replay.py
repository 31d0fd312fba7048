"""A finished round, step by step, with every hand and the stock face up."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from pygame import FRect

from ...engine import Event
from ...play.player import names_in_sentences
from ...play.profile.records import RecordFile
from ...play.table.sorting import sorted_hand
from ...text.cards import card_name, suit_name
from ...text.grammar import counted, listed
from ...text.moves import last_moves
from ..cards.field import PILE, CardField, Zones
from ..cards.images import Face
from ..cards.sprite import Place
from ..drawing import motion
from ..drawing.canvas import SMALL, Canvas
from ..drawing.layout import column, grid, row
from ..drawing.motion import Pose
from ..drawing.theme import CLEAR, CREAM, GOLD
from ..input.commands import NUMBERED, Command
from ..widgets import Button, Drawing, Panel, Widget
from ..widgets.chips import draw_portrait
from .base import BODY_AREA, HEADER, Scene, Shortcuts
from .context import Context
from .review import ReviewPanel
from .table.layout import pile_places

_ROWS = FRect(BODY_AREA.left, 98, 800, 478)
_NOW = FRect(_ROWS.right + 14, 98, BODY_AREA.width - 814, 150)
_PILE = Pose(_NOW.left + 66, _NOW.centery, 76)
_LABEL_WIDTH = 142
_STOCK, _STOCK_HEIGHT = "stock", 128
_PER_LINE = 24


class ReplayScene(Scene):
    default_id = "scrubber"

    def __init__(self, context: Context, file: RecordFile, watching: str) -> None:
        """`watching` names whoever had the first seat, if it wasn't the player."""
        super().__init__(context)
        self._file = file
        self._heading = f"{watching}'s round" if watching else "Replay and review"
        self.rules_in_force = file.rules
        self._names = names_in_sentences(file.players)
        self._names[0] = watching or self._names[0]
        self._states = list(file.record.steps())
        self._log = [event for state in self._states for event in state.log]
        self._log_ends = list(accumulate(len(state.log) for state in self._states))
        self._review = ReviewPanel(self, file, self._names, self._go_to, reviewed=not watching)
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
        if self._playing and self._waited >= motion.REPLAY_BEAT * max(0.5, self.pace.factor):
            self._go_to(self._at + 1)
            self._playing, self._waited = self._at < len(self._states) - 1, 0
            self.stale = True
        return self._field.step(seconds)

    def work(self) -> bool:
        return self._review.work()

    def _row(self, number: int) -> FRect:
        """The hands' rows, in two columns at a big table. The stock's has room for two lines."""
        players = self._file.rules.players
        hands, stock = column(_ROWS.inflate(-20, -16), None, _STOCK_HEIGHT, gap=0)
        columns = 1 if players <= 4 else 2
        return (
            stock
            if number == players
            else grid(hands, -(-players // columns), columns, gap=0)[number]
        )

    @property
    def _log_so_far(self) -> list[Event]:
        return self._log[: self._log_ends[self._at]]

    def rebuild(self) -> None:
        state, order, rules = self._states[self._at], self.settings.hand_order, self._file.rules
        zones: Zones = {}
        for seat, (hand, own) in enumerate(zip(state.hands, state.seat_rules, strict=True)):
            faces = [Face.of(card, rules, own) for card in sorted_hand(hand, order, rules, own)]
            zones[seat] = _spread(faces, self._row(seat))
        stock = self._row(len(state.hands))
        zones[_STOCK] = _spread(
            [Face.of(card, rules, state.seat_rules[state.turn]) for card in state.stock], stock
        )
        zones[PILE] = pile_places(_PILE, rules, state.pile, self._log_so_far)
        self._field.arrange(zones, Pose(stock.left + _LABEL_WIDTH, stock.centery, 56), self.pace)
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
            spoken = f"{name}: {listed([*map(card_name, cards)]) or 'no cards'}"
            draw = partial(self._draw_row, seat=seat, name=name, count=len(cards))
            yield Drawing(f"row {seat}", self._row(seat), spoken, draw=draw)
        yield Panel(_NOW)
        yield Drawing("now", _NOW, f"In play: {suit_name(state.suit)}", draw=self._draw_now)
        yield from self._review.widgets(self._at, *last_moves(self._log_so_far, self._names, 1))

        _, start, back, play, on, end = row(HEADER, None, 46, 46, 136, 46, 46, gap=6)
        for icon, rect, name, action, command in (
            ("first", start, "Start", 0, Command.HOME),
            ("left", back, "Previous", self._at - 1, Command.PAGE_UP),
            ("right", on, "Next", self._at + 1, Command.PAGE_DOWN),
            ("last", end, "End", last, Command.END),
        ):
            yield Button(icon, rect, name, partial(self._go_to, action), (command,), icon=icon)
        name = "Pause" if self._playing else "Play"
        yield Button("play", play, name, self._toggle_playing, (Command.PAUSE,))
        yield from self.page_header(self._heading)

    def shortcuts(self) -> Shortcuts:
        mistakes = zip(NUMBERED, self._review.mistakes, strict=False)
        shortcuts: Shortcuts = {key: partial(self._go_to, found.index) for key, found in mistakes}
        if self.focused is self.find("scrubber"):
            shortcuts[Command.SELECT] = self._toggle_playing
        return shortcuts

    def scrolled(self, lines: int) -> None:
        self._go_to(self._at + lines)

    def _draw_row(self, canvas: Canvas, seat: int, name: str, count: int) -> None:
        rect, state = self._row(seat), self._states[self._at]
        if seat == state.turn and not state.outcome:
            canvas.plate(rect, CLEAR, 14, GOLD, 2)
        left = rect.left + 14
        if seat < len(state.hands):
            draw_portrait(canvas, self._file.players[seat], (left + 20, rect.centery), 40)
            left += 48
        canvas.text(name, (left, rect.centery - 12), 17, "semibold", width=rect.left + 140 - left)
        note = counted(count, "card") if seat < len(state.hands) else "Top first"
        if seat < len(state.hands) and state.rules.top_level > 1:
            note = f"Level {state.seat_rules[seat].level}"
        at, room = (left, rect.centery + 13), rect.left + 142 - left
        canvas.text(note, at, SMALL, "regular", canvas.theme.quiet, width=room)

    def _draw_now(self, canvas: Canvas) -> None:
        state, left = self._states[self._at], _NOW.left + 134
        canvas.disc((left + 17, _NOW.top + 42), 34, CREAM)
        canvas.suit(state.suit, (left + 17, _NOW.top + 42), 20)
        canvas.text(suit_name(state.suit).title(), (left + 44, _NOW.top + 42), face="semibold")
        where = f"Action {self._at} of {len(self._states) - 1}"
        canvas.text(where, (left, _NOW.top + 84), SMALL, "regular", canvas.theme.quiet, width=200)
        if state.debt:
            canvas.text(f"{state.debt} cards owed", (left, _NOW.top + 112), SMALL, color=GOLD)

    def draw_cards(self, canvas: Canvas, blend: float) -> None:
        self._field.draw(canvas, blend)


def _spread(cards: Sequence[Face], area: FRect) -> list[Place]:
    two_lines = len(cards) > _PER_LINE and area.height >= _STOCK_HEIGHT
    per_line = (len(cards) + 1) // 2 if two_lines else max(1, len(cards))
    width = 84 if area.height > _STOCK_HEIGHT and not two_lines else 54
    step = min(width + 6, (area.width - _LABEL_WIDTH - 8 - width) / max(1, per_line - 1))
    places = []
    for number, card in enumerate(cards):
        line, column = divmod(number, per_line)
        y = area.centery + (line * 40 - 20 if two_lines else 0)
        places.append(
            Place(card, Pose(area.left + _LABEL_WIDTH + width / 2 + column * step, y, width))
        )
    return places
