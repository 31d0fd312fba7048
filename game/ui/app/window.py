"""The window: its size and place, full screen, and the step from the pointer's points to pixels."""

import os
import sys
from typing import NamedTuple

import pygame
from pygame import Rect

from ... import NAME, SLUG, desktop
from ...play.profile.settings import Settings
from ...resources import ASSETS
from ..drawing.canvas import Point

Size = tuple[int, int]

MINIMUM_SIZE = (960, 600)
_TITLE_BAR = 36
_SETTLING_SECONDS = 0.15


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Placement(NamedTuple):
    """The settings that say how the window stands."""

    window_size: Size | None
    window_position: Size | None
    maximized: bool
    fullscreen: bool

    @classmethod
    def of(cls, settings: Settings) -> Placement:
        return cls(*(getattr(settings, name) for name in cls._fields))


class GameWindow:
    def __init__(self, wanted: Placement) -> None:
        """Made hidden, since a screen reader must attach before it is first shown."""
        _start_video()
        self.placement = wanted._replace(maximized=False, fullscreen=False)
        self.focused, self.minimized = True, False
        self._maximized, self._settling = False, 0.0
        self._screen_kept_on = False
        height = max(800, round(0.78 * _usable_area().height))
        size = fit_to_screen(wanted.window_size or (round(1.6 * height), height))
        self.native = pygame.Window(NAME, size, resizable=True, allow_high_dpi=True, hidden=True)
        self.native.minimum_size = fit_to_screen(MINIMUM_SIZE)

    def show(self) -> None:
        place = Rect(self.placement.window_position or (0, 0), self.native.size)
        title_bar = Rect(place.left, place.top, place.width, _TITLE_BAR).inflate(-200, 0)
        if not self.placement.window_position or title_bar.collidelist(self._screens()) < 0:
            place.center = _usable_area().center
        self.native.position = place.topleft
        self.bring_forward()
        self.native.position = place.topleft  # again, now that the frame's size is known

    def bring_forward(self) -> None:
        if self.minimized:
            self.native.restore()
        self.native.show()
        self.native.focus()  # or macOS leaves it behind the terminal

    def _screens(self) -> list[Rect]:
        """pygame gives only their sizes. Centering the hidden window on each tells where it is."""
        screens = [Rect((0, 0), size) for size in pygame.display.get_desktop_sizes()]
        for number, screen in enumerate(screens if screens[1:] else []):
            self.native.position = (pygame.WINDOWPOS_CENTERED + number,) * 2
            screen.center = Rect(self.native.position, self.native.size).center
        return screens

    def follow(self, wanted: Placement) -> None:
        """Do what the settings ask, if they have changed."""
        native, before, self.placement = self.native, self.placement, wanted
        if wanted == before:
            return
        if before.fullscreen:
            native.set_windowed()
        if wanted.fullscreen:
            native.set_fullscreen(desktop=True)
        elif wanted.maximized:
            native.maximize()
        elif wanted.window_size and (before.maximized or wanted.window_size != before.window_size):
            native.restore()
            native.size = fit_to_screen(wanted.window_size)

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                self.focused = event.type == pygame.WINDOWFOCUSGAINED
            case pygame.WINDOWMINIMIZED | pygame.WINDOWEXPOSED:
                self.minimized = event.type == pygame.WINDOWMINIMIZED
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                if not (self.minimized and event.type == pygame.WINDOWRESTORED):
                    self._maximized = event.type == pygame.WINDOWMAXIMIZED
                self.minimized, self._settling = False, _SETTLING_SECONDS
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWMOVED | pygame.WINDOWDISPLAYCHANGED:
                self._settling = _SETTLING_SECONDS

    def settled(self, seconds: float) -> bool:
        """Let time pass. True once after each move or resize, when `placement` has caught up."""
        before, self._settling = self._settling, max(0, self._settling - seconds)
        if self._settling or not before:
            return False
        if not (self.placement.fullscreen or self.minimized):
            self.placement = self.placement._replace(maximized=self._maximized)
            if not self._maximized:
                self.placement = Placement(self.native.size, self.native.position, False, False)
        return True

    @property
    def is_in_use(self) -> bool:
        return self.focused and not self.minimized

    def keep_screen_on(self, wanted: bool) -> None:
        if wanted != self._screen_kept_on:
            self._screen_kept_on = wanted
            pygame.display.set_allow_screensaver(not wanted)

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point: 2 on a Retina screen."""
        return self.surface.width / self.native.size[0]

    def to_pixels(self, point: Point) -> Point:
        return point[0] * self.density, point[1] * self.density

    def to_points(self, pixels: Rect) -> Rect:
        return Rect([round(value / self.density) for value in pixels])

    def present(self) -> None:
        self.native.flip()

    def set_title(self, place: str) -> None:
        title = f"{place} - {NAME}" if place else NAME
        if self.native.title != title:
            self.native.title = title

    def set_icon(self) -> None:
        size = 512 if sys.platform == "darwin" else 128
        icon = pygame.image.load(ASSETS / "icon.png")
        self.native.set_icon(pygame.transform.smoothscale(icon, (size, size)))


def fit_to_screen(size: Size) -> Size:
    """`size`, but no less than the minimum and no more than the screen has room for."""
    room = size if pygame.display.get_driver() == "dummy" else _usable_area().size
    width, height = map(min, map(max, size, MINIMUM_SIZE, strict=True), room, strict=False)
    return width, height


def _usable_area() -> Rect:
    """Of the first screen, clear of the taskbar and with room above for a title bar."""
    left, top, width, height = desktop.work_area(pygame.display.get_desktop_sizes()[0])
    return Rect(left, top + _TITLE_BAR, width, height - _TITLE_BAR)


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    # Importing pygame has already set these, to the script's name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = SLUG
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    # With no desktop, SDL quietly picks a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise NoDisplay
    if driver == "x11":
        # Plain shared memory is quicker to start and far smaller than going through OpenGL.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.key.stop_text_input()  # until a field has the focus
