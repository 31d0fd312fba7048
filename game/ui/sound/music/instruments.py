"""The band's instruments. They are all mellow, so a third of the device's rate holds them."""

from typing import NamedTuple

import numpy as np

from ....art.sound.synth import SAMPLE_RATE, Wave, knock, paper

OVERSAMPLING = 3
RATE = SAMPLE_RATE // OVERSAMPLING
_HIGHEST_HERTZ = 5200
_WAVERS_A_SECOND = 5.2


class Tone(NamedTuple):
    partials: dict[float, float]
    """The level at each multiple of the pitch."""
    ring: float
    """Seconds in which middle C falls to about a third."""
    dulling: float = 0.8
    """How much sooner the higher partials die. Wind has none."""
    attack: float = 0.005
    release: float = 0.15
    """How long a note takes to die once it is let go."""
    vibrato: float = 0
    """In semitones."""
    tremolo: float = 0


TONES = {
    "music_box": Tone({1: 1, 2: 0.12, 3: 0.05, 5.4: 0.07}, 0.7, attack=0.003, release=0.6),
    "vibes": Tone({1: 1, 2: 0.06, 4: 0.16}, 1.4, release=0.35, tremolo=0.18),
    "marimba": Tone({1: 1, 2: 0.08, 3.98: 0.22}, 0.4, dulling=1.1, release=0.3),
    "keys": Tone({1: 1, 2: 0.36, 3: 0.13, 4: 0.06, 6: 0.02}, 1.1, attack=0.007, tremolo=0.06),
    "harp": Tone({1: 1, 2: 0.4, 3: 0.16, 4: 0.07, 5: 0.03}, 0.65, release=0.45),
    "guitar": Tone({1: 0.9, 2: 0.55, 3: 0.3, 4: 0.12, 5: 0.1, 6: 0.04}, 0.55, release=0.1),
    "pluck": Tone({1: 1, 2: 0.5, 3: 0.28, 4: 0.12, 5: 0.05}, 0.13, attack=0.004, release=0.06),
    "flute": Tone({1: 0.7, 2: 0.16, 3: 0.06, 4: 0.015}, 5, 0, 0.05, 0.1, 0.09, 0.06),
    "calliope": Tone({1: 0.65, 2: 0.24, 3: 0.13, 4: 0.04}, 3, 0, 0.025, 0.07, 0.12, 0.08),
    "clarinet": Tone({1: 0.7, 2: 0.04, 3: 0.24, 5: 0.07, 7: 0.015}, 3, 0.2, 0.035, 0.08, 0.04),
    "reeds": Tone(
        {1: 0.55, 1.004: 0.14, 2: 0.28, 2.008: 0.08, 3: 0.17, 4: 0.07, 5: 0.04}, 4, 0, 0.045, 0.09
    ),
    "horn": Tone({1: 0.6, 2: 0.36, 3: 0.17, 4: 0.07, 5: 0.025}, 2.2, 0.3, 0.04, 0.1, 0.04),
    "strings": Tone({1: 0.6, 1.003: 0.16, 2: 0.2, 2.005: 0.1, 3: 0.08, 4: 0.03}, 9, 0, 0.45, 0.45),
    # A laptop plays nothing below 150 Hz, so a bass is heard there by its overtones.
    "upright": Tone({1: 1, 2: 0.6, 3: 0.28, 4: 0.12, 5: 0.04}, 0.6, 0.6, 0.009, 0.08),
    "tuba": Tone({1: 0.8, 2: 0.6, 3: 0.34, 4: 0.15, 5: 0.06}, 0.5, 0.4, 0.03, 0.08),
}

_DRUMS = {
    "tick": lambda: knock(1500, 0.035),
    "tock": lambda: knock(760, 0.06),
    "heart": lambda: knock(92, 0.2),
    "brush": lambda: paper(1700, 0.17, 0.02),
    "shaker": lambda: paper(2500, 0.07, 0.012),
}


def release_seconds(instrument: str) -> float:
    """A drum is never damped, so its release is zero."""
    return TONES[instrument].release if instrument in TONES else 0


def rise(count: int) -> Wave:
    """From nothing to one, with no corner at either end."""
    return np.square(np.sin(np.linspace(0, np.pi / 2, count, dtype=np.float32)))


def sound(instrument: str, pitch: int, seconds: float) -> Wave:
    """A note held for `seconds` and not yet let go, at half strength so that it fits 16 bits."""
    if instrument in _DRUMS:
        return _DRUMS[instrument]()[::OVERSAMPLING] / np.float32(2)
    tone, hertz = TONES[instrument], 440 * 2 ** ((pitch - 69) / 12)
    time = np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)
    cycles = time * np.float32(hertz)
    if tone.vibrato or tone.tremolo:
        # A player holds a note straight before letting it waver.
        waver = np.sin(2 * np.pi * _WAVERS_A_SECOND * time) * np.minimum(time / 0.5, 1)
        cycles += waver * (hertz * (2 ** (tone.vibrato / 12) - 1) / (2 * np.pi * _WAVERS_A_SECOND))
    wave = np.zeros_like(time)
    for multiple, level in tone.partials.items():
        if hertz * multiple < _HIGHEST_HERTZ:
            decay = multiple**tone.dulling * (hertz / 262) ** 0.35 / tone.ring
            wave += level * np.sin(2 * np.pi * multiple * cycles) * np.exp(-decay * time)
    if tone.tremolo:
        wave *= 1 + tone.tremolo * waver
    attack = rise(round(tone.attack * RATE))[: len(wave)]
    wave[: len(attack)] *= attack
    wave /= 2
    return wave
