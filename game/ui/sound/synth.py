"""The instruments: struck bars and bells from decaying sines, and paper from shaped noise."""

from random import Random

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float32]

# Most sound cards run at this rate, which spares the system a conversion.
SAMPLE_RATE = 48_000

_MIDDLE_C = 261.63
_FULL_SCALE = 32_767


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float32) / np.float32(SAMPLE_RATE)


def _faded(wave: Wave, attack: float) -> Wave:
    """Ease in over `attack` seconds and out over the last third, since a sudden edge clicks."""
    rise, fall = round(attack * SAMPLE_RATE), len(wave) // 3
    wave[:rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    wave[-fall:] *= np.cos(np.linspace(0, np.pi / 2, fall)) ** 2
    return wave


def _struck(hertz: float, seconds: float, partials: tuple[tuple[float, float], ...]) -> Wave:
    """Each partial is a multiple of the pitch and a level. Higher ones die sooner, as in wood."""
    time = _times(seconds)
    wave = np.zeros_like(time)
    for multiple, level in partials:
        decay = 4.5 * multiple**0.7 / seconds
        wave += level * np.sin(2 * np.pi * hertz * multiple * time) * np.exp(-decay * time)
    return _faded(wave, attack=0.003)


def _hertz(note: int) -> float:
    return float(_MIDDLE_C * 2 ** (note / 12))


def mallet(note: int, seconds: float) -> Wave:
    """A marimba bar, `note` semitones above middle C."""
    return _struck(_hertz(note), seconds, ((1, 1), (2, 0.1), (3.98, 0.2)))


def bell(note: int, seconds: float) -> Wave:
    """A small bell. Two partials a hair apart make it shimmer."""
    partials = ((1, 0.7), (1.004, 0.3), (2, 0.28), (3.01, 0.1), (4.2, 0.05))
    return _struck(_hertz(note), seconds, partials)


def knock(hertz: float, seconds: float) -> Wave:
    """A dull tap on the table. Its partials are out of tune, so it has no note."""
    return _struck(hertz, seconds, ((1, 1), (1.59, 0.6), (2.3, 0.35)))


def paper(hertz: float, seconds: float, attack: float, seed: int = 0) -> Wave:
    """Noise round `hertz`. A short attack is a flick, and a long one a slide."""
    time = _times(seconds)
    frequencies = np.fft.rfftfreq(len(time), 1 / SAMPLE_RATE)
    octaves_away = np.log2(np.maximum(frequencies, 1) / hertz)
    # Not numpy.random, which would add 6 MB to the game for this one line.
    phases = np.frombuffer(Random(seed).randbytes(len(frequencies)), np.uint8) * (2 * np.pi / 256)
    noise = np.fft.irfft(np.exp(-(octaves_away**2) + 1j * phases), len(time))
    fall = np.exp(-4 * np.maximum(time - attack, 0) / (seconds - attack))
    return _faded((noise / np.abs(noise).max() * fall).astype(np.float32), attack)


def mix(peak: float, *parts: tuple[float, float, Wave]) -> Wave:
    """Add up parts, each a start in seconds, a level and a wave, and scale the sum to `peak`."""
    placed = [(round(start * SAMPLE_RATE), level * wave) for start, level, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed), dtype=np.float32)
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    total *= peak / np.abs(total).max()
    return total


def to_samples(wave: Wave, semitones: float) -> NDArray[np.int16]:
    """What the mixer plays: the wave sped up or slowed down to shift its pitch."""
    count = round(len(wave) / 2 ** (semitones / 12))
    shifted = np.interp(np.linspace(0, len(wave) - 1, count), np.arange(len(wave)), wave)
    return np.rint(shifted * _FULL_SCALE).astype(np.int16)
