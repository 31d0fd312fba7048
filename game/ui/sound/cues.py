"""The moments that have a sound."""

from typing import Literal

Cue = Literal[
    "deal",
    "draw",
    "play",
    "wild",
    "skip",
    "reverse",
    "debt",
    "last_card",
    "refusal",
    "win",
    "loss",
    "press",
    "tick",
    "riffle",
    "turn",
]
