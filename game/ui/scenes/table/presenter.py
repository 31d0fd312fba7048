"""Tells a match on the table, in order: cards travel, and then what they cause is shown."""

from collections.abc import Callable, Sequence

from ....engine import Card
from ....engine.events import Played, Recycled, Rotated, Swapped, givers
from ....play.table.client import Client
from ....play.table.view import TableView
from ...cards.field import PILE, CardField
from ...cards.sprite import Sprite, Target
from ...drawing import motion
from ...drawing.canvas import Canvas
from ...drawing.motion import Pace
from ..context import Context
from . import center, seats
from .effects import Effects
from .landings import Events, Landings
from .layout import card_places
from .stage import Stage


class Presenter:
    def __init__(self, context: Context, client: Client, stage_type: type[Stage]) -> None:
        self._context, self._client, self._stage_type = context, client, stage_type
        self.field = CardField(on_launch=self._card_left_the_stock)
        self.effects = Effects(context.sounds, stage_type.within(context.canvas.bounds))
        self.latest = client.view
        """The view that the cards are on their way to. Words follow `shown`."""
        self._landings = Landings(client.view, self._landed)
        self.on_landing: list[Callable[[Events, TableView], None]] = []
        self.on_dealt: list[Callable[[TableView], None]] = []
        self._has_news = False
        client.take_events()  # which an earlier scene has told

    @property
    def shown(self) -> TableView:
        return self._landings.shown

    @property
    def stage(self) -> Stage:
        return self.effects.stage

    @property
    def has_news(self) -> bool:
        """Whether the table says something other than when its cards were last arranged."""
        return self._has_news or self._client.view is not self.latest

    def follow(self, chosen: Sprite | None = None) -> TableView | None:
        """Set off whatever has happened. If anything has, gives the view from before it.

        Of two copies of a card, the `chosen` one is played.
        """
        pace = self.effects.pace = Pace.of(self._context.profile.settings)
        self.effects.stage = self._stage_type.within(self._context.canvas.bounds)
        before, self.latest = self.latest, self._client.view
        if self.latest is before:
            return None
        events = self._client.take_events()
        for event in events:
            if isinstance(event, Played):
                self.field.move(event.seat, PILE, event.card, prefer=chosen)
            elif isinstance(event, Swapped | Rotated):
                self.field.pass_hands(givers(event, len(self.latest.players)))
            elif isinstance(event, Recycled):
                self.field.gather(PILE, self.stage.stock)
        self._landings.add(self.latest, events, pace)
        return before

    def arrange(self, hand: Sequence[Card | None] = ()) -> list[Target]:
        """Send every card toward its place, and give those of the viewer's `hand`."""
        latest, shown, seen = self.latest, self.shown, self.latest.round
        # What fits is marked only once the card that it fits on has landed.
        legal = shown.round.offered if self.effects.dealt else ()
        result = latest.result if shown.result else None
        face_up = result.hands if result else latest.hands_shown or seen.exposed
        places = card_places(self.stage, seen._replace(legal=legal), hand, face_up)
        self.field.arrange(places, self.stage.stock, self.effects.pace)
        if latest.cover:  # at once, not by a flip that the next player could read
            self.field.hide_faces()
        self._has_news = False
        return places[seen.seat]

    def land_everything(self) -> None:
        self._landings.catch_up()

    def step(self, seconds: float) -> bool:
        """Whether anything is moving."""
        effects, view, speech = self.effects, self.latest, self.effects.speech
        self._landings.step(seconds)
        moving = self.field.step(seconds)
        moving |= effects.step(seconds, view.mover == "computer" and not view.paused)
        if not (effects.dealt or self.field.dealing):
            effects.finish_deal()
            for listener in self.on_dealt:
                listener(self.shown)
            self._has_news = True
        self._has_news |= speech is not effects.speech
        return moving

    def _landed(self, events: Events, view: TableView) -> None:
        self._has_news = True
        self.effects.react(events, view.round, view.names)
        for listener in self.on_landing:
            listener(events, view)

    def _card_left_the_stock(self) -> None:
        self._context.sounds.play("draw" if self.effects.dealt else "deal")

    # Drawing

    def draw_under(self, canvas: Canvas) -> None:
        view, effects = self.shown, self.effects
        effects.animations.draw(canvas, under=True)
        with canvas.shifted(effects.shake):
            seats.draw_players(canvas, self.stage, view, effects)
        if len(view.players) > 2:
            spin = 1 - motion.ease_out(effects.progress("spin"))
            center.draw_arrows(canvas, self.stage.ring, view.round.direction, spin)

    def draw_cards(self, canvas: Canvas, blend: float) -> None:
        with canvas.shifted(self.effects.shake):
            self.field.draw(canvas, blend)
            if debt := self.shown.round.debt:
                center.draw_debt(canvas, self.stage.pile, debt, self.effects.swell("debt"))
