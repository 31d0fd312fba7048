"""The viewer's turn: from a chosen card, a suit or a button to an action for the client."""

from collections.abc import Callable, Iterator
from functools import partial

from ....coach import Hint
from ....engine import (
    DRAW,
    PASS,
    Action,
    Card,
    IllegalAction,
    Phase,
    Suit,
    play,
    playable_cards,
)
from ....play.table.view import TableView
from ....text.prompts import refusal_text
from ...cards.sprite import Sprite
from ...drawing.canvas import Canvas, Point
from ...drawing.theme import GOLD, faded
from ...widgets import Widget
from ..match_scene import MatchScene
from . import center, controls
from .arranging import as_held
from .hand import Hand, card_id
from .presenter import Presenter
from .prompt import suit_picker, swap_picker


class HandInput:
    def __init__(
        self, scene: MatchScene, presenter: Presenter, on_move: Callable[[], object]
    ) -> None:
        self._scene, self._client, self._presenter = scene, scene.client, presenter
        self._on_move = on_move
        self.hand = Hand(presenter.field, self._choose_card)
        self.chosen: Sprite | None = None
        self.picking: Sprite | None = None
        """The wild whose suit is being chosen. The host hears nothing until it is."""
        self.refusal = ""
        self.hint: Hint | None = None
        self._arranged: dict[int, list[Card]] = {}
        """By seat, for those who have dragged their cards into an order of their own."""

    def follow(self, before: TableView, view: TableView) -> None:
        if view.revision != before.revision or view.cover:
            self.chosen = self.picking = self.hint = None
            self.refusal = ""

    def arrange(self) -> None:
        """The whole table, with the hand in the order that it is held."""
        presenter, seen = self._presenter, self._presenter.latest.round
        cards: list[Card | None] = [None] * seen.counts[seen.seat]
        if not presenter.latest.cover:
            order = self._scene.settings.hand_order
            cards = [*as_held(seen, order, self._arranged.get(seen.seat, ()))]
        places = presenter.arrange(cards)
        self.hand.hold(seen._replace(legal=presenter.shown.round.offered), places, self._scene.pace)

    def widgets(self) -> Iterator[Widget]:
        presenter, stage = self._presenter, self._presenter.stage
        if self.picking and (wild := self.picking.place.card):
            hinted, name = self.hint and self.hint.action.suit, partial(self._name_suit, wild)
            yield from suit_picker(stage, presenter.latest.round, wild, hinted, name)
        if self.swapping:
            hinted_seat = self.hint.action.target if self.hint else None
            yield from swap_picker(stage, presenter.shown, hinted_seat, self.act)
        if not presenter.shown.watching:
            yield from self.hand.widgets(stage)
            yield from controls.turn_buttons(stage, presenter.shown, self.act, self.keep_drawing)

    @property
    def swapping(self) -> bool:
        view = self._presenter.shown
        return view.viewer_decides and view.round.phase is Phase.SWAPPING

    # Requests

    def act(self, action: Action) -> None:
        view = self._client.view
        try:
            self._client.submit(action)
        except IllegalAction as illegal:
            self.refusal = refusal_text(illegal.refusal, action, view.round, view.names)
            self.picking = None
            self._scene.context.sounds.play("refusal")
            if action.card and self.chosen and self._scene.pace.travel(1):
                self.chosen.shake()
        else:
            self._scene.focus_id = None
            self._on_move()

    def draw(self) -> None:
        self.act(PASS if self._client.view.round.legal == (PASS,) else DRAW)

    def jump_in(self) -> None:
        seen = self._client.view.round
        if not seen.legal:  # on their own turn it would be an ordinary play, which wasn't meant
            self.act(play(seen.top))

    def keep_drawing(self) -> None:
        view = self._client.view
        if view.round.legal == (DRAW,) and not view.round.debt and view.viewer_decides:
            self.act(DRAW)

    def ask_for_a_hint(self) -> None:
        self.hint, self.refusal = self._client.hint(), ""
        self._scene.focus_id = self.picking = None

    def _choose_card(self, sprite: Sprite) -> None:
        card, self.chosen, legal = sprite.place.card, sprite, self._client.view.round.legal
        assert card is not None
        if sprite is self.picking:
            self.cancel()
        elif any(action.card is card and action.suit for action in legal):
            self.picking, self.refusal, self._scene.focus_id = sprite, "", None
            self._scene.context.sounds.play("press")
        else:
            self.act(play(card))

    def _name_suit(self, wild: Card, suit: Suit) -> None:
        self.chosen = self.picking
        self.act(play(wild, suit))

    def cancel(self) -> bool:
        """Put back a card that is held or waits for its suit. Says whether there was one."""
        busy = bool(self.picking or self.hand.dragged)
        self.hand.let_go()
        if self.picking:
            self._scene.focus_id, self.picking = card_id(self.picking), None
        return busy

    # The pointer

    def pointer_moved(self, pointer: Point | None) -> None:
        self.hand.pointer_moved(pointer)
        if order := self.hand.rearranged(self._presenter.stage):
            self._arranged[self._presenter.latest.round.seat] = order
            self._scene.refresh()

    def pointer_pressed(self, pointer: Point) -> None:
        picker = self._scene.find("prompt") if self.picking else None
        on_the_picker = picker and picker.rect.collidepoint(pointer)
        if not (on_the_picker or self.hand.pointer_pressed(pointer)):
            self.cancel()

    # Drawing

    def draw_drop_target(self, canvas: Canvas) -> None:
        dragged, presenter = self.hand.dragged, self._presenter
        if dragged and dragged.place.card in playable_cards(presenter.shown.round.offered):
            target = center.card_rect(presenter.stage.pile).inflate(40, 24)
            canvas.plate(target, faded(GOLD, 50), 24, GOLD, 3)

    def draw_tags(self, canvas: Canvas, blend: float) -> None:
        effects = self._presenter.effects
        if effects.dealt and not self.picking:
            with canvas.shifted(effects.shake):
                self.hand.draw_tags(canvas, blend, self.hint.action.card if self.hint else None)
