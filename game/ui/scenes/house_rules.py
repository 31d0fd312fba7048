"""Every option of the chosen game, who sits where, and the turn timer."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ...engine import OPTIONS
from ...engine.rules import ONLY_IN_DECK, OptionValue
from ...play.clock import MOVE_SECONDS
from ...play.seats import COMPUTER_NAMES, LEVELS, Seat, seat_names
from ...play.settings import TableChoice
from ..chips import draw_face
from ..drawing.canvas import Canvas
from ..help_text import option_text
from ..widgets import Button, Choice, Drawing, Widget
from .base import LEFT, RIGHT, WIDTH, Scene
from .form import Field, choice_field, form

if TYPE_CHECKING:
    from ..app import App

_TABLE_OPTIONS = ("players", "match", "first")


class HouseRulesScene(Scene):
    default_id = "tab"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._tab = "rules"
        self._refused: dict[str, str] = {}

    def build(self) -> Iterator[Widget]:
        settings = self.app.settings
        yield Choice(
            "tab",
            FRect(RIGHT - 460, 33, 330, 48),
            "Page",
            labels={"rules": "Rules", "table": "Match and seats"},
            chosen=self._tab,
            on_choose=partial(setattr, self, "_tab"),
        )
        if self._tab == "rules":
            deck = settings.rules.deck
            names = [
                n for n in OPTIONS if n not in _TABLE_OPTIONS and ONLY_IN_DECK.get(n, deck) == deck
            ]
            yield from form(self.app.canvas, [self._option(name) for name in names], rows=6)
        else:
            seats = [self._seat(seat) for seat in range(1, settings.rules.players)]
            fields = [*map(self._option, _TABLE_OPTIONS), self._timer(), *seats]
            yield from form(self.app.canvas, fields, rows=4)
            yield Drawing("seats", FRect(LEFT, 570, WIDTH, 180), "", draw=self._draw_seats)
        yield Button(
            "reset",
            FRect(RIGHT - 116, 34, 116, 46),
            "Reset",
            partial(self.app.profile.choose_table, TableChoice()),
            enabled=settings.table != TableChoice(),
        )
        yield from self.page_header(f"House rules: {settings.game.title()}")

    def _draw_seats(self, canvas: Canvas) -> None:
        seats = self.app.settings.seats
        for seat, (player, name) in enumerate(zip(seats, seat_names(seats), strict=True)):
            x = LEFT + WIDTH / 2 + (seat - (len(seats) - 1) / 2) * 170
            draw_face(canvas, seat, player, (x, 636), 116)
            canvas.text(name, (x, 720), 24, "serif", anchor="center")

    def _option(self, option: str) -> Field:
        chosen = self.app.settings.rules.options[option]
        text = option_text(option)
        note = self._refused.get(option, text.notes[chosen])
        field = choice_field(
            option, text.name, note, text.labels, chosen, partial(self._set, option)
        )
        return field._replace(refused=option in self._refused)

    def _set(self, option: str, value: OptionValue) -> None:
        self._refused = {}
        try:
            self.app.profile.choose_table(self.app.settings.table_with_options(**{option: value}))
        except ValueError as error:
            self.app.sounds.play("refusal")
            self._refused = {option: str(error)}

    def _timer(self) -> Field:
        timer = self.app.settings.timer
        note = "Take as long as you like, in every game."
        if timer != "off":
            note = (
                f"{MOVE_SECONDS[timer]:g} s a move, in every game. Run out twice and you are out."
            )
        labels = {name: name.title() for name in ("off", *MOVE_SECONDS)}
        return choice_field(
            "timer", "Turn timer", note, labels, timer, lambda t: self.app.change_settings(timer=t)
        )

    def _seat(self, seat: int) -> Field:
        settings = self.app.settings
        player = settings.seats[seat]
        name = COMPUTER_NAMES[seat]
        notes: dict[Seat, str] = {
            "person": "Pass and play: a cover hides each hand between turns.",
            "easy": f"{name} plays any card that fits.",
            "normal": f"{name} sheds costly cards and saves wilds.",
            "hard": f"{name} counts cards and remembers your draws.",
            "expert": f"{name} learned by playing against itself.",
        }
        return choice_field(
            f"seat {seat + 1}",
            f"Seat {seat + 1}",
            notes[player],
            {choice: choice.title() for choice in (*LEVELS, "person")},
            player,
            lambda choice: self.app.profile.choose_table(settings.table_with_seat(seat, choice)),
        )
