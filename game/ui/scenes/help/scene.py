"""The rules now in force, their special cards, three worked examples, the keys, and tips."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....engine import Card, Rules, Suit, parse_card, play
from ....text import say, titled
from ....text.cards import deck_of
from ....text.catalog import numbered_messages
from ....text.facts import rank_id
from ....text.rules import rule_lines
from ...cards.images import Face, draw_card
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, equal, row
from ...drawing.motion import Pose
from ...drawing.theme import CREAM, GOLD, INK, ROSE
from ...widgets import Choice, Drawing, Label, Panel, Widget, heading
from ..base import BODY_AREA, HEADER, Scene
from ..context import Context
from ..special_cards import bullets, special_card_entries

_CARD = 70
_MOST_BESIDE_EXAMPLES = 12


class HowToPlayScene(Scene):
    default_id = "tab"

    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self._rules = rules
        self._tab = "cards" if rules.card_effects and not rules.chains else "rules"

    def build(self) -> Iterator[Widget]:
        labels = {
            "cards": say("help-tab-cards"),
            "rules": say("help-tab-rules"),
            "keys": say("help-tab-keys"),
        }
        if not self._rules.card_effects or self._rules.chains:
            del labels["cards"]
        tabs = row(HEADER.inflate(0, 2), None, 160 * len(labels))[1]
        turn = partial(setattr, self, "_tab")
        yield Choice(
            "tab", tabs, say("widgets-page"), labels=labels, chosen=self._tab, on_choose=turn
        )
        rules_page = self._chains_page if self._rules.chains else self._rules_page
        yield from {"cards": self._cards, "rules": rules_page, "keys": self._keys}[self._tab]()
        yield from self.page_header(say("menu-help"))

    def _cards(self) -> Iterator[Widget]:
        yield Panel(BODY_AREA)
        yield from special_card_entries(self._rules, BODY_AREA.inflate(-56, -48))

    def _chains_page(self) -> Iterator[Widget]:
        title, points = column(BODY_AREA.inflate(-56, -40), 54, None)
        yield Panel(BODY_AREA)
        yield heading("goal", title, say("chain-rules_title"), 34)
        lines = [*map(say, numbered_messages("chain-rules"))]
        yield from bullets(self.canvas, "rule", lines, points, 18)

    def _rules_page(self) -> Iterator[Widget]:
        rules, deck = self._rules, "colors" if self._rules.deck == "colors" else "french"
        lines = rule_lines(rules)
        has_room = len(lines) <= _MOST_BESIDE_EXAMPLES
        panel, examples = column(BODY_AREA, 368, None) if has_room else (BODY_AREA, None)
        goal, points, penalty = column(panel.inflate(-56, -34), 34, None, 32, gap=10)
        yield Panel(panel)
        yield Label("goal", goal.inflate(0, 6), say(f"help-goal-{deck}"), size=17, face="semibold")
        yield from bullets(
            self.canvas, "rule", lines, points.move(0, 6), SMALL if lines[8:] else 18
        )
        yield Label("penalty", penalty, say(f"help-penalty-{deck}"), size=SMALL, quiet=True)
        if examples is None:
            return
        for key, panel in zip(
            ("match", "naming", "counting"), row(examples, *equal(3)), strict=True
        ):
            yield from self._example(key, panel)

    def _example(self, key: str, panel: FRect) -> Iterator[Widget]:
        rules, (cards, named) = self._rules, _example_cards(self._rules)[key]
        top, picture, under = column(panel.inflate(-44, -14).move(0, 5), 40, 140, None, gap=6)
        first, second, third = (rank_id(card.rank) for card in cards[1:])
        title, text = titled(
            f"help-examples-{key}",
            first=first,
            second=second,
            third=third,
            deck=deck_of(rules.suits[0]),
            named=named,
            total=rules.seat_rules().hand_penalty(cards),
        )
        draw = _counting if key == "counting" else partial(_matching, named=named)
        name = say("cards-hand_label", cards=cards)
        yield Panel(panel)
        yield heading(key, top, title, 24)
        yield Drawing(f"{key} cards", picture, name, draw=partial(draw, rules, cards, picture.left))
        yield Label(f"{key} text", under, text, size=SMALL, quiet=True, wraps=True)

    def _keys(self) -> Iterator[Widget]:
        panels, deck = row(BODY_AREA, None, None), deck_of(self._rules.suits[0])
        (title, keys), (tips_title, tips) = (
            column(p.inflate(-56, -28), 44, None, gap=8) for p in panels
        )
        yield from map(Panel, panels)
        yield heading("keys", title, say("help-keys_heading"))
        chains = self._rules.chains
        table = [*map(titled, numbered_messages("chain-keys" if chains else "help-keys"))]
        for number, line in enumerate(column(keys, *equal(len(table)), gap=2.5)):
            (key, does), (left, right) = table[number], row(line, 180, 350, gap=0)
            yield Label(f"key {number}", left, key, size=SMALL, face="semibold", color=GOLD)
            yield Label(f"key {number} does", right, does, size=SMALL)
        yield heading("tips", tips_title, say("help-winning_heading"))
        winning = numbered_messages("chain-winning" if chains else "help-winning")
        if self._rules.plain_finish:
            winning[0] = "help-winning_with_a_plain_finish"
        for number, block in enumerate(column(tips.move(0, 6), *[96] * 5, gap=20)):
            name, text = titled(winning[number], deck=deck)
            top, under = column(block, 32, None, gap=2)
            yield Label(f"tip {number}", top, name, size=20, face="semibold")
            yield Label(f"tip {number} why", under, text, quiet=True, wraps=True)


def _example_cards(rules: Rules) -> dict[str, tuple[list[Card], Suit | None]]:
    """For each example, the pile's top card, a hand of three and any suit named."""
    own, (first, second, third, fourth) = rules.seat_rules(), rules.suits
    liked = ("7", "3", "A", "K", "9", "10", "2", "5")
    a, b, c, *_ = (rank for rank in liked if rank in rules.ranks and rank not in own.wild_ranks)
    wilds = [*filter(own.is_wild, rules.pack)]

    def cards(*faces: str) -> list[Card]:
        return [parse_card(face) for face in faces]

    return {
        "match": (cards(a + second, c + second, a + first, b + first), None),
        "naming": ([wilds[0], *cards(b + third), wilds[1], *cards(b + second)], third),
        "counting": ([wilds[0], *cards(rules.ranks[-1] + fourth, b + third, c + second)], None),
    }


