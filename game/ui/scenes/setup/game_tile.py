"""The tile of a game or a rule set, on the page for choosing one."""

from dataclasses import dataclass
from typing import ClassVar

from ....engine import Card, Rules, parse_card
from ....play.modes.house_rules import SIGNATURE_CARDS, house_rules
from ....text.rules import special_cards
from ...drawing.canvas import SMALL, Canvas, Point
from ...drawing.layout import column, row
from ...drawing.theme import CREAM, GOLD, WHITE, mix
from ...widgets import Widget, WidgetState
from ...widgets.base import Role
from ...widgets.labels import paragraph
from ..special_cards import draw_fan


def signature_cards(game: str, rules: Rules) -> list[Card]:
    """The cards that stand for a game: its own choice, or under house rules the special ones."""
    if house_rules(game, rules):
        return [special.cards[0] for special in special_cards(rules)]
    return [parse_card(card) for card in SIGNATURE_CARDS[game].split()]


@dataclass(eq=False, repr=False, kw_only=True)
class GameTile(Widget):
    game: str
    rules: Rules
    caption: str
    """Where it is played, or what it is based on."""
    pitch: str = ""
    start: Widget

    role: ClassVar[Role] = "radio_button"

    @property
    def value(self) -> str:
        return f"{self.caption}. {self.pitch}".strip()

    def press(self, pointer: Point | None) -> None:
        # From the keyboard the first Enter chooses the game, and the second starts it.
        if self.selected and pointer is None:
            self.start.press(None)
        else:
            super().press(pointer)

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme, rect = canvas.theme, self.rect.inflate(-4, -4) if state.held else self.rect
        fill = mix(theme.plate, WHITE, 0.05) if state.pointer else theme.plate
        canvas.plate(rect, fill, 18, *((GOLD, 3) if self.selected else (theme.edge, 1)))
        self.paint_focus(canvas, state, 18, CREAM)
        top = self.rect.inflate(-24, -20)
        if self.pitch:
            top, caption, pitch = column(self.rect.inflate(-24, -16), 92, 26, None, gap=2)
            paragraph(canvas, self.pitch, pitch, SMALL, color=theme.quiet)
            picture, name = row(top, 78, None, gap=6)
        else:
            picture, words = row(top, top.height, None, gap=6)
            name, caption = column(words.inflate(0, 60 - words.height), 34, None, gap=0)
        cards = signature_cards(self.game, self.rules)[:2]
        draw_fan(canvas, self.rules, cards, picture.inflate(0, -12))
        canvas.text(self.name, name.midleft, 24 if self.pitch else 22, "serif", width=name.width)
        canvas.text(self.caption, caption.midleft, SMALL, "medium", GOLD, width=caption.width)
        if self.selected:
            canvas.disc(rect.move(-6, 6).topright, 28, GOLD)
            canvas.icon("check", rect.move(-6, 6).topright, 17, theme.panel)
