"""Settings, applied at once and remembered."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, get_args

from pygame import FRect

from .... import art, desktop
from ....engine import GAMES, parse_card
from ....play.modes.arcade.hosts import Place
from ....play.profile.achievements import locked
from ....play.profile.settings import Speed
from ....text import say, titled
from ...cards.images import Face, draw_card
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import row
from ...drawing.motion import Pose
from ...widgets import Button, Drawing, Slider, Stepper, Widget, on_off
from ..base import BODY_AREA, HEADER, Scene
from ..form import Field, choice_field, form

_SIZES = {(960, 600): "small", (1280, 800): "medium", (1600, 1000): "large"}
_FELTS = ("teal", "navy", "wine")
_SAMPLE = row(HEADER.inflate(0, 40), None, 290)[1]


def _labels(kind: str, *values: str) -> dict[str, str]:
    return {value: say(f"{kind}-{value}") for value in values}


def _words(key: str) -> tuple[str, str]:
    return titled(f"settings-{key}")


class SettingsScene(Scene):
    default_id = "speed"

    def build(self) -> Iterator[Widget]:
        settings, choose, fit = self.settings, self._setting, self.context.fit_to_screen
        name, note = _words("muted" if settings.muted else "volume")
        music, music_note = _words("music_volume")
        sizes = {fit(size): say(f"settings-window-{id}") for size, id in _SIZES.items()} | {
            None: say("menu-full_screen")
        }
        size = None if settings.fullscreen else settings.window_size or (0, 0)
        fields = [
            choose("speed", _labels("settings-speed", *get_args(Speed))),
            choose("reduced_motion"),
            Field("volume", name, note, 300, self._volume),
            Field("music", music, music_note, 300, self._music),
            choose("chatter"),
            choose("hand_order", _labels("settings-hand_order", "suit", "rank", "dealt")),
            choose("automatic_pass"),
            choose("tips", tips_seen=()),
            choice_field("window", _words("window"), sizes, size, self._size_window),
            self._stepper(
                "theme", self._tables(), settings.place or settings.theme, self._set_table
            ),
            self._stepper("card_back", self._backs(), settings.card_back, self._set_back),
            *map(choose, ("four_color", "high_contrast", "large_text")),
        ]
        if desktop.supported():
            name, note = _words("desktop")
            fields.append(Field("desktop", name, note, 150, self._desktop))
        yield from form(fields, BODY_AREA, rows=8)
        yield Drawing("sample", _SAMPLE, "", draw=_draw_sample)
        yield from self.page_header(say("menu-settings"))

    def _setting(self, key: str, labels: Mapping[Any, str] | None = None, **also: object) -> Field:
        def change(value: object) -> None:
            self.profile.change_settings(**{key: value}, **also)

        return choice_field(
            key, _words(key), labels or on_off(), getattr(self.settings, key), change
        )

    def _stepper(
        self, key: str, labels: Mapping[Any, str], chosen: str, choose: Callable[[Any], object]
    ) -> Field:
        name, note = _words(key)
        control = partial(Stepper, key, name=name, labels=labels, chosen=chosen, on_choose=choose)
        return Field(key, name, note, 300, control)

    def _tables(self) -> dict[str, str]:
        closed = locked(self.statistics, "place").keys() - {self.settings.place}
        places = {
            place: say("settings-place", place=place)
            for place in get_args(Place)
            if place not in closed
        }
        return places | _labels("settings-felt", *_FELTS)

    def _set_table(self, table: str) -> None:
        self.profile.change_settings(
            **({"place": None, "theme": table} if table in _FELTS else {"place": table})
        )

    def _backs(self) -> dict[str, str]:
        closed = locked(self.statistics, "back").keys() - {self.settings.card_back}
        return _labels("names-back", *(back for back in art.BACKS if back not in closed))

    def _set_back(self, back: str) -> None:
        self.profile.change_settings(card_back=back)

    def _music(self, rect: FRect) -> Widget:
        def slide(volume: int) -> None:
            self.profile.change_settings(music_volume=volume)

        position = self.settings.music_volume
        return Slider(
            "music",
            rect,
            say("settings-music_volume"),
            position=position,
            end=100,
            step=10,
            on_slide=slide,
        )

    def _volume(self, rect: FRect) -> Widget:
        def slide(volume: int) -> None:
            self.profile.change_settings(volume=volume, muted=False)
            self.context.sounds.volume = volume / 100
            self.context.sounds.play("turn")

        position = 0 if self.settings.muted else self.settings.volume
        return Slider(
            "volume",
            rect,
            say("settings-volume"),
            position=position,
            end=100,
            step=10,
            on_slide=slide,
        )

    def _size_window(self, size: tuple[int, int] | None) -> None:
        sized = {"window_size": size, "maximized": False} if size else {}
        self.profile.change_settings(fullscreen=size is None, **sized)

    def _desktop(self, rect: FRect) -> Widget:
        present = desktop.installed()
        name, change = (
            (say("settings-remove"), desktop.uninstall)
            if present
            else (say("settings-add"), desktop.install)
        )
        press = partial(self._change_desktop, change)
        return Button("desktop", rect, name, press, style="raised", size=SMALL)

    def _change_desktop(self, change: Callable[[], str]) -> None:
        try:
            notice = change()
        except OSError as error:
            notice = say("settings-desktop_failed", cause=error.strerror or error)
        self.context.notices.show(notice)


def _draw_sample(canvas: Canvas) -> None:
    faces = [Face.of(parse_card(card), GAMES["standard"]) for card in ("QC", "8D", "KS", "AH")]
    for number, face in enumerate((*faces, None)):
        draw_card(canvas, face, Pose(_SAMPLE.left + 28 + number * 58, 55, 54))
