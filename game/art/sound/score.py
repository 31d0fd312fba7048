"""What each cue sounds like.

The tunes keep to C major pentatonic, so cues that overlap agree. The more often a cue is heard,
the quieter and shorter it is.
"""

from collections.abc import Callable, Iterator, Sequence

from .cues import Cue
from .synth import Samples, Wave, bell, drum, horn, hum, knock, mallet, mix, paper, to_samples

# Semitones above middle C.
A2, C3, E3, G3, A3, C4, D4, E4, G4, A4 = -15, -12, -8, -5, -3, 0, 2, 4, 7, 9
C5, D5, E5, G5, A5, C6, D6, E6, G6 = 12, 14, 16, 19, 21, 24, 26, 28, 31

Part = tuple[float, float, Wave]

_OO, _OH, _AH = (1, 0.2, 0.05), (1, 0.7, 0.25, 0.08), (0.7, 0.6, 0.7, 0.35, 0.12)
# From a slow rumble to a chirp: the notes, the seconds for each, and the slide of the last.
_VOICES = (
    ((E3, C3), 0.115, -1),
    ((G3, A3, E3), 0.09, -1),
    ((A3, C4), 0.105, 2),
    ((D4, C4, E4), 0.075, 1),
    ((G4, E4), 0.095, -2),
    ((G4, C5, A4), 0.068, -1),
    ((C5, A4, D5), 0.062, 2),
    ((E5, G5, E5), 0.055, 3),
)


def _tune(
    instrument: Callable[[int, float], Wave],
    notes: Sequence[int],
    *,
    gap: float,
    ring: float,
    start: float = 0,
    level: float = 1,
) -> list[Part]:
    return [(start + gap * n, level, instrument(note, ring)) for n, note in enumerate(notes)]


def _riffle() -> Wave:
    """Cards fall faster and faster from the thumbs, and the pack is squared with a tap."""
    flicks = [
        (0.36 * (n / 20) ** 0.75, 0.5 + 0.02 * n, paper(1700 + 500 * (n % 2), 0.03, 0.002, seed=n))
        for n in range(20)
    ]
    return mix(0.2, *flicks, (0.33, 0.45, paper(1200, 0.16, 0.07)), (0.47, 0.5, knock(190, 0.09)))


def _win() -> Wave:
    run = _tune(mallet, (G4, C5, E5, G5), gap=0.095, ring=0.4)
    chord = _tune(bell, (C5, E5, G5, C6), gap=0.018, ring=1.1, start=0.42, level=0.55)
    return mix(0.36, *run, *chord, (0.42, 0.7, mallet(C4, 0.9)), (0.66, 0.22, bell(E6, 0.8)))


def _thump(step: int) -> Wave:
    """A bigger debt is lower, longer and louder, and sets more cards bouncing."""
    weight = step / 7
    bounces = [
        (0.07 + 0.045 * n, 0.3 * 0.85**n, paper(1300 + 400 * (n % 3), 0.04, 0.002, seed=n))
        for n in range(step)
    ]
    return mix(
        0.22 + 0.16 * weight,
        (0, 1, drum(115 - 50 * weight, 0.2 + 0.4 * weight)),
        (0, 0.55, knock(210 - 60 * weight, 0.1 + 0.15 * weight)),
        (0, 0.4, paper(900 - 300 * weight, 0.06 + 0.1 * weight, 0.003)),
        *bounces,
    )


def _babble(notes: Sequence[int], gap: float, bend: float) -> Wave:
    syllables = [
        (gap * n, 1 - 0.12 * n, hum(note, gap * 0.85, bend if n == len(notes) - 1 else 0, vowel))
        for n, (note, vowel) in enumerate(zip(notes, (_OH, _AH, _OO), strict=False))
    ]
    return mix(0.055, *syllables)


