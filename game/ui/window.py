"""The window: its size, full screen, and the step from the pointer's points to pixels."""

import os
import sys

import pygame

from .. import NAME, SLUG
from ..resources import ASSETS
from .drawing.canvas import Point

MINIMUM_SIZE = (960, 600)


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class GameWindow:
    def __init__(self, size: tuple[int, int]) -> None:
        """Made hidden, since a screen reader must attach before it is first shown."""
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        # Importing pygame has already set these, to the script's name.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = SLUG
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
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
        self.native = pygame.Window(
            NAME, self.fitted(size), resizable=True, allow_high_dpi=True, hidden=True
        )
        self.native.minimum_size = MINIMUM_SIZE
        self.fullscreen = self.maximized = False

    @staticmethod
    def fitted(size: tuple[int, int]) -> tuple[int, int]:
        """`size`, leaving room on the desktop for a title bar and a dock."""
        desktop = pygame.display.get_desktop_sizes()[0]
        if pygame.display.get_driver() == "dummy":
            return size
        width, height = min(size[0], desktop[0]), min(size[1], desktop[1] - 70)
        return max(width, MINIMUM_SIZE[0]), max(height, MINIMUM_SIZE[1])

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point: 2 on a Retina screen."""
        return self.surface.width / self.native.size[0]

    def to_pixels(self, point: Point) -> Point:
        density = self.density
        return point[0] * density, point[1] * density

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

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self.fullscreen:
            self.fullscreen = fullscreen
            if fullscreen:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
                if self.maximized:  # SDL brings the window back at its size before maximizing
                    self.native.maximize()

    def resize(self, size: tuple[int, int]) -> None:
        self.maximized = False
        self.set_fullscreen(False)
        self.native.restore()
        self.native.size = self.fitted(size)
