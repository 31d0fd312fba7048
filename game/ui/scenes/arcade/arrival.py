"""Arriving at a table: whose it is, its target, their twist in one sentence, and their habit."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....engine import Rules, parse_card
from ....play.modes.arcade.course import FIRST_SEASONED_HOST, TABLES
from ....play.modes.arcade.hosts import HOSTS
from ....play.modes.seeds import seeded_number
from ....play.table.view import TableView
from ....text import labeled, say
from ....text.catalog import numbered_messages
from ....text.chains import twist_words
from ....text.phrases import figure
from ...drawing import motion, shouts
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, row
from ...drawing.shouts import Shout
from ...drawing.signs import bubble_size, draw_bubble, draw_marquee
from ...drawing.theme import CREAM, GOLD
from ...widgets import Button, Drawing, Label, Widget, heading
from ...widgets.chips import draw_figure
from ..context import Context
from ..opening import OpeningScene
from ..special_cards import draw_fan
from .parts import draw_charm, finale_words, where

_HOST = FRect(640 - 140, 4, 280, 280)
_BOARD = FRect(190, 326, 900, 330)
_A_CHAIN = [*map(parse_card, ("5H", "6H", "6S", "8C"))]
_FIREWORKS = ((210, 110), (1070, 90), (400, 60), (1180, 210), (90, 230), (880, 200))


class ArrivalScene(OpeningScene):
    default_id = "deal"
    shows_awards = False

    def __init__(self, context: Context, view: TableView) -> None:
        super().__init__(context)
        assert view.attempt
        self._view, self._attempt, self._finale = view, view.attempt, view.attempt.number == TABLES
        self.rules_in_force = view.round.rules
        self.music = "finale" if self._finale else view.attempt.stop.place
        self.opening_seconds = self.pace.travel(motion.OPENING * (4 if self._finale else 1))
        context.sounds.play("finale" if self._finale else "arrive")

    @property
    def title(self) -> str:
        return self._view.title

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self._attempt.stop.place, at_a_table=True)

    def skip_animation(self) -> bool:
        return super().skip_animation() and self._finale  # the others hold nothing back

    def build(self) -> Iterator[Widget]:
        attempt, host = self._attempt, self._view.players[1]
        stop = attempt.stop
        name, sentence = twist_words(stop.twist, host.name)
        yield Drawing("board", _BOARD, "", draw=partial(draw_marquee, rect=_BOARD, frame=22))
        picture, words = row(_BOARD.inflate(-100, -84), 250, None, gap=26)
        place, title, text, habit = column(words, 28, 60, None, 76, gap=4)
        yield Label("where", place, where(attempt), face="semibold", color=GOLD, live=True)
        yield heading("twist", title, name, 50, live=True)
        yield Label("sentence", text, sentence, size=22, live=True, wraps=True)
        tell = labeled(host.name, say(f"arcade-habits-{HOSTS[stop.host].habit}"))
        if attempt.number == FIRST_SEASONED_HOST:
            tell += "\n" + say("arcade-seasoned")
        yield Label("habit", habit, tell, size=SMALL, quiet=True, wraps=True)
        cards, goal = column(picture, None, 56)
        fan = partial(draw_fan, rules=Rules(), cards=_A_CHAIN, area=cards.inflate(0, -20))
        yield Drawing("cards", cards, "", draw=fan)
        target = say("arcade-target", points=figure(stop.target))
        yield Label("target", goal, target, size=28, face="semibold", color=GOLD, centered=True)
        deal = FRect(0, 0, 220, 62).move_to(midtop=(640, _BOARD.bottom + 28))
        yield Button(
            "deal", deal, say("glance-deal"), self.back, style="primary", size=26, key_hint="Enter"
        )
        if finale := finale_words(attempt):
            rect = FRect(deal.right + 24, deal.top - 8, 380, 84)
            look = partial(Label, size=SMALL, fill=self.canvas.theme.panel, padding=(14, 8))
            yield look("finale", rect, finale, quiet=True, wraps=True)
        if self.settings.chatter:
            yield self._welcome()

    def _welcome(self) -> Widget:
        host = f"last_{self._attempt.finale}" if self._finale else self._attempt.stop.host
        lines = numbered_messages(f"arcade-welcomes-{host}")
        line = say(lines[seeded_number(self._attempt.id) % len(lines)])
        rect = FRect((0, 0), bubble_size(self.canvas, line, 300))
        rect.bottomleft = _HOST.right - 10, 110

        def draw(canvas: Canvas) -> None:
            if self.share(0, 0.6) == 1:
                draw_bubble(canvas, line, rect, _HOST.center)

        return Drawing(
            "speech", rect, say("table-says", name=self._view.players[1].name, line=line), draw=draw
        )

    def draw_under(self, canvas: Canvas) -> None:
        host = self._view.players[1]
        if self._finale and not canvas.plain:
            shouts.draw_rays(canvas, _HOST.center, 760, self.share(0.1, 0.4))
        rise = round(40 * (1 - motion.overshoot(self.share(0, 0.3 if self._finale else 0.7))))

        draw_figure(canvas, host, _HOST.move(0, rise), "smug" if self._finale else "talk")

    def draw_over(self, canvas: Canvas, blend: float) -> None:
        for number, held in enumerate(self._attempt.charms):
            draw_charm(canvas, held.charm, (_BOARD.left + 32 + 64 * number, _BOARD.bottom + 59), 60)
        if self._finale:
            zoom = motion.overshoot(self.share(0.25, 0.4))
            Shout(say("arcade-last_table"), 62).draw(canvas, (280, 170), zoom)
            for number, at in enumerate(_FIREWORKS):
                if 0 < (share := self.share(0.1 * number, 0.1 * number + 0.45)) < 1:
                    shouts.scatter_sparkles(canvas, share, at, 150, (GOLD, CREAM)[number % 2], 16)