def _finale() -> Wave:
    """A drum roll swells for a second, and the brass answers in the minor."""
    roll = [
        (0.042 * n, (0.12 + 0.5 * (n / 24) ** 2) * (1 - 0.2 * (n % 2)) * level, stroke)
        for n in range(24)
        for level, stroke in ((1, paper(1700, 0.09, 0.003, seed=n)), (0.5, knock(190, 0.07)))
    ]
    return mix(
        0.36,
        *roll,
        *_tune(horn, (G3, D4, G4), gap=0, ring=0.14, start=1.05, level=0.5),
        *_tune(horn, (A3, E4, A4, C5), gap=0.004, ring=0.95, start=1.22, level=0.5),
        (1.05, 0.5, drum(98, 0.2)),
        (1.22, 0.8, drum(110, 0.7)),
        (1.22, 0.3, bell(A5, 1)),
        (1.22, 0.2, paper(2600, 0.8, 0.004)),
    )


def _fanfare() -> Wave:
    """Two horns climb to a held chord, and bells scatter over it."""
    call = (
        (0, 0.12, (E4, G4)),
        (0.13, 0.12, (E4, A4)),
        (0.26, 0.12, (G4, C5)),
        (0.39, 0.3, (C5, E5)),
        (0.72, 0.13, (A4, C5)),
        (0.86, 0.13, (G4, D5)),
        (1.02, 1.15, (C4, G4, E5, G5)),
    )
    return mix(
        0.38,
        *((start, 0.6, horn(note, ring)) for start, ring, notes in call for note in notes),
        *_tune(bell, (C6, G5, E6, C6, G6), gap=0.085, ring=0.85, start=1.04, level=0.3),
        (0.39, 0.5, drum(98, 0.3)),
        (1.02, 0.7, drum(65.4, 0.7)),
        (1.02, 0.16, paper(2600, 0.9, 0.004)),
    )


def compose() -> dict[Cue, list[Samples]]:
    """Each cue's sound, or one for each step where the steps differ in more than pitch."""
    cues = {cue: [to_samples(wave)] for cue, wave in _arcade_cues()}
    cues |= {cue: [to_samples(wave)] for cue, wave in _table_cues().items()}
    cues |= {cue: [to_samples(wave)] for cue, wave in _loud_cues()}
    cues["thump"] = [to_samples(_thump(step)) for step in range(8)]
    cues["speak"] = [to_samples(_babble(*voice)) for voice in _VOICES]
    return cues


def _loud_cues() -> Iterator[tuple[Cue, Wave]]:
    slap = (0, 1, paper(1100, 0.07, 0.001)), (0, 0.8, knock(170, 0.09))
    yield (
        "catch",
        mix(0.3, *slap, *_tune(horn, (E5, C5), gap=0.11, ring=0.16, start=0.05, level=0.6)),
    )
    yield (
        "jump_in",
        mix(0.26, *slap, *_tune(mallet, (G4, C5, G5), gap=0.045, ring=0.2, start=0.02, level=0.7)),
    )
    swishes = [(0.07 * n, 0.7, paper(1200 + 350 * n, 0.12, 0.03, seed=n)) for n in range(6)]
    yield (
        "swap",
        mix(0.2, *swishes, *_tune(bell, (E5, A5), gap=0.3, ring=0.35, start=0.08, level=0.5)),
    )
    yield (
        "bluff",
        mix(
            0.3,
            (0, 1, drum(98, 0.25)),
            (0.3, 1, drum(73, 0.5)),
            *_tune(horn, (E4, A3), gap=0.3, ring=0.28, start=0, level=0.7),
        ),
    )


