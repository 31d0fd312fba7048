"""The running game, as the loop sees it: events in, steps of time, and frames out."""

from collections.abc import Iterator
from itertools import chain

import pygame

from ...play.profile.profile import Profile
from ...play.profile.saved_games import SavedGames
from ...text import say
from ..drawing import motion
from ..drawing.canvas import Canvas, style_of
from ..input.commands import Command
from ..input.gamepad import PAD_DOWN, Gamepads, is_raw
from ..input.screen_reader import ScreenReader
from ..scenes.base import Scene, Shortcuts
from ..scenes.context import Context
from ..scenes.table import card_art
from ..sound import Sounds
from ..widgets import WidgetState
from ..widgets.awards import Awards
from ..widgets.notices import Notices
from .dispatcher import Dispatcher
from .router import Router
from .window import GameWindow, Placement, fit_to_screen

AWAY_AFTER = 120
"""Seconds with no input."""
_INPUT = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, PAD_DOWN)


class App:
    def __init__(self, profile: Profile, games: SavedGames, sounds: Sounds) -> None:
        self.profile, self.sounds = profile, sounds
        self.window = GameWindow(Placement.of(profile.settings))
        self.reader = ScreenReader(self.window.native)
        self.window.show()
        self.notices = Notices(profile.folder.notices)
        self.awards = Awards(profile.just_earned, sounds)
        self.gamepads = Gamepads()
        self._pad_in_use, self._since_input = False, 0.0
        canvas = Canvas(self.window.surface.size, profile.settings)
        self.router = Router(
            games, lambda go: Context(go, profile, canvas, sounds, self.notices, fit_to_screen)
        )
        self.context = self.router.context
        self._dispatcher = Dispatcher(self.scene, self.window, {})
        self._entered: Scene | None = None
        self._preloading: Iterator[object] = iter(())
        self._changed = self._moving = False
        self._fade_steps = 0
        self.refresh()

    @property
    def scene(self) -> Scene:
        return self.router.stack[-1]

    @property
    def canvas(self) -> Canvas:
        return self.context.canvas

    def refresh(self) -> None:
        """Catch up with the settings and the stack, and have the scene list its widgets anew."""
        settings, router = self.profile.settings, self.router
        self.sounds.volume = 0 if settings.muted else settings.volume / 100
        self.sounds.music_volume = 0 if settings.muted else settings.music_volume / 100
        self.window.follow(Placement.of(settings))
        if style_of(settings) != self.canvas.built_for:
            self._new_canvas()
        if self.scene is not self._entered:
            self._enter_scene()
        router.watch_tables(self.window.focused and not self.window.minimized)
        if self.scene.overlay:
            router.underlying.rebuild()
        self.scene.rebuild()
        self._dispatcher.follow_focus()
        self.window.set_title(router.underlying.title)
        self._changed = True

    def _enter_scene(self) -> None:
        earlier = self._dispatcher
        earlier.close()
        if self._entered:
            self._entered.left()
            self._fade_steps = motion.SCENE_FADE_STEPS if self.scene.pace.factor else 0
        anywhere: Shortcuts = {
            Command.HELP: self.router.how_to_play,
            Command.MAIN_MENU: self.router.to_the_menu,
            Command.QUIT: self.router.quit,
            Command.MUTE: self._toggle_mute,
            Command.FULL_SCREEN: self._toggle_fullscreen,
        }
        self._dispatcher = Dispatcher(self.scene, self.window, anywhere)
        self._dispatcher.pointer, self._dispatcher.last_click = earlier.pointer, earlier.last_click
        self._entered = self.scene
        self.scene.entered()
        self._preloading = self._art_to_preload()

    def _new_canvas(self) -> None:
        self.context.canvas = Canvas(self.window.surface.size, self.profile.settings)
        self._preloading = self._art_to_preload()
        self._fade_steps = 0

    def _art_to_preload(self) -> Iterator[object]:
        tables = [scene.art_to_preload() for scene in self.router.stack]  # one may wait underneath
        return chain(*tables, card_art(self.canvas, self.router.rules_in_force))

    def _toggle_fullscreen(self) -> None:
        self.profile.change_settings(fullscreen=not self.profile.settings.fullscreen)

    def _toggle_mute(self) -> None:
        muted = not self.profile.settings.muted
        self.profile.change_settings(muted=muted)
        self.notices.show(say("pages.sound.off" if muted else "pages.sound.on"))
        if not muted:
            self.sounds.find_device(if_none=lambda: self.notices.show(say("pages.sound.none")))

    # The loop's calls

    def handle(self, event: pygame.Event) -> None:
        if is_raw(event := self.gamepads.translated(event)):
            return
        if event.type in _INPUT:
            self._pad_in_use, self._since_input = event.type == PAD_DOWN, 0
        self.window.handle(event)
        self._changed = True
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.router.quit()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED):
            self.canvas.compositor.forget_screen()
        elif event.type == pygame.DROPFILE:  # also how macOS hands over a link that was clicked
            self.router.open_link_or_file(event.file)
            self.refresh()
        elif self._dispatcher.handle(event) or event.type == pygame.WINDOWFOCUSGAINED:
            self.refresh()

    def update(self, seconds: float) -> None:
        stale = self._dispatcher.update(seconds) | self.notices.update(seconds)
        if self.window.settled(seconds):
            self._follow_window()
            stale = True
        if request := self.reader.take_request():
            self._dispatcher.answer_reader(request)
            stale = True
        if stale:
            self.refresh()
        self._follow_with_music(seconds)
        self._changed |= self.awards.update(
            seconds, self.scene.shows_awards and self.router.underlying.shows_awards
        )
        self.router.watch_tables(self.window.focused and not self.window.minimized)
        self.router.run_table(seconds)
        self._moving = self.scene.update(seconds) or self._fade_steps > 0
        self._fade_steps = max(0, self._fade_steps - 1)
        self._changed |= self._moving or self.reader.behind
        if self.scene.stale or self.scene is not self._entered:
            self.refresh()

    @property
    def player_is_away(self) -> bool:
        return not self.window.focused or self._since_input > AWAY_AFTER

    def _follow_with_music(self, seconds: float) -> None:
        self._since_input += seconds
        scene = next(scene for scene in reversed(self.router.stack) if scene.music)
        self.sounds.set_music(None if self.player_is_away else scene.music, scene.tense)
        self.sounds.update(seconds)

    def _follow_window(self) -> None:
        self.profile.change_settings(**self.window.placement._asdict())
        if self.window.surface.size != self.canvas.size:
            self._new_canvas()

    def close(self) -> None:
        if self.window.settled(seconds=60):
            self.profile.change_settings(**self.window.placement._asdict())
        self._dispatcher.close()
        self.router.together.close()

    @property
    def needs_frame(self) -> bool:
        return (self._changed or self._moving) and not self.window.minimized

    def draw(self, blend: float) -> None:
        canvas, scene, underlying = self.canvas, self.scene, self.router.underlying
        self._changed = False
        canvas.pad_in_use = self._pad_in_use
        canvas.set_backdrop(underlying.backdrop)
        if scene.overlay:
            underlying.paint(canvas, 1, {})
            canvas.darken()
        scene.paint(canvas, blend, self._dispatcher.widget_states())
        news = [self.awards.widget(canvas, scene.pace)] if self.awards.showing else []
        news += [self.notices.label(canvas, underlying.notice_area)] if self.notices.text else []
        for widget in news:
            widget.paint(canvas, WidgetState())
        widgets = [*scene.widgets, *news]
        # Each frame of a fade closes its share of the gap that is left between the two scenes.
        if canvas.compositor.show(self.window.surface, opacity=1 / (1 + 0.6 * self._fade_steps)):
            self.window.present()
        if self.reader.active:
            controls = [widget.as_control(canvas) for widget in widgets if widget.name]
            self.reader.describe(
                controls, scene.focused.id if scene.focused else None, self.window.focused
            )

    def work(self, idle: bool) -> bool:
        """Do one slice of a long job, and say whether there was any. Art waits until `idle`."""
        return self.scene.work() or (idle and next(self._preloading, None) is not None)
