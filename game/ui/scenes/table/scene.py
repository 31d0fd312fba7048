"""The table scene: it shows one seat's view, and turns input into requests to the client."""

from collections.abc import Iterator, Mapping
from functools import partial

from pygame import FRect

from ....coach import Hint
from ....engine import CALL, DRAW, PASS, Action, Card, Event, IllegalAction, Suit, play
from ....engine.events import Played, Recycled
from ....play.chatter import remarks
from ....play.table.client import Client
from ....play.table.view import Request, TableView
from ....text import say
from ....text.moves import last_moves
from ....text.prompts import refusal_text
from ....text.results import game_name
from ...cards.field import PILE, CardField
from ...cards.sprite import Sprite
from ...drawing import motion
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import Canvas, Point
from ...drawing.theme import GOLD, ROSE, faded
from ...input.commands import Command
from ...widgets import Button, Widget, WidgetState
from ..base import Shortcuts
from ..context import Context
from ..match_scene import MatchScene
from . import center, controls, guidance, seats
from .arranging import as_held
from .effects import Effects
from .flourishes import draw_own_win, draw_verdict
from .hand import Hand, HandCard, card_id
from .landings import Landings
from .layout import card_places
from .more import more_entries
from .preload import table_art
from .prompt import prompt, recent_moves, suit_picker
from .stage import Stage
from .tips import tip, tip_for


