"""Settings, applied at once and remembered."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, get_args

from pygame import FRect

from ... import art, desktop
from ...engine import parse_card
from ...play.settings import Speed
from ..drawing.canvas import SMALL, Canvas
from ..motion import Pose
from ..widgets import ON_OFF, Button, Drawing, Slider, Widget
from .base import RIGHT, Scene
from .form import Field, choice_field, form

_SIZES = {(960, 600): "Small", (1280, 800): "Medium", (1600, 1000): "Large"}


def _titled(*values: str) -> dict[str, str]:
    return {value: value.title() for value in values}


class SettingsScene(Scene):
    default_id = "speed"

    def build(self) -> Iterator[Widget]:
        app, settings, choose = self.app, self.app.settings, self._setting
        orders = {"suit": "By suit", "rank": "By rank", "dealt": "As dealt"}
        volume = "Muted. Press M to hear the game." if settings.muted else "M mutes it at any time."
        fields = [
            choose(
                "speed", "Speed", "How fast cards and computers move.", _titled(*get_args(Speed))
            ),
            choose("reduced_motion", "Reduced motion", "No travel, shakes or showers."),
            Field("volume", "Volume", volume, 300, self._volume),
            choose("hand_order", "Hand order", "Sorted hands keep wilds on the right.", orders),
            choose("automatic_pass", "Automatic pass", "Pass for you when it is the only move."),
            choice_field(
                "tips",
                "Tips",
                "A few pointers, once each. Turn on to see them again.",
                ON_OFF,
                settings.tips,
                lambda on: app.change_settings(tips=on, tips_seen=()),
            ),
            choice_field(
                "window",
                "Window",
                "F switches to full screen and back.",
                {app.window.fitted(size): name for size, name in _SIZES.items()}
                | {None: "Full screen"},
                None if settings.fullscreen else app.window.native.size,
                self._size_window,
            ),
            choose("theme", "Table", "The color of the felt.", _titled("teal", "navy", "wine")),
            choose("card_back", "Card back", "Shown at the top of this page.", _titled(*art.BACKS)),
            choose("four_color", "Four-color suits", "Gives each suit a color of its own."),
            choose("high_contrast", "High contrast", "A darker table, whiter cards, firm edges."),
            choose("large_text", "Large text", "Bigger text and card corners."),
        ]
        if desktop.supported():
            note = "Also opens crazyeights:// links, where the system can."
            fields.append(Field("desktop", "Applications menu", note, 150, self._desktop))
        yield from form(app.canvas, fields, rows=7)
        yield Drawing("sample", FRect(RIGHT - 290, 12, 290, 86), "", draw=self._draw_sample)
        yield from self.page_header("Settings")

    def _setting(self, key: str, name: str, note: str, labels: Mapping[Any, str] = ON_OFF) -> Field:
        def change(value: object) -> None:
            self.app.change_settings(**{key: value})

        return choice_field(key, name, note, labels, getattr(self.app.settings, key), change)

    def _volume(self, rect: FRect) -> Widget:
        def slide(volume: int) -> None:
            self.app.change_settings(volume=volume, muted=False)
            self.app.sounds.play("turn")

        settings = self.app.settings
        position = 0 if settings.muted else settings.volume
        return Slider("volume", rect, "Volume", position=position, end=100, step=10, on_slide=slide)

    def _size_window(self, size: tuple[int, int] | None) -> None:
        self.app.change_settings(fullscreen=size is None)
        if size:
            self.app.window.resize(size)

    def _desktop(self, rect: FRect) -> Widget:
        present = desktop.installed()
        name, change = ("Remove", desktop.uninstall) if present else ("Add", desktop.install)
        press = partial(self._change_desktop, change)
        return Button("desktop", rect, name, press, style="raised", size=SMALL)

    def _change_desktop(self, change: Callable[[], str]) -> None:
        try:
            self.app.notify(change())
        except OSError as error:
            self.app.notify(f"That didn't work: {error.strerror or error}.")

    def _draw_sample(self, canvas: Canvas) -> None:
        for number, card in enumerate((*map(parse_card, ("QC", "8D", "KS", "AH")), None)):
            canvas.card(card, Pose(RIGHT - 262 + number * 58, 55, 54))
