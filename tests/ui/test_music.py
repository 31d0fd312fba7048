import tomllib
from collections import Counter
from typing import get_args

import numpy as np
import pygame
import pytest

from game.art.sound.synth import SAMPLE_RATE
from game.play.modes.arcade.hosts import Place
from game.ui.sound import Sounds
from game.ui.sound.music import MUSIC_PEAK
from game.ui.sound.music.band import FADE_SECONDS, PIECE_SECONDS, Band
from game.ui.sound.music.harmony import major_scale, read_chord, read_pitch, voice
from game.ui.sound.music.notation import SCORES, Score, read_theme
from game.ui.sound.music.stream import Stream
from game.ui.sound.player import SILENCE_SECONDS
from tools.measure_music import THEMES, loudness, piece_seams, pitch_errors, record, seam

CUE_NOTES = {0, 2, 4, 7, 9}


@pytest.fixture(scope="module")
def themes():
    return {name: read_theme(name) for name in THEMES}


@pytest.fixture(autouse=True)
def _read_each_score_once(monkeypatch, themes):
    monkeypatch.setattr("game.ui.sound.music.band.read_theme", themes.get)


@pytest.fixture
def started(monkeypatch):
    """The streams that would have had a thread. A test tops them up itself."""
    streams = []
    monkeypatch.setattr(Stream, "start", lambda stream: streams.append(stream))
    return streams


@pytest.fixture
def sounds(monkeypatch, started):
    blip = [np.full(100, 1000, np.int16)]
    monkeypatch.setattr("game.ui.sound.player.compose", lambda: {"press": blip})
    pygame.mixer.quit()
    player = Sounds()
    player.load()
    yield player
    player.close()


def ask(sounds, place, tense=False):
    sounds.set_music(place, tense)
    sounds.update(1 / 60)


def strength(wave):
    return np.sqrt(np.mean(wave**2))


def test_the_menu_and_every_place_have_a_theme_of_their_own(themes):
    assert set(themes) == {"menu", *get_args(Place), "finale"}


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_lasts_a_minute_agrees_with_the_cues_and_is_busier_when_tense(themes, name):
    theme = themes[name]
    assert theme.seconds >= 60
    scale = major_scale(tomllib.loads((SCORES / f"{name}.toml").read_text("utf-8"))["scale"])
    assert scale >= CUE_NOTES
    pitched = [note for note in theme.notes if note.role != "beat"]
    assert np.mean([note.pitch % 12 in scale for note in pitched]) > 0.9
    calm = Counter(note.role for note in theme.notes if note.calm)
    tense = Counter(note.role for note in theme.notes if note.tense)
    assert tense["melody"] == calm["melody"]
    assert tense["bass"] > 1.5 * calm["bass"] > 0


@pytest.mark.parametrize("tense", [False, True])
@pytest.mark.parametrize("name", THEMES)
def test_a_theme_is_quiet_and_in_tune_and_loops_without_a_click(themes, name, tense):
    theme, lead_in = themes[name], 5
    wave = record(Band({name: theme.seconds - lead_in}), name, tense, lead_in + 2)
    assert np.abs(wave).max() < 0.98 * MUSIC_PEAK
    assert -40 < loudness(wave) < -31
    assert max(seam(wave, lead_in), *piece_seams(wave)) < 1.3
    for role in ("melody", "bass"):
        assert max(pitch_errors(theme, role, tense, seconds=3)) < 10


