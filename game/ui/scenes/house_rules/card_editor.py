"""The ranks lie in a row. Pick one, or one card of it, and say what it does."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from .... import art
from ....engine import Card, Effect, Rules, Suit
from ....engine.cards import JOKER
from ....engine.rules import DEBTS, HOUSE_EFFECTS, OptionValue
from ....play.modes.house_rules import with_effect
from ....text import labeled, say
from ....text.cards import bears_marks, card_label, rank_label
from ....text.facts import rank_id
from ....text.rules import effect_name
from ...cards.images import Face, draw_card, draw_focus_ring
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, equal, row
from ...drawing.motion import Pose
from ...drawing.theme import CREAM, GOLD, INK, WHITE, mix
from ...widgets import Button, Hairline, Label, Panel, Widget, WidgetState, heading
from ...widgets.base import Role
from ..form import Field, field_widgets

_TALL = 70
"""A tile this high has room for its name under its mark."""


class CardEditor:
    def __init__(
        self, set_option: Callable[[str, OptionValue], None], field_for: Callable[[str], Field]
    ) -> None:
        self._set, self._field_for = set_option, field_for
        self._rank = "2"
        self._suit: Suit | None = None
        """None is the whole rank."""

    def widgets(self, rules: Rules, area: FRect) -> Iterator[Widget]:
        yield Panel(area)
        top, ranks, rest = column(area.inflate(-52, -24), 80, 132, None, gap=8)
        for option, cell in zip(("deck", "jokers"), row(top, None, None, gap=52), strict=True):
            if rules.applies(option):
                yield from field_widgets(self._field_for(option), cell)
        yield Hairline(ranks.move(0, -4))
        pack = [*filter(bears_marks, rules.pack)]
        by_rank = {card.rank: [c for c in pack if c.rank == card.rank] for card in pack}
        if self._rank not in by_rank or (self._suit and not rules.applies("effects")):
            self._pick(rules.ranks[1], None)
        yield from self._rank_row(rules, by_rank, ranks)
        yield Hairline(rest.move(0, -2))
        left, right = row(rest.inflate(0, -16).move(0, 4), 380, None, gap=32)
        yield from self._cards_of_the_rank(rules, by_rank[self._rank], left)
        picked = [card for card in by_rank[self._rank] if self._suit in (None, card.suit)]
        yield from self._what_it_does(rules, picked, right)

    def _pick(self, rank: str, suit: Suit | None) -> None:
        self._rank, self._suit = rank, suit

    def _rank_row(
        self, rules: Rules, by_rank: dict[str, list[Card]], area: FRect
    ) -> Iterator[Widget]:
        area = area.inflate(min(0, 84 * len(by_rank) - area.width), -8)
        cells = row(area, *equal(len(by_rank)), gap=6)
        for number, ((rank, cards), cell) in enumerate(zip(by_rank.items(), cells, strict=True)):
            # A card that does something stands for its rank, so that no rule is out of sight.
            turned = [*cards[number % len(cards) :], *cards]
            shown = next((card for card in turned if card in rules.card_effects), turned[0])
            name = labeled(rank_label(rank), _summary(rules, cards))
            pick, face = partial(self._pick, rank, None), Face.of(shown, rules)
            yield CardChoice(
                f"rank {rank}", cell, name, pick, selected=rank == self._rank, face=face
            )

    def _cards_of_the_rank(self, rules: Rules, cards: list[Card], area: FRect) -> Iterator[Widget]:
        title, faces, under = column(area, 42, None, 44, gap=10)
        one = (card_label(card) for card in cards if card.suit and card.suit is self._suit)
        yield heading("picked", title, next(one, rank_label(self._rank)), live=True)
        for card, cell in zip(cards, row(faces.inflate(0, -24), *equal(4), gap=10), strict=False):
            name = labeled(card_label(card), _summary(rules, [card]))
            alone = card.suit if rules.applies("effects") and self._suit is not card.suit else None
            pick = partial(self._pick, card.rank, alone)
            chosen = self._suit in (None, card.suit)
            face = Face.of(card, rules)
            yield CardChoice(
                f"card {card}", cell, name, pick, selected=chosen, face=face, dims=True
            )
        if self._suit:
            name, whole = (
                say("editor-all_four", rank=rank_id(self._rank)),
                partial(self._pick, self._rank, None),
            )
            yield Button("whole rank", under, name, whole, style="raised", size=SMALL)
        elif cards != [JOKER] and rules.applies("effects"):
            yield Label("one card", under, say("editor-one_card"), size=SMALL, quiet=True)

    def _what_it_does(self, rules: Rules, cards: list[Card], area: FRect) -> Iterator[Widget]:
        title, first, second, note = column(area, 36, 62, None, 48, gap=8)
        effects = {rules.card_effects.get(card) for card in cards}
        yield heading("does", title, say("editor-it_does") if self._suit else say("editor-they_do"))
        # A draw card's mark says it all, so those tiles are small.
        plain, *draws, last = row(first, 160, *equal(len(DEBTS)), 140, gap=8)
        cells = [plain, *draws, *row(second, *equal(len(HOUSE_EFFECTS) - len(DEBTS)), gap=8)]
        for effect, cell in zip((None, *HOUSE_EFFECTS), cells, strict=True):
            give = partial(self._give, rules, cards, effect)
            name, chosen = (
                effect_name(effect) if effect else say("editor-nothing"),
                effects == {effect},
            )
            yield EffectTile(f"effect {effect}", cell, name, give, selected=chosen, mark=effect)
        wild = rules.seat_rules().is_wild(cards[0])
        fixed = "joker" if cards == [JOKER] else "" if rules.applies("wild_rank") else "countdown"
        fixed = "colors" if rules.deck == "colors" else fixed
        make_wild = self._make_the_rank_wild
        yield EffectTile(
            "wild",
            last,
            effect_name("wild"),
            make_wild,
            selected=wild,
            enabled=not fixed,
            mark="wild",
        )
        lines = [
            say(f"effects-{e}.text", deck="french") for e in effects if e and len(effects) == 1
        ]
        if wild or fixed:
            lines.append(say(f"editor-wild_{fixed or 'rank'}"))
        else:
            ranks = {"rank": rank_id(self._rank), "old": rank_id(rules.wild_rank)}
            lines.append(say("editor-would_be_wild", **ranks))
        yield Label(
            "meaning", note, "\n".join(lines), size=SMALL, quiet=True, wraps=True, live=True
        )

    def _make_the_rank_wild(self) -> None:
        self._suit = None  # one card can't be wild alone
        self._set("wild_rank", self._rank)

    def _give(self, rules: Rules, cards: list[Card], effect: Effect | None) -> None:
        self._set(rules.effects_option, with_effect(rules, cards, effect))


def _summary(rules: Rules, cards: list[Card]) -> str:
    kinds = dict.fromkeys(kind for card in cards for kind in Face.of(card, rules).marks.names)
    return say("editor-effects", effects=[*kinds]) or say("editor-no_effect")


@dataclass(eq=False, repr=False, kw_only=True)
class CardChoice(Widget):
    face: Face
    dims: bool = False
    """Whether it is dimmed unless chosen. If not, the chosen one rises, ringed."""

    role: ClassVar[Role] = "radio_button"

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        rise = 8 if self.selected and not self.dims else 4 if state.pointer else 0
        pose = Pose(
            self.rect.centerx,
            self.rect.centery + 4 - rise,
            min(self.rect.w, self.rect.h / 1.5) // 1,
        )
        if self.selected and not self.dims:
            draw_focus_ring(canvas, pose)
        draw_card(canvas, self.face, pose, dim=self.dims and not self.selected)
        names = () if self.dims else self.face.marks.names  # too small to read on the card itself
        for number, name in enumerate(names):
            at = pose.x + (number - (len(names) - 1) / 2) * 32, self.rect.bottom - 14
            canvas.put(canvas.image(art.mark_icon, name, canvas.px(34)), at)
        self.paint_focus(canvas, state, color=CREAM)


@dataclass(eq=False, repr=False, kw_only=True)
class EffectTile(Widget):
    mark: str | None

    role: ClassVar[Role] = "radio_button"

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme, rect = canvas.theme, self.rect
        fill, ink = (
            (CREAM, INK)
            if self.selected
            else (theme.raised(0.2 if self.enabled else 0), theme.text)
        )
        canvas.plate(rect, mix(fill, WHITE, 0.08) if state.pointer and self.enabled else fill, 14)
        self.paint_focus(canvas, state, 14, GOLD)
        if self.mark in DEBTS:
            at, words = rect.center, None
        elif rect.height < _TALL:
            at, words = (
                (rect.left + 30, rect.centery),
                FRect(rect.left + 54, rect.top, rect.w - 58, rect.h),
            )
        else:
            at, words = (rect.centerx, rect.centery - 13), rect.inflate(-8, 0).move(0, 25)
        if self.mark:
            canvas.put(canvas.image(art.mark_icon, self.mark, canvas.px(44)), at)
        else:
            canvas.rule(FRect(0, 0, 26, 4).move_to(center=at), ink)
        if words:
            canvas.text(self.name, words.center, SMALL, "semibold", ink, "center", words.width)
