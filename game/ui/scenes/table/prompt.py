"""The sentence that says what to do now, the suit picker that takes its place, and last moves."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple

from pygame import FRect

from ....engine import Action, Card, Suit, View
from ....play.player import Player
from ....play.table.view import TableView
from ....text import say
from ....text.cards import deck_of, suit_label
from ....text.moves import LogLine
from ....text.prompts import button_label, instruction
from ...drawing.canvas import BODY, SMALL, Canvas
from ...drawing.layout import equal, row
from ...drawing.theme import BLACK, CREAM, GOLD, INK, WHITE, Color, mix
from ...input.commands import NUMBERED, SEATS, Command
from ...widgets import Button, Drawing, Widget, WidgetState
from ...widgets.base import Role
from ...widgets.buttons import key_cap
from ...widgets.chips import draw_move, draw_portrait
from .stage import Stage

_WIDEST = 630


class NextStep(NamedTuple):
    id: str
    name: str
    press: Callable[[], object]
    command: Command | None = None
    """If it is a race, which has a key of its own."""


class Prompt(NamedTuple):
    lines: Sequence[str]
    edge: Color | None
    button: NextStep | None


@dataclass(eq=False, repr=False, kw_only=True)
class PromptPlate(Widget):
    lines: Sequence[str]
    edge: Color | None
    size: int = 20

    role: ClassVar[Role] = "label"

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme, rect = canvas.theme, self.rect
        canvas.plate(rect, theme.panel, 24, self.edge or theme.edge, 2 if self.edge else 1)
        first, *rest = self.lines
        at = rect.centerx, rect.centery - 12 * len(rest)
        canvas.text(first, at, BODY if rest else self.size, anchor="center", width=rect.width - 28)
        for line in rest:
            at = rect.centerx, rect.centery + 12
            canvas.text(line, at, SMALL, "regular", theme.quiet, "center", rect.width - 28)


def prompt_widgets(canvas: Canvas, stage: Stage, prompt: Prompt) -> Iterator[Widget]:
    """The prompt, centered together with the button that answers it, if there is one."""
    lines, button, beside = prompt.lines, None, 0.0
    if prompt.button:
        (id, name, press, command), rect = prompt.button, FRect(0, 0, 196, 54)
        if command:
            button = Button(id, rect, name, press, (command,), style="alert", size=21, silent=True)
        else:
            button = Button(id, rect, name, press, style="primary", key_hint="Enter")
        button.rect.width = max(196, button.natural_width(canvas) + 20)
        beside = button.rect.width + 14
    sizes = [BODY, SMALL] if len(lines) > 1 else [stage.prompt_size]
    text = max(canvas.measure(line, size) for line, size in zip(lines, sizes, strict=True))
    height = 56 if len(lines) > 1 else stage.prompt_size + 24
    rect = FRect(0, 0, min(text + 56, _WIDEST - beside / 2), height)
    rect.center = stage.rect.centerx - beside / 2, stage.prompt_middle
    if button:
        rect.right = min(rect.right, stage.rect.centerx + _WIDEST / 2 - beside)
        button.rect.midleft = rect.right + 14, rect.centery
        yield button
    look = partial(PromptPlate, lines=lines, edge=prompt.edge, live=True, tab_stop=True)
    yield look("prompt", rect, " ".join(lines), size=stage.prompt_size)


@dataclass(eq=False, repr=False, kw_only=True)
class SuitButton(Widget):
    suit: Suit
    held: int
    hinted: bool

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        rect = self.rect.inflate(-4, -3) if state.held else self.rect
        fill = mix(CREAM, BLACK, 0.1) if state.held else WHITE if state.pointer else CREAM
        canvas.plate(rect, fill)
        self.paint_focus(canvas, state)
        canvas.suit(self.suit, (rect.left + 21, rect.top + 21), 26)
        at = rect.left + 37, rect.top + 21
        canvas.text(
            say("table-held", count=self.held), at, SMALL, "regular", INK, width=rect.width - 69
        )
        at = rect.left + 11, rect.bottom - 15
        canvas.text(suit_label(self.suit), at, SMALL, "bold", INK, width=rect.width - 16)
        if not canvas.pad_in_use:
            key_cap(canvas, self.commands[0].label, rect.right - 5, rect.top + 20, INK)
        if self.hinted:
            tag = FRect(0, 0, 64, 24).move_to(center=(rect.centerx, rect.top - 8))
            canvas.plate(tag, GOLD, 12)
            canvas.text(say("table-hint"), tag.center, SMALL, "bold", INK, "center")


def suit_picker(
    stage: Stage, view: View, wild: Card, hinted: Suit | None, on_pick: Callable[[Suit], None]
) -> Iterator[Widget]:
    panel = FRect(0, 0, 674, 84)
    panel.center = stage.rect.centerx, stage.prompt_middle - 2
    deck = deck_of(view.suit)

    def draw(canvas: Canvas) -> None:
        canvas.plate(panel, canvas.theme.panel, 20, canvas.theme.edge)
        title = say("table-picker", deck=deck)
        for line, text in enumerate(title.splitlines()):
            at = panel.left + 54, panel.top + 28 + 27 * line
            canvas.text(text, at, 26, "serif", anchor="center", width=98)

    question = say("table-name_a_suit", deck=deck)
    yield Drawing("prompt", panel, question, draw=draw, live=True, above=True)
    others = list(view.hand)
    others.remove(wild)
    for number, suit in enumerate(view.rules.suits):
        held = sum(card.suit is suit for card in others)
        yield SuitButton(
            f"suit {suit}",
            FRect(panel.left + 106 + number * 141, panel.top + 10, 134, 64),
            say("table-suit_held", suit=suit, count=held),
            partial(on_pick, suit),
            (NUMBERED[number], Command[suit.name]),
            above=True,
            silent=True,
            suit=suit,
            held=held,
            hinted=suit is hinted,
        )


@dataclass(eq=False, repr=False, kw_only=True)
class SwapButton(Widget):
    player: Player
    held: int
    hinted: bool

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        rect = self.rect.inflate(-4, -3) if state.held else self.rect
        canvas.plate(
            rect, WHITE if state.pointer else CREAM, 14, *((GOLD, 4) if self.hinted else ())
        )
        self.paint_focus(canvas, state)
        draw_portrait(canvas, self.player, (rect.left + 26, rect.top + 24), 40)
        canvas.text(str(self.held), (rect.left + 52, rect.top + 24), 24, "bold", INK)
        at = rect.centerx, rect.bottom - 13
        canvas.text(self.player.name, at, SMALL, "semibold", INK, "center", rect.width - 10)
        if not canvas.pad_in_use and rect.width > 110:
            key_cap(canvas, self.commands[0].label, rect.right - 6, rect.top + 22, INK)


def swap_picker(
    stage: Stage, view: TableView, hinted: int | None, act: Callable[[Action], object]
) -> Iterator[Widget]:
    """In the order in which the others sit, from the left."""
    seen, players = view.round, len(view.players)
    swaps = sorted(seen.legal, key=lambda swap: ((swap.target or 0) - seen.seat) % players)
    panel = FRect(0, 0, min(700, max(340, 150 * len(swaps))), 118)
    panel.midbottom = stage.rect.centerx, stage.prompt_middle + 74
    question = instruction(seen)

    def draw(canvas: Canvas) -> None:
        canvas.plate(panel, canvas.theme.panel, 20, GOLD, 2)
        canvas.text(question, (panel.centerx, panel.top + 19), anchor="center", width=panel.w - 20)

    yield Drawing("prompt", panel, question, draw=draw, live=True, above=True)
    cells = row(panel.inflate(-20, -46).move(0, 14), *equal(len(swaps)), gap=6)
    for swap, cell, key in zip(swaps, cells, SEATS, strict=False):
        seat = swap.target or 0
        name, press = button_label(swap, seen, view.names), partial(act, swap)
        look = partial(SwapButton, above=True, silent=True, hinted=seat == hinted)
        yield look(
            f"swap {seat}",
            cell,
            name,
            press,
            (key,),
            player=view.players[seat],
            held=seen.counts[seat],
        )


def recent_moves(stage: Stage, moves: Sequence[LogLine]) -> Widget:
    rect = FRect(0, 0, 280, 15 + 31 * len(moves))
    rect.bottomright = stage.recent_moves_corner

    def draw(canvas: Canvas) -> None:
        canvas.plate(rect, radius=16)
        for age, move in enumerate(reversed(moves)):
            at = rect.left + 14, rect.top + 23 + (len(moves) - 1 - age) * 31
            draw_move(canvas, move, at, rect.width - 26, canvas.theme.quiet if age else None)

    spoken = ". ".join(move.spoken for move in reversed(moves))
    name = f"{say('table-last_moves')} {spoken}."
    return Drawing("recent", rect, name, draw=draw, tab_stop=True, live=True)