def test_the_measures_notice_a_click_and_know_the_standard_tone():
    tone = np.sin(2 * np.pi * 997 * np.arange(SAMPLE_RATE) / SAMPLE_RATE)
    assert loudness(tone) == pytest.approx(-3.01, abs=0.05)
    assert seam(tone, 0.5) <= 1.01
    tone[SAMPLE_RATE // 2 :] += 0.5
    assert seam(tone, 0.5) > 2


def test_the_notation_holds_rests_swings_and_walks_to_the_next_chord():
    parts = [{"melody": "vibes", "level": 1}, {"bass": "tuba", "level": 1, "plays": "1 >"}]
    written = {"tempo": 60, "beats": 2, "swing": 0.75, "scale": "C", "level": 1, "form": ["a"]}
    written |= {"a": {"chords": "C | F/A", "melody": "C4 E4 - - | - ."}, "parts": {"always": parts}}
    notes = Score(written).theme().notes
    tune = [(note.start, note.seconds, note.pitch) for note in notes if note.role == "melody"]
    assert tune == [(0, 0.75, 60), (0.75, 2.25, 64)]
    bass = [note.pitch for note in notes if note.role == "bass"]
    assert bass == [read_pitch(name) for name in ("C3", "B2", "A2", "B2")]
    written["a"]["chords"] = "C"
    with pytest.raises(ValueError, match="differ in length"):
        Score(written)


@pytest.mark.parametrize(("read", "word"), [(read_pitch, "H4"), (read_chord, "Cmaj")])
def test_a_misspelled_word_is_named(read, word):
    with pytest.raises(ValueError, match=word):
        read(word)


def test_voices_move_by_step_and_keep_what_two_chords_share():
    assert voice(read_chord("F"), before=(55, 60, 64), melody={}) == (57, 60, 65)


def test_tension_eases_in_and_out_of_the_same_tune():
    calm, band = record(Band({}), "menu", False, 10), Band({})
    moods = ((False, 1), (True, 3), (False, 6))
    added = np.concatenate([record(band, "menu", *mood) for mood in moods]) - calm
    halves = [strength(half) for half in added.reshape(20, -1)]
    assert halves[:2] == [0, 0]
    assert halves[2] < 0.5 * halves[7]
    assert halves[7] > 0.2 * strength(calm)
    assert halves[-1] < 1e-4


def test_themes_cross_fade_and_then_fade_to_nothing_without_a_click():
    band = Band({})
    runs = [record(band, place, False, 3) for place in ("menu", "pier", None)]
    wave = np.concatenate(runs)
    assert max(piece_seams(wave)) < 1.3
    assert min(map(strength, runs[1].reshape(6, -1))) > 0.003
    assert len(runs[2]) == (FADE_SECONDS + PIECE_SECONDS) * SAMPLE_RATE
    assert not wave[:4].any()
    assert not wave[-100:].any()
    assert band.piece(None, False) is None


def test_a_theme_takes_up_again_at_the_section_it_left(themes):
    second = themes["menu"].sections[1]
    bookmarks = {"menu": second - 1}
    record(Band(bookmarks), "menu", False, 3)
    assert bookmarks == {"menu": second}


def test_nothing_is_done_before_loading_or_at_no_volume(sounds, started):
    jobs = []
    ask(Sounds(jobs.append), "menu")
    sounds.music_volume = 0
    ask(sounds, "menu")
    assert (jobs, started, pygame.mixer.get_init()) == ([], [], None)


def test_music_has_its_own_channel_and_volume_and_stops_at_zero(sounds, started):
    sounds.volume, sounds.music_volume = 1, 0.5
    ask(sounds, "menu")
    sounds.play("press")
    [stream], channel = started, pygame.Channel(0)
    assert not channel.get_busy()
    assert stream.top_up()
    assert (channel.get_sound().get_length(), channel.get_volume()) == (PIECE_SECONDS, 0.5)
    sounds.music_volume = 0
    ask(sounds, "menu")
    assert not channel.get_busy()
    assert not stream.top_up()


def test_the_device_stays_open_for_music_and_closes_after_it(sounds, started):
    ask(sounds, "pier")
    for _ in range(3):
        sounds.update(SILENCE_SECONDS)
    assert pygame.mixer.get_init()
    ask(sounds, None)
    sounds.update(SILENCE_SECONDS)
    assert pygame.mixer.get_init() is None
    assert not started[0].top_up()
    ask(sounds, "pier")
    assert len(started) == 2


def test_with_no_device_music_waits_for_one_to_turn_up(sounds, started, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    ask(sounds, "menu")
    sounds.update(SILENCE_SECONDS)
    assert started == []
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds.play("press")
    assert len(started) == 1
