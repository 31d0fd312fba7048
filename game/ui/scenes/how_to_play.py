"""The rules now in force, three worked examples, the keys, and tips for winning."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ...engine import Card, Rules, Suit, fits, parse_card, penalty
from ..drawing.canvas import SMALL, Canvas
from ..help_text import help_text, option_text
from ..motion import Pose
from ..theme import CREAM, GOLD, INK, ROSE
from ..widgets import Choice, Drawing, Label, Panel, Widget
from ..words import listed, suit_noun
from .base import LEFT, RIGHT, WIDTH, Scene, row

if TYPE_CHECKING:
    from ..app import App

_CARD = 70
_WHEN_ON = ("twos_draw", "reverse_rank", "skip_rank", "stacking", "last_card_call")


def rule_lines(rules: Rules) -> list[str]:
    """The sentences that hold under `rules`. An option that is off goes unmentioned."""
    deck, values = help_text()["decks"][rules.deck], rules.options
    on = [name for name in (*_WHEN_ON, "strict_draw_four") if values[name]]
    drawn = [] if rules.draw == "any" else ["force_play"]
    notes = [
        option_text(name).notes[values[name]]
        for name in ("draw", *drawn, "recycle", *on, "tie", "match")
    ]
    return [*deck["cards"], *notes]


class HowToPlayScene(Scene):
    default_id = "tab"

    def __init__(self, app: "App", rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules
        self._tab = "rules"

    def build(self) -> Iterator[Widget]:
        yield Choice(
            "tab",
            FRect(RIGHT - 320, 33, 320, 48),
            "Page",
            labels={"rules": "Rules", "keys": "Keys and tips"},
            chosen=self._tab,
            on_choose=partial(setattr, self, "_tab"),
        )
        yield from self._rules_page() if self._tab == "rules" else self._keys_page()
        yield from self.page_header("How to play")

    def _rules_page(self) -> Iterator[Widget]:
        canvas, deck = self.app.canvas, help_text()["decks"][self._rules.deck]
        yield Panel(FRect(LEFT, 104, WIDTH, 368))
        yield Label(
            "goal", FRect(LEFT + 28, 122, WIDTH - 56, 34), deck["goal"], size=17, face="semibold"
        )
        lines = rule_lines(self._rules)
        half = (len(lines) + 1) // 2
        size = SMALL if len(lines) > 8 else 18
        columns = lines[:half], lines[half:]
        heights = {
            line: len(canvas.wrap(line, 524, size)) * canvas.line_height(size) for line in lines
        }
        # One gap for both columns, so that their lines sit level.
        gap = min(
            26, *((246 - sum(heights[line] for line in part)) / len(part) for part in columns)
        )
        for column, part in enumerate(columns):
            top = 174.0
            for line in part:
                height = heights[line]
                rect = FRect(LEFT + 46 + column * 566, top, 524, height)
                dot = rect.left - 13, top + canvas.line_height(size) / 2
                yield Drawing(f"dot {line}", FRect(dot, (1, 1)), "", draw=partial(_bullet, dot))
                yield Label(line, rect, line, size=size, wraps=True)
                top += height + gap
        rect = FRect(LEFT + 28, 424, WIDTH - 56, 32)
        yield Label("penalty", rect, deck["penalty"], size=SMALL, color=canvas.theme.quiet)

        examples = {"match": "Matching", "naming": f"Naming a {suit_noun(self._rules)}"}
        examples["counting"] = "Counting a hand"
        for (key, heading), panel in zip(
            examples.items(), row(LEFT, 486, WIDTH, 286, 3), strict=True
        ):
            example = deck[key]
            cards = [parse_card(card) for card in example["cards"].split()]
            named = Suit(example["suit"]) if "suit" in example else None
            inner = panel.inflate(-44, 0)
            yield Panel(panel)
            yield Label(key, FRect(inner.left, 498, inner.w, 40), heading, size=24, face="serif")
            draw = _counting if key == "counting" else partial(_matching, named=named)
            yield Drawing(
                f"{key} cards",
                FRect(inner.left, 544, inner.w, 140),
                listed([card.name for card in cards]).capitalize(),
                draw=partial(draw, cards=cards, left=inner.left),
            )
            text = example["text"].format(total=penalty(cards))
            rect = FRect(inner.left, 690, inner.w, 80)
            yield Label(f"{key} text", rect, text, size=SMALL, color=canvas.theme.quiet, wraps=True)

    def _keys_page(self) -> Iterator[Widget]:
        quiet = self.app.canvas.theme.quiet
        keys, tips = row(LEFT, 104, WIDTH, 668, 2)
        for panel, heading in ((keys, "Keys"), (tips, "Five tips for winning")):
            yield Panel(panel)
            yield Label(
                heading, FRect(panel.left + 28, 118, 500, 44), heading, size=28, face="serif"
            )
        for number, (key, does) in enumerate(help_text()["keys"]):
            top = 170 + number * 34.5
            rect = FRect(keys.left + 28, top, 180, 32)
            yield Label(key, rect, key, size=SMALL, face="semibold", color=GOLD)
            yield Label(f"{key} does", FRect(rect.right, top, 350, 32), does, size=SMALL)
        for number, tip in enumerate(help_text()["winning"]):
            heading, text = (part.format(suit=suit_noun(self._rules)) for part in tip)
            rect = FRect(tips.left + 28, 176 + number * 116, 517, 32)
            yield Label(heading, rect, heading, size=20, face="semibold")
            yield Label(
                f"{heading} why",
                FRect(rect.move(0, 34).topleft, (517, 62)),
                text,
                color=quiet,
                wraps=True,
            )


def _bullet(at: tuple[float, float], canvas: Canvas) -> None:
    canvas.disc(at, 7, GOLD)


def _matching(canvas: Canvas, cards: list[Card], left: float, named: Suit | None) -> None:
    top, *hand = cards
    suit = named or top.suit
    assert suit is not None
    canvas.card(top, Pose(left + _CARD / 2 + 2, 598, _CARD, -4))
    if named:
        canvas.disc((left + _CARD / 2, 666), 30, CREAM, GOLD, 2)
        canvas.suit(named, (left + _CARD / 2, 666), 17)
    else:
        canvas.text("Pile", (left + _CARD / 2 + 2, 666), SMALL, anchor="center")
    for number, card in enumerate(hand):
        x, good = left + 142 + number * 78, fits(card, suit, top)
        canvas.card(card, Pose(x, 598, _CARD), dim=not good)
        canvas.disc((x, 666), 24, GOLD if good else ROSE)
        canvas.icon("check" if good else "cross", (x, 666), 15, INK)


def _counting(canvas: Canvas, cards: list[Card], left: float) -> None:
    for number, card in enumerate(cards):
        x = left + _CARD / 2 + number * 87
        canvas.card(card, Pose(x, 598, _CARD))
        canvas.text(str(card.penalty), (x, 666), face="semibold", color=GOLD, anchor="center")
        if number:
            canvas.text("+", (x - 43, 666), anchor="center")
