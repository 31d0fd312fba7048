"""The table scene: it shows one seat's view, and turns input into requests to the session."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from ....coach import Hint
from ....engine import CALL, DRAW, PASS, Action, Card, IllegalAction, Suit, play
from ....engine.events import Played, Recycled
from ....play.session import Session
from ....play.sorting import sorted_hand
from ... import motion, words
from ...card_field import PILE, CardField
from ...drawing.canvas import Canvas, Point
from ...drawing.recording import Recording
from ...sprite import Sprite
from ...theme import GOLD, ROSE, faded
from ...widgets import Widget
from ..session_scene import SessionScene
from . import furniture, guidance
from .center import card_rect, draw_arrows, draw_debt
from .hand import Hand, HandCard, card_id
from .layout import Stage, card_places
from .prompt import RECENT_MOVES, prompt, recent_moves, suit_picker
from .reactions import Reactions
from .tips import tip_for, tip_widgets

if TYPE_CHECKING:
    from ...app import App

_MOST_INSTANT_ACTIONS = 200


class TableScene(SessionScene):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, session)
        self.field = CardField(on_launch=self._card_left_stock)
        self._hand = Hand(self.field, self._choose_card)
        self._reactions = Reactions(app.sounds)
        self._stage = Stage.within(app.canvas.bounds)
        self._arrows = Recording()
        self._revision = -1
        self._waited = 0.0
        self._covered_for = 0.0
        """How much longer a hand-over's cover stays shut."""
        self._chosen: Sprite | None = None
        self._picking: Sprite | None = None
        """The wild whose suit is being chosen. The session hears nothing until it is."""
        self._refusal = ""
        self._hint: Hint | None = None
        self._tip: str | None = None

    @property
    def title(self) -> str:
        game, seed = self.session.plan.game.title(), self.session.seed
        return game if seed is None else f"{game}, seed {seed}"

    @property
    def _hidden(self) -> bool:
        """An overlay stops the clock as a pause does, so it covers the table as a pause would."""
        under_overlay = self.app.scene is not self and self.session.plan.mode.pause_covers
        return under_overlay or self.session.table_hidden

    def entered(self) -> None:
        self.session.set_automatic_pass(self.app.settings.automatic_pass)

    def left(self) -> None:
        self._hand.let_go()
        self._hand.pointer_moved(None)

    # Following the session

    def rebuild(self) -> None:
        session, settings, pace = self.session, self.app.settings, self.app.pace
        view = session.view
        self._stage = Stage.within(self.app.canvas.bounds)
        if session.revision != self._revision:
            self._take_news()
        hand: list[Card | None] = [None] * view.counts[view.seat]
        if not session.covered:
            hand = [*sorted_hand(view.hand, settings.hand_order, view.rules)]
        # What fits is marked only once the pile's first card has been turned up.
        places = card_places(
            self._stage, view if self._reactions.dealt else view._replace(legal=()), hand
        )
        self.field.arrange(places, self._stage.stock, pace)
        if session.covered:  # at once, not by a flip that the next player could read
            self.field.hide_faces()
        if self.app.scene is not self:
            self.field.settle()
        self._hand.hold(view, places[view.seat], pace)
        super().rebuild()
        self.default_id = guidance.natural_next_step(self.widgets, self._hint)
        focused = self.focused
        self._hand.emphasize(focused.id if focused else None, self.focus_id, self._picking)

    def _take_news(self) -> None:
        session, settings = self.session, self.app.settings
        self._revision, self._waited = session.revision, 0
        news = session.take_news()
        if session.handing_over and news:
            # One Enter too many from the player before must not show the next one's hand.
            self._covered_for, self._tip = motion.HAND_OVER, None
        for event in news:
            if isinstance(event, Played):
                self.field.move(event.seat, PILE, event.card, prefer=self._chosen)
            elif isinstance(event, Recycled):
                self.field.gather(PILE, self._stage.stock)
        self._reactions.react(news, session.view, self.app.pace)
        self._chosen = self._picking = self._hint = None
        self._refusal = ""
        if settings.tips and (tip := tip_for(session.view, settings.tips_seen)):
            self._tip = tip
            self.app.change_settings(tips_seen=(*settings.tips_seen, tip))

    def _card_left_stock(self) -> None:
        self.app.sounds.play("draw" if self._reactions.dealt else "deal")

    def update(self, seconds: float) -> bool:
        session, app = self.session, self.app
        if self._covered_for:
            self._covered_for = max(0, self._covered_for - seconds)
            if not self._covered_for:
                app.refresh()
        moving = self.field.step(seconds)
        moving |= self._reactions.step(seconds, session.computer_to_move and not session.paused)
        if self.field.dealing:
            return moving
        if not self._reactions.dealt:
            self._reactions.finish_deal()
            app.refresh()
        fresh, self._waited = not self._waited, self._waited + seconds
        if session.round_over:
            if self._waited >= app.pace.wait(motion.ROUND_END):
                app.go.follow(session)
            elif fresh:
                app.go.expect(session)
            return moving
        if session.runs_by_itself and self._waited >= self._beat():
            self._step()
        elif app.watched:
            self._pass_time(seconds)
        if session.revision != self._revision:
            app.refresh()
        return self.timer_moved() or moving

    def _step(self) -> None:
        # At the instant speed, showing each action for one frame would be a flicker.
        for _ in range(1 if self.app.pace.wait(1) else _MOST_INSTANT_ACTIONS):
            if self.session.runs_by_itself:
                self.session.step()

    def _pass_time(self, seconds: float) -> None:
        attendance = self.session.match.attendance
        was_overdue = attendance.overdue
        self.session.tick(seconds)
        if attendance.overdue and not was_overdue and not self.session.round_over:
            self.app.sounds.play("refusal")
            self.app.notify(guidance.timeout_notice(self.session))

    def work(self) -> bool:
        # Late enough that the cards of the last move have all but landed.
        return self._waited > 0.7 * self._beat() and self.session.think()

    def _beat(self) -> float:
        view = self.session.view
        if view.drawn or view.called:
            own = not self.session.computer_to_move and view.legal != (DRAW,)
            return self.app.pace.wait(motion.AUTOMATIC_BEAT if own else motion.FOLLOW_UP_BEAT)
        return self.app.pace.wait(motion.COMPUTER_BEAT)

    def settle(self) -> None:
        self.field.settle()
        self._reactions.clear()

    def cut_flourish(self) -> bool:
        if ending := self.session.round_over:
            self.app.go.follow(self.session, flourish=False)
        return ending

    # Requests

    def _act(self, action: Action) -> None:
        try:
            self.session.request(action)
        except IllegalAction as reason:
            self._refusal, self._picking = str(reason), None
            self.app.sounds.play("refusal")
            if action.card and self._chosen and self.app.pace.travel(1):
                self._chosen.shake()
        else:
            self.focus_id = self._tip = None

    def _choose_card(self, sprite: Sprite) -> None:
        card, self._chosen = sprite.place.card, sprite
        assert card is not None
        if sprite is self._picking:
            self._cancel_picker()
        elif any(action.card is card and action.suit for action in self.session.view.legal):
            self._picking, self._refusal, self.focus_id = sprite, "", None
            self.app.sounds.play("press")
        else:
            self._act(play(card))

    def _cancel_picker(self) -> None:
        if self._picking:
            self.focus_id, self._picking = card_id(self._picking), None

    def _name_suit(self, wild: Card, suit: Suit) -> None:
        self._chosen = self._picking
        self._act(play(wild, suit))

    def _draw(self) -> None:
        self._act(PASS if self.session.view.legal == (PASS,) else DRAW)

    def _ask_for_hint(self) -> None:
        self._hint = self.session.hint()
        self._revision, self._refusal = self.session.revision, ""
        self.focus_id = self._picking = None

    def _new_deal(self) -> None:
        self.app.go.start(self.session.plan.again(same_deal=False))

    def _turn_tips_off(self) -> None:
        self._tip = None
        self.app.change_settings(tips=False)

    # Widgets

    def build(self) -> Iterator[Widget]:
        session, stage, view = self.session, self._stage, self.session.view
        if session.table_hidden:
            yield from furniture.pause_cover(stage, session)
        elif not self._hidden:
            if self._picking and (wild := self._picking.place.card):
                yield from suit_picker(stage, view, wild, partial(self._name_suit, wild))
            yield from self._hand.widgets(stage)
            yield from furniture.draw_and_pass(stage, session, self._act, self._draw)
            if not self._picking:
                yield from self._prompt()
            if self._reactions.dealt:
                moves = words.last_moves(view.log, session.names, RECENT_MOVES)
                yield recent_moves(stage, moves)
            yield from furniture.center(stage, session, self._reactions, self._draw)
            yield from furniture.seats(stage, session, self._reactions)
        yield from furniture.helpers(stage, session, self._ask_for_hint)
        yield from furniture.top_bar(self.app, stage, session, self._new_deal)
        if self._tip and not session.covered:
            yield from tip_widgets(self.app.canvas, stage, view, self._tip, self._turn_tips_off)

    def _prompt(self) -> Iterator[Widget]:
        lines = guidance.prompt_lines(self.session, self._refusal, self._hint)
        if not (self._reactions.dealt or self._refusal or self._hint):
            lines = ["Dealing…"]
        button = guidance.prompt_button(self.session, partial(self._act, CALL))
        edge = ROSE if self._refusal else GOLD if self._hint else None
        return prompt(
            self.app.canvas, self._stage, lines, edge, None if self._covered_for else button
        )

    # Input that no widget took

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        keys: dict[str, Callable[[], object]] = {"c": partial(self._act, CALL)}
        focused = self.focused
        if isinstance(focused, HandCard) or (focused and not focused.interactive):
            keys |= {"left": partial(self._next_card, -1), "right": partial(self._next_card, 1)}
        return keys

    def _next_card(self, step: int) -> None:
        cards, focused = [w for w in self.widgets if isinstance(w, HandCard)][::step], self.focused
        place = cards.index(focused) + 1 if isinstance(focused, HandCard) else 0
        if cards:
            self.focus_id = cards[place % len(cards)].id

    def back(self) -> None:
        if self._picking or self._hand.dragged:
            self._hand.let_go()
            self._cancel_picker()
        else:
            self.app.go.leave(self.session)

    def pointer_moved(self, pointer: Point | None) -> None:
        self._hand.pointer_moved(pointer)

    def pointer_pressed(self, pointer: Point) -> None:
        picker = self.find("prompt") if self._picking else None
        on_picker = picker and picker.rect.collidepoint(pointer)
        if not (on_picker or self._hand.pointer_pressed(pointer)):
            self._cancel_picker()

    def pointer_released(self, pointer: Point) -> None:
        self._hand.pointer_released(pointer, self._stage)

    # Drawing

    def draw_under(self, canvas: Canvas) -> None:
        if not self._hidden:
            spin = 1 - motion.ease_out(self._reactions.progress("spin"))
            turn = self.session.view.direction, spin
            self._arrows.draw(canvas, turn, partial(draw_arrows, canvas, self._stage.ring, *turn))
            self._reactions.draw_wave(canvas, self._stage)

    def draw_cards(self, canvas: Canvas, blend: float) -> None:
        if self._hidden:
            return
        view, pile, dragged = self.session.view, self._stage.pile, self._hand.dragged
        if dragged and any(action.card is dragged.place.card for action in view.legal):
            canvas.plate(card_rect(pile).inflate(56, 44), faded(GOLD, 50), 24, GOLD, 3)
        self.field.draw(canvas, blend)
        if self._reactions.dealt and not self._picking:
            self._hand.draw_tags(canvas, blend, self._hint.action.card if self._hint else None)
        if view.debt:
            draw_debt(canvas, pile, view.debt, self._reactions.swell("debt"))

    def draw_over(self, canvas: Canvas, blend: float) -> None:
        if not self._hidden:
            self._reactions.draw_stamps(canvas, self._stage, self.session.view)
            self._reactions.draw_verdict(canvas, self._stage, self.session.names)
            if dragged := self._hand.dragged:
                dragged.draw(canvas, blend)
