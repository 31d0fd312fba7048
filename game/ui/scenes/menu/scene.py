"""The menu. Nothing starts until the player starts it."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from .... import NAME
from ....engine import GAMES, parse_card
from ....play.modes.house_rules import house_rules
from ....play.modes.ranked import tier_of
from ....play.player import level_name
from ....text import dotted, say, titled
from ....text.results import game_name, match_title
from ...cards.images import Face, card_art, draw_card
from ...drawing import motion
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, equal, row
from ...drawing.motion import Pose
from ...drawing.signs import draw_marquee, draw_tinted_card
from ...drawing.theme import CREAM, INK
from ...input.commands import NUMBERED, Command
from ...widgets import Button, Drawing, Label, Widget, heading
from ...widgets.buttons import button_bar
from ...widgets.chips import PortraitButton
from ..base import Shortcuts
from ..context import Answer, Page
from ..setup.game_starter import GameStarter
from ..setup.game_tile import signature_cards
from ..special_cards import draw_fan
from . import doors

_SIGN = FRect(326, 62, 628, 180)
_EIGHTS = {
    "8C": Pose(252, 172, 108, -24),
    "8D": Pose(308, 152, 108, -10),
    "8H": Pose(1028, 172, 108, 24),
    "8S": Pose(972, 152, 108, 10),
}
_DOORS, _PAGES, _FOOT = column(FRect(90, 300, 1100, 478), 330, 52, 40, gap=26)
_ARCADE, _PLAY, _TOGETHER = row(_DOORS, *equal(3), gap=26)
_BETWEEN_PICTURES = 0.05
"""They come one after another, so that the first frame needn't wait for them."""


