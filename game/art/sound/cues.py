"""The moments that have a sound."""

from typing import Literal

Cue = Literal[
    "deal",
    "draw",
    "play",
    "wild",
    "skip",
    "reverse",
    "last_card",
    "refusal",
    "win",
    "loss",
    "press",
    "tick",
    "riffle",
    "turn",
    "score",
    "feat",
    "streak_lost",
    "charm",
    "charm_taken",
    "thump",
    "life_lost",
    "arrive",
    "finale",
    "fanfare",
    "achievement",
    "speak",
]
