"""Measure the music, calm and tense, from the samples that the mixer would be given.

python -m tools.measure_music                     # every theme
python -m tools.measure_music pier --save /tmp    # one, with WAV files and spectrograms
"""

import argparse
import wave as wav
from math import ceil
from pathlib import Path

import numpy as np
import pygame
from numpy.lib.stride_tricks import sliding_window_view

from game.art.sound.synth import FULL_SCALE, SAMPLE_RATE, Wave, to_samples
from game.ui.sound.music.band import FADE_SECONDS, PIECE, PIECE_SECONDS, Band, Performance
from game.ui.sound.music.instruments import RATE
from game.ui.sound.music.notation import SCORES, Note, Tune, read_theme

THEMES = sorted(path.stem for path in SCORES.glob("*.toml"))
# The two filters of ITU-R BS.1770 at 48 kHz, each as its numerator and denominator.
_K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)


def record(band: Band, place: str | None, tense: bool, seconds: float) -> Wave:
    pieces = (band.piece(place, tense) for _ in range(ceil(seconds / PIECE_SECONDS)))
    heard = np.concatenate([piece for piece in pieces if piece is not None])
    return heard.astype(np.float32) / np.float32(FULL_SCALE)


def loudness(wave: Wave) -> float:
    """In LUFS, as one channel and with no gate."""
    count = len(wave) // 4800 * 4800
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(count))
    spectrum = np.fft.rfft(wave[:count])
    for above, below in _K_WEIGHTING:
        spectrum *= np.polyval(above[::-1], delay) / np.polyval(below[::-1], delay)
    return float(10 * np.log10(2 * np.sum(np.abs(spectrum) ** 2) / count**2) - 0.691)


def seam(wave: Wave, seconds: float) -> float:
    """The step at a moment, over the largest in the 10 ms either side. A click is well over 1."""
    at, reach = round(seconds * SAMPLE_RATE), SAMPLE_RATE // 100
    steps = np.abs(np.diff(wave[at - reach - 1 : at + reach + 1]))
    return float(steps[reach] / max(np.delete(steps, reach).max(), 1 / FULL_SCALE))


def piece_seams(wave: Wave) -> list[float]:
    pieces = round(len(wave) / SAMPLE_RATE / PIECE_SECONDS)
    return [seam(wave, n * PIECE_SECONDS) for n in range(1, pieces)]


def piece_steps(wave: Wave) -> float:
    """The mean step between pieces, over the mean step between any two samples."""
    steps, piece = np.abs(np.diff(wave)), round(PIECE_SECONDS * SAMPLE_RATE)
    return float(steps[piece - 1 :: piece].mean() / steps.mean())


def pitch_errors(theme: Tune, role: str, tense: bool, seconds: float) -> list[float]:
    """In cents, the strongest pitch during each note against the score, with the part alone.

    A quiet doubling of the melody is heard, but the loudest note at each moment is the one judged.
    """
    notes = [note for note in theme.notes if note.role == role]
    alone = Performance(theme._replace(notes=notes))
    count = ceil(seconds / PIECE_SECONDS)
    heard = np.concatenate([alone.piece(tense, tense) for _ in range(count)])
    leading: dict[float, Note] = {}
    for note in sorted(notes, key=lambda note: note.tense if tense else note.calm):
        if (note.tense if tense else note.calm) and note.start + note.seconds < seconds:
            leading[note.start] = note
    errors = []
    for note in leading.values():
        held = heard[round(note.start * RATE) :][: min(PIECE, round(note.seconds * RATE))]
        power = np.abs(np.fft.rfft(held * np.hanning(len(held)), 1 << 15))
        top = int(power.argmax())
        low, middle, high = np.log(power[top - 1 : top + 2])
        hertz = (top + (low - high) / (2 * (low - 2 * middle + high))) * RATE / (1 << 15)
        errors.append(abs(1200 * float(np.log2(hertz / 440)) - 100 * (note.pitch - 69)))
    return errors


def spectrogram(wave: Wave) -> pygame.Surface:
    """Eight octaves up from 55 Hz and 70 dB deep, at 20 pixels a second."""
    frames = sliding_window_view(wave, 6000)[:: SAMPLE_RATE // 20] * np.hanning(6000)
    rows = np.rint(55 * 2 ** np.linspace(8, 0, 480) * 16384 / SAMPLE_RATE).astype(int)
    level = 20 * np.log10(np.abs(np.fft.rfft(frames, 16384))[:, rows] / 1500 + 1e-9)
    heat = np.clip((level + 95) / 70, 0, 1)[..., None] ** np.array([1.2, 2.5, 0.7])
    return pygame.surfarray.make_surface((255 * heat).astype(np.uint8))


def save(wave: Wave, stem: Path) -> None:
    pygame.image.save(spectrogram(wave), stem.with_suffix(".png"))
    with wav.open(str(stem.with_suffix(".wav")), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(to_samples(wave).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("themes", nargs="*", metavar="theme", help=", ".join(THEMES))
    parser.add_argument("--save", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    if unknown := set(options.themes) - set(THEMES):
        parser.error(f"no theme is called {', '.join(sorted(unknown))}")
    print("Seams are the step there over the largest within 10 ms. 'Mean' is the mean step between")
    print("pieces over the mean step anywhere. Pitch is the median and worst error, in cents.\n")
    print("theme         mood   length   peak   LUFS   loop  pieces  mean    melody      bass")
    for name in options.themes or THEMES:
        theme = read_theme(name)
        for mood, tense in (("calm", False), ("tense", True)):
            wave = record(Band({}), name, tense, theme.seconds + 2 * FADE_SECONDS)
            lap = wave[FADE_SECONDS * SAMPLE_RATE :][: round(theme.seconds * SAMPLE_RATE)]
            errors = [pitch_errors(theme, r, tense, theme.seconds) for r in ("melody", "bass")]
            print(
                f"{name:13} {mood:5} {theme.seconds:5.1f} s {np.abs(wave).max():6.3f}",
                f"{loudness(lap):6.1f} {seam(wave, theme.seconds):6.2f}",
                f"{max(piece_seams(wave)):7.2f} {piece_steps(wave):5.2f}",
                *(f"{np.median(cents):4.1f} {max(cents):4.1f}" for cents in errors),
            )
            if options.save:
                options.save.mkdir(parents=True, exist_ok=True)
                save(wave, options.save / f"{name}-{mood}")


if __name__ == "__main__":
    main()
