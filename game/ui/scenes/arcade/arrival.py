"""Arriving at a table: whose it is, their twist in one sentence, and their habit."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....engine import Card, Rules, parse_card
from ....play.modes.arcade.charms import Charm
from ....play.modes.arcade.course import TABLES, seeded_number
from ....play.modes.arcade.hosts import HOSTS
from ....play.table.view import TableView
from ....text import say, titled
from ....text.catalog import numbered_messages
from ....text.rules import special_cards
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
from .parts import draw_charm, edges

_HOST = FRect(640 - 140, 4, 280, 280)
_BOARD = FRect(190, 326, 900, 330)
_FIREWORKS = ((210, 110), (1070, 90), (400, 60), (1180, 210), (90, 230), (880, 200))


class ArrivalScene(OpeningScene):
    default_id = "deal"
    shows_awards = False

    def __init__(self, context: Context, view: TableView, new_charm: Charm | None) -> None:
        super().__init__(context)
        self._new_charm = new_charm
        assert view.attempt
        self._view, self._attempt, self._finale = view, view.attempt, view.attempt.number == TABLES
        self.rules_in_force = view.round.rules
        self.music = "finale" if self._finale else view.attempt.place
        self.opening_seconds = self.pace.travel(motion.OPENING * (4 if self._finale else 1))
        context.sounds.play("finale" if self._finale else "arrive")

    @property
    def title(self) -> str:
        return self._view.title

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self._attempt.place, at_a_table=True)

    def skip_animation(self) -> bool:
        return super().skip_animation() and self._finale  # the others hold nothing back

    def build(self) -> Iterator[Widget]:
        attempt, view, host = self._attempt, self._view, self._view.players[1]
        name, sentence = titled(f"arcade-twists-{attempt.twist}")
        yield Drawing("board", _BOARD, "", draw=partial(draw_marquee, rect=_BOARD, frame=22))
        picture, words = row(_BOARD.inflate(-100, -84), 220, None, gap=26)
        where, title, text, habit = column(words, 28, 60, None, 80 if self._finale else 56, gap=4)
        place = say("arcade-where", place=attempt.place, number=attempt.number, tables=TABLES)
        yield Label("where", where, place, face="semibold", color=GOLD, live=True)
        yield heading("twist", title, name, 50, live=True)
        yield Label("sentence", text, sentence, size=22, live=True, wraps=True)
        does = say(f"arcade-habits-{HOSTS[attempt.host].habit}")
        tell = say("arcade-tell", name=host.name, level=host.controller) + f"\n{does}"
        if self._finale:  # whose sentence has no room for them
            tell += f" {' '.join(edges(view))}"
        yield Label("habit", habit, tell, size=SMALL, quiet=True, wraps=True)
        rules = view.round.rules.of_seat(1)
        fan = partial(draw_fan, rules=rules, cards=_examples(rules), area=picture.inflate(20, -76))
        yield Drawing("cards", picture, "", draw=fan)
        deal = FRect(0, 0, 220, 62).move_to(midtop=(640, _BOARD.bottom + 28))
        yield Button(
            "deal", deal, say("glance-deal"), self.back, style="primary", size=26, key_hint="Enter"
        )
        if attempt.worth > 1:
            stakes = [say("arcade-worth", worth=attempt.worth)]
            if attempt.target:
                stakes.append(say("arcade-target_prize", points=attempt.target))
            look = partial(Label, face="semibold", fill=self.canvas.theme.panel, centered=True)
            for number, stake in enumerate(stakes):
                rect = FRect(deal.right + 24, deal.top - 8 + 42 * number, 380, 36)
                yield look(f"stake {number}", rect, stake, color=GOLD, size=SMALL)
        if self.settings.chatter:
            yield self._welcome()

    def _welcome(self) -> Widget:
        host = f"last_{self._attempt.host}" if self._finale else self._attempt.host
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
        host, *friends = self._view.players[1:]
        if self._finale and not canvas.plain:
            shouts.draw_rays(canvas, _HOST.center, 760, self.share(0.1, 0.4))
        rise = round(40 * (1 - motion.overshoot(self.share(0, 0.3 if self._finale else 0.7))))
        for friend in friends:
            draw_figure(canvas, friend, FRect(250, 100 + rise, 200, 200), "cheer")
        draw_figure(canvas, host, _HOST.move(0, rise), "smug" if self._finale else "talk")

    def draw_over(self, canvas: Canvas, blend: float) -> None:
        for number, charm in enumerate(self._attempt.charms):
            at, zoom = (_BOARD.left + 32 + 64 * number, _BOARD.bottom + 59), 1.0
            if charm == self._new_charm and (share := self.share()) < 1:
                shouts.flash_rays(canvas, share, at)
                shouts.scatter_sparkles(canvas, share, at, 130, CREAM)
                zoom += round(6 * (1 - motion.ease_out(share))) / 4
            draw_charm(canvas, charm, at, 60 * zoom)
        if self._finale:
            zoom = motion.overshoot(self.share(0.25, 0.4))
            Shout(say("arcade-last_table"), 62).draw(canvas, (280, 170), zoom)
            for number, at in enumerate(_FIREWORKS):
                if 0 < (share := self.share(0.1 * number, 0.1 * number + 0.45)) < 1:
                    shouts.scatter_sparkles(canvas, share, at, 150, (GOLD, CREAM)[number % 2], 16)


def _examples(rules: Rules) -> list[Card]:
    """The cards that show what is special at a table."""
    special = [*{card.rank: card for one in special_cards(rules) for card in one.cards}.values()]
    if rules.has_runs and not special[1:]:
        return [*map(parse_card, ("7C", "7D", "7S", "7H"))]
    return special[:4][::-1]
