"""How the table answers what happens: sounds, faces, speech, and a moment for each kind of card.

An effect grows with what caused it. Reduced motion keeps its words, and drops the rest.
"""

import math
from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from ....engine import Event, PublicTable, Rules, View, events
from ....engine.rules import MOVING_HANDS
from ....play.table.view import TableView
from ....text import Names, say
from ...drawing import motion, shouts
from ...drawing.animations import Animations, Draw
from ...drawing.canvas import Point
from ...drawing.motion import Pace, clamp
from ...drawing.shouts import FIRE, GILT, ICE, MINT, Ink, Shout
from ...drawing.theme import CREAM
from ...sound import Cue, Sounds
from . import flourishes
from .stage import Stage

_LETTERING: dict[str, tuple[int, Ink]] = {
    "skipped": (46, ICE),
    "canceled": (50, MINT),
    "again": (46, GILT),
    "level": (60, MINT),
    "reversed": (44, MINT),
    "named": (48, GILT),
    "last_card": (42, FIRE),
    "missed_call": (42, FIRE),
    "called_late": (46, MINT),
    "faced_skip": (46, ICE),
    "caught": (54, GILT),
    "bluffed": (60, FIRE),
    "no_bluff": (60, MINT),
    "jumped_in": (54, GILT),
    "swapped": (44, ICE),
    "rotated": (60, ICE),
}
_HEAVY_DEBT, _BURYING_DEBT = 4, 5
_WIDEST_SHOUT = 1700
"""In letters times their size."""
_LONGEST_TURN = 40
"""In events."""


class _Moment:
    def __init__(self, seconds: float, moving: bool, mood: str) -> None:
        self.seconds, self.age, self.moving, self.mood = seconds, 0.0, moving, mood


