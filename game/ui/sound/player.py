"""Plays cues and music through the mixer, which is closed when the player has gone elsewhere."""

from collections.abc import Callable
from functools import lru_cache, partial
from importlib import import_module
from random import choice

import pygame

from ...art.sound.cues import Cue
from .music import MUSIC_PEAK
lazy from ...art.sound.score import compose
lazy from ...art.sound.synth import FULL_SCALE, SAMPLE_RATE, Samples, shifted
lazy from .music.stream import Stream

# This is 43 ms, well within a card's flight.
_BUFFER_SAMPLES = 2048
_VOICES = 16
_KEPT_SOUNDS = 48
SILENCE_SECONDS = 10
"""After this the audio device is closed, since an open one keeps a laptop awake."""

_RISING: tuple[Cue, ...] = ("tick", "score")
_PENTATONIC_SEMITONES = (0, 2, 4, 7, 9, 12, 14, 16)

# Paper can wander by a semitone or more, but a tune would sound sour.
_UNPITCHED: tuple[Cue, ...] = ("deal", "draw", "play", "riffle", "press", "speak")
_RARE: tuple[Cue, ...] = ("life_lost", "arrive", "finale", "fanfare", "achievement", "charm_taken")
_PAPER_SEMITONES, _TUNE_SEMITONES = (-1.2, -0.6, 0, 0.6, 1.2), (-0.06, 0.06)
_DEEPEST_FIRST = ("bear", "badger", "frog", "owl", "fox", "cat", "otter", "hare")

_NO_MUSIC: tuple[str | None, bool, float] = None, False, 0

Job = Callable[[], object]


class Sounds:
    """Silent until `load` has finished."""

    def __init__(self, in_turn: Callable[[Job], object] = lambda job: job()) -> None:
        """`in_turn` runs jobs in order. Opening a device is slow, so the game gives a thread's."""
        self.volume = 1.0
        self.music_volume = 1.0
        self._in_turn = in_turn
        self._waves: dict[Cue, list[Samples]] = {}
        self._samples = lru_cache(_KEPT_SOUNDS)(self._render)
        self._playing: list[tuple[pygame.Sound, float]] = []
        """Each sound that may still be playing, and its peak."""
        self._open_for = 0.0
        self._no_device = False
        self._asked: tuple[str | None, bool] = None, False
        self._wish = _NO_MUSIC
        """The place, mood and volume that the music was last given."""
        self._stream: Stream | None = None
        self._bookmarks: dict[str, float] = {}

    def load(self) -> None:
        # These import numpy, which is too slow to do before the first frame.
        import_module(".music.stream", __package__)
        self._waves = compose()

    def play(self, cue: Cue, step: int = 0) -> None:
        """A `step` from 0 to 7 raises "tick" and "score" along a scale.

        It makes "thump" heavier, and chooses the voice of "speak", from low to high.
        """
        if self._waves and self.volume > 0:
            self._open_for = SILENCE_SECONDS
            self._in_turn(partial(self._play, cue, step))

    def speak(self, character: str) -> None:
        self.play("speak", _DEEPEST_FIRST.index(character))

    def set_music(self, place: str | None, tense: bool = False) -> None:
        """Ask for a place's theme, or with None for a fade to silence. `update` acts on it."""
        self._asked = place, tense

    def find_device(self, if_none: Job) -> None:
        def look() -> None:
            self._no_device = False
            if not self._open():
                if_none()

        self._open_for = SILENCE_SECONDS
        self._in_turn(look)

    def update(self, seconds: float, keep_open: bool = False) -> None:
        """Opening a device stalls every thread, so `keep_open` it while sounds are likely."""
        wish = (*self._asked, self.music_volume)
        if wish != self._wish and self._waves:
            self._wish = wish
            if self._wants_music():
                self._open_for = SILENCE_SECONDS
            if self._open_for > 0:
                self._in_turn(self._conduct)
        if (self._stream and self._wants_music()) or (keep_open and self._open_for > 0):
            self._open_for = SILENCE_SECONDS
        elif self._open_for > 0:
            self._open_for -= seconds
            if self._open_for <= 0:
                self.close()

    def close(self) -> None:
        self._in_turn(self._close)

    def _wants_music(self) -> bool:
        place, _, volume = self._wish
        return place is not None and volume > 0

    def _conduct(self) -> None:
        """Bring the music into line with the wish."""
        if self._wish[2] <= 0:
            self._stop_music()
        elif self._stream:
            self._stream.ask(*self._wish)
        elif self._wants_music():
            self._open()

    def _start_music(self) -> None:
        self._stream = Stream(self._bookmarks)
        self._stream.ask(*self._wish)
        self._stream.start()

    def _stop_music(self) -> None:
        if self._stream:
            self._stream.stop()
            self._stream = None

    def _close(self) -> None:
        self._stop_music()
        self._playing, self._no_device = [], False
        pygame.mixer.quit()

    def _open(self) -> bool:
        if not (pygame.mixer.get_init() or self._no_device):
            try:
                # With no changes allowed, SDL converts our samples to whatever the device wants.
                pygame.mixer.init(SAMPLE_RATE, -16, 1, _BUFFER_SAMPLES, allowedchanges=0)
                pygame.mixer.set_num_channels(_VOICES)
                pygame.mixer.set_reserved(1)  # for the music
            except pygame.error:
                self._no_device = True
        # A device that turns up late, for a cue, brings the music in too.
        if self._wants_music() and not (self._stream or self._no_device):
            self._start_music()
        return not self._no_device

    def _play(self, cue: Cue, step: int) -> None:
        if not self._open():
            return
        samples, peak = self._samples(cue, max(0, min(step, 7)), choice(_detunings(cue)))
        # The mixer just adds sounds up, so a new one gets only the room that the others leave.
        self._playing = [(sound, top) for sound, top in self._playing if sound.get_num_channels()]
        room = 1 - MUSIC_PEAK - sum(top for _, top in self._playing)
        if (gain := min(self.volume, 1, room / peak)) > 0:
            sound = pygame.Sound(buffer=samples.data)
            sound.set_volume(gain)
            sound.play()
            self._playing.append((sound, gain * peak))

    def _render(self, cue: Cue, step: int, detuning: float) -> tuple[Samples, float]:
        takes = self._waves[cue]
        raised = _PENTATONIC_SEMITONES[step] if cue in _RISING else 0
        samples = shifted(takes[step % len(takes)], raised + detuning)
        return samples, int(abs(samples).max()) / FULL_SCALE


def _detunings(cue: Cue) -> tuple[float, ...]:
    """Few, so that each is resampled only once."""
    if cue in _RARE:
        return (0,)
    return _PAPER_SEMITONES if cue in _UNPITCHED else _TUNE_SEMITONES
