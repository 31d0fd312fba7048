"""Notes and chords by name, and how a player would voice them. Pitches are MIDI numbers."""

import re
from collections.abc import Mapping
from itertools import combinations, pairwise
from typing import NamedTuple

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_SIGNS = {"": 0, "#": 1, "b": -1}
_NAME = "[A-G][#b]?"
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
# Semitones above the root: the third, the fifth, and then any color.
_KINDS = {
    "": (4, 7),
    "m": (3, 7),
    "6": (4, 7, 9),
    "m6": (3, 7, 9),
    "7": (4, 7, 10),
    "m7": (3, 7, 10),
    "maj7": (4, 7, 11),
    "add9": (4, 7, 2),
    "7sus": (5, 7, 10),
    "m7b5": (3, 6, 10),
    "dim7": (3, 6, 9),
}
_LOWEST_BASS, _HIGHEST_BASS = 40, 55
_CHORD_RANGE, _CHORD_MIDDLE = range(53, 70), 61

Voicing = tuple[int, ...]


class Chord(NamedTuple):
    """All as pitch classes."""

    bass: int
    tones: tuple[int, ...]
    """The root, the third, the fifth and any color."""


def _pitch_class(name: str) -> int:
    return (_LETTERS[name[0]] + _SIGNS[name[1:]]) % 12


def read_pitch(name: str) -> int:
    """As in "F#4", where C4 is middle C."""
    if not re.fullmatch(rf"{_NAME}\d", name):
        raise ValueError(f"{name!r} is not a note")
    return _pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def read_chord(name: str) -> Chord:
    """As in "Am7" or "C/G"."""
    found = re.fullmatch(rf"({_NAME})(\w*)(?:/({_NAME}))?", name)
    if not found or found[2] not in _KINDS:
        raise ValueError(f"{name!r} is not a chord")
    root = _pitch_class(found[1])
    tones = tuple((root + step) % 12 for step in (0, *_KINDS[found[2]]))
    return Chord(_pitch_class(found[3] or found[1]), tones)


def major_scale(name: str) -> frozenset[int]:
    return frozenset((_pitch_class(name) + step) % 12 for step in _MAJOR_SCALE)


def voice(chord: Chord, before: Voicing, melody: Mapping[int, float]) -> Voicing:
    """Three voices that move little from `before`, and keep under the tune without rubbing on it.

    `melody` gives the beats for which each of its pitches sounds over this chord.
    """
    root, third, fifth, *color = chord.tones
    choices = [{third, other, *color} for other in (fifth, root)] if color else [{*chord.tones}]

    def cost(voices: Voicing) -> float:
        motion = sum(abs(new - old) for new, old in zip(voices, before, strict=False))
        drift = abs(sum(voices) / 3 - _CHORD_MIDDLE)
        crowding = sum(high - low == 1 for low, high in pairwise(voices))
        rubs = sum(t for note, t in melody.items() for v in voices if note - v in (-1, 1, 13))
        covered = sum(t for note, t in melody.items() if note <= voices[-1])
        return motion + drift + 8 * (crowding + rubs) + 2 * covered

    voicings = [
        voices
        for tones in choices
        for voices in combinations([p for p in _CHORD_RANGE if p % 12 in tones], 3)
        if voices[-1] - voices[0] < 12
    ]
    return min(voicings, key=cost)


def _in_bass(pitch_class: int) -> int:
    return _LOWEST_BASS + (pitch_class - _LOWEST_BASS) % 12


def bass_note(
    degree: str, chord: Chord, following: Chord, scale: frozenset[int], avoid: set[int]
) -> int:
    """The degrees are 1, 3, 5 and 8, and ">" to lead by a step into the following chord's bass."""
    low = _in_bass(chord.bass)
    if degree == ">":
        # A chord's sharp or flat takes the place of the key's own note.
        altered = {(tone + side) % 12 for tone in {*chord.tones} - scale for side in (-1, 1)}
        allowed, goal = (scale - altered) | {*chord.tones}, _in_bass(following.bass)
        side = 1 if low > goal else -1
        steps = [goal + way * size for way in (side, -side) for size in (1, 2)]
        return next((p for p in steps if p % 12 in allowed - avoid and p != low), low)
    if degree in ("1", "8"):
        return low + 12 * (degree == "8")
    tone = chord.tones[{"3": 1, "5": 2}[degree]]
    above = low + ((tone if tone != chord.bass else chord.tones[0]) - low) % 12
    return above if above <= _HIGHEST_BASS else above - 12
