"""Counting a chain aloud, a beat at a time, faster and higher as it grows."""

from collections.abc import Sequence
from functools import partial

from .....engine.chains.parts import HOST, Bonus
from .....engine.chains.score import Beat
from .....engine.events import Scored
from .....text import say
from .....text.chains import bonus_text
from .....text.phrases import figure
from ....drawing import motion
from ....drawing.shouts import FIRE, MINT, Shout
from ....sound import Sounds
from ...table.effects import Effects
from .stage import ChainStage

_FIRST_BEAT, _QUICKENING, _QUICKEST = 0.3, 0.9, 0.05
_LONGEST_COUNT = 3.6
_LOUD_BEAT, _TOTAL = 0.5, 0.9
_LOUD = ("twist", "long", "hold_up", "drumroll")


def total_shout(score: int) -> Shout:
    text = figure(score, 9)
    return Shout(text, min(60, 380 // len(text)), angle=-4)


def added_by(beats: Sequence[Beat]) -> Bonus:
    """All that these beats come to, as far as one figure can say it."""
    points, multiplier, percent = 0, 0, 100
    for beat in beats:
        points += beat.bonus.points
        multiplier += beat.bonus.multiplier
        percent = percent * beat.bonus.percent // 100
    return Bonus(points, multiplier, percent)


class Counting:
    def __init__(
        self, scored: Scored, target: int, effects: Effects, stage: ChainStage, sounds: Sounds
    ) -> None:
        self.cards, self._beats, self._target = scored.cards, scored.beats, target
        self._effects, self._stage, self._sounds = effects, stage, sounds
        gaps = [max(_QUICKEST, _FIRST_BEAT * _QUICKENING**n) for n in range(len(self._beats))]
        squeeze = min(1, _LONGEST_COUNT / sum(gaps))
        self._gaps = [
            effects.pace.wait(_LOUD_BEAT if beat.source in _LOUD else gap * squeeze)
            for beat, gap in zip(self._beats, gaps, strict=True)
        ]
        self._told, self._wait = 0, 0.0
        self.is_at_the_total = False

    @property
    def beats(self) -> tuple[Beat, ...]:
        """Those told so far."""
        return self._beats[: self._told]

    def step(self, seconds: float) -> bool:
        """Whether there is more to tell."""
        self._wait -= seconds
        while self._wait <= 0 and self._told < len(self._beats):
            self._tell(self._beats[self._told])
            self._wait += self._gaps[self._told]
            self._told += 1
        if self._wait <= 0 and not self.is_at_the_total:
            self._tell_the_total()
        return self._wait > 0

    def _tell(self, beat: Beat) -> None:
        effects, height = self._effects, self._told // 2
        effects.pulse("multiplier" if beat.bonus[1:] != (0, 100) else "points")
        if beat.place is not None:
            effects.pulse(("card", beat.place))
        if beat.slot is not None:
            effects.pulse(("charm", beat.slot))
            effects.light(("lit", beat.slot))
        if beat.source in _LOUD:
            words = say(f"chain-shout-{beat.source}", bonus=bonus_text(beat.bonus))
            shout = Shout(words, 52, FIRE if beat.source == "twist" else MINT)
            effects.shout("chain", shout, self._stage.chain.center)
            self._sounds.play("thump" if beat.source == "twist" else "feat")
        elif beat.bonus.percent != 100:
            effects.jolt(min(8, 2 + height / 2))
            self._sounds.play("charm")
        else:
            self._sounds.play("tick" if beat.slot is None else "score", height)

    def _tell_the_total(self) -> None:
        effects, pace, score = self._effects, self._effects.pace, self._beats[-1].score
        self.is_at_the_total, share = True, min(1, score / self._target)
        self._wait += pace.wait(_TOTAL)
        start, end = self._stage.right(400, 70).center, self._stage.left(64, 140).center
        fly = partial(total_shout(score).fly, start=start, end=end, pace=pace)
        effects.animations.add(fly, pace.wait(_TOTAL))
        effects.sparkle(start, 120 + 160 * share)
        self._sounds.play("thump", round(7 * share))
        if share >= 0.4:
            effects.burst(start)
            effects.jolt(12 * share)
            effects.feel(HOST, "shock", hop=True, seconds=2 * motion.MOOD)
