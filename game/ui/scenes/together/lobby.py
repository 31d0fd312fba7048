"""A network table before its match, and its people and its code at any time."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, get_args

from pygame import FRect

from ....engine import Rules
from ....net.client.choices import chosen_rules, own_person
from ....net.client.remote_table import RemoteTable
from ....net.protocol.messages import Refused, Snapshot
from ....net.protocol.requests import GuestRequest, SetUp, Sit, Start
from ....play.player import LEVELS, level_name
from ....play.table.clock import Timer
from ....text import say
from ....text.results import game_name
from ...drawing.canvas import PAGE, SMALL
from ...drawing.layout import column, grid, row
from ...input.commands import Command
from ...widgets import Button, Drawing, Label, Panel, Stepper, Widget, heading, on_off
from ..base import BODY_AREA, HEADER, Scene
from ..context import Context
from ..setup.game_tile import signature_cards
from ..special_cards import draw_fan
from . import people
from .invitation import invitation

_INVITATION, _TABLE = row(BODY_AREA, 400, None)
_SEATS, _OTHERS, _OPTIONS = column(_TABLE.inflate(-48, -48), 332, 48, None, gap=22)


class _Option(NamedTuple):
    id: str
    labels: Mapping[Any, str]
    chosen: object
    open: bool
    """Whether it can be changed from this screen just now."""
    request: Callable[[Any], GuestRequest]


class LobbyScene(Scene):
    default_id = "start"

    def __init__(self, context: Context, table: RemoteTable, over_the_match: bool = False) -> None:
        super().__init__(context)
        self.table, self._over_the_match = table, over_the_match
        self._chose_a_game = False

    @property
    def title(self) -> str:
        return say("together-lobby-title")

    @property
    def notice_area(self) -> FRect:
        return _OTHERS.inflate(0, 28)

    def entered(self) -> None:
        """The name and the game are chosen on the game's usual pages, which change its settings."""
        if self.table.snapshot:
            self.table.rename(own_person(self.settings))
        if self._chose_a_game:
            self._chose_a_game = False
            self.table.send(chosen_rules(self.settings))

    def update(self, seconds: float) -> bool:
        while self.table.news:
            if isinstance(news := self.table.news.popleft(), Refused):
                self.refuse(news.text)
                self.stale = True
        return False

    def back(self) -> None:
        if self._over_the_match:
            self.go.back()
        else:
            self.session.leave()

    def build(self) -> Iterator[Widget]:
        snapshot = self.table.snapshot
        if not snapshot:
            yield from self._connecting()
            return
        self.rules_in_force = rules = Rules().with_options(**snapshot.setup.options)
        back, title, rules_button, start = row(HEADER.inflate(0, 8), 140, None, 130, 200, gap=18)
        if self._over_the_match:
            yield Button(
                "start",
                start,
                say("together-lobby-to_the_table"),
                self.back,
                style="primary",
                size=21,
            )
        elif "start" in snapshot.allowed:
            press = partial(self.table.send, Start())
            yield Button(
                "start",
                start,
                say("widgets-start"),
                press,
                style="primary",
                size=21,
                key_hint="Enter",
            )
        yield from map(Panel, (_INVITATION, _TABLE))
        yield from people.seats(self, self.table, snapshot, _SEATS)
        yield from people.others(self, self.table, snapshot, _OTHERS)
        yield from self._options(snapshot, rules)
        side = _INVITATION.inflate(-56, -48)
        if snapshot.invitation:
            yield from invitation(self, self.table, side)
        else:
            yield from _the_game(snapshot, rules, side)
        yield heading("heading", title, snapshot.setup.title, 40, live=True)
        yield Button(
            "rules", rules_button, say("table-rules"), self.go.how_to_play, (Command.HELP,)
        )
        name = say("widgets-back" if self._over_the_match else "widgets-exit-leave")
        yield Button("back", back.inflate(0, -8), name, self.back, (Command.BACK,))

    def _connecting(self) -> Iterator[Widget]:
        panel = FRect(0, 0, 720, 340).move_to(center=PAGE.center)
        title, text, button = column(panel.inflate(-72, -60), 50, None, 52)
        yield Panel(panel)
        yield heading("heading", title, say("together-one_moment"), 36)
        yield Label("trouble", text, self.table.trouble, live=True, wraps=True)
        cancel = row(button, None, 200)[1]
        yield Button(
            "back", cancel, say("widgets-cancel"), self.back, (Command.BACK,), style="raised"
        )

    def _options(self, snapshot: Snapshot, rules: Rules) -> Iterator[Widget]:
        setup, cells = snapshot.setup, grid(_OPTIONS, 2, 3, gap=16)
        me = next(person for person in snapshot.people if person.id == snapshot.you)
        owns = snapshot.phase == "lobby" and "set_up" in snapshot.allowed
        free = owns and not setup.ranked
        idle = say("together-lobby-shared") if me.owner else say("together-lobby-watches")
        screens = {True: say("together-lobby-plays"), False: idle}
        levels = {
            level: say("together-lobby-none") if setup.ranked else level_name(level)
            for level in LEVELS
        }
        timers = {timer: say(f"names-timer-{timer}") for timer in get_args(Timer)}
        firsts = {"rotate": say("together-lobby-rotates"), "you": say("together-lobby-first_seat")}
        options = (
            _Option("game", {setup.game: game_name(setup.game)}, setup.game, False, SetUp),
            _Option("level", levels, setup.level, free, lambda level: SetUp(level=level)),
            _Option("timer", timers, setup.timer, free, lambda timer: SetUp(timer=timer)),
            _Option("screen", screens, me.wants_seat, snapshot.phase == "lobby", Sit),
            _Option("first", firsts, rules.first, free, lambda v: SetUp(options={"first": v})),
            _Option("ranked", on_off(), setup.ranked, owns, lambda ranked: SetUp(ranked=ranked)),
        )
        for option, cell in zip(options, cells, strict=True):
            caption, rect = column(cell, 30, 50, gap=2)
            id, name = option.id, say(f"together-option-{option.id}")
            yield Label(f"{id} caption", caption.move(4, 0), name, size=SMALL, quiet=True)
            if id == "game" and free:
                keys = (Command.GAMES,)
                yield Button(
                    "games",
                    rect,
                    say("together-lobby-change"),
                    self._choose_game,
                    keys,
                    style="raised",
                )
            elif option.open:
                choose = partial(self._choose, option)
                yield Stepper(
                    id, rect, name, labels=option.labels, chosen=option.chosen, on_choose=choose
                )
            else:
                text = option.labels[option.chosen]
                yield Label(id, rect.move(4, -8), text, size=21, face="semibold")

    def _choose(self, option: _Option, value: object) -> None:
        self.table.send(option.request(value))

    def _choose_game(self) -> None:
        self._chose_a_game = True
        self.go.open("table_game")


def _the_game(snapshot: Snapshot, rules: Rules, area: FRect) -> Iterator[Widget]:
    game, (picture, pitch) = snapshot.setup.game, column(area.inflate(0, -200), 220, None, gap=40)
    draw = partial(draw_fan, rules=rules, cards=signature_cards(game, rules), area=picture)
    yield Drawing("cards", picture, "", draw=draw)
    yield Label("pitch", pitch, say(f"games-{game}.pitch"), size=21, centered=True, wraps=True)
