"""The table scene. It only puts its parts together, and passes the app's calls on to them.

A `Presenter` tells what happens, `HandInput` takes the viewer's moves, `Commentary` has its say,
and the mode's `Hud` stands round them.
"""

from collections.abc import Iterator, Mapping
from functools import partial

from pygame import FRect

from ....engine import CALL, CATCH, PASS
from ....play.table.client import Client
from ....play.table.view import Request
from ....text.moves import last_moves
from ...drawing import motion
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import Canvas, Point
from ...input.commands import Command
from ...widgets import Widget, WidgetState
from ..base import Shortcuts
from ..context import Context
from ..match_scene import MatchScene
from . import center, controls, guidance, seats
from .commentary import Commentary
from .hand import HandCard
from .hand_input import HandInput
from .hud import Hud
from .preload import table_art
from .presenter import Presenter
from .prompt import prompt_widgets, recent_moves
from .tips import tip


class TableScene(MatchScene):
    shows_awards = False

    def __init__(self, context: Context, client: Client, hud_type: type[Hud]) -> None:
        super().__init__(context, client)
        self.presenter = Presenter(context, client, hud_type.stage_type)
        self._commentary = Commentary(context, self.presenter)
        self.input = HandInput(
            self, self.presenter, partial(setattr, self._commentary, "tip", None)
        )
        self._hud = hud_type(self, self.presenter, self.input)
        self.music = self._hud.music
        self._on_top, self._over_for = True, 0.0
        self._shut_for = motion.HAND_OVER if client.view.cover == "hand" else 0
        """How much longer a hand's cover stays shut, so that one Enter too many can't lift it."""

    @property
    def title(self) -> str:
        return self._hud.title

    @property
    def backdrop(self) -> Backdrop:
        return self._hud.backdrop

    @property
    def notice_area(self) -> FRect:
        return self.presenter.stage.tip_area

    @property
    def outlook(self) -> object:
        return bool(self.presenter.latest.result)

    def art_to_paint_ahead(self) -> Iterator[object]:
        return table_art(self.canvas, self.presenter.stage, self.presenter.latest)

    def entered(self) -> None:
        if not self._on_top and self.client.view.cover == "hand":
            self._shut_for = motion.HAND_OVER
        self._on_top = True

    def left(self) -> None:
        self._on_top = False
        self.input.hand.let_go()
        self.input.hand.pointer_moved(None)

    # Following the match

    def catch_up(self) -> None:
        presenter = self.presenter
        if before := presenter.follow(self.input.chosen):
            view = presenter.latest
            self.input.follow(before, view)
            self._commentary.note_timeouts(before, view)
            if view.cover == "hand" and (
                before.cover != "hand" or view.revision != before.revision
            ):
                self._shut_for, self._commentary.tip = motion.HAND_OVER, None
        if not self._on_top:
            presenter.land_everything()
        self.input.arrange()
        if not self._on_top:
            presenter.field.settle()
        self.tense = 1 in presenter.shown.round.counts and not presenter.shown.result

    def update(self, seconds: float) -> bool:
        moving = self.presenter.step(seconds) | self._hud.update(seconds) | self.timer_moved()
        self.stale |= self.presenter.has_news or 0 < self._shut_for <= seconds
        self._shut_for = max(0, self._shut_for - seconds)
        self._over_for = self._over_for + seconds if self.presenter.latest.result else 0
        if self._over_for > self.pace.wait(motion.ROUND_END):
            self.session.follow()
        return moving

    def settle(self) -> None:
        self.refresh()
        self.presenter.field.settle()
        self.presenter.effects.clear()

    def skip_animation(self) -> bool:
        if self.client.view.result:
            self.session.follow(animated=False)
            return True
        self.presenter.land_everything()
        if self.stale or self.presenter.has_news:
            self.refresh()
        return False

    # Widgets

    def build(self) -> Iterator[Widget]:
        view, stage = self.presenter.shown, self.presenter.stage
        if view.cover != "table":
            yield from self._on_the_felt()
        elif self._on_top:
            yield from controls.pause_cover(self, stage, view)
        yield from self._hud.widgets()
        name, room = self._commentary.tip, self._hud.leaves_room_for_a_tip
        if name and room and not view.cover and not self.context.notices.text:
            yield from tip(self.canvas, stage, view.round, name, self._commentary.turn_tips_off)

    def _on_the_felt(self) -> Iterator[Widget]:
        view, stage, effects = self.presenter.shown, self.presenter.stage, self.presenter.effects
        hand, hud, seen = self.input, self._hud, view.round
        yield from hand.widgets()
        if not (hand.picking or hand.swapping):
            now = guidance.Situation(
                view, not effects.dealt, hand.refusal, hand.hint, hud.absences(), self._shut_for > 0
            )
            prompt = guidance.choose_prompt(now, self.client.request, hand.act)
            yield from prompt_widgets(self.canvas, stage, prompt)
        if effects.dealt:
            yield recent_moves(stage, last_moves(view.log, view.names, min(3, len(view.players))))
        yield center.stock(stage, seen, hand.draw, hand.keep_drawing)
        yield from center.pile_and_suit(stage, seen, effects)
        yield from controls.turn_timer(stage, view, self.client)
        yield from seats.seat_plates(stage, view, effects, hud.seat_notes(), hud.shows_penalty)
        yield from seats.speech_bubbles(self.canvas, stage, view, effects)

    def widgets_listed(self) -> None:
        self.default_id = guidance.natural_next_step(self.widgets, self.input.hint)
        focused = self.focused
        self.input.hand.emphasize(
            focused.id if focused else None, self.focus_id, self.input.picking
        )

    # Input that no widget took

    def shortcuts(self) -> Shortcuts:
        """A key works whether or not its button shows, if only to say why it can't."""
        entries = (entry for entry in self._hud.entries() if entry.enabled)
        shortcuts: Shortcuts = {entry.command: entry.then for entry in entries if entry.command}
        shortcuts |= {
            Command.DRAW: self.input.draw,
            Command.PASS: partial(self.input.act, PASS),
            Command.CALL: partial(self.input.act, CALL),
            Command.STEP: self.asking_for(Request.STEP),
        }
        rules = self.client.view.round.rules
        if rules.last_card_call == "catch":
            shortcuts[Command.CATCH] = partial(self.input.act, CATCH)
        if rules.jump_in:
            shortcuts[Command.JUMP_IN] = self.input.jump_in
        focused = self.focused
        if isinstance(focused, HandCard) or (focused and not focused.interactive):
            shortcuts[Command.LEFT] = partial(self._next_card, -1)
            shortcuts[Command.RIGHT] = partial(self._next_card, 1)
        return shortcuts

    def _next_card(self, step: int) -> None:
        cards, focused = [w for w in self.widgets if isinstance(w, HandCard)][::step], self.focused
        place = cards.index(focused) + 1 if isinstance(focused, HandCard) else 0
        if cards:
            self.focus_id = cards[place % len(cards)].id

    def back(self) -> None:
        if not self.input.cancel():
            super().back()

    def pointer_moved(self, pointer: Point | None) -> None:
        self.input.pointer_moved(pointer)
        self._hud.pointer_moved(pointer)

    def pointer_pressed(self, pointer: Point) -> None:
        self.input.pointer_pressed(pointer)

    def pointer_released(self, pointer: Point | None) -> None:
        self.input.hand.pointer_released(pointer, self.presenter.stage)

    # Drawing

    def paint(self, canvas: Canvas, blend: float, states: Mapping[str, WidgetState]) -> None:
        if self.presenter.shown.cover == "table":
            for widget in self.widgets:
                widget.paint(canvas, states.get(widget.id, WidgetState()))
        else:
            super().paint(canvas, blend, states)

    def draw_under(self, canvas: Canvas) -> None:
        self.presenter.draw_under(canvas)

    def draw_cards(self, canvas: Canvas, blend: float) -> None:
        self.input.draw_drop_target(canvas)
        self.presenter.draw_cards(canvas, blend)
        self.input.draw_tags(canvas, blend)

    def draw_over(self, canvas: Canvas, blend: float) -> None:
        self.presenter.effects.animations.draw(canvas)
        if dragged := self.input.hand.dragged:
            dragged.draw(canvas, blend)
