"""The menu. Nothing starts until the player starts it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ...engine import GAMES, parse_card
from ...play.modes import Slot
from ...play.seats import LEVELS
from ...play.seeds import parse_seed
from ...play.settings import TableChoice, house_rules
from .. import motion
from ..drawing.canvas import SMALL, Canvas
from ..drawing.recording import Recording
from ..motion import Pose
from ..theme import ROSE
from ..widgets import PLAYERS, Button, Choice, Label, TextField, Widget
from ..words import counted, match_title
from .base import LEFT, RIGHT, WIDTH, Scene, row
from .dialog import Answer, Dialog
from .game_tile import GameTile

if TYPE_CHECKING:
    from ..app import App

_FAN = {
    "8C": Pose(862, 204, 144, -19),
    "8D": Pose(946, 183, 144, -6.5),
    "8S": Pose(1032, 183, 144, 6.5),
    "8H": Pose(1116, 204, 144, 19),
}
_FAN_CLOSED = Pose(989, 196, 144, 0)
_FAN_SLOWS = 0.6


class MenuScene(Scene):
    def __init__(self, app: "App", seed: int | None = None) -> None:
        super().__init__(app)
        self._seed = "" if seed is None else str(seed)
        self._seed_error = ""
        self._fan = Recording()

    def entered(self) -> None:
        self.focus_id = None

    def build(self) -> Iterator[Widget]:
        app, settings = self.app, self.app.settings
        slots = app.profile.resumable()
        self.default_id = "resume" if slots and self.focus_id in (None, "resume") else "play"
        yield Label("title", FRect(LEFT, 56, 660, 130), "Crazy Eights", size=96, face="serif")
        tagline = "Match the suit or the rank. Eights are wild."
        yield Label("tagline", FRect(LEFT + 3, 184, 660, 34), tagline, size=21)

        resuming = self.default_id == "resume"
        play = Button(
            "play",
            FRect(LEFT, 246, 220, 58),
            "Play",
            self._play,
            style="plain" if resuming else "primary",
            size=21,
            key_hint="" if resuming else "Enter",
        )
        yield play
        if slots:
            yield Button(
                "resume",
                FRect(LEFT + 236, 246, 300, 58),
                "Resume saved game",
                self._resume,
                keys=("r",),
                style="primary" if resuming else "plain",
                size=21,
            )
            yield from self._what_is_saved(slots)
        for game, rect in zip(GAMES, row(LEFT, 340, WIDTH, 252, 4), strict=True):
            yield GameTile(
                game,
                rect,
                game.title(),
                partial(self._choose_game, game),
                selected=game == settings.game,
                game=game,
                start=play,
            )
        yield from self._table_controls()

        pages: dict[str, Callable[[], None]] = {
            "Daily deal": partial(self._open, "daily"),
            "Friend challenge": partial(self._open, "challenge"),
            "Ranked": partial(self._open, "ranked"),
            "How to play": lambda: app.go.how_to_play(),
            "Statistics": partial(self._open, "statistics"),
            "Settings": partial(self._open, "settings"),
        }
        for (name, go), rect in zip(pages.items(), row(LEFT, 716, WIDTH, 50, 6), strict=True):
            yield Button(name.lower(), rect, name, go, size=17)
        yield Button(
            "fullscreen",
            FRect(RIGHT - 274, 16, 172, 40),
            "Window" if settings.fullscreen else "Full screen",
            app.toggle_fullscreen,
            key_hint="F",
            size=SMALL,
        )
        yield Button("quit", FRect(RIGHT - 90, 16, 90, 40), "Quit", app.quit, size=SMALL)

    def _what_is_saved(self, slots: list[Slot]) -> Iterator[Widget]:
        saved = self.app.profile.saved(slots[0])
        assert saved is not None
        more = f"and {len(slots) - 1} more" if slots[1:] else f"Round {len(saved.rounds)}"
        rect = FRect(LEFT + 552, 250, 172, 26)
        yield Label("saved", rect, match_title(saved.plan), size=SMALL, face="semibold")
        yield Label("saved round", rect.move(0, 24), more, size=SMALL)

    def _table_controls(self) -> Iterator[Widget]:
        settings, top = self.app.settings, 642
        for caption, left in (("Players", LEFT), ("Computers", 250), ("Seed", 672)):
            if not (caption == "Seed" and self._seed_error):
                rect = FRect(left + 4, top - 34, 160, 28)
                yield Label(f"{caption} caption", rect, caption, size=SMALL, face="medium")
        if self._seed_error:
            rect = FRect(672, top - 40, RIGHT - 672, 32)
            yield Label(
                "seed error",
                rect,
                self._seed_error,
                size=SMALL,
                color=ROSE,
                fill=self.app.canvas.theme.panel,
                padding=(14, 0),
                live=True,
            )
        yield Choice(
            "players",
            FRect(LEFT, top, 170, 48),
            "Players",
            labels=PLAYERS,
            chosen=settings.rules.players,
            on_choose=lambda players: self._choose(settings.table_with_options(players=players)),
        )
        levels = set(settings.seats) - {"person"}
        yield Choice(
            "level",
            FRect(250, top, 402, 48),
            "Computers",
            labels={level: level.title() for level in LEVELS},
            chosen=levels.pop() if len(levels) == 1 else None,
            on_choose=lambda level: self._choose(settings.table_with_level(level)),
            enabled=set(settings.seats) != {"person"},
        )
        yield TextField(
            "seed",
            FRect(672, top, 190, 48),
            "Seed",
            text=self._seed,
            placeholder="Random",
            on_edit=self._edit_seed,
        )
        changed = house_rules(settings.game, settings.rules).keys() - {"players"}
        people = settings.seats.count("person")
        notes = [f"{people} people"] * (people > 1) + ["timer on"] * (settings.timer != "off")
        notes += [counted(len(changed), "change")] * bool(changed)
        name = (
            f"{'Rules' if notes[1:] else 'House rules'} · {', '.join(notes[:2])}"
            if notes
            else "House rules and seats"
        )
        rect = FRect(882, top, RIGHT - 882, 48)
        yield Button("house rules", rect, name, partial(self._open, "house_rules"), size=17)

    def _open(self, page: str) -> None:
        self.app.go.page(page)

    def _choose(self, table: TableChoice) -> None:
        self.app.profile.choose_table(table)
        self._aim_at_play()

    def _choose_game(self, game: str) -> None:
        self.app.change_settings(game=game)
        self._aim_at_play()
        self.app.draw_ahead()

    def _aim_at_play(self) -> None:
        """Whoever sets up a game means to play it, so Enter leaves Resume."""
        self.focus_id = self.focus_id or "play"

    def clear_seed(self) -> None:
        self._edit_seed("")

    def _edit_seed(self, text: str) -> None:
        self._seed, self._seed_error = text, ""

    def _play(self) -> None:
        try:
            seed = parse_seed(self._seed) if self._seed.strip() else None
        except ValueError as error:
            self._seed_error, self.focus_id = str(error), "seed"
            self.app.sounds.play("refusal")
            return
        self.app.go.start(self.app.settings.plan(seed))

    def _resume(self) -> None:
        profile, go = self.app.profile, self.app.go
        slots = profile.resumable()
        if len(slots) == 1:
            go.resume(slots[0])
            return
        answers = [
            Answer(match_title(saved.plan), partial(go.resume, slot), str(number))
            for number, slot in enumerate(slots, 1)
            if (saved := profile.saved(slot))
        ]
        answers.append(Answer("Cancel", None, "esc"))
        self.app.push(Dialog(self.app, "Resume which game?", "The latest comes first.", answers))

    def pasted(self, text: str) -> None:
        if self.focus_id == "seed" and "://" not in text:
            super().pasted(text)
        else:
            self.app.go.open_link(text)

    def back(self) -> None:
        self.focus_id = None

    def update(self, seconds: float) -> bool:
        return self.app.time < self.app.pace.travel(motion.MENU_FAN) + seconds

    def draw_cards(self, canvas: Canvas, blend: float) -> None:
        seconds = self.app.pace.travel(motion.MENU_FAN)
        share = motion.ease_out(self.app.time / seconds) if seconds else 1
        self._fan.draw(canvas, share, partial(_draw_fan, canvas, share))


def _draw_fan(canvas: Canvas, share: float) -> None:
    for card, end in _FAN.items():
        pose = _FAN_CLOSED.toward(end, share)
        if share < _FAN_SLOWS:
            canvas.moving_card(parse_card(card), pose)
        else:
            canvas.card(
                parse_card(card), pose._replace(angle=end.angle + round(pose.angle - end.angle))
            )
