"""Turns themes into an endless run of pieces, with every fade already in the samples.

A note is synthesized once, and after that only added in, so a piece costs very little.
"""

from bisect import bisect_left, bisect_right
from functools import cache

import numpy as np

from ....art.sound.synth import FULL_SCALE, Samples, Wave, to_samples
from . import MUSIC_PEAK
from .instruments import RATE, release_seconds, rise, sound
from .notation import Note, Tune, read_theme
from .reverb import Reverb, Upsampler

PIECE_SECONDS = 0.5
PIECE = round(PIECE_SECONDS * RATE)
FADE_SECONDS = 2
TIGHTEN_SECONDS, RELAX_SECONDS = 1.5, 3


def _towards(value: float, goal: float, seconds: float) -> float:
    """A piece further on a way from 0 to 1 that takes `seconds`."""
    step = PIECE_SECONDS / seconds
    return max(value - step, min(goal, value + step))


@cache
def _damping(instrument: str) -> Wave:
    return np.square(rise(round(release_seconds(instrument) * RATE))[::-1])


class Performance:
    """One theme, round and round. Notes ring on over the join, so it has no seam."""

    def __init__(self, theme: Tune, start: float = 0) -> None:
        self.level = 0.0
        self._theme, self._now = theme, start
        self._next = bisect_left(theme.notes, (start,))
        self._longest: dict[tuple[str, int], float] = {}
        for note in theme.notes:
            key, seconds = (note.instrument, note.pitch), note.seconds + 0.01
            seconds += release_seconds(note.instrument)
            self._longest[key] = max(self._longest.get(key, 0), seconds)
        self._sounds: dict[tuple[str, int], Samples] = {}
        self._ahead = np.zeros(2 * PIECE + round(max(self._longest.values()) * RATE), np.float32)

    @property
    def section(self) -> float:
        """When the section now playing began."""
        starts = self._theme.sections
        return starts[bisect_right(starts, self._now % self._theme.seconds) - 1]

    def forget_sounds(self) -> None:
        """Makes room for the next theme's. The few that a fade needs are made again."""
        self._sounds.clear()

    def piece(self, tension_from: float, tension_to: float) -> Wave:
        theme, ahead = self._theme, self._ahead
        while True:
            lap, index = divmod(self._next, len(theme.notes))
            note = theme.notes[index]
            if (wait := lap * theme.seconds + note.start - self._now) >= PIECE_SECONDS:
                break
            tension = tension_from + (tension_to - tension_from) * wait / PIECE_SECONDS
            if level := note.calm + (note.tense - note.calm) * tension:
                self._strike(note, level, round(wait * RATE))
            self._next += 1
        self._now += PIECE_SECONDS
        piece = ahead[:PIECE].copy()
        ahead[:-PIECE] = ahead[PIECE:]
        ahead[-PIECE:] = 0
        return piece

    def _strike(self, note: Note, level: float, at: int) -> None:
        key = note.instrument, note.pitch
        if key not in self._sounds:
            self._sounds[key] = to_samples(sound(*key, self._longest[key]))
        samples, damping = self._sounds[key], _damping(note.instrument)
        if len(damping):
            samples = samples[: round(note.seconds * RATE) + len(damping)]
        wave = samples.astype(np.float32)
        wave *= level
        wave[len(wave) - len(damping) :] *= damping
        self._ahead[at : at + len(wave)] += wave


class Band:
    def __init__(self, bookmarks: dict[str, float]) -> None:
        """`bookmarks` keeps where each theme left off, so that it needn't always start over."""
        self._bookmarks = bookmarks
        self._playing: dict[str, Performance] = {}
        self._tension = 0.0
        self._room, self._upsampler = Reverb(PIECE), Upsampler(PIECE)
        self._ringing = False

    def piece(self, place: str | None, tense: bool) -> Samples | None:
        """What comes next, at the device's rate. None once all has died away."""
        if place is not None and place not in self._playing:
            for leaving in self._playing.values():
                leaving.forget_sounds()
            self._playing[place] = Performance(read_theme(place), self._bookmarks.get(place, 0))
        if not (self._playing or self._ringing):
            return None
        self._ringing = bool(self._playing)
        before = self._tension
        self._tension = _towards(before, tense, TIGHTEN_SECONDS if tense else RELAX_SECONDS)
        dry = np.zeros(PIECE, np.float32)
        for name, performance in list(self._playing.items()):
            piece = performance.piece(before, self._tension)
            was = performance.level
            # Out of silence a theme comes in quickly, or its opening would be lost.
            alone = len(self._playing) == 1 and not was
            performance.level = _towards(
                was, name == place, PIECE_SECONDS if alone else FADE_SECONDS
            )
            if min(was, performance.level) < 1:
                piece *= np.sin(np.linspace(was, performance.level, PIECE) * (np.pi / 2)) ** 2
            dry += piece
            self._bookmarks[name] = performance.section
            if not performance.level:
                del self._playing[name]
        wet = self._room.echo(dry)
        # The scores stay under this. It holds a careless one to the room that the cues leave.
        wet.clip(-MUSIC_PEAK * FULL_SCALE, MUSIC_PEAK * FULL_SCALE, out=wet)
        return self._upsampler.raise_rate(wet)