def _matching(
    rules: Rules, cards: list[Card], left: float, canvas: Canvas, named: Suit | None
) -> None:
    top, *hand = cards
    suit = play(top, named).suit_after
    assert suit is not None
    draw_card(canvas, Face.of(top, rules), Pose(left + _CARD / 2 + 2, 598, _CARD, -4))
    if named:
        canvas.disc((left + _CARD / 2, 666), 30, CREAM, GOLD, 2)
        canvas.suit(named, (left + _CARD / 2, 666), 17)
    else:
        canvas.text(say("help-pile"), (left + _CARD / 2 + 2, 666), SMALL, anchor="center")
    for number, card in enumerate(hand):
        x = left + 142 + number * 78
        good = rules.seat_rules().fits(card, suit, None if named else top.rank)
        draw_card(canvas, Face.of(card, rules), Pose(x, 598, _CARD), dim=not good)
        canvas.disc((x, 666), 24, GOLD if good else ROSE)
        canvas.icon("check" if good else "cross", (x, 666), 15, INK)


def _counting(rules: Rules, cards: list[Card], left: float, canvas: Canvas) -> None:
    for number, card in enumerate(cards):
        x, cost = left + _CARD / 2 + number * 87, rules.seat_rules().penalty(card)
        draw_card(canvas, Face.of(card, rules), Pose(x, 598, _CARD))
        canvas.text(str(cost), (x, 666), face="semibold", color=GOLD, anchor="center")
        if number:
            canvas.text("+", (x - 43, 666), anchor="center")
