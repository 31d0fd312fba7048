"""Choosing a game: the ten, the player's own rule sets, and who to play against."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from pygame import FRect

from ....play.modes.house_rules import GameName, house_rules
from ....play.player import LEVELS, level_name
from ....text import say
from ....text.results import game_name
from ....text.rules import changes_text
from ...drawing.canvas import SMALL
from ...drawing.layout import column, equal, grid, row
from ...widgets import PLAYERS, Button, Choice, Label, TextField, Widget
from ..base import BODY_AREA, HEADER
from .game_starter import GameStarter
from .game_tile import GameTile

_GAMES, _OWN, _CAPTIONS, _CONTROLS = column(BODY_AREA, 444, 104, 20, 48, gap=14)
_SETS_IN_SIGHT = 4


class GamesScene(GameStarter):
    default_id = "play"
    play_label = "menu-play"
    _first_set = 0

    @property
    def notice_area(self) -> FRect:
        return FRect(500, HEADER.top - 12, 510, 78)  # between the heading and Play

    def entered(self) -> None:
        self._first_set = (self.settings.rule_set_chosen or 0) // _SETS_IN_SIGHT * _SETS_IN_SIGHT

    def build(self) -> Iterator[Widget]:
        settings, place = self.settings, row(HEADER.inflate(0, 8), None, 200)[1]
        play = Button(
            "play",
            place,
            say(self.play_label),
            self.play,
            style="primary",
            size=21,
            key_hint="Enter",
        )
        yield play
        for game, rect in zip(get_args(GameName), grid(_GAMES, 2, 5, gap=12), strict=True):
            rules, pitch = settings.choosing(game).rules, say(f"games-{game}.pitch")
            where = f"games-{game}.where"
            if changed := house_rules(game, rules):
                where, pitch = "editor-changed", changes_text(changed)
            tile = self._tile(game, rect, game_name(game), play)
            yield tile(game=game, rules=rules, caption=say(where), pitch=pitch)
        yield from self._rule_sets(play)
        yield from self.table_controls(_CONTROLS)
        yield from self.page_header(say("setup-heading"), width=280)

    def _tile(
        self, choice: GameName | int, rect: FRect, name: str, play: Widget
    ) -> partial[GameTile]:
        chosen = self.settings.choosing(choice)
        id = f"set {choice}" if isinstance(choice, int) else choice
        choose = partial(self.change, chosen)
        return partial(
            GameTile, id, rect, name, choose, selected=chosen == self.settings, start=play
        )

    def _rule_sets(self, play: Widget) -> Iterator[Widget]:
        sets, first, area = self.settings.rule_sets, self._first_set, _OWN
        if not sets:
            text, fill = say("editor-none_yet"), self.canvas.theme.plate
            look = partial(
                Label, quiet=True, fill=fill, centered=True, padding=(120, 22), wraps=True
            )
            yield look("no sets", area, text)
        if len(sets) > _SETS_IN_SIGHT:
            left, area, right = row(area, 44, None, 44, gap=8)
            for icon, rect, step in (
                ("left", left, -_SETS_IN_SIGHT),
                ("right", right, _SETS_IN_SIGHT),
            ):
                name = say("setup-more_sets") if step > 0 else say("setup-earlier_sets")
                turn = partial(setattr, self, "_first_set", first + step)
                yield Button(
                    icon, rect, name, turn, icon=icon, enabled=0 <= first + step < len(sets)
                )
        for place, rect in zip(range(first, len(sets)), row(area, *equal(4)), strict=False):
            own, tile = sets[place], self._tile(place, rect, sets[place].name, play)
            yield tile(game=own.game, rules=own.rules, caption=game_name(own.game))

    def table_controls(self, area: FRect) -> Iterator[Widget]:
        settings, widths = self.settings, (290, 350, 160, None, None)
        players, level, seed, rules, seats = row(area, *widths)
        names = {
            "players": say("widgets-players"),
            "level": say("setup-computers"),
            "seed": say("widgets-seed"),
        }
        for (id, name), rect in zip(
            names.items(), row(_CAPTIONS.move(4, 8), *widths), strict=False
        ):
            yield Label(f"{id} caption", rect, name, size=SMALL, face="medium")
        yield Choice(
            "players",
            players,
            names["players"],
            labels=PLAYERS,
            chosen=settings.rules.players,
            on_choose=lambda count: self.change(settings.with_players(count)),
        )
        levels = {player.controller for player in settings.players if not player.is_person}
        yield Choice(
            "level",
            level,
            names["level"],
            labels={level: level_name(level) for level in LEVELS},
            chosen=min(levels) if len(levels) == 1 else None,
            on_choose=lambda level: self.change(settings.with_level(level)),
            enabled=bool(levels),
        )
        edit = partial(setattr, self.context, "seed")
        yield TextField(
            "seed",
            seed,
            names["seed"],
            text=self.context.seed,
            placeholder=say("setup-random"),
            on_edit=edit,
        )
        yield Button(
            "house_rules", rules, say("editor-title"), partial(self.go.open, "house_rules"), size=17
        )
        yield Button("seats", seats, say("seats-title"), partial(self.go.open, "seats"), size=17)
