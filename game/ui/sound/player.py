"""Plays cues through pygame's mixer."""

import threading
from functools import cache
from random import choice
from typing import TYPE_CHECKING

import pygame

from .cues import Cue

if TYPE_CHECKING:
    from .synth import Wave

# An open mixer wakes once a buffer even when silent. This is 43 ms, well within a card's flight.
_BUFFER_SAMPLES = 2048
_VOICES = 16

_RISING: tuple[Cue, ...] = ("tick", "debt")
_PENTATONIC_SEMITONES = (0, 2, 4, 7, 9, 12, 14, 16)

# Paper can wander by a semitone or more, but a tune would sound sour.
_UNPITCHED: tuple[Cue, ...] = ("deal", "draw", "play", "riffle", "press")
_PAPER_SEMITONES, _TUNE_SEMITONES = (-1.2, -0.6, 0, 0.6, 1.2), (-0.06, 0.06)


class Sounds:
    """Silent until `load` has finished, and for good if there is no audio device."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._waves: dict[Cue, Wave] = {}
        self._peaks: dict[Cue, float] = {}
        self._take = cache(self._render)
        self._playing: list[tuple[pygame.Sound, float]] = []
        """Each sound that may still be playing, and its peak."""
        self._closed = False
        self._mixer_lock = threading.Lock()

    def load(self) -> None:
        """Open the mixer and synthesize every cue. Safe on a background thread."""
        # These import numpy, which is too slow to do before the first frame.
        from .score import compose
        from .synth import SAMPLE_RATE

        with self._mixer_lock:
            if self._closed:
                return
            try:
                # With no changes allowed, SDL converts our samples to whatever the device wants.
                pygame.mixer.init(SAMPLE_RATE, -16, 1, _BUFFER_SAMPLES, allowedchanges=0)
            except pygame.error:
                return
            pygame.mixer.set_num_channels(_VOICES)
            waves = compose()
            self._peaks = {cue: float(abs(wave).max()) for cue, wave in waves.items()}
            self._waves = waves
            for cue in waves:
                for semitones in _detunings(cue):
                    self._take(cue, semitones)

    def play(self, cue: Cue, step: int = 0) -> None:
        """Play a cue. A `step` from 0 to 7 raises "tick" and "debt" along a scale."""
        if not self._waves or self.volume <= 0:
            return
        peak = self._peaks[cue]
        # The mixer just adds sounds up, so a new one gets only the room that the others leave.
        self._playing = [(sound, top) for sound, top in self._playing if sound.get_num_channels()]
        room = 1 - sum(top for _, top in self._playing)
        gain = min(self.volume, 1, room / peak)
        if gain > 0:
            sound = pygame.Sound(
                buffer=self._take(cue, _raised(cue, step) + choice(_detunings(cue)))
            )
            sound.set_volume(gain)
            sound.play()
            self._playing.append((sound, gain * peak))

    def _render(self, cue: Cue, semitones: float) -> bytes:
        from .synth import to_samples

        return to_samples(self._waves[cue], semitones).tobytes()

    def close(self) -> None:
        """Release the audio device. A `load` that is still under way will not reopen it."""
        with self._mixer_lock:
            self._closed = True
            self._waves, self._playing = {}, []
            pygame.mixer.quit()


def _raised(cue: Cue, step: int) -> int:
    degree = max(0, min(step, len(_PENTATONIC_SEMITONES) - 1)) if cue in _RISING else 0
    return _PENTATONIC_SEMITONES[degree]


def _detunings(cue: Cue) -> tuple[float, ...]:
    """Few, so that each is resampled only once."""
    return _PAPER_SEMITONES if cue in _UNPITCHED else _TUNE_SEMITONES
