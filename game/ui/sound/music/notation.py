"""Reads a score into timed notes. assets/music/menu.toml explains the notation."""

import tomllib
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any, NamedTuple

from ....resources import ASSETS
from .harmony import Chord, Voicing, bass_note, major_scale, read_chord, read_pitch, voice

SCORES = ASSETS / "music"
_STRUM_SECONDS = 0.009


class Note(NamedTuple):
    start: float
    seconds: float
    instrument: str
    pitch: int
    calm: float
    tense: float
    """Its level in each mood. Between the moods it takes a level between."""
    role: str


class Tune(NamedTuple):
    seconds: float
    sections: list[float]
    """When each begins."""
    notes: list[Note]


class Mark(NamedTuple):
    """A word of the notation, placed in beats."""

    start: float
    end: float
    word: str


def read_theme(place: str) -> Tune:
    path = SCORES / f"{place}.toml"
    return Score(tomllib.loads(path.read_text(encoding="utf-8"))).theme()


def _marks(bars: list[str], beats: int) -> list[Mark]:
    marks: list[Mark] = []
    for number, bar in enumerate(bars):
        words = bar.split()
        for n, word in enumerate(words):
            start, end = (number * beats + beats * edge / len(words) for edge in (n, n + 1))
            if word == "-":
                marks[-1] = marks[-1]._replace(end=end)
            else:
                marks.append(Mark(start, end, word))
    return [mark for mark in marks if mark.word != "."]


class Score:
    def __init__(self, written: dict[str, Any]) -> None:
        self._written, self._beats = written, int(written["beats"])
        self._scale = major_scale(written["scale"])
        self._section_starts: list[int] = []
        chords: list[str] = []
        melody: list[str] = []
        for name in written["form"]:
            self._section_starts.append(len(chords) * self._beats)
            chords += written[name]["chords"].split("|")
            melody += written[name]["melody"].split("|")
            if len(chords) != len(melody):
                raise ValueError(f"The chords and the melody of {name!r} differ in length")
        self._bars = len(chords)
        self._melody, self._changes = _marks(melody, self._beats), _marks(chords, self._beats)
        self._change_starts = [change.start for change in self._changes]
        self._chords: list[Chord] = [read_chord(change.word) for change in self._changes]
        self._voicings = list(self._lead_voices())

    def theme(self) -> Tune:
        notes = [
            note
            for mood in ("always", "calm", "tense")
            for part in self._written["parts"].get(mood, ())
            for note in self._play(part, mood)
        ]
        sections = [self._time(beat) for beat in self._section_starts]
        return Tune(self._time(self._bars * self._beats), sections, sorted(notes))

    def _time(self, beat: float) -> float:
        whole, part = divmod(beat, 1)
        late = self._written.get("swing", 0.5) - 0.5
        return float((whole + part + 2 * late * min(part, 1 - part)) * 60 / self._written["tempo"])

    def _change_at(self, beat: float) -> int:
        return bisect_right(self._change_starts, beat) - 1

    def _lead_voices(self) -> Iterator[Voicing]:
        over: list[dict[int, float]] = [defaultdict(float) for _ in self._chords]
        for mark in self._melody:
            for start, end, word in self._split_at_changes(mark):
                over[self._change_at(start)][read_pitch(word)] += end - start
        voices: Voicing = ()
        for chord, melody in zip(self._chords, over, strict=True):
            yield (voices := voice(chord, voices, melody))

    def _split_at_changes(self, mark: Mark) -> Iterator[Mark]:
        for change in islice(self._changes, self._change_at(mark.start), None):
            if change.start >= mark.end:
                return
            yield Mark(max(mark.start, change.start), min(mark.end, change.end), mark.word)

    def _play(self, part: dict[str, Any], mood: str) -> Iterator[Note]:
        role = next(role for role in ("melody", "bass", "chords", "beat") if role in part)
        marks = self._melody
        if role != "melody":
            bars = list(islice(cycle(part["plays"].split("|")), self._bars))
            marks = [
                m for whole in _marks(bars, self._beats) for m in self._split_at_changes(whole)
            ]
        for mark in marks:
            section = bisect_right(self._section_starts, mark.start)
            if section not in part.get("in", [section]):
                continue
            level = self._written["level"] * part["level"] * self._stress(mark)
            levels = level * (mood != "tense"), level * (mood != "calm")
            start, end = self._time(mark.start), self._time(mark.end)
            for n, pitch in enumerate(self._pitches(role, mark)):
                late, moved = n * _STRUM_SECONDS, pitch + 12 * part.get("octave", 0)
                yield Note(start + late, end - start - late, part[role], moved, *levels, role)

    def _stress(self, mark: Mark) -> float:
        """Lean on the beat, and swell towards the middle of every four bars, as a player would."""
        accent = 1 if mark.start % self._beats == 0 else 0.9 if mark.start % 1 == 0 else 0.78
        swell = 1 - 0.3 * abs(mark.start / (4 * self._beats) % 1 - 0.5)
        return accent * swell * (0.5 if mark.word == "o" else 1)

    def _clashes(self, mark: Mark) -> set[int]:
        """Pitch classes that would double the tune, or sour it from a semitone under."""
        near = self._melody[max(0, bisect_left(self._melody, (mark.start,)) - 1) :][:4]
        sounding = [note for note in near if note.start < mark.end and note.end > mark.start]
        return {(read_pitch(note.word) - under) % 12 for note in sounding for under in (0, 1)}

    def _pitches(self, role: str, mark: Mark) -> tuple[int, ...]:
        if role == "melody":
            return (read_pitch(mark.word),)
        if role == "beat":
            return (0,)
        at = self._change_at(mark.start)
        if role == "bass":
            degree = "1" if mark.start == self._change_starts[at] else mark.word
            following = self._chords[(at + 1) % len(self._chords)]
            return (
                bass_note(degree, self._chords[at], following, self._scale, self._clashes(mark)),
            )
        voices = self._voicings[at]
        if mark.word in ("x", "o"):
            return voices
        return ((*voices, voices[0] + 12)["abcd".index(mark.word)],)
