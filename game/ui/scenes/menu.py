"""The menu. Nothing starts until the player starts it."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ...engine import GAMES, parse_card
from ...play.modes.house_rules import house_rules
from ...text import lookup, say
from ...text.grammar import listed
from ...text.results import game_name
from ...text.rules import changes_text
from ..cards.images import Face, draw_card
from ..drawing import motion
from ..drawing.canvas import SMALL, Canvas
from ..drawing.layout import column, equal, row
from ..drawing.motion import Pose
from ..drawing.theme import GOLD
from ..input.commands import NUMBERED, Command
from ..widgets import Button, Drawing, Label, Panel, Widget, heading
from ..widgets.chips import PortraitButton, draw_portrait
from .context import Answer, Page
from .game_tile import signature_cards
from .special_cards import draw_fan
from .table_setup import TableSetup

_FAN = {
    "8C": Pose(862, 204, 144, -19),
    "8D": Pose(946, 183, 144, -6.5),
    "8S": Pose(1032, 183, 144, 6.5),
    "8H": Pose(1116, 204, 144, 19),
}
_FAN_CLOSED = Pose(989, 196, 144, 0)
_CORNER, _TITLE, _TAGLINE, _, _START, _SAVED, _CHOSEN, _, _PAGES = column(
    FRect(60, 16, 1160, 750), 40, 128, 34, None, 58, 40, 348, 24, 50, gap=0
)
_LINKS: dict[Page | None, str] = {
    "daily": "Daily deal",
    "challenge": "Friend challenge",
    "ranked": "Ranked",
    None: "How to play",
    "statistics": "Statistics",
    "settings": "Settings",
}


class MenuScene(TableSetup):
    _age = 0.0
    _was_set_up: object = None

    def entered(self) -> None:
        # Whoever has just set up a game means to play it, so Enter leaves Resume.
        set_up = self.settings.rules, self.settings.players, self.context.seed
        self.focus_id = "play" if self._was_set_up not in (None, set_up) else None
        self._was_set_up = set_up

    def game_started(self) -> None:
        self._was_set_up = None

    def build(self) -> Iterator[Widget]:
        go, settings = self.go, self.settings
        yield heading("title", row(_TITLE, 660)[0], "Crazy Eights", 96)
        yield Label("tagline", row(_TAGLINE.move(3, 0), 660)[0], say("pages.tagline"), size=21)
        yield from self._start_buttons()
        yield from self._chosen_game()
        for (page, name), rect in zip(_LINKS.items(), row(_PAGES, *equal(6)), strict=True):
            press = partial(go.open, page) if page else go.how_to_play
            yield Button(page or "help", rect, name, press, size=17)
        _, you, screen, leave = row(_CORNER, None, 230, 172, 90, gap=12)
        me = settings.players[0]
        yield PortraitButton("you", you, me.name, partial(go.name_person, 0), player=me, size=SMALL)
        name = "Window" if settings.fullscreen else "Full screen"
        switch = partial(self.profile.change_settings, fullscreen=not settings.fullscreen)
        yield Button("fullscreen", screen, name, switch, key_hint="F", size=SMALL)
        yield Button("quit", leave, "Quit", go.quit, size=SMALL)

    def _start_buttons(self) -> Iterator[Widget]:
        saves = [*self.go.unfinished().values()]
        start, together, resume = row(_START, 220, 230, 190)
        resuming = bool(saves) and self.focus_id in (None, "resume")
        self.default_id = "resume" if resuming else "play"
        buttons = [Button("play", start, "Play", self.play, key_hint="Enter" * (not resuming))]
        gather = partial(self.go.open, "together")
        buttons.append(Button("together", together, "Play together", gather, (Command.TOGETHER,)))
        if saves:
            buttons.append(Button("resume", resume, "Resume", self._resume, (Command.RESUME,)))
        for button in buttons:
            button.style, button.size = "primary" if button.id == self.default_id else "plain", 21
            yield button
        notes = [say("together.table_saved")] * bool(self.go.together.places.hosting)
        if saves:
            key, more = "saved_more" if saves[1:] else "saved", len(saves) - 1
            notes = [say(f"pages.{key}", title=saves[0].title, round=saves[0].rounds, more=more)]
        for note in notes:
            yield Label("saved", row(_SAVED.move(3, 2), 740)[0], note, size=SMALL)

    def _chosen_game(self) -> Iterator[Widget]:
        settings, go = self.settings, self.go
        game, rules, own = settings.game, settings.rules, settings.rule_set
        picture, words = row(_CHOSEN.inflate(-64, -56), 400, None, gap=36)
        name, caption, pitch, faces, buttons = column(words, 56, 28, 56, None, 50, gap=5)
        yield Panel(_CHOSEN)
        draw = partial(
            draw_fan, rules=rules, cards=signature_cards(game, rules), area=picture.inflate(0, -36)
        )
        yield Drawing("cards", picture, "", draw=draw)
        yield heading("game", name, own.name if own else game_name(game), 46)
        where, about = (say(f"help.games.{game}.{key}") for key in ("where", "pitch"))
        if changed := house_rules(game, rules):
            where = say(
                "pages.rules.based_on" if own else "pages.rules.changed", game=game_name(game)
            )
            about = changes_text(changed)
        yield Label("where", caption, where, face="medium", color=GOLD)
        yield Label("pitch", pitch, about, quiet=True, wraps=True)
        yield Drawing("line-up", faces, self._line_up(), draw=partial(self._draw_line_up, faces))
        change, house, seats = row(buttons, 260, None, None)
        button = partial(Button, style="raised")
        yield button("games", change, "Change game", partial(go.open, "games"), (Command.GAMES,))
        yield button("house_rules", house, "House rules", partial(go.open, "house_rules"))
        yield button("seats", seats, "Seats", partial(go.open, "seats"))

    def _line_up(self) -> str:
        players, seed = self.settings.players, self.context.seed.strip()
        levels = [*dict.fromkeys(p.controller.title() for p in players if not p.is_person)]
        facts = [f"{len(players)} players", listed(levels) if len(levels) < 3 else "Mixed"]
        facts += ["Timer"] * (self.settings.timer != "off") + [f"Seed {seed}"] * bool(seed)
        return " · ".join(filter(None, facts))

    def _draw_line_up(self, area: FRect, canvas: Canvas) -> None:
        players = self.settings.players
        step = 62 if len(players) < 5 else 40
        for seat, player in reversed([*enumerate(players)]):
            draw_portrait(canvas, player, (area.left + 28 + seat * step, area.centery - 4), 56)
        left = area.left + 70 + (len(players) - 1) * step
        canvas.text(self._line_up(), (left, area.centery - 4), width=area.right - left)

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

    def back(self) -> None:
        self.focus_id = None

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return self._age < self.pace.travel(motion.MENU_FAN) + seconds

    def draw_cards(self, canvas: Canvas, blend: float) -> None:
        seconds = self.pace.travel(motion.MENU_FAN)
        share = motion.ease_out(self._age / seconds) if seconds else 1
        for card, end in _FAN.items():
            face = Face.of(parse_card(card), GAMES["standard"])
            draw_card(canvas, face, _FAN_CLOSED.toward(end, share))
