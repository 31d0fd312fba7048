"""After a win: spend tickets, put the charms in order, and choose the next table."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from .....engine import parse_card
from .....engine.chains.charms import MOST_CHARMS
from .....engine.chains.tricks import MOST_TRICKS
from .....play.modes.arcade.errands import Errand, hindrance, price
from .....play.modes.seeds import seeded_number
from .....play.player import computer
from .....play.table.client import Client
from .....text import labeled, say, titled
from .....text.catalog import numbered_messages
from .....text.chains import charm_now, charm_words, stamp_words, trick_words
from .....text.phrases import figure
from ....drawing import motion, shapes
from ....drawing.backdrops import Backdrop
from ....drawing.canvas import SMALL, Canvas, Point
from ....drawing.layout import column, equal, row
from ....drawing.signs import bubble_size, draw_bubble
from ....drawing.theme import GOLD
from ....input.commands import Command
from ....sound import Cue
from ....widgets import Button, Drawing, Label, Panel, Widget, heading
from ....widgets.chips import draw_figure
from ...context import Answer, Context
from ..parts import BetweenTables, draw_empty_slot, finale_words, purse
from .goods import Belonging, StopCard, WareCard, stop_name, ware_words

_CHARMS = row(FRect(322, 96, 640, 300), *equal(3), gap=12)
_LOWER_SHELF = row(FRect(330, 452, 624, 142), 124, 124, 124, None, gap=16)
_SHELVES = FRect(310, 420, 664, 14), FRect(310, 618, 664, 14)
_KEEPER = FRect(8, 330, 300, 300)
_HELD = row(FRect(24, 712, 368, 68), *equal(MOST_CHARMS), gap=7)
_TRICKS = row(FRect(408, 718, 120, 56), *equal(MOST_TRICKS), gap=8)
_DETAILS = FRect(544, 644, 430, 146)
_NEXT = FRect(994, 96, 268, 606)
_CUES: dict[str, Cue] = {"buy": "charm_taken", "restock": "riffle"}
_WOOD = (190, 124, 62, 255), (110, 62, 26, 255)


class StallScene(BetweenTables):
    default_id = "go"

    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context, client)
        self._picked: str | None = None
        """The id of the ware or belonging that the details are about."""
        self._followed: str | None = None
        self._stop, self._occasion, self.music = 0, "hello", "honey_stall"
        self.opening_seconds = self.pace.travel(motion.OPENING)

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop("honey_stall", lit=True)

    @property
    def notice_area(self) -> FRect:
        return _LOWER_SHELF[0].union(_LOWER_SHELF[-1]).move(0, -20)

    def catch_up(self) -> None:
        if self.focus_id != self._followed:
            self._followed = self.focus_id
            if self.focus_id and self.focus_id.startswith(("ware", "charm", "trick")):
                self._picked = self.focus_id

    def _pick(self, id: str) -> None:
        self._picked = id

    def _take_up(self, id: str) -> None:
        """The focus jumps to the arrows, since on its way there it would pick something else."""
        self._pick(id)
        if self.focus_id == id and self.attempt.charms[1:]:
            self.focus_id = "left"

    def _run(self, errand: Errand) -> None:
        if cause := hindrance(self.attempt, errand):
            self.refuse(say(f"stall-hindrance-{cause}"))
            return
        self.session.run_errand(errand)
        kind = errand.kind.partition("_")[0]
        self.context.sounds.play(_CUES.get(kind, "charm"))
        if kind != "move":
            self._occasion, self._picked = kind, None
        if kind == "restock":
            self.age, self.opening_seconds = 0, self.pace.travel(motion.OPENING)
        elif kind != "move" and self.focus_id:
            self.focus_id = f"stop {self._stop}"  # where one Enter too many does nothing

    def build(self) -> Iterator[Widget]:
        run = self.attempt
        yield from self._wares()
        yield from self._belongings()
        yield from self._details()
        yield from self._next_tables()
        title, fill = say("stall-title"), self.canvas.theme.panel
        yield heading("heading", FRect(562, 14, 400, 60), title, 40, centered=True, fill=fill)
        yield from purse(run, FRect(322, 14, 226, 60))
        pay = {name: getattr(run.pay, name) for name in run.pay.__struct_fields__}
        text = say("stall-pay_extras" if run.pay.extras else "stall-pay", **pay)
        look = partial(Label, size=SMALL, fill=self.canvas.theme.plate, padding=(12, 6))
        yield look("pay", FRect(20, 62, 280, 74), text, live=True, wraps=True)
        score = say("stall-score", score=figure(run.score), points=figure(run.won[-1].points))
        yield look(
            "score",
            _KEEPER.move_to(top=590, height=40, left=20, width=280),
            score,
            centered=True,
            above=True,
        )
        if finale := finale_words(run):
            height = min(92, self.canvas.text_height(finale, 256, SMALL) + 14)
            yield look("finale", FRect(20, 140, 280, height), finale, wraps=True, quiet=True)
        if self.settings.chatter:
            yield self._keepers_line()
        if run.stamps:
            yield Button(
                "stamps",
                FRect(60, 636, 200, 36),
                say("stall-stamps"),
                self._show_stamps,
                size=SMALL,
            )
        yield from self.ways_out(FRect(20, 16, 280, 40))

    def _wares(self) -> Iterator[Widget]:
        run, (*lower, corner) = self.attempt, _LOWER_SHELF
        for place, (ware, rect) in enumerate(zip(run.wares, (*_CHARMS, *lower), strict=False)):
            id, buy = f"ware {place}", partial(self._run, Errand("buy", place))
            if ware.sold:
                tag = FRect(0, 0, 116, 36).move_to(center=rect.center)
                look = partial(Label, quiet=True, centered=True, fill=self.canvas.theme.panel)
                yield look(f"sold {place}", tag, say("stall-sold"))
                continue
            yield WareCard(
                *(id, rect, ware_words(ware)[0], buy),
                selected=id == self._picked,
                silent=True,
                on_pick=partial(self._pick, id),
                ware=ware,
                affordable=ware.price <= run.tickets,
                dealt=partial(self.share, 0.08 * place, 0.08 * place + 0.5),
            )
        restock = Errand("restock")
        name, rect = say("stall-restock", price=price(run, restock)), corner.inflate(0, -80)
        press = partial(self._run, restock)
        yield Button(
            "restock",
            rect,
            name,
            press,
            (Command.RESTOCK,),
            style="raised",
            size=SMALL,
            silent=True,
        )

    def _belongings(self) -> Iterator[Widget]:
        run, caption = self.attempt, partial(Label, size=SMALL, face="semibold", color=GOLD)
        yield caption("order", FRect(24, 678, 368, 26), say("stall-order"))
        yield caption("tricks caption", FRect(408, 678, 128, 26), say("stall-tricks"))
        for slot, held in enumerate(run.charms):
            id, (name, text) = f"charm {held.charm}", charm_words(held.charm)
            yield Belonging(
                *(id, _HELD[slot], name, partial(self._take_up, id)),
                selected=id == self._picked,
                ware=held.charm,
                is_a_charm=True,
                text=" ".join(filter(None, [text, charm_now(run.charms, slot)])),
                on_drag=partial(self._drag, slot),
            )
        for slot, trick in enumerate(run.tricks):
            id, (name, text) = f"trick {slot}", trick_words(trick)
            look = partial(Belonging, selected=id == self._picked, ware=trick, is_a_charm=False)
            yield look(id, _TRICKS[slot], name, partial(self._pick, id), text=text)
        for rect in (*_HELD[len(run.charms) :], *_TRICKS[len(run.tricks) :]):
            yield Drawing(f"slot {rect.left}", rect, "", draw=partial(draw_empty_slot, rect=rect))

    def _drag(self, slot: int, pointer: Point) -> bool:
        slots = range(len(self.attempt.charms))
        to = min(slots, key=lambda other: abs(_HELD[other].centerx - pointer[0]))
        if to != slot:
            self._run(Errand("move", slot, to))
        return to != slot

    def _details(self) -> Iterator[Widget]:
        """Of what has been picked out, with all that can be done with it."""
        run, (kind, _, which) = self.attempt, (self._picked or "").partition(" ")
        names = [held.charm for held in run.charms]
        place = names.index(which) if kind == "charm" else int(which or 0)
        title, text = titled("stall-browse")
        if kind == "ware":
            title, text = ware_words(run.wares[place])
        elif kind == "charm":
            title, text = charm_words(which)
            title = labeled(title, charm_now(run.charms, place))
        elif kind == "trick":
            title, text = trick_words(run.tricks[place])
        top, words, foot = column(_DETAILS.inflate(-28, -14), 30, None, 38, gap=2)
        yield Panel(_DETAILS, solid=True)
        yield heading("picked", top, title, 22)
        yield Label("does", words if kind else words.union(foot), text, size=SMALL, wraps=True)
        button = partial(Button, style="raised", size=SMALL, silent=True)
        if kind == "ware":
            cost = run.wares[place].price
            name, buy = say("stall-buy" if cost else "stall-take", price=cost), Errand("buy", place)
            press, hint = partial(self._run, buy), "Enter" if self.focus_id == self._picked else ""
            look = partial(button, enabled=not hindrance(run, buy), on_refused=press, key_hint=hint)
            yield look("buy", foot.move_to(width=240), name, press)
        elif kind:
            sale = Errand("sell_charm" if kind == "charm" else "sell_trick", place)
            sell, _, left, right = row(foot, 220, None, 56, 56, gap=8)
            name = say("stall-sell", price=-price(run, sale))
            yield button("sell", sell, name, partial(self._run, sale), (Command.SELL,))
            moves = ("left", left, -1, Command.MOVE_LEFT), ("right", right, 1, Command.MOVE_RIGHT)
            for way, rect, step, key in moves if kind == "charm" and names[1:] else ():
                move = partial(self._run, Errand("move", place, (place + step) % len(names)))
                yield button(way, rect, say(f"stall-{way}"), move, (key,), icon=way)

    def _next_tables(self) -> Iterator[Widget]:
        run, caption = self.attempt, say("stall-where_next", number=self.attempt.number)
        rect = _NEXT.move(0, -34).move_to(height=28)
        look = partial(Label, size=SMALL, face="semibold", fill=self.canvas.theme.panel)
        yield look("where", rect, caption, color=GOLD, centered=True)
        for number, rect in enumerate(column(_NEXT, None, None)[: len(run.stops)]):
            stop, choose = run.stops[number], partial(setattr, self, "_stop", number)
            card = partial(StopCard, stop=stop, selected=number == self._stop)
            yield card(f"stop {number}", rect, stop_name(stop), choose)
        name, rect = (
            say("stall-go", name=computer(run.stops[self._stop].host).name),
            FRect(994, 720, 268, 62),
        )
        go = partial(self.session.next_table, self._stop)
        hint = "Enter" if self.focus_id in (None, "go") else ""
        yield Button("go", rect, name, go, style="primary", size=21, key_hint=hint)

    def _keepers_line(self) -> Widget:
        run, lines = self.attempt, numbered_messages(f"stall-lines-{self._occasion}")
        line = say(lines[seeded_number(run.id, run.number, run.tickets) % len(lines)])
        rect = FRect((0, 0), bubble_size(self.canvas, line, 280)).move_to(midbottom=(160, 332))
        draw = partial(draw_bubble, text=line, rect=rect, speaker=_KEEPER.center)
        name = say("table-says", name=computer("bear").name, line=line)
        return Drawing("speech", rect, name, draw=draw)

    def _show_stamps(self) -> None:
        stamps = self.attempt.stamps
        names = (say("stall-stamp_on", stamp=s.stamp, card=parse_card(s.card)) for s in stamps)
        lines = (labeled(n, stamp_words(s.stamp)[1]) for n, s in zip(names, stamps, strict=True))
        close = Answer(say("widgets-close"), None, Command.BACK)
        self.go.offer(say("stall-stamps"), "\n".join(lines), [close])

    def draw_under(self, canvas: Canvas) -> None:
        mood = {"buy": "cheer", "restock": "think"}.get(self._occasion, "talk")
        draw_figure(canvas, computer("bear"), _KEEPER, mood)
        for shelf in _SHELVES:
            size = canvas.box(shelf).size
            canvas.put(canvas.image(shapes.shaded_plate, size, canvas.px(6), *_WOOD), shelf.center)
