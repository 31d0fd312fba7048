"""The instruments: struck bars and bells from decaying sines, and paper from shaped noise."""

import io
from random import Random
from wave import Wave_write

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float32]
Samples = NDArray[np.int16]

# Most sound cards run at this rate, which spares the system a conversion.
SAMPLE_RATE = 48_000

_MIDDLE_C = 261.63
FULL_SCALE = 32_767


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


def _glide(hertz: NDArray[np.floating], harmonics: tuple[float, ...]) -> Wave:
    """A tone whose pitch is given for each sample."""
    phase = np.cumsum(hertz, dtype=np.float64) * (2 * np.pi / SAMPLE_RATE)
    angle, wave = phase.astype(np.float32), np.zeros(len(hertz), np.float32)
    for multiple, level in enumerate(harmonics, 1):
        wave += level * np.sin(multiple * angle)
    return wave


def drum(hertz: float, seconds: float) -> Wave:
    """A skin, which sags to `hertz` once struck. Small speakers play only its overtones."""
    time = _times(seconds)
    wave = _glide(hertz * (1 + 0.9 * np.exp(-time / 0.025)), (1, 0.45, 0.2))
    wave *= np.exp(-4.5 * time / seconds)
    return _faded(wave, attack=0.003)


def horn(note: int, seconds: float) -> Wave:
    """Soft brass, which lips up to its note."""
    time = _times(seconds)
    wave = _glide(_hertz(note) * (1 - 0.02 * np.exp(-time / 0.02)), (1, 0.6, 0.36, 0.18, 0.08))
    wave *= np.exp(-1.2 * time / seconds) / 2
    return _faded(wave, attack=0.025)


def hum(note: int, seconds: float, bend: float, vowel: tuple[float, ...]) -> Wave:
    """A syllable, which slides by `bend` semitones. A vowel is the level of each harmonic."""
    hertz = _hertz(note) * np.exp2(bend / 12 * _times(seconds) / seconds)
    return _faded(_glide(hertz, vowel), attack=0.012)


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
    placed = [(round(start * SAMPLE_RATE), level, wave) for start, level, wave in parts]
    total = np.zeros(max(start + len(wave) for start, _, wave in placed), dtype=np.float32)
    for start, level, wave in placed:
        total[start : start + len(wave)] += level * wave
    total *= peak / np.abs(total).max()
    return total


def to_samples(wave: Wave) -> Samples:
    """What the mixer plays, in half the memory."""
    return np.rint(wave * FULL_SCALE).astype(np.int16)


def shifted(samples: Samples, semitones: float) -> Samples:
    """Sped up or slowed down, to shift the pitch."""
    if not semitones:
        return samples
    count = round(len(samples) / 2 ** (semitones / 12))
    moved = np.interp(np.linspace(0, len(samples) - 1, count), np.arange(len(samples)), samples)
    return np.rint(moved).astype(np.int16)


def as_wav(samples: Samples) -> bytes:
    file = io.BytesIO()
    with Wave_write(file) as writer:
        writer.setparams((1, samples.itemsize, SAMPLE_RATE, 0, "NONE", ""))
        writer.writeframes(samples.tobytes())
    return file.getvalue()
