"""What the cards do under the rules in force, at a glance."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from ... import art
from ...engine import Card, Rules
from ...play.profile.familiarity import familiarity_mark, is_unfamiliar
from ...play.table.client import Client
from ...text import say
from ...text.cards import bears_marks
from ...text.rules import at_a_glance, effect_name, special_cards
from ..cards.images import Face, draw_card
from ..drawing.canvas import PAGE, SMALL, Canvas
from ..drawing.layout import column, equal, grid, row
from ..drawing.motion import Pose
from ..drawing.theme import GOLD
from ..input.commands import Command
from ..widgets import Button, Drawing, Label, Panel, Widget, heading
from .base import Scene
from .context import Context

_ENTRY_HEIGHT = 112
_MOST_SHOWN = 4
_SHORT_TITLE = 16
_MOST_IN_TWO_COLUMNS = 8
_FRAME_HEIGHT, _TALLEST_GLANCE = 192, 780


def special_card_entries(rules: Rules, area: FRect) -> Iterator[Widget]:
    specials = special_cards(rules)
    cells = grid(area, *_rows_and_columns(len(specials)), gap=8)
    for special, cell in zip(specials, cells, strict=False):
        cell = cell.inflate(0, min(0, 150 - cell.height))
        picture, words = row(cell, min(cell.height * 1.2, cell.width * 0.26), None, gap=8)
        is_narrow = cell.width < 400
        words = words.inflate(-12, 0 if is_narrow else 92 - words.height)
        title, text = column(words, 44 if is_narrow else 32, None, gap=2)
        draw = partial(draw_fan, rules=rules, cards=special.cards, area=picture.inflate(0, -14))
        yield Drawing(f"{special.kind} cards", picture, "", draw=draw)
        if bears_marks(special.cards[0]) or special.title != effect_name(special.kind):
            mark, title = row(title, 34, None, gap=8)
            yield Drawing(
                f"{special.kind} mark", mark, "", draw=partial(_draw_mark, special.kind, mark)
            )
        wraps = is_narrow and len(special.title) > _SHORT_TITLE
        size = SMALL if wraps else 20
        yield Label(
            f"{special.kind} title", title, special.title, size=size, face="semibold", wraps=wraps
        )
        yield Label(f"{special.kind} text", text, special.text, size=SMALL, quiet=True, wraps=True)


def _rows_and_columns(entries: int) -> tuple[int, int]:
    columns = 2 if entries <= _MOST_IN_TWO_COLUMNS else 3
    return math.ceil(entries / columns), columns


def _draw_mark(kind: str, rect: FRect, canvas: Canvas) -> None:
    canvas.put(canvas.image(art.mark_icon, kind, canvas.px(rect.width)), rect.center)


def draw_fan(canvas: Canvas, rules: Rules, cards: list[Card], area: FRect) -> None:
    """The first few of `cards`, marked as the rules have them, as large as `area` allows."""
    cards, width = cards[:_MOST_SHOWN], 2 * round(area.height / 3)
    step = min(0.6 * width, (area.width - 1.2 * width) / max(1, len(cards) - 1))
    for number, card in enumerate(cards):
        offset = number - (len(cards) - 1) / 2
        pose = Pose(
            area.centerx + offset * step, area.centery + offset**2 * width / 32, width, offset * 7
        )
        draw_card(canvas, Face.of(card, rules), pose)


def bullets(
    canvas: Canvas, id: str, lines: list[str], area: FRect, size: float
) -> Iterator[Widget]:
    """In two columns, with one gap for both so that their lines sit level."""
    half, halves = (len(lines) + 1) // 2, row(area.inflate(-18, 0).move(9, 0), None, None, gap=42)
    heights = [canvas.text_height(line, halves[0].width, size) for line in lines]
    parts = [part for part in (heights[:half], heights[half:]) if part]
    gap = min([26, *((area.height - sum(part)) / len(part) for part in parts)])
    rects = [
        r for part, side in zip(parts, halves, strict=False) for r in column(side, *part, gap=gap)
    ]
    for number, (line, rect) in enumerate(zip(lines, rects, strict=True)):
        at = rect.left - 13, rect.top + canvas.line_height(size) / 2
        draw = partial(Canvas.disc, at=at, size=7, fill=GOLD)
        yield Drawing(f"{id} {number} dot", FRect(at, (1, 1)), "", draw=draw)
        yield Label(f"{id} {number}", rect, line, size=size, wraps=True)


class GlanceScene(Scene):
    """Opens an unfamiliar game's first round, or shows rules that came in a link."""

    overlay = True
    default_id = "go on"

    def __init__(
        self, context: Context, title: str, rules: Rules, keep: Callable[[], object] | None = None
    ) -> None:
        super().__init__(context)
        self._title, self.rules_in_force, self._keep = title, rules, keep
        self._has_more = self._past_the_cards = False
        """Rules that don't fit beside the cards get a page of their own."""

    def build(self) -> Iterator[Widget]:
        rules = self.rules_in_force
        assert rules is not None
        lines = at_a_glance(rules)
        rows, columns = _rows_and_columns(len(special_cards(rules)))
        heights = [rows * (_ENTRY_HEIGHT + 32 * (columns - 2)), 1 + 50 * math.ceil(len(lines) / 2)]
        self._has_more = _FRAME_HEIGHT + sum(heights) > _TALLEST_GLANCE and not self._past_the_cards
        if self._has_more:
            lines, heights[1] = [], 1
        elif self._past_the_cards:
            heights = [1, heights[0]]
        panel = FRect(0, 0, 1140, _FRAME_HEIGHT + sum(heights)).move_to(center=PAGE.center)
        top, cards, notes, bottom = column(panel.inflate(-64, -44), 54, *heights, 52)
        yield Panel(panel, solid=True)
        yield heading("heading", top, self._title, 38, live=True)
        if not self._past_the_cards:
            yield from special_card_entries(rules, cards)
        yield from bullets(self.canvas, "twist", lines, notes, SMALL)
        _, cancel, main = row(bottom, *equal(1), 200, 280)
        name = say("glance-keep") if self._keep else say("glance-deal")
        name = say("glance-more") if self._has_more else name
        yield Button("go on", main, name, self._go_on, style="primary", size=21, key_hint="Enter")
        if self._keep:
            yield Button(
                "cancel", cancel, say("glance-decline"), self.back, (Command.BACK,), style="raised"
            )

    def _go_on(self) -> None:
        if self._has_more:
            self._past_the_cards = True
            return
        self.back()
        if self._keep:
            self._keep()


def first_glance(context: Context, client: Client) -> Scene | None:
    """Only for rules that the player hasn't met."""
    rules, seen = client.view.round.rules, context.profile.settings.rules_seen
    if not is_unfamiliar(rules, seen):
        return None
    context.profile.change_settings(rules_seen=(*seen, familiarity_mark(rules)))
    return GlanceScene(context, client.view.title, rules)
