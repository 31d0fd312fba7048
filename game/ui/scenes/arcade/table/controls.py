"""What the player presses at a chain table, and the prompt that says what to press."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from .....art import CARD_RATIO
from .....engine import DRAW, PASS, Action, Card, Suit
from .....engine.cards import FRENCH_SUITS
from .....engine.chain_moves import answers, chain_table, next_trade_is_free
from .....engine.chains.parts import HOST
from .....text import labeled, say
from .....text.cards import card_label, suit_label
from .....text.chains import trick_words
from .....text.facts import rank_id
from ....cards.images import Face, draw_card, draw_focus_ring
from ....drawing.canvas import SMALL, Canvas
from ....drawing.layout import equal, row
from ....drawing.motion import Pose
from ....drawing.shouts import MINT
from ....drawing.theme import CREAM, INK, ROSE, Color
from ....input.commands import NUMBERED, Command
from ....widgets import Button, Label, Widget, WidgetState
from ..parts import TrickButton
from .stage import ChainStage
from .turn import Turn

_SUIT_KEYS = (Command.CLUBS, Command.DIAMONDS, Command.HEARTS, Command.SPADES)
_GOOD_NEWS = ("stings", "certain", "possible")


@dataclass(eq=False, repr=False, kw_only=True)
class CardButton(Widget):
    """Over a card that the scene draws."""

    card: Card
    lit: bool = True

    @property
    def in_tab_order(self) -> bool:
        return self.lit


@dataclass(eq=False, repr=False, kw_only=True)
class ResultButton(Widget):
    face: Face

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        pose = Pose(*self.rect.move(0, -8 if state.pointer else 0).center, self.rect.width)
        if state.focused:
            draw_focus_ring(canvas, pose)
        draw_card(canvas, self.face, pose)


@dataclass(eq=False, repr=False, kw_only=True)
class SuitButton(Button):
    suit: Suit
    outlook: str

    @property
    def value(self) -> str:
        return say(f"chain-brief-{self.outlook}")

    def paint_name(self, canvas: Canvas, rect: FRect, ink: Color) -> None:
        upper, lower = rect.centery - 12, rect.centery + 14
        canvas.disc((rect.left + 22, upper), 28, CREAM)
        canvas.suit(self.suit, (rect.left + 22, upper), 19)
        with canvas.in_usual_text():
            canvas.text(self.name, (rect.left + 42, upper), SMALL, "bold", ink, width=rect.w - 46)
            color, at = _color_of(self.outlook), (rect.left + 9, lower)
            canvas.text(self.value, at, SMALL, "medium", color, width=rect.width - 14)


def _color_of(outlook: str) -> Color:
    return MINT[1] if outlook in _GOOD_NEWS else ROSE if outlook == "goes_out" else CREAM


class Controls:
    def __init__(
        self,
        turn: Turn,
        stage: ChainStage,
        host: str,
        submit: Callable[[Sequence[Action]], object],
        refuse: Callable[[str], object],
    ) -> None:
        self._turn, self._stage, self._host = turn, stage, host
        self._submit, self._refuse = submit, refuse
        self._table, self._progress = chain_table(turn.seen)
        self._main, self._other = stage.right(254, 58), stage.right(186, 44)

    @property
    def prompt(self) -> str:
        turn, seen = self._turn, self._turn.seen
        suit = turn.laid[-1].suit if turn.laid else seen.suit
        facts = {"suit": suit, "rank": rank_id(seen.top.rank), "trick": turn.trick}
        if turn.step == "confirming" and turn.trick:
            return trick_words(turn.trick)[1]
        return say(f"chain-ask-{self._question()}", name=self._host, **facts)

    def _question(self) -> str:
        turn, seen = self._turn, self._turn.seen
        if turn.step == "trading":
            return "free_trade" if turn.trick or next_trade_is_free(seen) else "trade"
        if turn.step != "laying":
            return "aim" if turn.step == "aiming" else "become"
        if not any(map(turn.takes, turn.in_hand)):
            if turn.laid:
                return "play"
            return "pass" if PASS in seen.legal else "stuck" if turn.may_trade else "draw"
        if not turn.laid:
            must_fit = self._table.terms.must_fit
            return "start_any" if not must_fit else "start" if seen.rank else "start_named"
        if not self._table.has_usual_links:
            return "link_lit"
        return "link_any" if turn.ends_on_a_wild else "link"

    def buttons(self) -> Iterator[Widget]:
        turn, primary = self._turn, partial(Button, style="primary", size=21, silent=True)
        cancel = Button("cancel", self._other, say("chain-cancel"), turn.cancel, key_hint="Esc")
        is_passing = turn.step == "laying" and not turn.laid and PASS in turn.seen.legal
        if (is_passing or self._question() == "trade") and turn.lets_the_host_out:
            yield self._forecast(say("chain-forecast-goes_out", name=self._host), ROSE)
        if turn.step == "laying":
            yield from self._for_a_chain() if turn.laid else self._instead_of_a_chain()
            return
        if turn.step == "naming":
            yield from self._suits()
        elif turn.step == "becoming":
            yield from self._results()
        elif turn.step == "confirming":
            name = say("chain-use", trick=turn.trick)
            yield primary("main", self._main, name, turn.use_the_trick, key_hint="Enter")
        elif turn.step == "trading":
            name, why = say("chain-trade_these", count=len(turn.marked)), say("chain-choose_some")
            look = partial(
                primary, enabled=bool(turn.marked), on_refused=partial(self._refuse, why)
            )
            yield look("main", self._main, name, turn.trade, (Command.TRADE,))
        yield cancel

    def _for_a_chain(self) -> Iterator[Widget]:
        turn, score = self._turn, self._progress.score + self._turn.beats[-1].score
        wins = score >= self._table.target
        is_the_end = wins or self._progress.turns_left == 1
        color: Color = MINT[1] if wins else ROSE
        if is_the_end:
            text = say("chain-wins" if wins else "chain-falls_short")
        elif turn.ends_on_a_wild:
            text, color = say("chain-forecast-wild"), CREAM
        else:
            outlook, seen = turn.forecast(), turn.seen
            answer = next(iter(answers(seen, turn.laid[-1], None, seen.exposed[HOST])), None)
            text = say(f"chain-forecast-{outlook}", name=self._host, card=answer)
            color = _color_of(outlook)
        yield self._forecast(text, color)
        play: Callable[[], object] = turn.play
        if turn.ends_on_a_wild:  # whose suit makes no difference once the table is over
            naming = partial(setattr, turn, "step", "naming")
            play = partial(turn.play, turn.laid[-1].suit) if is_the_end else naming
        hint = "" if any(map(turn.takes, turn.in_hand)) else "Enter"
        button = partial(Button, style="primary", size=21, silent=True, key_hint=hint)
        yield button("main", self._main, say("chain-play"), play, (Command.PLAY_CHAIN,))
        name, keys = say("chain-take_back"), (Command.TAKE_BACK,)
        yield Button("take back", self._other, name, turn.take_back, keys, size=SMALL)

    def _forecast(self, text: str, color: Color) -> Widget:
        look = partial(Label, size=SMALL, face="semibold", fill=INK, padding=(10, 4), centered=True)
        return look(
            "forecast", self._stage.right(320, 56), text, color=color, live=True, above=True
        )

    def _instead_of_a_chain(self) -> Iterator[Widget]:
        turn, left = self._turn, self._progress.trades_left
        for action, key in ((DRAW, Command.DRAW), (PASS, Command.PASS)):
            if action in turn.seen.legal:
                name, press = say(f"chain-{action}"), partial(self._submit, [action])
                yield Button("main", self._main, name, press, (key,), style="primary", size=21)
        cause = "chain-no_trades" if not left else "table-refusal-no_trade_now"
        if left and self._progress.turns_left == 1:
            cause = "chain-too_late_to_trade"
        look = partial(Button, enabled=turn.may_trade, on_refused=partial(self._refuse, say(cause)))
        name = say("chain-trade", count=left)
        yield look("trade", self._other, name, turn.begin_a_trade, (Command.TRADE,))

    def _suits(self) -> Iterator[Widget]:
        turn, area = self._turn, FRect(0, 0, self._stage.chain.width, 58)
        area.center = self._stage.chain.centerx, self._stage.prompt_middle + 6
        for number, rect in enumerate(row(area, *equal(4), gap=8)):
            suit, keys = FRENCH_SUITS[number], (_SUIT_KEYS[number], NUMBERED[number])
            look = partial(SuitButton, suit=suit, outlook=turn.forecast(suit), style="raised")
            yield look(f"suit {suit}", rect, suit_label(suit), partial(turn.play, suit), keys)

    @property
    def likeliest_suit(self) -> str:
        """The id of the suit of which most cards are left."""
        held = Counter(card.suit for card in self._turn.in_hand)
        return f"suit {max(FRENCH_SUITS, key=held.__getitem__)}"

    def _results(self) -> Iterator[Widget]:
        turn, cards = self._turn, self._turn.subjects()
        area = FRect(0, 0, 124 * len(cards), 104 * CARD_RATIO)
        area.center = self._stage.chain.center
        for number, rect in enumerate(row(area, *[104] * len(cards), gap=24)):
            card, face = cards[number], Face.of(cards[number], turn.seen.rules)
            press, keys = partial(turn.choose, card), (NUMBERED[number],)
            yield ResultButton(f"result {number}", rect, card_label(card), press, keys, face=face)


def trick_buttons(
    stage: ChainStage, tricks: Sequence[str], turn: Turn | None, refuse: Callable[[str], object]
) -> Iterator[Widget]:
    """There is no `turn` while it is the host's."""
    for number, rect in enumerate(row(stage.right(130, 112), None, None)[: len(tricks)]):
        name, is_open = tricks[number], bool(turn and turn.step == "laying")
        press: Callable[[], object] = partial(refuse, say("table-refusal-no_trick_now"))
        if turn and is_open:
            usable = turn.ways_to_use(name)
            no_use = partial(refuse, say("chain-no_use", trick=name))
            press = partial(turn.begin_a_trick, name) if usable else no_use
        keys, chosen = NUMBERED[number : number + 1] if is_open else (), turn and turn.trick == name
        words = labeled(*trick_words(name))
        yield TrickButton(
            f"trick {number}", rect, words, press, keys, trick=name, selected=bool(chosen)
        )
