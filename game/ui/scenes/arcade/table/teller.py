"""The engine finishes first. This tells each change in its turn, and counts each chain."""

from collections import deque

from .....engine import Event, events
from .....engine.chain_moves import chain_table
from .....engine.chains.parts import HOST, PLAYER
from .....play.chatter import remarks
from .....play.table.client import Client
from .....play.table.view import TableView
from .....text import say
from ....cards.field import PILE, CardField
from ....drawing import motion
from ....drawing.motion import Pace
from ....drawing.shouts import FIRE, GILT, ICE, MINT, Shout
from ...context import Context
from ...table.effects import Effects
from .counting import Counting
from .stage import ChainStage

Events = tuple[Event, ...]
_BEFORE_THE_HOST = 0.6


class Teller:
    def __init__(self, context: Context, client: Client) -> None:
        self._context, self._client = context, client
        self.stage = ChainStage.within(context.canvas.bounds)
        self.field = CardField(on_launch=self._card_left_the_stock)
        self.effects = Effects(context.sounds, self.stage)
        self.shown = self._latest = client.view
        self.counting: Counting | None = None
        self.has_news = False
        self._coming: deque[tuple[Events, TableView]] = deque()
        self._wait = 0.0
        client.take_events()

    @property
    def is_up_to_date(self) -> bool:
        return self.shown is self._client.view

    def follow(self) -> None:
        self.effects.pace = Pace.of(self._context.profile.settings)
        self.effects.stage = self.stage = ChainStage.within(self._context.canvas.bounds)
        if self._client.view is not self._latest:
            self._latest = self._client.view
            self._coming.append((happened := self._client.take_events(), self._latest))
            if not happened and len(self._coming) == 1:  # a pause has nothing to wait for
                self._tell(*self._coming.popleft())

    def step(self, seconds: float) -> bool:
        """Whether anything is moving."""
        self.follow()
        self._wait -= seconds
        if counting := self.counting:
            told = counting.beats
            if not counting.step(seconds):
                self.finish_the_count()
            self.has_news |= len(told) != len(counting.beats) or counting.is_at_the_total
        elif self._coming and self._wait <= 0:
            self._begin_the_next()
        speech = self.effects.speech
        moving = self.field.step(seconds) | self.effects.step(seconds, thinking=False)
        if not (self.effects.dealt or self.field.dealing):
            self.effects.finish_deal()
            self._remark(since=0 if not self.shown.round.pile[1:] else len(self.shown.round.log))
            self.has_news = True
        self.has_news |= speech is not self.effects.speech
        return moving or bool(self._coming)

    def finish_the_count(self) -> None:
        self.counting = None
        self._context.sounds.play("score", 7)
        self.effects.pulse("score")
        self._tell(*self._coming.popleft())

    def catch_up(self) -> None:
        self.follow()
        while self._coming:
            self.counting = None
            self._tell(*self._coming.popleft())

    def _begin_the_next(self) -> None:
        scored = next((e for e in self._coming[0][0] if isinstance(e, events.Scored)), None)
        if scored and self.effects.pace.factor:
            target = chain_table(self.shown.round)[0].target
            self.counting = Counting(scored, target, self.effects, self.stage, self._context.sounds)
            self.has_news = True
        else:
            self._tell(*self._coming.popleft())

    def _tell(self, happened: Events, view: TableView) -> None:
        self.shown, self.has_news = view, True
        self._wait = self.effects.pace.wait(_BEFORE_THE_HOST) if view.mover == "computer" else 0
        for event in happened:
            self._react(event, view)
        self._remark(since=len(view.round.log) - len(happened))

    def _react(self, event: Event, view: TableView) -> None:
        effects, sounds, middle = self.effects, self._context.sounds, self.stage.center
        match event:
            case events.Played(seat, card) if seat == HOST:
                open_card = (s for s in self.field.zones.get(HOST, ()) if s.place.card is card)
                self.field.move(HOST, PILE, card, prefer=next(open_card, None))
                effects.react([event], view.round, view.names)
            case events.Played():
                pass  # the count has told it
            case events.HeldUp():
                sounds.play("skip")
                effects.feel(HOST, "wince", hop=True)
                effects.sparkle(at := self.stage.spot(view.round, HOST).fan, 200)
                effects.shout(HOST, Shout(say("chain-shout-held_up"), 54, MINT), at)
                effects.pulse("doubled")
            case events.LostTurns(count):
                sounds.play("thump", 4)
                effects.shout(
                    "chain", Shout(say("chain-shout-lost_turns", count=count), 60, FIRE), middle
                )
            case events.Traded():
                sounds.play("riffle")
            case events.UsedTrick(name):
                sounds.play("charm_taken")
                effects.burst(middle)
                effects.shout("chain", Shout(say(f"tricks-{name}"), 60, ICE), middle)
            case events.Ended(outcome):
                won = PLAYER in outcome.winners
                key = "won" if won else "short" if outcome.blocked else "out"
                words = say(f"chain-shout-{key}", name=view.players[HOST].name)
                effects.react([event], view.round, view.names)
                effects.shout(
                    "chain", Shout(words, 84, GILT if won else FIRE), middle, motion.ROUND_END
                )
                sounds.play("win" if won else "loss")
            case _:
                effects.react([event], view.round, view.names)

    def _remark(self, since: int) -> None:
        heard = self._context.profile.settings.chatter and self.effects.pace.factor
        if heard and (fresh := [one for one in remarks(self.shown) if one.place >= since]):
            self.effects.speak(HOST, say(fresh[-1].line))
            self._context.sounds.speak(fresh[-1].character)

    def _card_left_the_stock(self) -> None:
        self._context.sounds.play("draw" if self.effects.dealt else "deal")
