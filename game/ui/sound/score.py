"""What each cue sounds like.

The tunes keep to C major pentatonic, so cues that overlap agree. The more often a cue is heard,
the quieter and shorter it is.
"""

from collections.abc import Callable, Sequence

from .cues import Cue
from .synth import Wave, bell, knock, mallet, mix, paper

# Semitones above middle C.
A3, C4, E4, G4, A4 = -3, 0, 4, 7, 9
C5, D5, E5, G5, A5, C6, E6 = 12, 14, 16, 19, 21, 24, 28

Part = tuple[float, float, Wave]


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


def compose() -> dict[Cue, Wave]:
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
        "debt": mix(
            0.26, (0, 0.5, knock(170, 0.1)), (0, 0.8, mallet(C4, 0.2)), (0.09, 1, mallet(C4, 0.36))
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
