"""The menu. Nothing starts until the player starts it."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ...engine import GAMES, parse_card
from ...play.modes.seeds import parse_seed
from ...play.player import LEVELS
from ...play.profile.settings import Settings, house_rules
from ...text import lookup, say
from ...text.grammar import counted
from ...text.results import game_name
from ..cards.images import draw_card
from ..drawing import motion
from ..drawing.canvas import SMALL, Canvas
from ..drawing.layout import column, equal, row
from ..drawing.motion import Pose
from ..drawing.theme import ROSE
from ..input.commands import NUMBERED, Command
from ..widgets import PLAYERS, Button, Choice, Label, TextField, Widget, heading
from .base import Scene
from .context import Answer, Page
from .game_tile import GameTile

_FAN = {
    "8C": Pose(862, 204, 144, -19),
    "8D": Pose(946, 183, 144, -6.5),
    "8S": Pose(1032, 183, 144, 6.5),
    "8H": Pose(1116, 204, 144, 19),
}
_FAN_CLOSED = Pose(989, 196, 144, 0)
_CORNER, _TITLE, _TAGLINE, _, _START, _, _GAMES, _, _CAPTIONS, _TABLE, _, _PAGES = column(
    FRect(60, 16, 1160, 750), 40, 128, 34, None, 58, 36, 252, 16, 34, 48, 26, 50, gap=0
)
_LINKS: dict[Page | None, str] = {
    "daily": "Daily deal",
    "challenge": "Friend challenge",
    "ranked": "Ranked",
    None: "How to play",
    "statistics": "Statistics",
    "settings": "Settings",
}


class MenuScene(Scene):
    _seed = _seed_error = ""
    _age = 0.0

    def entered(self) -> None:
        self.focus_id = None

    def build(self) -> Iterator[Widget]:
        go, settings, saves = self.go, self.settings, [*self.go.unfinished().values()]
        resuming = bool(saves) and self.focus_id in (None, "resume")
        self.default_id = "resume" if resuming else "play"
        yield heading("title", row(_TITLE, 660)[0], "Crazy Eights", 96)
        yield Label("tagline", row(_TAGLINE.move(3, 0), 660)[0], say("pages.tagline"), size=21)

        start, resume, what = row(_START, 220, 300, 172, gap=16)
        play = Button("play", start, "Play", self._play, size=21, key_hint="Enter" * (not resuming))
        play.style = "plain" if resuming else "primary"
        yield play
        if saves:
            name, keys = "Resume saved game", (Command.RESUME,)
            yield Button(
                "resume",
                resume,
                name,
                self._resume,
                keys,
                size=21,
                style="primary" if resuming else "plain",
            )
            more = f"and {len(saves) - 1} more" if saves[1:] else f"Round {saves[0].rounds}"
            title, under = column(what.inflate(0, -8), None, None, gap=-2)
            yield Label("saved", title, saves[0].title, size=SMALL, face="semibold")
            yield Label("saved round", under, more, size=SMALL)
        for game, rect in zip(GAMES, row(_GAMES, *equal(len(GAMES))), strict=True):
            choose, chosen = partial(self._choose_game, game), game == settings.game
            yield GameTile(game, rect, game_name(game), choose, selected=chosen, start=play)
        yield from self._table_controls()

        for (page, name), rect in zip(_LINKS.items(), row(_PAGES, *equal(6)), strict=True):
            press = partial(go.open, page) if page else go.how_to_play
            yield Button(page or "help", rect, name, press, size=17)
        _, screen, leave = row(_CORNER, None, 172, 90, gap=12)
        name = "Window" if settings.fullscreen else "Full screen"
        switch = partial(self.profile.change_settings, fullscreen=not settings.fullscreen)
        yield Button("fullscreen", screen, name, switch, key_hint="F", size=SMALL)
        yield Button("quit", leave, "Quit", go.quit, size=SMALL)

    def _table_controls(self) -> Iterator[Widget]:
        settings, widths = self.settings, (170, 402, 190, None)
        captions = row(_CAPTIONS.move(4, -3), *widths, gap=20)
        players, level, seed, rules = row(_TABLE, *widths, gap=20)
        for name, rect in zip(("Players", "Computers", "Seed"), captions, strict=False):
            if not (name == "Seed" and self._seed_error):
                yield Label(f"{name} caption", rect, name, size=SMALL, face="medium")
        if self._seed_error:
            rect = seed.union(rules).move_to(top=_CAPTIONS.top - 6, height=32)
            look = partial(Label, size=SMALL, color=ROSE, padding=(14, 0), live=True)
            yield look("seed error", rect, self._seed_error, fill=self.canvas.theme.panel)
        yield Choice(
            "players",
            players,
            "Players",
            labels=PLAYERS,
            chosen=settings.rules.players,
            on_choose=lambda count: self._choose(settings.with_players(count)),
        )
        levels = {player.controller for player in settings.players if not player.is_person}
        yield Choice(
            "level",
            level,
            "Computers",
            labels={level: level.title() for level in LEVELS},
            chosen=min(levels) if len(levels) == 1 else None,
            on_choose=lambda level: self._choose(settings.with_level(level)),
            enabled=bool(levels),
        )
        yield TextField(
            "seed", seed, "Seed", text=self._seed, placeholder="Random", on_edit=self.set_seed
        )
        changed = house_rules(settings.game, settings.rules).keys() - {"players"}
        people = sum(player.is_person for player in settings.players)
        notes = [f"{people} people"] * (people > 1) + ["timer on"] * (settings.timer != "off")
        notes += [counted(len(changed), "change")] * bool(changed)
        name = f"{'Rules' if notes[1:] else 'House rules'} · {', '.join(notes[:2])}"
        name = name if notes else "House rules and seats"
        yield Button("house_rules", rules, name, partial(self.go.open, "house_rules"), size=17)

    def _choose(self, settings: Settings) -> None:
        self.profile.settings = settings
        self.focus_id = self.focus_id or "play"  # whoever sets up a game means to play it

    def _choose_game(self, game: str) -> None:
        self.profile.change_settings(game=game)
        self._choose(self.settings)

    def set_seed(self, text: str) -> None:
        self._seed, self._seed_error = text, ""

    def _play(self) -> None:
        try:
            seed = parse_seed(self._seed) if self._seed.strip() else None
        except ValueError as error:
            self._seed_error, self.focus_id = str(error), "seed"
            self.context.sounds.play("refusal")
        else:
            self.go.start(self.settings.plan(seed))

    def _resume(self) -> None:
        saves = zip(self.go.unfinished().items(), NUMBERED, strict=False)
        answers = [
            Answer(saved.title, partial(self.go.resume, slot), key) for (slot, saved), key in saves
        ]
        if answers[1:]:
            title, text = lookup("pages.resume_which")
            self.go.offer(title, text, [*answers, Answer("Cancel", None, Command.BACK)])
        else:
            self.go.resume(*self.go.unfinished())

    def pasted(self, text: str) -> bool:
        if taken := self.focus_id != "seed" or "://" in text:
            self.go.open_text(text)
        return taken

    def back(self) -> None:
        self.focus_id = None

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return self._age < self.pace.travel(motion.MENU_FAN) + seconds

    def draw_cards(self, canvas: Canvas, blend: float) -> None:
        seconds = self.pace.travel(motion.MENU_FAN)
        share = motion.ease_out(self._age / seconds) if seconds else 1
        for card, end in _FAN.items():
            draw_card(canvas, parse_card(card), _FAN_CLOSED.toward(end, share))
