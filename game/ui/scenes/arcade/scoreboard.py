"""The score in lights, the streak and the charms, and the numbers that fly between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from ....engine import View
from ....play.modes.arcade.charms import Charm
from ....play.modes.arcade.run import RunView
from ....play.modes.arcade.scoring import Award
from ....text import say
from ...drawing import motion, shapes, shouts
from ...drawing.canvas import SMALL, Canvas, Point
from ...drawing.layout import grid
from ...drawing.shouts import FIRE, GILT, ICE, MINT, Shout
from ...drawing.signs import NIGHT, draw_glow, draw_marquee
from ...drawing.theme import CLEAR, CREAM, GOLD, ROSE
from ...sound import Sounds
from ...widgets import Drawing, Label, Widget, WidgetState
from ...widgets.base import Role
from ..table.center import draw_caption
from ..table.effects import Effects
from ..table.stage import MARGIN, Stage
from .parts import charm_words, draw_charm

_BETWEEN_AWARDS = 0.2
_CHARM = 60
_COUNTING = 9
"""The share of the gap to the true score that the sign closes in a second, as it were."""


@dataclass(eq=False, repr=False, kw_only=True)
class CharmSlot(Widget):
    charm: Charm
    effects: Effects

    role: ClassVar[Role] = "label"

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        effects, at = self.effects, self.rect.center
        if effects.progress(("lit", self.charm)) < 1:
            draw_glow(canvas, at, 2.2 * _CHARM, GOLD)
            canvas.disc(at, _CHARM + 8, CREAM)
        draw_charm(
            canvas, self.charm, (at[0], at[1] - round(14 * effects.swell(self.charm))), _CHARM
        )
        if state.focused:
            canvas.disc(at, _CHARM + 10, CLEAR, CREAM, 3)


class Scoreboard:
    def __init__(self, run: RunView, view: View, effects: Effects, sounds: Sounds) -> None:
        self._run, self._effects, self._sounds = run, effects, sounds
        self._round = run.round_score(view)
        self._of_the_deal = [] if view.pile[1:] else self._round.awards
        self._landed = self._shown = run.score + self._round.points
        """With all the numbers that have arrived, and as the sign has counted it so far."""
        self.pointed_at: Charm | None = None

    def announce_the_deal(self) -> None:
        if self._of_the_deal:
            self._tell(self._of_the_deal)
            self._of_the_deal = []

    def follow(self, view: View) -> None:
        before, self._round = self._round, self._run.round_score(view)
        self._tell(self._round.awards[len(before.awards) :])
        if self._round.streak != before.streak:
            self._effects.pulse("streak")
        if self._round.streak < before.streak > 2:
            self._sounds.play("streak_lost")

    def _tell(self, awards: Sequence[Award]) -> None:
        effects, pace = self._effects, self._effects.pace
        x, y = effects.stage.beside_center(-90)
        gap = min(_BETWEEN_AWARDS, 1.3 / (len(awards) or 1))
        for number, award in enumerate(awards):
            delay, start = (
                pace.wait(number * gap),
                (x + 30 * (number % 2), y - 56 + 50 * (number % 4)),
            )
            if award.name in self._run.charms:
                shout, start = self._for_a_charm(award, delay)
            else:
                shout = _for_a_play(award, self._round.streak)
                if award.name != "card":
                    effects.animations.after(delay, partial(self._sounds.play, "feat"))
            if not award.points:
                effects.shout(shout, start, delay)
                continue
            seconds, end = pace.wait(motion.POINTS), self._sign(effects.stage).center
            effects.animations.add(
                partial(shout.fly, start=start, end=end, pace=pace), seconds, delay
            )
            effects.animations.after(delay + seconds, partial(self._land, award.points))

    def _for_a_charm(self, award: Award, delay: float) -> tuple[Shout, Point]:
        effects, place = self._effects, [*self._run.charms].index(award.name)  # type: ignore[arg-type]
        slot = self._slots(effects.stage)[place]

        def fire() -> None:
            self._sounds.play("charm")
            effects.pulse(award.name)
            effects.light(("lit", award.name))

        effects.animations.after(delay, fire)
        text = f"+{award.points:,}" if award.points else charm_words(award.name)[0]
        return Shout(text, 30, MINT, -4), (slot.centerx + 30, slot.top - 14)

    def _land(self, points: int) -> None:
        self._landed += points
        self._effects.pulse("score")
        self._sounds.play("score", self._round.streak - 1)

    def step(self, seconds: float) -> bool:
        gap = self._landed - self._shown
        counts = self._effects.pace.travel(1) and abs(gap) > 3
        self._shown += (
            round(gap * min(1, _COUNTING * seconds) + (1 if gap > 0 else -1)) if counts else gap
        )
        return bool(gap)

    # Places

    def _sign(self, stage: Stage) -> FRect:
        return FRect(stage.rect.left + MARGIN, stage.rect.top + 68, 256, 124)

    def _slots(self, stage: Stage) -> list[FRect]:
        area = FRect(stage.rect.left + MARGIN, stage.rect.bottom - 260, 198, 132)
        cells = grid(area, 2, 3, gap=0)
        return [*cells[3:], *(cell.move(33, 6) for cell in cells[:2])]

    def widgets(self, stage: Stage, canvas: Canvas, notes: Sequence[str]) -> Iterator[Widget]:
        run, sign, score = self._run, self._sign(stage), self._round
        name = f"Score: {run.score + score.points:,}"
        yield Drawing("score", sign, name, draw=partial(self._draw_sign, rect=sign), tab_stop=True)
        text = "\n".join(notes)
        rect = FRect(
            sign.left, sign.bottom + 8, sign.w, canvas.text_height(text, sign.w - 24, SMALL) + 14
        )
        yield Label(
            "habit", rect, text, size=SMALL, fill=canvas.theme.plate, padding=(12, 7), wraps=True
        )
        ring = FRect(0, 0, 116, 116).move_to(center=stage.beside_center(-246)).move(0, -8)
        name = f"Streak: times {score.streak}. Quick win: {score.quick_bonus:,}"
        yield Drawing("streak", ring, name, draw=partial(self._draw_streak, rect=ring))
        for charm, slot in zip(run.charms, self._slots(stage), strict=False):
            name = ": ".join(charm_words(charm))
            yield CharmSlot(charm, slot, name, tab_stop=True, charm=charm, effects=self._effects)

    def _draw_sign(self, canvas: Canvas, rect: FRect) -> None:
        draw_marquee(canvas, rect, 17)
        canvas.text("SCORE", (rect.centerx, rect.top + 37), SMALL, "bold", GOLD, "center")
        zoom = 1 + round(self._effects.swell("score") * 3) / 25
        at = rect.centerx, rect.top + 75
        canvas.text(f"{self._shown:,}", at, 44, "black", CREAM, "center", rect.width - 56, zoom)

    def _draw_streak(self, canvas: Canvas, rect: FRect) -> None:
        score, (x, y) = self._round, rect.center
        share, line = score.streak / score.top_streak, canvas.px(9)
        if share >= 0.5 and not canvas.plain:
            shouts.draw_rays(canvas, (x, y), 250, share)
        canvas.disc((x, y), rect.width, NIGHT, canvas.theme.raised(0.5), 9)
        color = ROSE if share == 1 else GOLD
        canvas.put(canvas.image(shapes.arc, canvas.px(rect.width), share, color, line), (x, y))
        zoom = 1 + 0.4 * self._effects.swell("streak")
        Shout(f"×{score.streak}", 42, FIRE if share == 1 else GILT, 0).draw(
            canvas, (x, y - 11), zoom
        )
        canvas.text("Streak", (x, y + 25), SMALL, "semibold", anchor="center", width=70)
        key = "quick_bonus" if score.quick_bonus else "in_overtime"
        draw_caption(
            canvas, say(f"arcade.{key}", points=score.quick_bonus), (x - 22, rect.bottom + 20)
        )


def _for_a_play(award: Award, streak: int) -> Shout:
    if award.name == "card":
        return Shout(f"+{award.points:,}", 32 + 2 * min(streak, 8), ICE)
    text = f"{say(f'arcade.feats.{award.name}')} {award.points:+,}"
    return Shout(text, 38, FIRE if award.points < 0 else GILT)
