"""The rules now in force, three worked examples, the keys, and tips for winning."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ...engine import Card, Rules, SeatRules, Suit, parse_card, play
from ...text import lookup
from ...text.cards import card_name, suit_noun
from ...text.grammar import listed
from ...text.rules import rule_lines
from ..cards.images import draw_card
from ..drawing.canvas import SMALL, Canvas
from ..drawing.layout import column, equal, row
from ..drawing.motion import Pose
from ..drawing.theme import CREAM, GOLD, INK, ROSE
from ..widgets import Choice, Drawing, Label, Panel, Widget, heading
from .base import BODY_AREA, HEADER, Scene
from .context import Context

_CARD = 70
_TABS = {"rules": "Rules", "keys": "Keys and tips"}


class HowToPlayScene(Scene):
    default_id = "tab"

    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self._rules = rules
        self._tab = "rules"

    def build(self) -> Iterator[Widget]:
        tabs, turn = row(HEADER.inflate(0, 2), None, 320)[1], partial(setattr, self, "_tab")
        yield Choice("tab", tabs, "Page", labels=_TABS, chosen=self._tab, on_choose=turn)
        yield from self._rules_page() if self._tab == "rules" else self._keys_page()
        yield from self.page_header("How to play")

    def _rules_page(self) -> Iterator[Widget]:
        canvas, deck = self.canvas, lookup(f"help.decks.{self._rules.deck}")
        panel, examples = column(BODY_AREA, 368, None)
        goal, points, penalty = column(panel.inflate(-56, -34), 34, None, 32, gap=14)
        yield Panel(panel)
        yield Label("goal", goal, deck["goal"], size=17, face="semibold")
        lines = rule_lines(self._rules)
        half, size = (len(lines) + 1) // 2, SMALL if len(lines) > 8 else 18
        parts = lines[:half], lines[half:]
        heights = [[canvas.text_height(line, 524, size) for line in part] for part in parts]
        # One gap for both columns, so that their lines sit level.
        gap = min(26, *((points.height + 8 - sum(some)) / len(some) for some in heights))
        for part, some, area in zip(
            parts, heights, row(points.move(18, 5), 524, 524, gap=42), strict=True
        ):
            for line, rect in zip(part, column(area, *some, gap=gap), strict=True):
                dot, id = (
                    (rect.left - 13, rect.top + canvas.line_height(size) / 2),
                    f"rule {lines.index(line)}",
                )
                yield Drawing(f"{id} dot", FRect(dot, (1, 1)), "", draw=partial(_bullet, dot))
                yield Label(id, rect, line, size=size, wraps=True)
        yield Label("penalty", penalty, deck["penalty"], size=SMALL, quiet=True)

        own, noun = self._rules.seat_rules(), suit_noun(self._rules.suits[0])
        titles = {"match": "Matching", "naming": f"Naming a {noun}", "counting": "Counting a hand"}
        for (key, title), panel in zip(titles.items(), row(examples, *equal(3)), strict=True):
            cards = [parse_card(card) for card in deck[key]["cards"].split()]
            named = Suit(deck[key]["suit"]) if "suit" in deck[key] else None
            top, picture, under = column(panel.inflate(-44, -14).move(0, 5), 40, 140, None, gap=6)
            yield Panel(panel)
            yield heading(key, top, title, 24)
            draw = _counting if key == "counting" else partial(_matching, named=named)
            draw = partial(draw, own=own, cards=cards, left=picture.left)
            yield Drawing(
                f"{key} cards", picture, listed([*map(card_name, cards)]).capitalize(), draw=draw
            )
            text = deck[key]["text"].format(total=own.hand_penalty(cards))
            yield Label(f"{key} text", under, text, size=SMALL, quiet=True, wraps=True)

    def _keys_page(self) -> Iterator[Widget]:
        panels, noun = row(BODY_AREA, None, None), suit_noun(self._rules.suits[0])
        (title, keys), (tips_title, tips) = (
            column(p.inflate(-56, -28), 44, None, gap=8) for p in panels
        )
        yield from map(Panel, panels)
        yield heading("keys", title, "Keys")
        table = lookup("help.keys")
        for number, line in enumerate(column(keys, *equal(len(table)), gap=2.5)):
            key, does = row(line, 180, 350, gap=0)
            yield Label(
                f"key {number}", key, table[number][0], size=SMALL, face="semibold", color=GOLD
            )
            yield Label(f"key {number} does", does, table[number][1], size=SMALL)
        yield heading("tips", tips_title, "Five tips for winning")
        for number, block in enumerate(column(tips.move(0, 6), *[96] * 5, gap=20)):
            name, text = (part.format(suit=noun) for part in lookup("help.winning")[number])
            top, under = column(block, 32, None, gap=2)
            yield Label(f"tip {number}", top, name, size=20, face="semibold")
            yield Label(f"tip {number} why", under, text, quiet=True, wraps=True)


def _bullet(at: tuple[float, float], canvas: Canvas) -> None:
    canvas.disc(at, 7, GOLD)


def _matching(
    canvas: Canvas, own: SeatRules, cards: list[Card], left: float, named: Suit | None
) -> None:
    top, *hand = cards
    suit = play(top, named).suit_after
    assert suit is not None
    draw_card(canvas, top, Pose(left + _CARD / 2 + 2, 598, _CARD, -4))
    if named:
        canvas.disc((left + _CARD / 2, 666), 30, CREAM, GOLD, 2)
        canvas.suit(named, (left + _CARD / 2, 666), 17)
    else:
        canvas.text("Pile", (left + _CARD / 2 + 2, 666), SMALL, anchor="center")
    for number, card in enumerate(hand):
        x, good = left + 142 + number * 78, own.fits(card, suit, None if named else top.rank)
        draw_card(canvas, card, Pose(x, 598, _CARD), dim=not good)
        canvas.disc((x, 666), 24, GOLD if good else ROSE)
        canvas.icon("check" if good else "cross", (x, 666), 15, INK)


def _counting(canvas: Canvas, own: SeatRules, cards: list[Card], left: float) -> None:
    for number, card in enumerate(cards):
        x = left + _CARD / 2 + number * 87
        draw_card(canvas, card, Pose(x, 598, _CARD))
        canvas.text(str(own.penalty(card)), (x, 666), face="semibold", color=GOLD, anchor="center")
        if number:
            canvas.text("+", (x - 43, 666), anchor="center")
