"""The rules of all four games, as pure functions over immutable states.

>>> state = deal(GAMES["standard"], seed=0)
>>> legal_actions(state)
(JS,)
>>> state, events = apply(state, parse_action("JS"))
>>> view(state, 0).counts
(6, 7)
"""

from .actions import CALL, DRAW, PASS, Action, IllegalAction, parse_action, play
from .cards import DECKS, Card, Suit, parse_card, penalty
from .dealing import deal
from .events import Event, seen_by
from .legal import fits, legal_actions
from .record import Record
from .rules import GAMES, OPTIONS, Rules
from .scoring import Outcome, add_to_scores, match_winners
from .shuffle import MAX_SEED, SEED_RANGE
from .state import State
from .turns import apply
from .views import View, suppose, view

__all__ = [
    "CALL",
    "DECKS",
    "DRAW",
    "GAMES",
    "MAX_SEED",
    "OPTIONS",
    "PASS",
    "SEED_RANGE",
    "Action",
    "Card",
    "Event",
    "IllegalAction",
    "Outcome",
    "Record",
    "Rules",
    "State",
    "Suit",
    "View",
    "add_to_scores",
    "apply",
    "deal",
    "fits",
    "legal_actions",
    "match_winners",
    "parse_action",
    "parse_card",
    "penalty",
    "play",
    "seen_by",
    "suppose",
    "view",
]
