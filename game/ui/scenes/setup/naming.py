"""Asking for a name: a person's, with their portrait, or a rule set's."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from .... import art
from ....play.player import PORTRAITS, PRIZE_EMBLEMS, Person, Portrait, clean_name, portrait_name
from ....play.profile.achievements import locked
from ....text import say
from ...drawing.canvas import PAGE, SMALL, Canvas, Point
from ...drawing.layout import column, grid, row
from ...drawing.theme import CLEAR, CREAM, GOLD, ROSE
from ...input.commands import Command
from ...widgets import Button, Label, Panel, TextField, Widget, WidgetState, heading
from ...widgets.base import Role
from ..base import Scene
from ..context import Context


class _Naming(Scene):
    overlay = True
    default_id = "done"
    _error = ""

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self._text, self.focus_id = name, "name"

    def keep(self, name: str) -> None:
        """Raises ValueError with the reason."""
        raise NotImplementedError

    def dialog(
        self, title: str, placeholder: str, extra: float, stand_in: str = ""
    ) -> tuple[list[Widget], FRect, list[Widget]]:
        """What comes before, the room for anything more, and what comes after."""
        panel = FRect(0, 0, 720, 280 + extra).move_to(center=PAGE.center)
        top, field, error, more, bottom = column(
            panel.inflate(-64, -52), 50, 52, 28, None, 52, gap=10
        )
        cancel, done = row(bottom, None, None)
        before = [
            Panel(panel, solid=True),
            heading("heading", top, title, 32, live=True),
            TextField(
                "name",
                field,
                say("naming-name"),
                text=self._text,
                placeholder=placeholder,
                on_edit=self._edit,
                any_script=True,
                stand_in=stand_in,
            ),
            Label("error", error, self._error, size=SMALL, color=ROSE, live=True),
        ]
        after: list[Widget] = [
            Button(
                "done", done, say("widgets-done"), self._done, style="primary", key_hint="Enter"
            ),
            Button(
                "cancel", cancel, say("widgets-cancel"), self.back, (Command.BACK,), style="raised"
            ),
        ]
        return before, more, after

    def _edit(self, text: str) -> None:
        self._text, self._error = text, ""

    def _done(self) -> None:
        try:
            self.keep(clean_name(self._text))
        except ValueError as error:
            self._error, self.focus_id = str(error), "name"
            self.context.sounds.play("refusal")
        else:
            self.back()


class RulesNameScene(_Naming):
    def __init__(self, context: Context) -> None:
        own = context.profile.settings.rule_set
        super().__init__(context, own.name if own else "")

    def build(self) -> list[Widget]:
        before, _, after = self.dialog(say("naming-rules"), say("naming-rules_example"), extra=0)
        return before + after

    def keep(self, name: str) -> None:
        settings = self.settings
        if not name:
            raise ValueError(say("naming-needed"))
        if any(own.name == name and own is not settings.rule_set for own in settings.rule_sets):
            raise ValueError(say("naming-rules_taken"))
        self.change(settings.with_rules_named(name))


class PersonScene(_Naming):
    def __init__(self, context: Context, seat: int) -> None:
        settings = context.profile.settings
        super().__init__(
            context, "".join(person.name for person in settings.people[seat : seat + 1])
        )
        self._seat, self._portrait = seat, settings.players[seat].portrait

    def build(self) -> Iterator[Widget]:
        unnamed = self.settings.with_person(self._seat, Person()).players[self._seat].name
        before, area, after = self.dialog(
            say("naming-person"), unnamed, 176, portrait_name(self._portrait)
        )
        yield from before
        closed = locked(self.statistics, "portrait")
        portraits = *PORTRAITS[:8], *PRIZE_EMBLEMS[:2], *PORTRAITS[8:], *PRIZE_EMBLEMS[2:]
        for portrait, rect in zip(
            portraits, grid(area.inflate(8, -36).move(0, -8), 2, 10, gap=4), strict=True
        ):
            name, choose = portrait_name(portrait), partial(setattr, self, "_portrait", portrait)
            if portrait in closed:
                how = (
                    say("achievements-locked")
                    + " "
                    + say(f"achievements-list-{closed[portrait]}.text")
                )
                name, choose = f"{name}. {how}", partial(setattr, self, "_error", how)
            look = partial(PortraitChoice, portrait=portrait, locked=portrait in closed)
            yield look(portrait, rect, name, choose, selected=portrait == self._portrait)
        yield from after

    def keep(self, name: str) -> None:
        changed = self.settings.with_person(self._seat, Person(name, self._portrait))
        others = [p for seat, p in enumerate(self.settings.players) if seat != self._seat]
        if name.casefold() in (player.name.casefold() for player in others if player.is_person):
            raise ValueError(say("naming-person_taken"))
        self.change(changed)


@dataclass(eq=False, repr=False, kw_only=True)
class PortraitChoice(Widget):
    portrait: Portrait
    locked: bool

    role: ClassVar[Role] = "radio_button"

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        at: Point = self.rect.center
        size = min(self.rect.size) - (6 if self.selected or state.pointer else 12)
        canvas.put(
            canvas.art(art.portrait, self.portrait, "calm", canvas.px(size)),
            at,
            alpha=0.3 if self.locked else 1,
        )
        if self.locked:
            canvas.icon("lock", at, 28, CREAM)
        if self.selected:
            canvas.disc(at, size + 10, CLEAR, GOLD, 4)
        self.paint_focus(canvas, state, color=CREAM)
