"""The running game, as the loop sees it: events in, steps of time, and frames out."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

import pygame

from ... import desktop
from ...play.profile.profile import Profile
from ...play.profile.saved_games import SavedGames
from ...text import say
from ..drawing.canvas import Canvas, style_of
from ..drawing.painter import Painter
from ..input.commands import Command
from ..input.gamepad import PAD_DOWN, PAD_LOST, Gamepads, is_raw
from ..input.screen_reader import ScreenReader
from ..input.taps import TapGuard
from ..scenes.base import Scene, Shortcuts
from ..scenes.context import Context
from ..scenes.menu import MenuScene
from ..sound import Sounds
from ..widgets import Widget, WidgetState
from ..widgets.awards import Awards
from ..widgets.notices import Notices
from .dispatcher import Dispatcher
from .display import Display
from .navigator import Navigator
from .session import Session
from .stack import SceneStack
from .together import Together
from .window import GameWindow, Placement, fit_to_screen

AWAY_AFTER = 120
"""Seconds with no input."""

_INPUT = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, PAD_DOWN)


class App:
    def __init__(
        self, profile: Profile, games: SavedGames, sounds: Sounds, painter: Painter
    ) -> None:
        self.profile, self.sounds, self._painter = profile, sounds, painter
        self.window = GameWindow(Placement.of(profile.settings))
        self.reader = ScreenReader(self.window.native)
        self.window.show()
        self.display = Display(self.window, painter)
        self.notices, self.awards = Notices(), Awards(profile.just_earned, sounds)
        self.gamepads, self.taps = Gamepads(), TapGuard()

        canvas = Canvas(self.window.surface.size, profile.settings)
        self.context = context = Context(profile, canvas, sounds, self.notices, fit_to_screen)
        context.is_read_aloud = lambda: self.reader.active
        self.stack = SceneStack(on_change=self.notices.drop_answer)
        context.go = self.navigator = Navigator(context, self.stack, painter)
        context.session = self.session = Session(context, self.stack, games)
        context.together = self.together = Together(context, self.session, self.stack)
        self.stack.push(MenuScene(context))

        self._dispatcher = Dispatcher(self.scene, self.window, self.taps, {})
        self._entered: Scene | None = None
        self._held_back: list[pygame.Event] = []
        """What came while the scene was waiting for the painter."""
        self._pad_in_use, self._since_input = False, 0.0
        self._today = context.today()
        self._changed = self._moving = False
        self._painting_for: tuple[object, ...] = ()
        self.refresh()

    @property
    def scene(self) -> Scene:
        return self.stack.top

    @property
    def canvas(self) -> Canvas:
        return self.context.canvas

    @property
    def player_is_away(self) -> bool:
        return not self.window.focused or self._since_input > AWAY_AFTER

    def refresh(self) -> None:
        """Catch up with the settings and the stack, and have the scene list its widgets anew."""
        settings, scene = self.profile.settings, self.scene
        self._set_volumes()
        self.window.follow(Placement.of(settings))
        if style_of(settings) != self.canvas.built_for:
            self._new_canvas()
        if scene is not self._entered:
            self._enter_scene()
        self.session.watch(self.window.is_in_use)
        if scene.overlay:
            self.stack.underlying.refresh()
        scene.refresh()
        self._dispatcher.follow_widgets()
        self.window.set_title(self.stack.underlying.title)
        self._changed = True

    def _set_volumes(self) -> None:
        settings = self.profile.settings
        silent = settings.muted or self.window.minimized
        self.sounds.volume = 0 if silent else settings.volume / 100
        self.sounds.music_volume = 0 if silent else settings.music_volume / 100

    def _enter_scene(self) -> None:
        earlier = self._dispatcher
        earlier.close()
        if self._entered:
            self._entered.left()
        anywhere: Shortcuts = {
            Command.HELP: self.navigator.how_to_play,
            Command.MAIN_MENU: self.navigator.to_the_menu,
            Command.QUIT: self.navigator.quit,
            Command.MUTE: self._toggle_mute,
            Command.FULL_SCREEN: self._toggle_fullscreen,
        }
        self._dispatcher = Dispatcher(self.scene, self.window, self.taps, anywhere)
        self._dispatcher.pointer = earlier.pointer
        self._entered = self.scene
        self.scene.entered()
        self.display.start_afresh(fades=bool(self.scene.pace.factor))

    def _new_canvas(self) -> None:
        self.context.canvas = Canvas(self.window.surface.size, self.profile.settings)
        self.display.start_afresh(fades=False)

    def _toggle_fullscreen(self) -> None:
        self.profile.change_settings(fullscreen=not self.profile.settings.fullscreen)

    def _toggle_mute(self) -> None:
        muted = not self.profile.settings.muted
        self.profile.change_settings(muted=muted)
        self.notices.show(say("notices-sound-off" if muted else "notices-sound-on"))
        if not muted:
            self.sounds.find_device(partial(self.notices.queue, say("notices-sound-none"), True))

    # The loop's calls

    def handle(self, event: pygame.Event) -> None:
        if self.display.waiting:
            self._held_back.append(event)
            return
        if is_raw(event := self.gamepads.translated(event)):
            return
        if event.type in _INPUT:
            self._pad_in_use, self._since_input = event.type == PAD_DOWN, 0
            if event.type != pygame.MOUSEMOTION:
                self.notices.back()
        self.window.handle(event)
        self._set_volumes()
        self._changed = True
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.navigator.quit()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED):
            self.canvas.compositor.forget_screen()
        elif event.type == pygame.DROPFILE:  # also how macOS hands over a link that was clicked
            self.navigator.open_link_or_file(event.file)
            self.refresh()
        elif event.type == PAD_LOST and self._pad_in_use:
            self._lose_the_controller(event)
        elif self._dispatcher.handle(event) or event.type == pygame.WINDOWFOCUSGAINED:
            self.refresh()

    def _lose_the_controller(self, event: pygame.Event) -> None:
        self._dispatcher.handle(event)
        self._pad_in_use = False
        paused = say("notices-pad_lost_paused")
        self.notices.show(paused if self.session.pause() else say("notices-pad_lost"), lasting=True)
        self.refresh()

    def update(self, seconds: float) -> None:
        self._follow_the_player(seconds)
        if self.display.waiting:
            return
        while self._held_back:
            self.handle(self._held_back.pop(0))
        for trouble in self.profile.take_troubles():
            self.notices.queue(trouble)
        self.taps.step(seconds)
        stale = self._dispatcher.update(seconds) | self.notices.update(seconds)
        if self.window.settled(seconds):
            self._follow_window()
            stale = True
        if request := self.reader.take_request():
            self._dispatcher.answer_reader(request)
            stale = True
        if (today := self.context.today()) != self._today:
            self._today, stale = today, True
        if stale:
            self.refresh()
        awards_are_welcome = self.scene.shows_awards and self.stack.underlying.shows_awards
        self._changed |= self.awards.update(seconds, awards_are_welcome)
        self.session.watch(self.window.is_in_use)
        self.session.tick(seconds)
        self._moving = self.scene.update(seconds) | self.display.step()
        self._changed |= self._moving or self.reader.behind
        if self.scene.stale or self.scene is not self._entered:
            self.refresh()

    def _follow_the_player(self, seconds: float) -> None:
        """The music, the audio device and the screen saver all depend on whether they are here."""
        self._since_input += seconds
        away, tables = self.player_is_away, self.session.tables
        scene = next(scene for scene in self.stack if scene.music)
        self.sounds.set_music(None if away else scene.music, scene.tense)
        self.sounds.update(seconds, keep_open=self.window.focused or bool(tables))
        on_a_pad = self._pad_in_use and not away  # the system doesn't count its input as activity
        self.window.keep_screen_on(on_a_pad or any(table.keeps_screen_on for table in tables))

    def _follow_window(self) -> None:
        self.profile.change_settings(**self.window.placement._asdict())
        if self.window.surface.size != self.canvas.size:
            self._new_canvas()

    def close(self) -> None:
        self._painter.close()
        if self.window.settled(seconds=60):
            self.profile.change_settings(**self.window.placement._asdict())
        self._dispatcher.close()
        self.together.close()

    @property
    def needs_frame(self) -> bool:
        return (self._changed or self._moving) and not self.window.minimized

    @property
    def needs_every_tick(self) -> bool:
        return any(table.needs_every_tick for table in self.session.tables)

    def draw(self, blend: float) -> None:
        canvas, scene = self.canvas, self.scene
        news = self._news()
        if not self.display.show(canvas, partial(self._list_layers, blend, news), self._moving):
            return
        self._changed = False
        if self._painting_for != (canvas, scene, scene.outlook) and not self.display.fading:
            self._painting_for = canvas, scene, scene.outlook
            self._painter.paint_ahead(self._art_to_paint_ahead())
        if self.reader.active:
            controls = [w.as_control(canvas) for w in (*scene.widgets, *news) if w.name]
            focus = scene.focused.id if scene.focused else None
            self.reader.describe(controls, focus, self.window.focused)

    def _news(self) -> list[Widget]:
        news = [self.awards.widget(self.canvas, self.scene.pace)] if self.awards.showing else []
        if self.notices.text:
            news.append(self.notices.label(self.canvas, self.stack.underlying.notice_area))
        return news

    def _list_layers(self, blend: float, news: list[Widget]) -> None:
        canvas, scene, underlying = self.canvas, self.scene, self.stack.underlying
        canvas.pad_in_use = self._pad_in_use
        canvas.set_backdrop(underlying.backdrop)
        if scene.overlay:
            underlying.paint(canvas, 1, {})
            canvas.darken()
        scene.paint(canvas, blend, self._dispatcher.widget_states())
        for widget in news:
            widget.paint(canvas, WidgetState())

    def _art_to_paint_ahead(self) -> Iterator[object]:
        """Of every scene, since a table may wait underneath."""
        art = [scene.art_to_paint_ahead() for scene in self.stack]
        return chain(*art, _tidying_up())

    def would_ignore(self, key: str) -> bool:
        """Whether a press of that key just now would count as a second tap."""
        return self._dispatcher.would_ignore(key)

    def work(self) -> bool:
        """Do one slice of a long job, and say whether there was any."""
        return not self.display.waiting and self.scene.work()


def _tidying_up() -> Iterator[None]:
    desktop.give_back_free_memory()
    yield
