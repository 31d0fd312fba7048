"""Every option of the chosen game, who sits where, and the turn timer."""

from collections.abc import Iterator
from functools import partial

from ...engine import OPTIONS, BadOption
from ...engine.rules import ONLY_IN_DECK
from ...play.player import LEVELS
from ...play.profile.settings import TableChoice
from ...play.table.clock import MOVE_SECONDS
from ...text import say
from ...text.results import game_name
from ...text.rules import option_text
from ..drawing.canvas import Canvas
from ..drawing.layout import column, row
from ..widgets import Button, Choice, Drawing, Widget
from ..widgets.chips import draw_portrait
from .base import BODY_AREA, HEADER, Scene
from .form import Field, choice_field, form

_TABLE_OPTIONS = ("players", "match", "first")
_TABS = {"rules": "Rules", "table": "Match and seats"}


class HouseRulesScene(Scene):
    default_id = "tab"
    _tab = "rules"
    _refused: tuple[str, str] | None = None
    """An option that couldn't be changed, and why."""

    def build(self) -> Iterator[Widget]:
        settings, (_, tabs, reset) = self.settings, row(HEADER, None, 330, 116)
        turn = partial(setattr, self, "_tab")
        yield Choice(
            "tab", tabs.inflate(0, 2), "Page", labels=_TABS, chosen=self._tab, on_choose=turn
        )
        if self._tab == "rules":
            deck = settings.rules.deck
            names = [name for name in OPTIONS if ONLY_IN_DECK.get(name, deck) == deck]
            yield from form([self._option(n) for n in names if n not in _TABLE_OPTIONS], rows=6)
        else:
            seats = [self._seat(seat) for seat in range(1, settings.rules.players)]
            yield from form([*map(self._option, _TABLE_OPTIONS), self._timer(), *seats], rows=4)
            yield Drawing("seats", column(BODY_AREA, None, 202)[1], "", draw=self._draw_seats)
        plain = partial(setattr, self.profile, "settings", settings.with_table(TableChoice()))
        yield Button("reset", reset, "Reset", plain, enabled=settings.table != TableChoice())
        yield from self.page_header(f"House rules: {game_name(settings.game)}")

    def _draw_seats(self, canvas: Canvas) -> None:
        players = self.settings.players
        for seat, player in enumerate(players):
            x = BODY_AREA.centerx + (seat - (len(players) - 1) / 2) * 170
            draw_portrait(canvas, player, (x, 636), 116)
            canvas.text(player.name, (x, 720), 24, "serif", anchor="center")

    def _option(self, option: str) -> Field:
        chosen, text = self.settings.rules.options[option], option_text(option)
        refusal = self._refused[1] if self._refused and self._refused[0] == option else ""
        words = text.name, refusal or text.notes[chosen]
        field = choice_field(option, words, text.labels, chosen, partial(self._set, option))
        return field._replace(refused=bool(refusal))

    def _set(self, option: str, value: int) -> None:
        self._refused, settings = None, self.settings
        try:
            changed = settings.with_options(**{option: value})
        except BadOption as error:
            self.context.sounds.play("refusal")
            self._refused = option, say(f"pages.bad_option.{error.fault}")
        else:
            self.profile.settings = settings.with_players(value) if option == "players" else changed

    def _timer(self) -> Field:
        timer, change = self.settings.timer, self.profile.change_settings
        seconds = MOVE_SECONDS.get(timer)
        words = (
            "Turn timer",
            say(f"pages.seats.{'timer' if seconds else 'no_timer'}", seconds=seconds),
        )
        labels = {name: name.title() for name in ("off", *MOVE_SECONDS)}
        return choice_field("timer", words, labels, timer, lambda chosen: change(timer=chosen))

    def _seat(self, seat: int) -> Field:
        player = self.settings.players[seat]
        return choice_field(
            f"seat {seat + 1}",
            (f"Seat {seat + 1}", say(f"pages.seats.{player.controller}", name=player.name)),
            {choice: choice.title() for choice in (*LEVELS, "person")},
            player.controller,
            lambda chosen: setattr(self.profile, "settings", self.settings.with_seat(seat, chosen)),
        )
