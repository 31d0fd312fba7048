"""The score in lights, the streak and the charms, and the numbers that fly between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from ....engine import View
from ....play.modes.arcade.attempt import AttemptView
from ....play.modes.arcade.charms import Charm
from ....play.modes.arcade.scoring import Award
from ....text import has_message, labeled, number, say, titled
from ...drawing import motion, shapes, shouts
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import grid
from ...drawing.shouts import FIRE, GILT, Shout
from ...drawing.signs import NIGHT, draw_glow, draw_marquee
from ...drawing.theme import CLEAR, CREAM, GOLD, ROSE
from ...sound import Sounds
from ...widgets import Drawing, Label, Widget, WidgetState
from ...widgets.base import Role
from ...widgets.chips import draw_bar
from ..table.center import draw_caption
from ..table.effects import Effects
from ..table.stage import MARGIN, Stage
from .awards import LINE_HEIGHT, AwardLines, draw_award
from .parts import charm_words, draw_charm

_CHARM = 60
_COUNTING = 9
"""The share of the gap to the true score that the sign closes in a second, as it were."""


@dataclass(eq=False, repr=False, kw_only=True)
class CharmSlot(Widget):
    charm: Charm
    effects: Effects

    role: ClassVar[Role] = "label"

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        effects = self.effects
        at = self.rect.move(0, -round(14 * effects.swell(self.charm))).center
        if effects.progress(("lit", self.charm)) < 1:
            draw_glow(canvas, at, 2.2 * _CHARM, GOLD)
            canvas.disc(at, _CHARM + 8, CREAM)
        draw_charm(canvas, self.charm, at, _CHARM)
        if state.focused:
            canvas.disc(at, _CHARM + 10, CLEAR, CREAM, 3)


class Scoreboard:
    def __init__(self, attempt: AttemptView, view: View, effects: Effects, sounds: Sounds) -> None:
        self._attempt, self._effects, self._sounds = attempt, effects, sounds
        self._round, self._ended = attempt.round_score(view), False
        self._of_the_deal = [] if view.pile[1:] else self._round.awards
        self._landed = self._shown = attempt.score + self._round.points
        """With all the numbers that have arrived, and as the sign has counted it so far."""
        self._award_lines = AwardLines()

    def announce_the_deal(self) -> None:
        if self._of_the_deal:
            self._tell(self._of_the_deal)
            self._of_the_deal = []

    def follow(self, view: View) -> None:
        before, self._round = self._round, self._attempt.round_score(view)
        self._ended = bool(view.outcome)
        self._tell(self._round.awards[len(before.awards) :])
        if self._round.streak != before.streak:
            self._effects.pulse("streak")
        if self._round.streak < before.streak > 2:
            self._sounds.play("streak_lost")

    def _tell(self, awards: Sequence[Award]) -> None:
        effects = self._effects
        for award in awards:
            line, delay = self._award_lines.next_line(effects.pace)
            effects.animations.after(delay, partial(self._announce, award, line))

    def _announce(self, award: Award, line: int) -> None:
        effects, pace, stage = self._effects, self._effects.pace, self._effects.stage
        if award.name in self._attempt.charms:
            self._sounds.play("charm")
            effects.pulse(award.name)
            effects.light(("lit", award.name))
        elif award.name != "card":
            self._sounds.play("feat")
        sign, seconds = self._sign(stage), pace.wait(motion.POINTS)
        start = sign.centerx + 14, stage.center[1] - 76 + LINE_HEIGHT * line
        draw = partial(draw_award, award=award, start=start, end=sign.midbottom, pace=pace)
        effects.animations.add(draw, seconds)
        if award.points:
            effects.animations.after(seconds, partial(self._land, award.points))

    def _land(self, points: int) -> None:
        self._landed += points
        self._effects.pulse("score")
        self._sounds.play("score", self._round.streak - 1)

    def step(self, seconds: float) -> bool:
        self._award_lines.step(seconds)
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
        attempt, sign, score = self._attempt, self._sign(stage), self._round
        name = say("arcade-score", score=attempt.score + score.points)
        yield Drawing("score", sign, name, draw=partial(self._draw_sign, rect=sign), tab_stop=True)
        text, top = "\n".join(notes), sign.bottom + 6
        if attempt.target:
            bar, name = (
                FRect(sign.left, top, sign.w, 42),
                say("arcade-target", points=attempt.target),
            )
            draw = partial(self._draw_target, bar, name, attempt.target)
            yield Drawing("target", bar, name, draw=draw, tab_stop=True)
            top = bar.bottom + 6
        rect = FRect(sign.left, top, sign.w, canvas.text_height(text, sign.w - 24, SMALL) + 14)
        yield Label(
            "habit", rect, text, size=SMALL, fill=canvas.theme.plate, padding=(12, 7), wraps=True
        )
        ring = FRect(0, 0, 116, 116).move_to(center=stage.beside_center(-246)).move(0, -14)
        name = say("arcade-streak_spoken", streak=score.streak, points=score.quick_bonus)
        yield Drawing("streak", ring, name, draw=partial(self._draw_streak, ring), tab_stop=True)
        for charm, slot in zip(attempt.charms, self._slots(stage), strict=False):
            name = labeled(*charm_words(charm))
            yield CharmSlot(charm, slot, name, tab_stop=True, charm=charm, effects=self._effects)

    def explanation(self, id: str | None) -> tuple[str, str] | None:
        """A title and a sentence about one of its widgets."""
        if id and id in self._attempt.charms:
            return charm_words(id)
        if not has_message(message := f"arcade-explained-{id}"):
            return None
        attempt, cost = self._attempt, self._round.draw_cost
        return titled(message, worth=attempt.worth, target=attempt.target, cost=cost)

    def _draw_target(self, rect: FRect, name: str, target: int, canvas: Canvas) -> None:
        """The paler part of the bar is what a win would add just now."""
        earned = self._shown - self._attempt.score
        to_come = 0 if self._ended else self._round.quick_bonus
        canvas.plate(rect, canvas.theme.panel)
        words, room = rect.inflate(-24, 0).move(0, -6), rect.width / 2 - 12
        so_far = say("arcade-this_round", points=earned)
        canvas.text(so_far, words.midleft, SMALL, "semibold", width=room)
        color = GOLD if earned >= target else canvas.theme.quiet
        canvas.text(name, words.midright, SMALL, "regular", color, "midright", room)
        bar = FRect(rect.left + 12, rect.bottom - 14, rect.width - 24, 8)
        draw_bar(canvas, bar, min(1, earned / target), min(1, (earned + to_come) / target))

    def _draw_sign(self, canvas: Canvas, rect: FRect) -> None:
        draw_marquee(canvas, rect, 17)
        canvas.text(
            say("arcade-score_sign"), (rect.centerx, rect.top + 37), SMALL, "bold", GOLD, "center"
        )
        zoom = 1 + round(self._effects.swell("score") * 3) / 25
        at = rect.centerx, rect.top + 75
        canvas.text(number(self._shown), at, 44, "black", CREAM, "center", rect.width - 56, zoom)

    def _draw_streak(self, rect: FRect, canvas: Canvas) -> None:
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
        canvas.text(say("record-streak"), (x, y + 25), SMALL, "semibold", anchor="center", width=70)
        key, points = "quick_bonus", score.quick_bonus
        if not points:
            key, points = "in_overtime", score.draw_cost
        draw_caption(canvas, say(f"arcade-{key}", points=points), (x - 4, rect.bottom + 20))
