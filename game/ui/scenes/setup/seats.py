"""Who sits where: people with their names and portraits, and each computer's level."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....play.player import CHARACTERS, LEVELS, MOST_SEATS, Character, Controller, level_name
from ....play.table.clock import MOVE_SECONDS
from ....text import say
from ...drawing.canvas import SMALL
from ...drawing.layout import column, grid, row
from ...widgets import PLAYERS, Button, Choice, Drawing, Label, Panel, Stepper, Widget, heading
from ...widgets.chips import draw_portrait
from ..base import BODY_AREA, HEADER, Scene
from ..form import choice_field, field_widgets

_SEATS, _TIMER = column(BODY_AREA, None, 96)


class SeatsScene(Scene):
    default_id = "players"

    def build(self) -> Iterator[Widget]:
        settings, (_, caption, count) = self.settings, row(HEADER.inflate(0, 2), None, 84, 330)
        yield Label("players caption", caption, say("widgets-players"), face="semibold")
        players = len(settings.players)
        yield Choice(
            "players",
            count,
            say("widgets-players"),
            labels=PLAYERS,
            chosen=players,
            on_choose=self._set_count,
        )
        for seat, rect in enumerate(grid(_SEATS, 2, MOST_SEATS // 2)):
            if seat < players:
                yield from self._seat(seat, rect)
            elif seat == players:
                yield Button("add", rect, say("seats-add"), partial(self._set_count, players + 1))
        yield Panel(_TIMER)
        timer, seconds = settings.timer, MOVE_SECONDS.get(settings.timer)
        words = (
            say("seats-turn_timer"),
            say(f"seats-{'timer' if seconds else 'no_timer'}", seconds=seconds),
        )
        labels = {name: say(f"names-timer-{name}") for name in ("off", *MOVE_SECONDS)}
        field = choice_field(
            "timer", words, labels, timer, lambda t: self.profile.change_settings(timer=t)
        )
        left, right = row(_TIMER.inflate(-52, 0), None, None, gap=52)
        yield from field_widgets(field, left)
        yield Label(
            "passing",
            right.inflate(0, -40),
            say("seats-passing"),
            size=SMALL,
            quiet=True,
            wraps=True,
        )
        yield from self.page_header(say("seats-title"))

    def _set_count(self, count: int) -> None:
        self.change(self.settings.with_players(count))

    def _set_seat(self, seat: int, controller: Controller) -> None:
        self.change(self.settings.with_seat(seat, controller))

    def _set_opponent(self, seat: int, character: Character | None) -> None:
        self.change(self.settings.with_opponent(seat, character))

    def _seat(self, seat: int, rect: FRect) -> Iterator[Widget]:
        player = self.settings.players[seat]
        face, name, middle, bottom = column(rect.inflate(-32, -22), 72, 32, None, 42, gap=4)
        yield Panel(rect)
        yield Drawing(
            f"face {seat}", face, "", draw=lambda c: draw_portrait(c, player, face.center, 72)
        )
        yield heading(f"name {seat}", name, player.name, 26, centered=True)
        if player.is_person:
            rename, place = (
                partial(self.go.name_person, seat),
                middle.inflate(0, -48) if seat else bottom,
            )
            yield Button(
                f"rename {seat}", place, say("naming-person"), rename, style="raised", size=SMALL
            )
        else:
            chosen, who = (
                (*self.settings.opponents, *[None] * MOST_SEATS)[seat],
                middle.move_to(height=42),
            )
            labels = {None: say("seats-taking_turns")} | {
                one: say("seats-always", who=one) for one in CHARACTERS
            }
            choose = partial(self._set_opponent, seat)
            yield Stepper(
                f"opponent {seat}",
                who,
                say("seats-opponent", number=seat + 1),
                labels=labels,
                chosen=chosen,
                on_choose=choose,
            )
            note, rect = (
                say(f"seats-{player.controller}"),
                middle.move(0, 44).move_to(height=52),
            )
            yield Label(
                f"note {seat}", rect, note, size=SMALL, quiet=True, centered=True, wraps=True
            )
        if seat:
            stepper = partial(
                Stepper,
                labels={choice: level_name(choice) for choice in (*LEVELS, "person")},
                on_choose=partial(self._set_seat, seat),
            )
            yield stepper(
                f"seat {seat}", bottom, say("seats-seat", number=seat + 1), chosen=player.controller
            )