class MenuScene(GameStarter):
    music = "menu"
    _age = 0.0
    _was_set_up: object = None
    _sittings = 0

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self.settings.place, at_a_table=True)

    def entered(self) -> None:
        # Whoever has just set up a game means to play it, so Enter leaves Resume.
        set_up = self.settings.rules, self.settings.players, self.context.seed
        changed = self._was_set_up not in (None, set_up) and self._sittings == self.session.sittings
        self.focus_id = "play" if changed else None
        self._was_set_up, self._sittings = set_up, self.session.sittings

    def art_to_paint_ahead(self) -> Iterator[object]:
        """The chosen game's cards, unless another game is being played."""
        return card_art(self.canvas, self.settings.rules) if self.session.depth == 1 else iter(())

    def build(self) -> Iterator[Widget]:
        go, settings = self.go, self.settings
        yield Drawing("sign", _SIGN, "", draw=partial(draw_marquee, rect=_SIGN))
        yield heading("title", _SIGN.inflate(-100, -50).move(0, -6), NAME, 92, centered=True)
        yield from self._play_door()
        look = partial(doors.Door, tint=doors.VIOLET, picture=self._after(1, doors.draw_characters))
        arcade = partial(go.open, "arcade")
        yield look(
            "arcade",
            _ARCADE,
            say("menu-arcade_door"),
            arcade,
            (Command.ARCADE,),
            note=self._arcade_note(),
        )
        look = partial(doors.Door, tint=doors.BLUE, picture=self._after(3, doors.draw_phones))
        note = say(
            "menu-table_saved" if self.context.together.bookmarks.hosting else "menu-together_note"
        )
        gather = partial(go.open, "together")
        yield look(
            "together", _TOGETHER, say("menu-together"), gather, (Command.TOGETHER,), note=note
        )
        for (page, name), rect in zip(self._links().items(), row(_PAGES, *equal(5)), strict=True):
            press = partial(go.open, page) if page else go.how_to_play
            yield Button(page or "help", rect, name, press, size=17)
        small = partial(Button, rect=FRect(), size=SMALL)
        name = say("menu-window") if settings.fullscreen else say("menu-full_screen")
        switch = partial(self.profile.change_settings, fullscreen=not settings.fullscreen)
        foot = (
            (
                130,
                small("settings", name=say("menu-settings"), on_press=partial(go.open, "settings")),
            ),
            (176, small("fullscreen", name=name, on_press=switch, key_hint="F")),
            (100, small("quit", name=say("menu-quit"), on_press=go.quit)),
        )
        yield from button_bar(self.canvas, _FOOT, None, *foot, None, gap=10)
        me = settings.players[0]
        you = FRect(self.canvas.bounds.left + 20, self.canvas.bounds.top + 12, 0, 44)
        you.width = max(110, self.canvas.measure(me.name, SMALL, "semibold") + 68)
        yield PortraitButton("you", you, me.name, partial(go.name_person, 0), player=me, size=SMALL)

    def _links(self) -> dict[Page | None, str]:
        statistics = self.statistics
        streak = statistics.daily_streak(self.context.today())
        days = say("menu-days", count=streak) if streak else None
        tier = say(f"names-tier-{tier_of(statistics.rating)}") if statistics.ranked_played else None
        return {
            "daily": dotted(say("titles-daily"), days),
            "challenge": say("titles-challenge"),
            "ranked": dotted(say("titles-ranked"), tier),
            "record": say("menu-record"),
            None: say("menu-help"),
        }

    def _arcade_note(self) -> str:
        saved, scores = self.session.unfinished().get("arcade"), self.statistics.high_scores
        if saved and saved.attempt:
            return say("menu-arcade_in_progress", number=saved.attempt.number)
        return say("menu-arcade_best", score=scores[0].score) if scores else say("menu-arcade")

    def _play_door(self) -> Iterator[Widget]:
        settings, unfinished = self.settings, self.session.unfinished()
        saves = [saved for saved in unfinished.values() if not saved.attempt]
        to_the_run = self.focus_id is None and next(iter(unfinished), None) == "arcade"
        picture, buttons, game, line_up, change = column(
            _PLAY.inflate(-36, -30), None, 54, 26, 22, 38, gap=5
        )
        lit = self.focus_id in (None, "play", "resume", "games") and not to_the_run
        draw = partial(draw_tinted_card, rect=_PLAY, tint=doors.TEAL, lit=lit)
        yield Drawing("door", _PLAY, "", draw=draw)
        cards, area = (
            signature_cards(settings.game, settings.rules),
            picture.inflate(0, 6).move(0, -1),
        )
        fan = self._after(2, partial(draw_fan, rules=settings.rules, cards=cards, area=area))
        yield Drawing("cards", picture, "", draw=fan)
        resuming = bool(saves) and self.focus_id in (None, "resume")
        main = "resume" if resuming else "play"
        self.default_id = "arcade" if to_the_run else main
        start, resume = row(buttons, 140, None, gap=10) if saves else [buttons.inflate(-110, 0)] * 2
        style = partial(Button, size=20 if saves else 26, style="raised")
        hint = "Enter" if self.default_id == "play" else ""
        shown = [style("play", start, say("menu-play"), self.play, key_hint=hint)]
        if saves:
            shown.append(
                style("resume", resume, say("menu-resume"), self._resume, (Command.RESUME,))
            )
            yield self._saved_note(saves[0].title, saves[0].rounds, len(saves) - 1)
        for button in shown:
            button.style = "primary" if button.id == main else "raised"
            yield button
        yield Label("game", game.move(0, 4), self._game(), face="semibold", centered=True)
        yield Label("line-up", line_up, self._line_up(), size=SMALL, quiet=True, centered=True)
        open_games, name = partial(self.go.open, "games"), say("menu-games")
        yield Button(
            "games",
            change.inflate(-24, 0),
            name,
            open_games,
            (Command.GAMES,),
            style="raised",
            size=SMALL,
        )

    def _saved_note(self, title: str, rounds: int, more: int) -> Widget:
        key = "saved_more" if more else "saved" if rounds > 1 else "saved_round"
        text = say(f"menu-{key}", title=title, round=rounds, more=more)
        rect = FRect(0, 0, self.canvas.measure(text, SMALL, "semibold") + 32, 32)
        rect.midbottom = _PLAY.centerx, _PLAY.top - 8
        return Label(
            "saved", rect, text, size=SMALL, face="semibold", color=INK, fill=CREAM, centered=True
        )

    def _game(self) -> str:
        settings = self.settings
        if settings.rule_set:
            return settings.rule_set.name
        changed = bool(house_rules(settings.game, settings.rules))
        return match_title(game_name(settings.game), GAMES["standard"], changed)

    def _line_up(self) -> str:
        players, seed = self.settings.players, self.context.seed.strip()
        levels = {player.controller for player in players if not player.is_person}
        level = level_name(levels.pop() if len(levels) == 1 else "mixed") if levels else None
        timer = None if self.settings.timer == "off" else say("menu-timer")
        count = say("menu-players", count=len(players))
        return dotted(count, level, say("common-seed", seed=seed) if seed else timer)

    def _resume(self) -> None:
        saves = zip(self.session.unfinished().items(), NUMBERED, strict=False)
        answers = [
            Answer(saved.title, partial(self.session.resume, slot), key)
            for (slot, saved), key in saves
        ]
        if answers[1:]:
            title, text = titled("menu-resume_which")
            self.go.offer(
                title, text, [*answers, Answer(say("widgets-cancel"), None, Command.BACK)]
            )
        elif answers:
            self.session.resume(*self.session.unfinished())

    def shortcuts(self) -> Shortcuts:
        return super().shortcuts() | {Command.RESUME: self._resume}

    def back(self) -> None:
        self.focus_id = None

    # The opening

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return self._age < self.pace.travel(motion.OPENING) + seconds

    def _after(self, turn: int, draw: Callable[..., object]) -> Callable[..., object]:
        due = self.pace.travel(turn * _BETWEEN_PICTURES)
        return lambda *arguments: self._age >= due and draw(*arguments)

    def draw_cards(self, canvas: Canvas, blend: float) -> None:
        start, end = self.pace.travel(4 * _BETWEEN_PICTURES), self.pace.travel(motion.OPENING)
        share = motion.overshoot((self._age - start) / (end - start)) if end else 1
        for card, pose in _EIGHTS.items() if self._age >= start else ():
            closed = Pose(_SIGN.left if pose.angle < 0 else _SIGN.right, 152, pose.width)
            draw_card(
                canvas, Face.of(parse_card(card), GAMES["standard"]), closed.toward(pose, share)
            )