class Effects:
    def __init__(self, sounds: Sounds, stage: Stage) -> None:
        self._sounds, self.stage, self.pace = sounds, stage, Pace(1, False)
        self.animations = Animations()
        self._moments: dict[Hashable, _Moment] = {}
        self._winners: Sequence[int] = ()
        self._shake = self._thought = 0.0
        self.speech: dict[int, str] = {}
        self.thinking_dot = 0
        self.dealt = False
        """False until the first card is turned up, which the suit in play mustn't give away."""

    def react(self, happened: Sequence[Event], view: View, names: Names) -> None:
        play = self._sounds.play
        for event in happened:
            if isinstance(event, events.Drew):  # so that "Last card!" never outlasts the fact
                self.animations.vacate(event.seat)
            match event:
                case events.Played():
                    self._played(event, view)
                case events.Owed(seat, debt):
                    self._owed(seat, debt, seat == self.stage.viewer(view))
                case events.Drew(seat, count, "debt" | "missed_call" | "bluff" as cause):
                    self._took(view, seat, count, missed=cause == "missed_call")
                case events.Drew(seat, _, "turn"):
                    self.feel(seat, "sad")
                case events.Called():
                    play("last_card")
                case events.Skipped(seat):
                    play("skip")
                    self.feel(seat, "wince")
                    self._shout_at(view, seat, _words("skipped"))
                    way = view.direction * (-1 if seat == self.stage.viewer(view) else 1)
                    leap = partial(flourishes.draw_skip, at=self._face(view, seat), way=way)
                    self._move(leap, motion.SHOUT)
                case events.Canceled(seat):
                    play("reverse")
                    self.feel(seat, "smug")
                    self._shout_aside(_words("canceled"))
                case events.WentAgain(seat):
                    play("turn")
                    self.feel(seat, "smug")
                    self._shout_aside(_words("again"))
                case events.ReachedLevel(seat, level):
                    play("last_card")
                    self.feel(seat, "cheer", hop=True)
                    self.burst(self.stage.over_seat(view, seat))
                    self._shout_at(view, seat, _words("level", level=level))
                case events.Reversed():
                    play("reverse")
                    self._begin("spin", self.pace.travel(motion.SPIN))
                    self._shout_aside(_words("reversed"))
                case events.Recycled():
                    play("riffle")
                case events.Ended(outcome):
                    self._ended(view, outcome.winners)
                case _:
                    self._react_to_a_loud_rule(event, view, names)

    def _react_to_a_loud_rule(self, event: Event, view: View, names: Names) -> None:
        match event:
            case events.Exposed(seat):  # who has kept quiet
                self.feel(seat, "smug")
            case events.CalledLate(seat):
                self._sounds.play("last_card")
                self.feel(seat, "cheer", hop=True)
                self._shout_at(view, seat, _words("called_late"))
            case events.Caught(seat, other):
                self._duel(
                    view, "catch", _words("caught", **names.of_two(seat, other)), seat, other
                )
            case events.Challenged(seat, other, True):
                self._duel(view, "bluff", _words("bluffed"), winner=seat, loser=other)
            case events.Challenged(seat, other, False):
                self._duel(view, "bluff", _words("no_bluff"), winner=other, loser=seat)
            case events.JumpedIn(seat):
                self._sounds.play("jump_in")
                self.pulse(("hop", seat))
                self.burst((self.stage.pile.x, self.stage.pile.y))
                self._headline(_words("jumped_in", **names.of(seat)))
            case events.Swapped(seat, other):
                self._hands_moved(event, view)
                self._headline(_words("swapped", **names.of_two(seat, other)))
            case events.Rotated():
                self._hands_moved(event, view)
                self._headline(_words("rotated"))
            case events.FacedSkip(seat):
                self._sounds.play("skip")
                self.feel(seat, "wince")
                self._shout_at(view, seat, _words("faced_skip"))

    def _duel(self, view: View, cue: Cue, shout: Shout, winner: int, loser: int) -> None:
        self._sounds.play(cue)
        self.feel(winner, "cheer", hop=True)
        self.feel(loser, "shock")
        self.burst(self._face(view, loser))
        self._headline(shout)

    def _hands_moved(self, event: events.Swapped | events.Rotated, view: View) -> None:
        """Each seat looks at what it got."""
        self._sounds.play("swap")
        for seat, giver in enumerate(givers := events.givers(event, view.rules.players)):
            change = view.counts[seat] - view.counts[givers.index(seat)]
            if giver != seat:
                self.animations.vacate(seat)
                self.feel(seat, "cheer" if change < 0 else "shock" if change > 2 else "wince")

    def _played(self, event: events.Played, view: View) -> None:
        self._sounds.play("play")
        pile, acts = self.stage.pile, event.card in view.rules.of_seat(event.seat).card_effects
        self._moments.pop(("mood", event.seat), None)
        if event.named or acts:
            self.feel(event.seat, "smug")
        if event.named:
            self._sounds.play("wild")
            self.pulse("suit")
            wave = partial(flourishes.draw_wave, suit=event.named, at=(pile.x, pile.y))
            self._move(wave, motion.WAVE, under=True)
            self._shout_aside(_words("named", suit=event.named))
        elif (length := _run_length(view)) > 1:
            self._sounds.play("tick", length + 2)
            word = say("table-shouts-runs", length=length)
            self._shout_aside(Shout(word, 34 + 7 * min(length, 5)))
            self.sparkle((pile.x, pile.y), 110 + 25 * length)
        keeps_its_hand = view.rules.card_effects.get(event.card) not in MOVING_HANDS
        if view.counts[event.seat] == 1 and keeps_its_hand and view.open_to.catch != event.seat:
            self._sounds.play("last_card")
            self.feel(event.seat, "cheer", hop=True)
            self._shout_at(view, event.seat, _words("last_card"))

    def _owed(self, seat: int, debt: int, own: bool) -> None:
        weight, pile, stock = min(debt, 12), self.stage.pile, self.stage.stock
        self._sounds.play("thump", min(7, debt // 2))
        self.feel(seat, "shock" if debt >= _HEAVY_DEBT else "wince")
        self.pulse("debt")
        shout = Shout(f"+{debt}!", 44 + 9 * weight, FIRE if own else GILT)
        self.shout("stock", shout, (stock.x - 3 * weight, stock.y - 20))
        self.pulse(("hop", seat))
        if debt >= _HEAVY_DEBT:
            self.jolt(weight)
            self.burst((pile.x, pile.y))

    def _took(self, view: View, seat: int, count: int, missed: bool) -> None:
        self.feel(seat, "wince")
        if missed:
            self._shout_at(view, seat, _words("missed_call"))
        if count >= _BURYING_DEBT:
            self._sounds.play("riffle")
            spot = self.stage.spot(view, seat)
            self._move(partial(flourishes.draw_burial, spot=spot, count=count), motion.BURIAL)

    def _ended(self, view: View, winners: Sequence[int]) -> None:
        self._winners = winners
        for seat in range(view.rules.players):
            self.animations.vacate(seat)
            self.feel(seat, "cheer" if seat in winners else "sad", hop=seat in winners, seconds=60)
        for winner in winners:
            self.burst(self._face(view, winner))

    def hand_over_points(self, view: View) -> None:
        """Each loser's penalty flies to the winner, once the hands have turned over."""
        assert view.outcome
        for winner in view.outcome.winners[:1]:
            end, own = self.stage.spot(view, winner).plate.center, view.outcome.penalties[winner]
            owing = [(s, p - own) for s, p in enumerate(view.outcome.penalties) if p > own]
            for number, (seat, points) in enumerate(owing):
                start = self._in_front_of(view, seat)
                fly = partial(Shout(f"+{points}", 44).fly, start=start, end=end, pace=self.pace)
                delay = self.pace.wait(0.45 + 0.3 * number / len(owing))
                self.animations.add(fly, self.pace.wait(motion.POINTS), delay)
                tick = partial(self._sounds.play, "score", number)
                self.animations.after(delay + self.pace.wait(motion.POINTS), tick)
            total = Shout(say("table-shouts-points", points=view.outcome.points[winner]), 46)
            tell = partial(self.shout, winner, total, (end[0], end[1] - 56))
            self.animations.after(self.pace.wait(0.75 + motion.POINTS), tell)

    # The parts that moments are made of

    def _face(self, view: View, seat: int) -> Point:
        """The viewer's portrait is off in a corner, so their hand stands for them."""
        spot = self.stage.spot(view, seat)
        return spot.fan if seat == self.stage.viewer(view) else spot.face.center

    def _in_front_of(self, view: View, seat: int) -> Point:
        if seat == self.stage.viewer(view):
            return self.stage.over_seat(view, seat)
        return self.stage.spot(view, seat).plate.move(0, 22).midbottom

    def _shout_at(self, view: View, seat: int, shout: Shout) -> None:
        self.shout(seat, shout, self.stage.over_seat(view, seat))

    def _headline(self, shout: Shout) -> None:
        self.shout("headline", shout, self.stage.headline, self.stage.headline_seconds)

    def _shout_aside(self, shout: Shout) -> None:
        self.shout("aside", shout, self.stage.aside)

    def shout(
        self, place: Hashable, shout: Shout, at: Point, seconds: float = motion.SHOUT
    ) -> None:
        pace, draw = self.pace, partial(shout.pop, at=at, pace=self.pace)
        self.animations.put(place, draw, pace.wait(seconds), not pace.reduced_motion)

    def _move(self, draw: Draw, seconds: float, under: bool = False) -> None:
        self.animations.add(draw, self.pace.travel(seconds), under=under)

    def sparkle(self, at: Point, reach: float) -> None:
        self._move(partial(shouts.scatter_sparkles, at=at, reach=reach, color=CREAM), motion.BURST)

    def burst(self, at: Point) -> None:
        self._move(partial(shouts.flash_rays, at=at), motion.BURST, True)
        self.sparkle(at, 240)

    def _begin(self, name: Hashable, seconds: float, moving: bool = True, mood: str = "") -> None:
        if seconds:
            self._moments[name] = _Moment(seconds, moving, mood)

    def jolt(self, weight: float) -> None:
        """Shakes the table. The most `weight` is 12."""
        self._shake = 1.5 * weight
        self._begin("shake", self.pace.travel(0.16 + 0.04 * weight))

    def pulse(self, name: Hashable) -> None:
        self._begin(name, self.pace.travel(motion.PULSE))

    def light(self, name: Hashable) -> None:
        """For something that stays lit for a moment, even with reduced motion."""
        self._begin(name, self.pace.wait(motion.BURST), moving=False)

    def feel(self, seat: int, mood: str, hop: bool = False, seconds: float = motion.MOOD) -> None:
        self._begin(("mood", seat), self.pace.wait(seconds), moving=False, mood=mood)
        if hop:
            self.pulse(("hop", seat))

    def speak(self, seat: int, text: str, alone: bool = False) -> None:
        """It needs time to be read at any speed of play. `alone` cuts anyone else short."""
        self.speech = {seat: text} if alone else self.speech | {seat: text}
        self._begin(("speech", seat), motion.SPEECH, moving=False)

    def float_words(self, view: View, seat: int | None, text: str) -> None:
        """From a player, or from the edge of the table for an onlooker."""
        at = self.stage.ring.midbottom if seat is None else self.stage.over_seat(view, seat)
        rise = partial(flourishes.draw_floating, shout=Shout(text, 40, ICE), at=at, pace=self.pace)
        self.animations.put(("floating", seat), rise, motion.SPEECH, not self.pace.reduced_motion)
        self._sounds.play("speak", seat or 0)
        if seat is not None:
            self.feel(seat, "talk", hop=True)

    def finish_deal(self) -> None:
        self.dealt = True
        self.pulse("suit")

    def clear(self) -> None:
        self.dealt, self.speech, self._winners = True, {}, ()
        self._moments.clear()
        self.animations.finish()

    def step(self, seconds: float, thinking: bool) -> bool:
        """Whether anything looks different."""
        changed = self.animations.busy and self.animations.step(seconds)
        if thinking and not self.pace.reduced_motion:
            self._thought += seconds
            dot = int(self._thought / motion.THINKING_DOT) % 3
            changed, self.thinking_dot = changed or dot != self.thinking_dot, dot
        for name, moment in list(self._moments.items()):
            moment.age += seconds
            changed |= moment.moving or moment.age >= moment.seconds
            if moment.age >= moment.seconds:
                del self._moments[name]
                speaking = (seat for seat in self.speech if ("speech", seat) in self._moments)
                self.speech = {seat: self.speech[seat] for seat in speaking}
        return changed

    # What the drawing asks

    def progress(self, name: Hashable) -> float:
        """From 0 to 1, and 1 when it isn't happening."""
        moment = self._moments.get(name)
        return clamp(moment.age / moment.seconds) if moment else 1

    def swell(self, name: Hashable) -> float:
        return math.sin(math.pi * self.progress(name))

    def hop(self, seat: int) -> float:
        return -round(12 * self.swell(("hop", seat)))

    @property
    def shake(self) -> Point:
        left = 1 - self.progress("shake")
        reach = self._shake * left
        return reach * math.sin(left * 19), reach * math.sin(left * 27) / 2

    def is_crowned(self, seat: int) -> bool:
        return seat in self._winners

    def mood(self, seat: int, view: TableView) -> str:
        """It follows from public events alone."""
        if moment := self._moments.get(("mood", seat)):
            return moment.mood
        thinking = seat == view.round.turn and view.mover == "computer" and not view.paused
        return "talk" if seat in self.speech else "think" if thinking else "calm"


def _words(key: str, **facts: object) -> Shout:
    text, (size, ink) = say(f"table-shouts-{key}", **facts), _LETTERING[key]
    return Shout(text, min(size, _WIDEST_SHOUT // len(text)), ink)


def usual_shouts(rules: Rules) -> Iterator[Shout]:
    yield from map(_words, ("skipped", "reversed", "last_card"))
    yield from (_words("named", suit=suit) for suit in {card.suit for card in rules.pack} - {None})


def _run_length(view: View) -> int:
    table = PublicTable.before(view, latest := view.log[-_LONGEST_TURN:])
    for event in latest:
        table.note(event)
        if isinstance(event, events.Played):
            length = table.run_length
    return length
