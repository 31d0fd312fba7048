"""Where a run starts, beside the high scores."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....play.modes.arcade.course import TOP_TIER
from ....play.modes.seeds import parse_seed
from ....play.profile.achievements import earned
from ....text import say, titled
from ...drawing.canvas import SMALL
from ...drawing.layout import column, row
from ...widgets import Choice, Drawing, Label, TextField, Widget, heading
from ..menu.doors import draw_characters
from ..start_page import OPTIONS_ROW, SIDE, STORY, StartPage
from .parts import high_scores


class ArcadeScene(StartPage):
    _seed = ""

    def build(self) -> Iterator[Widget]:
        saved, tier = self.session.unfinished().get("arcade"), self.settings.arcade_tier
        self.default_id = "resume" if saved and not self._seed.strip() else "start"
        yield from self.story(*titled("arcade-story"))
        picture = FRect(STORY.left, 316, STORY.width, 190)
        yield Drawing("cast", picture, "", draw=partial(draw_characters, area=picture, lit=False))
        yield from self.start_buttons(
            say("arcade-start_anew") if saved else say("arcade-start"), self._start, "arcade"
        )
        options = OPTIONS_ROW if saved else OPTIONS_ROW.move(0, 68)
        tiers, seed = row(options, None, 150)
        note = say("arcade-tiers_locked")
        if "champion" in earned(self.statistics):
            labels = {number: say(f"arcade-tiers-{number}") for number in range(TOP_TIER + 1)}
            yield Choice(
                "tier",
                tiers,
                say("arcade-tier_choice"),
                labels=labels,
                chosen=tier,
                on_choose=self._choose_tier,
            )
            note = say(f"arcade-tiers-{tier}.text")
        else:
            yield Label("seed caption", tiers, say("arcade-with_a_seed"), face="semibold")
        edit = partial(setattr, self, "_seed")
        yield TextField(
            "seed",
            seed,
            say("widgets-seed"),
            text=self._seed,
            placeholder=say("widgets-seed"),
            on_edit=edit,
        )
        note = say("arcade-seed_note") if self._seed.strip() else note
        yield Label(
            "note", options.move(0, -40).move_to(height=32), note, size=SMALL, quiet=True, live=True
        )
        title, rows = column(SIDE, 54, None)
        yield heading("scores", title, say("record-high_scores"), 34)
        yield from high_scores(self.statistics.high_scores, rows, 10)
        yield from self.page_header(say("menu-arcade_door"))

    def _choose_tier(self, tier: int) -> None:
        self.profile.change_settings(arcade_tier=tier)

    def _start(self) -> None:
        try:
            self.session.start_attempt(parse_seed(self._seed) if self._seed.strip() else None)
        except ValueError as error:
            self.focus_id = "seed"
            self.refuse(str(error))
