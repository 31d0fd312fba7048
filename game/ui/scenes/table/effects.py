"""How the table answers what happens: sounds, faces, and the arcade moments."""

import math
from collections.abc import Hashable, Sequence

from pygame import FRect

from .... import art
from ....engine import Event, Suit, View
from ....engine.events import (
    Called,
    Canceled,
    Drew,
    Ended,
    Owed,
    Played,
    ReachedLevel,
    Recycled,
    Reversed,
    Skipped,
    WentAgain,
)
from ....text.results import verdict
from ...drawing import motion
from ...drawing.canvas import Canvas
from ...drawing.motion import Pace, clamp, overshoot
from ...drawing.theme import CREAM, GOLD, INK, RED, WHITE, mix, rgba
from ...sound import Sounds
from .layout import Stage

_SPOKES = 14
_LANDING = 0.2
"""The share of its time in which a stamp or the verdict lands."""


class _Moment:
    def __init__(self, seconds: float, moving: float, mood: str) -> None:
        self.seconds, self.age = seconds, 0.0
        self.still_from = seconds * moving
        self.mood = mood


class Effects:
    def __init__(self, sounds: Sounds) -> None:
        self._sounds = sounds
        self._moments: dict[Hashable, _Moment] = {}
        self._pace = Pace(1, False)
        self._named: Suit | None = None
        self._winners: Sequence[int] = ()
        self._stamps: dict[int, tuple[str, str]] = {}
        """Each seat's latest: its words, and the card mark beside them."""
        self._thought = 0.0
        self.thinking_dot = 0
        self.dealt = False
        """False until the first card is turned up, which the suit in play mustn't give away."""

    def react(self, events: Sequence[Event], view: View, pace: Pace) -> None:
        self._pace, play = pace, self._sounds.play
        for event in events:
            match event:
                case Played(seat, _, named):
                    play("play")
                    if named:
                        play("wild")
                        self._named = named
                        self._begin("wave", pace.travel(motion.WAVE))
                        self._begin("suit", pace.travel(motion.PULSE))
                    if view.counts[seat] == 1:
                        play("last_card")
                    if view.counts[seat] <= 1 or named:
                        self._feel(seat, "cheer")
                case Drew(seat, _, "debt" | "missed_call"):
                    self._feel(seat, "wince")
                case Drew(seat, _, "turn"):
                    self._feel(seat, "sad")
                case Called():
                    play("last_card")
                case Skipped(seat):
                    play("skip")
                    self._feel(seat, "wince")
                    self._stamp(seat, "Skipped", "skip")
                case Canceled(seat):
                    play("reverse")
                    self._feel(seat, "cheer")
                    self._stamp(seat, "Canceled", "cancel")
                case WentAgain(seat):
                    play("turn")
                    self._stamp(seat, "Again", "again")
                case ReachedLevel(seat, level):
                    play("last_card")
                    self._feel(seat, "cheer")
                    self._stamp(seat, f"Level {level}", "wild")
                case Reversed():
                    play("reverse")
                    self._begin("spin", pace.travel(motion.SPIN))
                case Owed(seat, debt):
                    play("debt", debt // 2 - 1)
                    self._feel(seat, "wince")
                    self._begin("debt", pace.travel(motion.PULSE))
                case Ended(outcome):
                    self._winners = outcome.winners
                    self._begin("verdict", pace.wait(2 * motion.ROUND_END), moving=_LANDING)
                case Recycled():
                    play("riffle")

    def _begin(self, name: Hashable, seconds: float, moving: float = 1, mood: str = "") -> None:
        """`moving` is the share of it that is in motion. It holds still for the rest."""
        if seconds:
            self._moments[name] = _Moment(seconds, moving, mood)

    def _stamp(self, seat: int, text: str, mark: str) -> None:
        self._stamps[seat] = text, mark
        self._begin(("stamp", seat), self._pace.wait(motion.STAMP), moving=_LANDING)

    def speak(self, seat: int, text: str) -> None:
        """A person's reaction, which needs time to be read at any speed of play."""
        self._stamps[seat] = text, ""
        self._begin(("stamp", seat), motion.SPEECH, moving=_LANDING / 2)

    def _feel(self, seat: int, mood: str) -> None:
        self._begin(("mood", seat), self._pace.wait(motion.MOOD), moving=0, mood=mood)

    def finish_deal(self) -> None:
        self.dealt = True
        self._begin("suit", self._pace.travel(motion.PULSE))

    def clear(self) -> None:
        self.dealt = True
        self._moments.clear()

    def step(self, seconds: float, thinking: bool) -> bool:
        """Whether anything looks different."""
        if not (thinking or self._moments):
            return False
        changed = False
        if thinking and not self._pace.reduced_motion:
            self._thought += seconds
            dot = int(self._thought / motion.THINKING_DOT) % 3
            changed, self.thinking_dot = dot != self.thinking_dot, dot
        for name, moment in list(self._moments.items()):
            changed |= moment.age < moment.still_from
            moment.age += seconds
            if moment.age >= moment.seconds:
                del self._moments[name]
                changed = True
        return changed

    def progress(self, name: Hashable) -> float:
        """From 0 to 1, and 1 when it isn't happening."""
        moment = self._moments.get(name)
        return clamp(moment.age / moment.seconds) if moment else 1

    def swell(self, name: str) -> float:
        return math.sin(math.pi * self.progress(name))

    def mood(self, seat: int, thinking: bool) -> str:
        moment = self._moments.get(("mood", seat))
        return moment.mood if moment else "think" if thinking else "calm"

    def draw_wave(self, canvas: Canvas, stage: Stage) -> None:
        """Rings of the named suit, rolling out from the pile."""
        suit = self._named
        if suit is None or "wave" not in self._moments:
            return
        ink = rgba(art.suit_color(suit, canvas.style))
        color = mix(ink, CREAM, 0.3 if max(ink[:3]) > 100 else 0.9)  # black would turn to mud
        for ring, size in enumerate((46, 34, 24)):
            share = clamp(self.progress("wave") * 1.3 - ring * 0.15)
            reach, alpha = 70 + 640 * (1 - (1 - share) ** 2), min(1, 2.2 * (1 - share))
            for spoke in range(_SPOKES if 0 < share < 1 else 0):
                around = math.tau * (spoke + ring / 2) / _SPOKES
                x, y = reach * math.cos(around), reach * math.sin(around) * 0.66
                canvas.suit(suit, (stage.pile.x + x, stage.pile.y + y), size, color, alpha)

    def _stamp_size(self, share: float, start: float) -> float:
        landed = 1 if self._pace.reduced_motion else overshoot(share)
        return round(8 * (start + (1 - start) * landed)) / 8  # few sizes, so they are all cached

    def draw_verdict(self, canvas: Canvas, stage: Stage, names: Sequence[str]) -> None:
        """Over the prompt, once the last card has landed."""
        if 0.08 < (share := self.progress("verdict")) < 1:
            text, size = verdict(self._winners, names), self._stamp_size(share * 9 - 0.7, start=0.6)
            width = min(canvas.measure(text, 52, "serif"), 900)
            banner = FRect(0, 0, (width + 90) * size, 92 * size)
            banner.center = stage.center[0], stage.prompt_middle - 8
            canvas.plate(banner, canvas.theme.panel, 26, GOLD, 4)
            canvas.text(text, banner.center, 52, "serif", GOLD, "center", width + 10, size)

    def draw_stamps(self, canvas: Canvas, stage: Stage, view: View) -> None:
        for seat, (text, mark) in self._stamps.items():
            if (share := self.progress(("stamp", seat))) < 1:
                size, plate = self._stamp_size(share / _LANDING, start=1.7), stage.plate(view, seat)
                at = (
                    plate.center
                    if seat == stage.viewer(view)
                    else plate.move(0, plate.height).center
                )
                stamp = FRect(0, 0, 176 * size, 50 * size).move_to(center=at)
                if not mark:
                    bubble = stamp.move_to(size=(176, 50), center=at)
                    canvas.plate(bubble, CREAM, 25, GOLD, 3)
                    canvas.text(text, at, 22, "bold", INK, "center", 150)
                    continue
                fill, ink = (RED, WHITE) if mark == "skip" else (GOLD, INK)
                canvas.plate(stamp, fill, 12 * size, WHITE, 3)
                icon = canvas.image(art.mark_icon, mark, canvas.px(36 * size))
                canvas.put(icon, (stamp.left + 28 * size, stamp.centery))
                at = stamp.left + 52 * size, stamp.centery
                canvas.text(text, at, 22, "bold", ink, width=114, zoom=size)