class TableScene(MatchScene):
    stage_type = Stage
    shows_awards = False

    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context, client)
        self.field = CardField(on_launch=self._card_left_stock)
        self._hand = Hand(self.field, self._choose_card)
        self.effects = Effects(context.sounds, self.stage_type.within(self.canvas.bounds))
        self._landings = Landings(client.view, self.landed)
        self._view = client.view
        """The latest, which the cards are on their way to. Words follow `shown`."""
        self._on_top, self._over_for = True, 0.0
        self._covered_for = 0.0
        """How much longer a hand-over's cover stays shut."""
        self._chosen: Sprite | None = None
        self._picking: Sprite | None = None
        """The wild whose suit is being chosen. The host hears nothing until it is."""
        self._refusal = ""
        self._hint: Hint | None = None
        self._tip: str | None = None
        self._arranged: dict[int, list[Card]] = {}
        self._speech: object = None
        self.music = self.settings.place or "fairground"
        client.take_events()  # which an earlier scene has told
        self.landed((), client.view)

    @property
    def shown(self) -> TableView:
        return self._landings.shown

    @property
    def stage(self) -> Stage:
        return self.effects.stage

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self.settings.place, at_a_table=True)

    def art_to_preload(self) -> Iterator[object]:
        return table_art(self.canvas, self.stage, self._view)

    @property
    def title(self) -> str:
        game, seed = game_name(self._view.game), self._seed
        return game if seed is None else f"{game}, seed {seed}"

    @property
    def _seed(self) -> int | None:
        """A network table's is too long to show or to type."""
        return None if self._view.mode.remote else self._view.seed

    @property
    def notice_area(self) -> FRect:
        return self.stage.tip_area

    def entered(self) -> None:
        self._on_top = True

    def left(self) -> None:
        self._on_top = False
        self._hand.let_go()
        self._hand.pointer_moved(None)

    # Following the match

    def rebuild(self) -> None:
        self.effects.stage, self.effects.pace = (
            self.stage_type.within(self.canvas.bounds),
            self.pace,
        )
        if self.client.view is not self._view:
            self._take_change()
        if not self._on_top:
            self._landings.catch_up()
        seen, pace = self._view.round, self.pace
        hand: list[Card | None] = [None] * seen.counts[seen.seat]
        if not self._view.cover:
            hand = [*as_held(seen, self.settings.hand_order, self._arranged.get(seen.seat, ()))]
        # What fits is marked only once the card that it fits on has landed.
        marked = self.shown.round if self.effects.dealt else seen._replace(legal=())
        result = self._view.result if self.shown.result else None
        face_up = result.hands if result else self._view.hands_shown or seen.exposed
        places = card_places(self.stage, seen._replace(legal=marked.legal), hand, face_up)
        self.field.arrange(places, self.stage.stock, pace)
        if self._view.cover:  # at once, not by a flip that the next player could read
            self.field.hide_faces()
        if not self._on_top:
            self.field.settle()
        self._hand.hold(seen._replace(legal=self.shown.round.legal), places[seen.seat], pace)
        self._speech = self.effects.speech
        super().rebuild()
        self.default_id = guidance.natural_next_step(self.widgets, self._hint)
        focused = self.focused
        self._hand.emphasize(focused.id if focused else None, self.focus_id, self._picking)

    def _take_change(self) -> None:
        before, view, events = self._view, self.client.view, self.client.take_events()
        self._view = view
        if view.cover == "hand" and events:
            # One Enter too many from the player before must not show the next one's hand.
            self._covered_for, self._tip = motion.HAND_OVER, None
        for event in events:
            if isinstance(event, Played):
                self.field.move(event.seat, PILE, event.card, prefer=self._chosen)
            elif isinstance(event, Recycled):
                self.field.gather(PILE, self.stage.stock)
        self._landings.add(view, events, self.pace)
        if view.revision != before.revision or view.cover:
            self._chosen = self._picking = self._hint = None
            self._refusal = ""
        here = range(len(view.players)) if not view.mode.remote else [view.round.seat]
        timed_out = any(view.strikes[seat] > before.strikes[seat] for seat in here)
        if timed_out and not (view.result or view.watching):
            self.context.sounds.play("refusal")
            out = len(view.out) > len(before.out)
            self.context.notices.show(say("table.out_notice" if out else "table.timeout_notice"))

    def landed(self, events: tuple[Event, ...], view: TableView) -> None:
        self.stale, settings = True, self.settings
        self.effects.pace = self.pace
        self.effects.react(events, view.round)
        self.tense = 1 in view.round.counts and not view.result
        if events:
            self.remark(view, since=len(view.round.log) - len(events))
        if events and view.round.outcome:
            self.close_round(view)
        if settings.tips and not view.watching and (new := tip_for(view.round, settings.tips_seen)):
            self._tip = new
            self.profile.change_settings(tips_seen=(*settings.tips_seen, new))

    def remark(self, view: TableView, since: int) -> None:
        heard = self.settings.chatter and self.pace.factor and not view.cover
        if heard and (fresh := [one for one in remarks(view) if one.place >= since]):
            self.effects.speak(fresh[-1].seat, fresh[-1].line, alone=True)
            self.context.sounds.speak(fresh[-1].character)

    def close_round(self, view: TableView) -> None:
        """The hands turn over by themselves. This says who won, and what."""
        seen, stage = view.round, self.stage
        assert seen.outcome
        draw, at = draw_verdict, (stage.center[0], stage.prompt_middle)
        if stage.viewer(seen) in seen.outcome.winners and not seen.counts[seen.seat]:
            draw, at = draw_own_win, stage.spot(seen, seen.seat).fan
        verdict = partial(draw, text=view.headlines[0], at=at, pace=self.pace)
        self.effects.animations.add(verdict, self.pace.wait(2 * motion.ROUND_END))
        self.context.sounds.play("win" if view.has_one_here(seen.outcome.winners) else "loss")
        if not view.attempt:
            self.effects.hand_over_points(seen)

    def _card_left_stock(self) -> None:
        self.context.sounds.play("draw" if self.effects.dealt else "deal")

    def update(self, seconds: float) -> bool:
        view = self._view
        self.stale |= self.client.view is not view or 0 < self._covered_for <= seconds
        self._covered_for = max(0, self._covered_for - seconds)
        self._landings.step(seconds)
        moving = self.field.step(seconds)
        moving |= self.effects.step(seconds, view.mover == "computer" and not view.paused)
        if not (self.effects.dealt or self.field.dealing):
            self.effects.finish_deal()
            if not view.round.pile[1:]:
                self.remark(self.shown, since=0)
            self.stale = True
        self.stale |= self._speech is not self.effects.speech
        self._over_for = self._over_for + seconds if view.result else 0
        if self._over_for > self.pace.wait(motion.ROUND_END):
            self.go.follow(self.client)
        return self.timer_moved() or moving

    def settle(self) -> None:
        self.rebuild()
        self.field.settle()
        self.effects.clear()

    def skip_animation(self) -> bool:
        if self.client.view.result:
            self.go.follow(self.client, animated=False)
            return True
        self._landings.catch_up()
        if self.stale:
            self.rebuild()
        return False

    # Requests

    def _act(self, action: Action) -> None:
        view = self.client.view
        try:
            self.client.submit(action)
        except IllegalAction as illegal:
            self._refusal = refusal_text(illegal.refusal, action, view.round, view.names)
            self._picking = None
            self.context.sounds.play("refusal")
            if action.card and self._chosen and self.pace.travel(1):
                self._chosen.shake()
        else:
            self.focus_id = self._tip = None

    def _choose_card(self, sprite: Sprite) -> None:
        card, self._chosen, legal = sprite.place.card, sprite, self.client.view.round.legal
        assert card is not None
        if sprite is self._picking:
            self._cancel_picker()
        elif any(action.card is card and action.suit for action in legal):
            self._picking, self._refusal, self.focus_id = sprite, "", None
            self.context.sounds.play("press")
        else:
            self._act(play(card))

    def _cancel_picker(self) -> None:
        if self._picking:
            self.focus_id, self._picking = card_id(self._picking), None

    def _name_suit(self, wild: Card, suit: Suit) -> None:
        self._chosen = self._picking
        self._act(play(wild, suit))

    def _draw(self) -> None:
        self._act(PASS if self.client.view.round.legal == (PASS,) else DRAW)

    def _keep_drawing(self) -> None:
        seen = self.client.view.round
        if seen.legal == (DRAW,) and not seen.debt and self.client.view.viewer_decides:
            self._act(DRAW)

    def show_more(self) -> None:
        seed = self._seed
        self.go.more(
            self._view.title, "" if seed is None else f"Seed {seed}", [*more_entries(self)]
        )

    def _ask_for_hint(self) -> None:
        self._hint, self._refusal = self.client.hint(), ""
        self.focus_id = self._picking = None

    def _turn_tips_off(self) -> None:
        self._tip = None
        self.profile.change_settings(tips=False)

    # Widgets

    def build(self) -> Iterator[Widget]:
        view, stage, seen = self.shown, self.stage, self.shown.round
        if view.cover != "table":
            if self._picking and (wild := self._picking.place.card):
                hinted, name = self._hint and self._hint.action.suit, partial(self._name_suit, wild)
                yield from suit_picker(stage, self._view.round, wild, hinted, name)
            if not view.watching:
                yield from self._hand.widgets(stage)
                yield from controls.turn_buttons(stage, seen, self._act, self._keep_drawing)
            if not self._picking:
                yield from self._prompt()
            if self.effects.dealt:
                lines = min(3, len(view.players))
                yield recent_moves(stage, last_moves(seen.log, view.names, lines))
            yield center.stock(stage, seen, self._draw, self._keep_drawing)
            yield from center.pile_and_suit(stage, seen, self.effects)
            yield from controls.turn_timer(stage, view, self.client)
            yield from seats.seat_plates(stage, view, self.effects, self.seat_notes())
            yield from seats.speech_bubbles(self.canvas, stage, view, self.effects)
        elif self._on_top:
            yield from controls.pause_cover(self, stage, view)
        yield from self.side_controls(stage)
        yield from self.tip_widgets()

    def tip_widgets(self) -> Iterator[Widget]:
        view = self.shown
        if self._tip and not view.cover and not self.context.notices.text:
            yield from tip(self.canvas, self.stage, view.round, self._tip, self._turn_tips_off)

    def side_controls(self, stage: Stage) -> Iterator[Widget]:
        if self.shown.mode.helps:
            yield from controls.hint_and_undo(
                self, stage, self.shown, self._ask_for_hint, bool(self._picking)
            )
        yield controls.leave_button(self, stage)
        yield from controls.game_title(self.canvas, stage, self.shown)
        yield from controls.pause_and_step(self, stage, self.shown)
        yield controls.more_button(stage, self.show_more)

    def seat_notes(self) -> dict[int, str]:
        return {}

    def prompt_lines(self) -> list[str]:
        return guidance.prompt_lines(self.shown, self._refusal, self._hint)

    def prompt_button(self) -> Button | None:
        return guidance.prompt_button(self, self.shown)

    def _prompt(self) -> Iterator[Widget]:
        lines, button = self.prompt_lines(), self.prompt_button()
        if not (self.effects.dealt or self._refusal or self._hint):
            lines = [say("table.dealing")]
        in_a_run = self.shown.viewer_decides and self.shown.round.run
        edge = ROSE if self._refusal else GOLD if self._hint or in_a_run else None
        return prompt(self.canvas, self.stage, lines, edge, None if self._covered_for else button)

    # Input that no widget took

    def shortcuts(self) -> Shortcuts:
        """A key works whether or not its button shows, if only to say why it can't."""
        entries = (entry for entry in more_entries(self) if entry.enabled)
        shortcuts: Shortcuts = {entry.command: entry.then for entry in entries if entry.command}
        shortcuts |= {
            Command.DRAW: self._draw,
            Command.PASS: partial(self._act, PASS),
            Command.CALL: partial(self._act, CALL),
            Command.STEP: self.asking_for(Request.STEP),
        }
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
        if self._picking or self._hand.dragged:
            self._hand.let_go()
            self._cancel_picker()
        else:
            super().back()

    def pointer_moved(self, pointer: Point | None) -> None:
        self._hand.pointer_moved(pointer)
        if order := self._hand.rearranged(self.stage):
            self._arranged[self._view.round.seat] = order
            self.rebuild()

    def pointer_pressed(self, pointer: Point) -> None:
        picker = self.find("prompt") if self._picking else None
        on_picker = picker and picker.rect.collidepoint(pointer)
        if not (on_picker or self._hand.pointer_pressed(pointer)):
            self._cancel_picker()

    def pointer_released(self, pointer: Point | None) -> None:
        self._hand.pointer_released(pointer, self.stage)

    # Drawing

    def paint(self, canvas: Canvas, blend: float, states: Mapping[str, WidgetState]) -> None:
        if self.shown.cover == "table":
            for widget in self.widgets:
                widget.paint(canvas, states.get(widget.id, WidgetState()))
        else:
            super().paint(canvas, blend, states)

    def draw_under(self, canvas: Canvas) -> None:
        view, effects = self.shown, self.effects
        effects.animations.draw(canvas, under=True)
        with canvas.shifted(effects.shake):
            seats.draw_players(canvas, self.stage, view, effects)
        if len(view.players) > 2:
            spin = 1 - motion.ease_out(effects.progress("spin"))
            center.draw_arrows(canvas, self.stage.ring, view.round.direction, spin)

    def draw_cards(self, canvas: Canvas, blend: float) -> None:
        seen, pile, dragged = self.shown.round, self.stage.pile, self._hand.dragged
        if dragged and dragged.place.card in seen.playable:
            canvas.plate(center.card_rect(pile).inflate(40, 24), faded(GOLD, 50), 24, GOLD, 3)
        with canvas.shifted(self.effects.shake):
            self.field.draw(canvas, blend)
            if self.effects.dealt and not self._picking:
                self._hand.draw_tags(canvas, blend, self._hint.action.card if self._hint else None)
            if seen.debt:
                center.draw_debt(canvas, pile, seen.debt, self.effects.swell("debt"))

    def draw_over(self, canvas: Canvas, blend: float) -> None:
        self.effects.animations.draw(canvas)
        if dragged := self._hand.dragged:
            dragged.draw(canvas, blend)