def _arcade_cues() -> Iterator[tuple[Cue, Wave]]:
    """One at a time, since some are long and the memory they take is not given back."""
    yield "fanfare", _fanfare()
    yield "finale", _finale()
    yield "score", mix(0.17, (0, 1, mallet(C5, 0.24)), (0, 0.3, bell(C6, 0.3)))
    yield "charm", mix(0.1, (0, 0.6, bell(A5, 0.1)), (0.04, 1, bell(E6, 0.2)))
    yield "streak_lost", mix(0.12, (0, 1, mallet(E4, 0.2)), (0.11, 0.5, hum(D4, 0.26, -2, _OO)))
    run = _tune(mallet, (C5, E5, A5), gap=0.055, ring=0.25)
    shine = _tune(bell, (G5, C6), gap=0.012, ring=0.6, start=0.18, level=0.7)
    yield "feat", mix(0.26, *run, *shine, (0.18, 0.6, mallet(C4, 0.4)))
    chimes = _tune(bell, (G5, D6, A5, E6), gap=0.07, ring=0.6, start=0.09, level=0.6)
    yield "charm_taken", mix(0.23, (0, 0.4, paper(1500, 0.12, 0.07)), *chimes)
    sigh = _tune(horn, (E4, D4, C4), gap=0.2, ring=0.22, start=0.12, level=0.7)
    last = _tune(horn, (A2, E3, A3), gap=0, ring=0.7, start=0.72, level=0.45)
    yield "life_lost", mix(0.28, (0, 1, drum(82, 0.4)), *sigh, *last)
    strum = _tune(mallet, (C4, G4, D5, E5), gap=0.08, ring=0.55, start=0.12)
    curtain = (0, 0.35, paper(900, 0.45, 0.25))
    yield "arrive", mix(0.22, curtain, *strum, (0.48, 0.7, bell(G5, 0.7)))
    peal = _tune(bell, (E5, G5, D6), gap=0.09, ring=0.4, level=0.8)
    held = _tune(bell, (G5, C6, E6), gap=0.02, ring=0.95, start=0.34, level=0.6)
    yield "achievement", mix(0.28, *peal, *held, (0.34, 0.6, mallet(C5, 0.7)))


def _table_cues() -> dict[Cue, Wave]:
    return {
        "deal": mix(0.14, (0, 1, paper(2100, 0.07, 0.008)), (0.012, 0.2, knock(260, 0.05))),
        "draw": mix(0.17, (0, 0.8, paper(1400, 0.15, 0.06)), (0.085, 1, paper(2400, 0.05, 0.003))),
        "play": mix(0.27, (0, 1, paper(1600, 0.07, 0.003)), (0.004, 0.65, knock(185, 0.11))),
        "riffle": _riffle(),
        "press": mix(0.12, (0, 1, knock(520, 0.05)), (0, 0.3, paper(2200, 0.02, 0.002))),
        "tick": mix(0.11, (0, 1, mallet(C5, 0.1))),
        "turn": mix(0.11, *_tune(mallet, (G4, C5), gap=0.075, ring=0.28)),
        "refusal": mix(0.2, (0, 1, knock(220, 0.12)), (0.105, 0.85, knock(185, 0.16))),
        "skip": mix(
            0.25, (0, 0.8, knock(200, 0.1)), (0, 0.8, mallet(G5, 0.14)), (0.1, 1, mallet(C5, 0.26))
        ),
        "reverse": mix(
            0.22,
            *_tune(mallet, (G4, C5, E5, C5, G4), gap=0.055, ring=0.2),
            (0, 0.4, paper(1000, 0.3, 0.13)),
        ),
        "wild": mix(
            0.27,
            *_tune(bell, (C5, D5, E5, G5, A5, C6), gap=0.042, ring=0.55),
            (0, 0.9, mallet(C4, 0.5)),
        ),
        "last_card": mix(0.26, (0, 0.8, bell(G5, 0.3)), (0.12, 1, bell(C6, 0.6))),
        "win": _win(),
        "loss": mix(
            0.22,
            *_tune(mallet, (A4, G4, E4), gap=0.16, ring=0.45),
            *_tune(mallet, (A3, C4), gap=0.02, ring=0.7, start=0.5, level=0.7),
        ),
    }
