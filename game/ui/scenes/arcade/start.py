"""Where a run starts, beside the daily run and the high scores."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from ....play.modes.arcade.starts import KITS, TOP_TIER, KitName
from ....play.modes.seeds import parse_seed
from ....play.profile.achievements import earned, locked
from ....text import labeled, say, titled
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, equal, row
from ...drawing.signs import NIGHT
from ...drawing.theme import CLEAR, CREAM, GOLD, faded
from ...input.commands import Command
from ...widgets import Button, Choice, Label, TextField, Widget, WidgetState, heading
from ...widgets.base import Role
from ..start_page import OPTIONS_ROW, SIDE, STORY, StartPage
from .parts import draw_charm, high_scores

_KITS = FRect(STORY.left, 316, STORY.width, 76)


@dataclass(eq=False, repr=False, kw_only=True)
class KitButton(Widget):
    kit: KitName
    is_locked: bool

    role: ClassVar[Role] = "radio_button"

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        at, charms = self.rect.center, KITS[self.kit].charms
        self.paint_focus(canvas, state)
        draw_charm(canvas, charms[0] if charms else "carpet_bag", at, 66)
        if self.is_locked:
            canvas.disc(at, 66, faded(NIGHT, 180))
            canvas.icon("lock", at, 26, CREAM)
        if self.selected:
            canvas.disc(at, 76, CLEAR, GOLD, 4)


class ArcadeScene(StartPage):
    _seed = ""
    _locked_kit: KitName | None = None
    """One that the player has just pressed."""

    def build(self) -> Iterator[Widget]:
        saved, tier = self.session.unfinished().get("arcade"), self.settings.arcade_tier
        self.default_id = "resume" if saved and not self._seed.strip() else "start"
        yield from self.story(*titled("arcade-story"))
        yield from self._kits()
        yield from self.start_buttons(
            say("arcade-start_anew") if saved else say("arcade-start"), self._start, "arcade"
        )
        options = OPTIONS_ROW if saved else OPTIONS_ROW.move(0, 68)
        tiers, seed = row(options, None, 150)
        note = say("arcade-tiers_locked")
        if "champion" in earned(self.statistics):
            labels = {number: say(f"arcade-tiers-{number}") for number in range(TOP_TIER + 1)}
            look = partial(Choice, labels=labels, chosen=tier, on_choose=self._choose_tier)
            yield look("tier", tiers, say("arcade-tier_choice"))
            note = say(f"arcade-tiers-{tier}.text")
        else:
            yield Label("seed caption", tiers, say("arcade-with_a_seed"), face="semibold")
        edit, name = partial(setattr, self, "_seed"), say("widgets-seed")
        yield TextField("seed", seed, name, text=self._seed, placeholder=name, on_edit=edit)
        note = say("arcade-seed_note") if self._seed.strip() else note
        rect = options.move(0, -48).move_to(height=42)
        yield Label("note", rect, note, size=SMALL, quiet=True, live=True)
        title, rows, about, daily = column(SIDE, 54, None, 48, 58)
        yield heading("scores", title, say("record-high_scores"), 34)
        yield from high_scores(self.statistics.high_scores, rows, 8)
        tried = self.statistics.daily_runs.get(self.context.today())
        text = say("arcade-daily_new" if tried is None else "arcade-daily_tried", score=tried)
        yield Label("daily note", about, text, size=SMALL, quiet=True)
        start, keys = self.session.start_daily_run, (Command.DRAW,)
        yield Button("daily", daily, say("arcade-daily"), start, keys, style="raised", size=21)
        yield from self.page_header(say("menu-arcade_door"))

    def _kits(self) -> Iterator[Widget]:
        closed, chosen = locked(self.statistics, "kit"), self.settings.arcade_kit
        for kit, rect in zip(KITS, row(_KITS, *equal(len(KITS))), strict=True):
            look = partial(KitButton, kit=kit, is_locked=kit in closed, selected=kit == chosen)
            yield look(
                f"kit {kit}", rect, say(f"arcade-kits-{kit}"), partial(self._choose_kit, kit)
            )
        shown = self._locked_kit or chosen
        name, text = titled(f"arcade-kits-{shown}", more=KITS[shown].targets - 100)
        if shown in closed:
            text = say("arcade-kit_locked", how=say(f"achievements-list-{closed[shown]}.text"))
        title, words = column(_KITS.move(0, 82).move_to(height=84), 32, None, gap=0)
        yield heading("kit", title, labeled(say("arcade-kit"), name), 24, live=True)
        yield Label("kit text", words, text, size=SMALL, quiet=True, live=True, wraps=True)

    def _choose_kit(self, kit: KitName) -> None:
        self._locked_kit = kit if kit in locked(self.statistics, "kit") else None
        if not self._locked_kit:
            self.profile.change_settings(arcade_kit=kit)

    def _choose_tier(self, tier: int) -> None:
        self.profile.change_settings(arcade_tier=tier)

    def _start(self) -> None:
        try:
            self.session.start_attempt(parse_seed(self._seed) if self._seed.strip() else None)
        except ValueError as error:
            self.focus_id = "seed"
            self.refuse(str(error))
