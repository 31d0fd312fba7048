"""What happens to the band's sound on its way out. Each piece carries on from the one before."""

import numpy as np

from ....art.sound.synth import Samples, Wave
from .instruments import OVERSAMPLING, RATE

# In samples. No sum of some of them equals another, so the echoes never pile up.
_FIRST_ECHO, _DELAYS = 307, (113, 241, 467, 887, 1699, 3251)
_DYING_SECONDS = 0.2
_WET = 0.11
_TAPS = 11  # the most for which numpy correlates quickly


class _Delay:
    def __init__(self, samples: int, piece: int) -> None:
        self._samples, self._line = samples, np.zeros(samples + piece, np.float32)

    def __call__(self, wave: Wave, gain: float) -> Wave:
        line, samples = self._line, self._samples
        line[:samples] = line[-samples:]
        np.multiply(wave, gain, out=line[samples:])
        return line[:-samples]


class Reverb:
    """Each delay doubles the echoes. Taking both sum and difference favors no pitch by much."""

    def __init__(self, piece: int) -> None:
        self._first = _Delay(_FIRST_ECHO, piece)
        self._stages = [
            (_Delay(samples, piece), float(np.exp(-samples / RATE / _DYING_SECONDS)))
            for samples in _DELAYS
        ]

    def echo(self, dry: Wave) -> Wave:
        near = far = self._first(dry, _WET)
        for delay, gain in self._stages:
            late = delay(far, gain)
            near, far = near + late, near - late
        return dry + near


class Upsampler:
    def __init__(self, piece: int) -> None:
        count = _TAPS * OVERSAMPLING
        kernel = np.sinc((np.arange(count) - count // 2) / OVERSAMPLING) * np.kaiser(count, 6.5)
        phases = [kernel[n::OVERSAMPLING][::-1] for n in range(OVERSAMPLING)]
        self._phases = [(phase / phase.sum()).astype(np.float32) for phase in phases]
        self._line = np.zeros(_TAPS - 1 + piece, np.float32)

    def raise_rate(self, wave: Wave) -> Samples:
        line = self._line
        line[: _TAPS - 1] = line[len(wave) :]
        line[_TAPS - 1 :] = wave
        samples = np.empty(len(wave) * OVERSAMPLING, np.int16)
        for n, phase in enumerate(self._phases):
            samples[n::OVERSAMPLING] = np.correlate(line, phase)
        return samples
