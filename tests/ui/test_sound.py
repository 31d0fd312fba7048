import random
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from typing import get_args

import numpy as np
import pygame
import pytest

from game.art.sound.score import compose
from game.art.sound.synth import SAMPLE_RATE
from game.ui.sound import Cue, Sounds
from game.ui.sound.player import SILENCE_SECONDS

CUES = get_args(Cue)
STEPPED = ("tick", "score", "thump", "speak")


class RecordedSound:
    """Stands in for pygame.Sound, and plays until a test says that it has ended."""

    def __init__(self, buffer, heard):
        self.wave = np.frombuffer(buffer, np.int16) / 32767
        self.channels = 0
        self._heard = heard

    def set_volume(self, volume):
        self.wave = self.wave * volume

    def play(self):
        self.channels = 1
        self._heard.append(self)

    def get_num_channels(self):
        return self.channels


@pytest.fixture
def heard(monkeypatch):
    played = []
    monkeypatch.setattr(pygame, "Sound", lambda buffer: RecordedSound(buffer, played))
    return played


@pytest.fixture(scope="module")
def composed():
    return compose()


@pytest.fixture
def sounds(monkeypatch, composed):
    monkeypatch.setattr("game.ui.sound.player.compose", lambda: composed)
    monkeypatch.setattr("game.ui.sound.player.choice", random.Random(8).choice)
    player = Sounds()
    player.load()
    yield player
    player.close()


@pytest.fixture
def listen(sounds, heard):
    """Play one cue to its end, and return its wave."""

    def play(cue, step=0):
        sounds.play(cue, step)
        heard[-1].channels = 0
        return heard[-1].wave

    return play


def power_spectrum(wave):
    size = 1 << 17
    return np.fft.rfftfreq(size, 1 / SAMPLE_RATE), np.abs(np.fft.rfft(wave, size)) ** 2


def middle_hertz(wave):
    hertz, power = power_spectrum(wave)
    return np.average(hertz, weights=power)


def peak(wave):
    return np.abs(wave).max()


@pytest.mark.parametrize(
    ("cue", "step"), [*((cue, 0) for cue in CUES), *((cue, 7) for cue in STEPPED)]
)
def test_a_cue_is_soft_and_short_and_does_not_click(listen, cue, step):
    wave = listen(cue, step)
    assert (0.04 if cue == "speak" else 0.08) < peak(wave) < 0.4
    assert len(wave) < (2.4 if cue in ("finale", "fanfare") else 1.7) * SAMPLE_RATE
    assert wave[0] == wave[-1] == 0
    assert peak(wave[:4]) < 0.002
    assert peak(wave[-20:]) < 0.002
    assert abs(wave.mean()) < 0.001
    # A jump is a sharp bend in the wave, and spreads energy to the top of the spectrum.
    assert peak(np.diff(wave, 4)) < 0.2 * peak(wave)
    hertz, power = power_spectrum(wave)
    assert power[hertz > 12_000].sum() < 1e-4 * power.sum()


@pytest.mark.parametrize("burst", [CUES, ("win",) * 20, ("deal",) * 30])
def test_overlapping_cues_cannot_clip_even_if_their_peaks_coincide(sounds, heard, burst):
    for cue in burst:
        sounds.play(cue)
    assert len(heard) >= 3
    assert sum(peak(sound.wave) for sound in heard) <= 1.0005


def test_the_sounds_of_one_move_overlap_at_full_strength(sounds, heard, listen):
    alone = peak(listen("last_card"))
    for cue in ("play", "wild", "last_card"):
        sounds.play(cue)
    assert peak(heard[-1].wave) == pytest.approx(alone, rel=0.02)


@pytest.mark.parametrize("cue", ["tick", "score"])
def test_steps_climb_a_scale_and_stop_at_its_ends(listen, cue):
    def pitch(step):
        hertz, power = power_spectrum(listen(cue, step))
        return 12 * np.log2(hertz[power.argmax()])

    root = pitch(0)
    semitones = [round(pitch(step) - root) for step in range(-1, 10)]
    assert semitones == [0, 0, 2, 4, 7, 9, 12, 14, 16, 16, 16]


def test_a_bigger_thump_is_louder_longer_and_lower(listen):
    thumps = [listen("thump", step) for step in (0, 2, 4, 7)]
    for light, heavy in pairwise(thumps):
        assert peak(heavy) > peak(light)
        assert len(heavy) > len(light)
        assert middle_hertz(heavy) < middle_hertz(light)


def test_voices_run_from_low_to_high_and_speak_under_every_other_cue(listen):
    voices = [listen("speak", step) for step in range(8)]
    assert middle_hertz(voices[0]) < middle_hertz(voices[3]) < middle_hertz(voices[7])
    assert max(map(peak, voices)) < min(peak(listen(cue)) for cue in CUES if cue != "speak")


def test_pitch_varies_slightly_from_play_to_play(listen):
    lengths = {len(listen("play")) for _ in range(20)}
    assert 1 < max(lengths) / min(lengths) < 1.16


def test_volume_scales_a_cue_and_zero_plays_nothing(sounds, heard, listen):
    full = peak(listen("turn"))
    sounds.volume = 0.5
    assert peak(listen("turn")) == pytest.approx(full / 2, rel=0.02)
    sounds.volume = 0
    sounds.play("turn")
    assert len(heard) == 2


def test_the_real_mixer_takes_a_cue_at_its_true_length(sounds):
    sounds.play("win")
    assert pygame.mixer.get_init() == (SAMPLE_RATE, -16, 1)
    [(sound, _)] = sounds._playing
    assert sound.get_length() == pytest.approx(1.57, abs=0.03)


def test_no_audio_device_means_silence(monkeypatch, heard):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    player = Sounds()
    player.load()
    player.play("win")
    assert pygame.mixer.get_init() is None
    assert heard == []
    player.close()


def test_importing_sound_and_art_leaves_numpy_for_later():
    check = "import sys, game.ui.sound, game.art; sys.exit('numpy' in sys.modules)"
    root = Path(__file__).parents[2]
    assert subprocess.run([sys.executable, "-c", check], cwd=root, check=False).returncode == 0


def test_the_device_closes_after_a_silence_and_opens_for_the_next_sound(sounds):
    for _ in range(2):
        assert pygame.mixer.get_init() is None
        sounds.play("win")
        sounds.update(SILENCE_SECONDS - 1)
        assert pygame.mixer.get_init()
        sounds.update(1)


def test_turning_the_sound_on_looks_for_a_device_again_and_says_if_there_is_none(
    launch, monkeypatch
):
    pygame.mixer.quit()
    game = launch()
    for driver, notice in (("no-such-driver", "There is no audio device"), ("dummy", "Sound on")):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        game.press("m", "m")
        assert game.app.notices.text.startswith(notice)
    assert pygame.mixer.get_init()
    game.app.sounds.close()
