"""The chain table's scene.

A `Teller` tells what happens, a `Turn` is what the player has laid out, `Controls` are the buttons
for it, and the `Board` stands round them.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from pygame import FRect

from .....engine import Action, Card
from .....engine.chain_moves import chain_table
from .....engine.chains.parts import HOST, PLAYER
from .....engine.chains.score import Beat
from .....play.modes.arcade.course import TABLES
from .....play.table.client import ChainClient
from .....play.table.sorting import sorted_hand
from .....play.table.view import Request
from .....text import dotted, say
from .....text.cards import card_label
from .....text.chains import stamp_words, trick_words
from ....drawing import motion
from ....drawing.backdrops import Backdrop
from ....drawing.canvas import SMALL, Canvas, Point
from ....drawing.theme import CREAM, GOLD, INK, faded
from ....input.commands import Command
from ....widgets import Button, Label, Widget, WidgetState
from ....widgets.chips import draw_figure
from ...base import Shortcuts
from ...context import Context
from ...match_scene import MatchScene
from ...table.center import card_rect
from ...table.seats import speech_bubbles
from ...table.tips import note
from ..parts import TrickButton
from .board import Board, draw_cards_points, explanation
from .controls import CardButton, Controls, trick_buttons
from .corners import corners, entries
from .preload import chain_art
from .stage import CHAIN, Held, card_places, strips
from .teller import Teller
from .tips import Tips
from .turn import Turn


class ChainScene(MatchScene):
    shows_awards = False

    def __init__(self, context: Context, client: ChainClient) -> None:
        super().__init__(context, client)
        assert client.view.attempt
        self._run, self._submit_turn = client.view.attempt, client.submit_turn
        self.music = "finale" if self._run.number == TABLES else self._run.stop.place
        self.teller = Teller(context, client)
        self.turn = Turn(client.view.round, self._submit)
        self._board = Board(self.teller.effects, chain_table(client.view.round)[1].score)
        self._tips = Tips(context.profile)
        self._pointed_at: str | None = None
        self._asked: object = None
        self._over_for = 0.0

    @property
    def title(self) -> str:
        return self.client.view.title

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self._run.stop.place, at_a_table=True)

    @property
    def notice_area(self) -> FRect:
        return self.teller.stage.tip_area

    def art_to_paint_ahead(self) -> Iterator[object]:
        return chain_art(self.canvas, self.teller.stage, self.client.view)

    @property
    def decides(self) -> bool:
        return self.teller.is_up_to_date and self.client.view.viewer_decides

    def _submit(self, actions: Sequence[Action]) -> None:
        self._submit_turn(actions)
        self.teller.step(0)

    # Following the table

    def catch_up(self) -> None:
        teller = self.teller
        teller.follow()
        teller.has_news, seen = False, teller.shown.round
        if seen.log is not self.turn.seen.log or seen.hand != self.turn.seen.hand:
            self.turn = Turn(seen, self._submit)
        turn = self.turn
        if (asked := (turn, turn.step, len(turn.laid))) != self._asked:
            self._asked, self.focus_id = asked, None
        self._hand, marked = [], Counter(turn.marked)
        for card in sorted_hand(turn.in_hand, self.settings.hand_order, seen.rules, seen.own_rules):
            marked[card] -= 1
            is_lit = self.decides and teller.effects.dealt and turn.takes(card)
            self._hand.append(Held(card, is_lit, marked[card] >= 0))
        self._places = card_places(teller.stage, seen, self._hand, turn.laid, self.decides)
        teller.field.arrange(self._places, teller.stage.stock, self.pace)
        self.tense = 1 in (seen.counts[HOST], chain_table(seen)[1].turns_left) and not seen.outcome

    def update(self, seconds: float) -> bool:
        teller = self.teller
        moving = teller.step(seconds)
        moving |= self._board.step(seconds, chain_table(teller.shown.round)[1].score)
        self.stale |= teller.has_news
        self._over_for = self._over_for + seconds if teller.shown.result else 0
        if self._over_for > self.pace.wait(0.7 * motion.ROUND_END):
            self.session.follow()
        return moving

    def settle(self) -> None:
        self.refresh()
        self.teller.field.settle()
        self.teller.effects.clear()

    def skip_animation(self) -> bool:
        teller = self.teller
        if was_counting := bool(teller.counting):
            teller.finish_the_count()
        elif teller.shown.result:
            self.session.follow(animated=False)
            return True
        else:
            teller.catch_up()
        if teller.has_news:
            self.refresh()
        return was_counting

    # Widgets

    @property
    def _beats(self) -> Sequence[Beat]:
        counting = self.teller.counting
        return counting.beats if counting else self.turn.beats

    def build(self) -> Iterator[Widget]:
        teller, turn = self.teller, self.turn
        view, stage, canvas = teller.shown, teller.stage, self.canvas
        host, is_open = view.players[HOST].name, self.decides
        controls = Controls(turn, stage, host, self._submit, self.refuse)
        self._likeliest_suit = controls.likeliest_suit
        yield from self._cards()
        prompt = ""
        if is_open:
            yield from controls.buttons()
            prompt = controls.prompt if turn.step != "naming" else ""
        elif view.paused:
            go_on, rect = self.asking_for(Request.PAUSE), stage.right(254, 58)
            yield Button("main", rect, say("widgets-go_on"), go_on, style="primary", size=21)
        elif not (teller.counting or view.result):
            prompt = say("chain-ask-wait", name=host)
        tricks = chain_table(view.round)[1].tricks
        yield from trick_buttons(stage, tricks, turn if is_open else None, self.refuse)
        if prompt:
            rect = FRect(0, 0, min(stage.chain.width, canvas.measure(prompt) + 36), 40)
            rect.center = stage.chain.centerx, stage.prompt_middle
            look = partial(Label, face="medium", fill=canvas.theme.panel, padding=(12, 0))
            yield look("prompt", rect, prompt, centered=True, live=True)
        in_flight = bool(teller.counting and teller.counting.is_at_the_total)
        yield from self._board.sum(stage, view.round, self._beats, not in_flight)
        yield from self._board.widgets(canvas, stage, view, self._beats)
        yield from corners(self, stage, self._run, bool(turn.laid) or turn.step != "laying")
        yield from speech_bubbles(canvas, stage, view, teller.effects)
        told = self._explanation() or (self._tips.now(turn, host) if is_open else None)
        if told and not self.context.notices.text:
            room = stage.tip_area.bottom - card_rect(stage.stock).bottom + 10
            yield note(canvas, stage, "note", *told, tallest=room)

    def _cards(self) -> Iterator[Widget]:
        turn, bottom = self.turn, self.teller.stage.rect.bottom
        stamps, copies = chain_table(turn.seen)[0].stamp_on, Counter[Card]()
        state = {"laying": "link" if turn.laid else "start", "trading": "trade"}.get(
            turn.step, "aim"
        )
        for held, rect in zip(self._hand, strips(self._places[PLAYER], bottom), strict=True):
            card, says_so = held.card, held.raised if turn.step == "trading" else held.lit
            copies[card] += 1
            stamp = stamp_words(stamps[card])[0] if card in stamps else None
            name = dotted(card_label(card), stamp, say(f"chain-state-{state}") if says_so else None)
            look = partial(CardButton, card=card, lit=held.lit, silent=True, quick_group="hand")
            yield look(f"card {card} {copies[card]}", rect, name, partial(self._choose, held))
        for place, rect in enumerate(strips(self._places[CHAIN], bottom)):
            name = say("chain-laid", card=turn.laid[place], place=place + 1)
            look = partial(CardButton, card=turn.laid[place], lit=False, enabled=self.decides)
            yield look(f"laid {place}", rect, name, partial(turn.take_back, place))
        if turn.aims_at_the_host and self.decides:
            shown, subjects = turn.seen.exposed[HOST], turn.subjects()
            for card, rect in zip(shown, strips(self._places[HOST], bottom), strict=False):
                if card in subjects:
                    press = partial(turn.choose, card)
                    yield CardButton(f"host's {card}", rect, card_label(card), press, card=card)

    def _choose(self, held: Held) -> None:
        turn = self.turn
        if not self.decides:
            return
        if turn.takes(held.card):
            self.context.sounds.play("play")
            turn.choose(held.card, held.raised)
            return
        self.teller.field.zones[PLAYER][self._hand.index(held)].shake()
        self.teller.field.wake()
        table = chain_table(turn.seen)[0]
        if turn.step != "laying":
            self.context.sounds.play("refusal")
        elif not turn.laid:
            self.refuse(say("chain-no_fit"))
        else:
            is_full = len(turn.laid) >= table.terms.longest_chain
            self.refuse(say("table-refusal-chain_is_full" if is_full else "table-refusal-no_link"))

    def _explanation(self) -> tuple[str, str] | None:
        """Of the charm, trick or stamp under the pointer or the focus."""
        widget, seen = self.find(self._pointed_at or self.focus_id), self.teller.shown.round
        if isinstance(widget, TrickButton):
            return trick_words(widget.trick)
        if isinstance(widget, CardButton):
            stamp = chain_table(seen)[0].stamp_on.get(widget.card)
            return stamp_words(stamp) if stamp else None
        if widget and widget.id.startswith("charm "):
            return explanation(seen, int(widget.id[-1]))
        return None

    def widgets_listed(self) -> None:
        lit = (w.id for w in self.widgets if isinstance(w, CardButton) and w.lit)
        chosen = {"naming": self._likeliest_suit, "becoming": "result 0"}.get(self.turn.step)
        self.default_id = chosen or next(lit, "main" if self.find("main") else "score")
        cards = (w for w in self.widgets if isinstance(w, CardButton))
        zones, focused = self.teller.field.zones, self.focused
        sprites = *zones[PLAYER], *zones[CHAIN], *zones[HOST]
        for sprite in sprites:
            sprite.outlined = False
        for sprite, widget in zip(sprites, cards, strict=False):
            sprite.outlined = widget is focused or (widget.id == self._pointed_at and widget.lit)

    # Input that no widget took

    def shortcuts(self) -> Shortcuts:
        shortcuts: Shortcuts = {e.command: e.then for e in entries(self) if e.command}
        focused = self.focused
        if focused and (focused.id.startswith("card ") or focused.id == "main"):
            shortcuts[Command.LEFT] = partial(self._next_card, -1)
            shortcuts[Command.RIGHT] = partial(self._next_card, 1)
        return shortcuts

    def _next_card(self, step: int) -> None:
        """Along the hand, and round by way of the main button."""
        stops = [w for w in self.widgets if w.id.startswith("card ") or w.id == "main"]
        stops = [widget for widget in stops if widget.focusable][::step]
        if (focused := self.focused) in stops:
            self.focus_id = stops[(stops.index(focused) + 1) % len(stops)].id

    def back(self) -> None:
        if not (self.decides and self.turn.cancel()):
            super().back()

    def pointer_moved(self, pointer: Point | None) -> None:
        under = (w.id for w in self.widgets if pointer and w.rect.collidepoint(pointer))
        pointed_at = next(under, None)
        self.stale |= pointed_at != self._pointed_at
        self._pointed_at = pointed_at

    # Drawing

    def paint(self, canvas: Canvas, blend: float, states: Mapping[str, WidgetState]) -> None:
        """While there is nothing to press, the focus only rests on the score."""
        super().paint(
            canvas, blend, states if self.focus_id else {**states, "score": WidgetState()}
        )

    def draw_under(self, canvas: Canvas) -> None:
        view, effects, stage = self.teller.shown, self.teller.effects, self.teller.stage
        effects.animations.draw(canvas, under=True)
        if self.decides and self.turn.step == "laying" and not self.turn.laid:
            slot = card_rect(stage.pile).move_to(center=stage.chain.center)
            canvas.plate(slot, faded(INK, 50), 10, faded(CREAM, 80), 2)
        face = stage.spot(view.round, HOST).face.move(0, effects.hop(HOST))
        with canvas.shifted(effects.shake):
            draw_figure(canvas, view.players[HOST], face, effects.mood(HOST, view))

    def draw_cards(self, canvas: Canvas, blend: float) -> None:
        effects, field = self.teller.effects, self.teller.field
        for place, sprite in enumerate(field.zones[CHAIN]):
            sprite.lift = round(18 * effects.swell(("card", place)))
        with canvas.shifted(effects.shake):
            field.draw(canvas, blend)
        if poses := [place.pose for place in self._places[CHAIN]]:
            draw_cards_points(canvas, poses, self._beats)
        self._draw_tags(canvas)

    def _draw_tags(self, canvas: Canvas) -> None:
        turn = self.turn
        kind = "trade" if turn.step == "trading" else "link" if turn.laid else "start"
        rects = strips(self._places[PLAYER], self.teller.stage.rect.bottom)
        for held, rect in zip(self._hand, rects, strict=True):
            if held.raised if kind == "trade" else held.lit and turn.step == "laying":
                tag = FRect(rect.left + 2, rect.top - 18, min(rect.width, 88) - 4, 24)
                canvas.plate(tag, GOLD, 12)
                with canvas.in_usual_text():
                    text = say(f"chain-tag-{kind}")
                    canvas.text(text, tag.center, SMALL, "bold", INK, "center", tag.width - 4)

    def draw_over(self, canvas: Canvas, blend: float) -> None:
        self.teller.effects.animations.draw(canvas)
