"""The rules of every game, as pure functions over immutable states.

>>> state = deal(GAMES["standard"], seed=0)
>>> legal_actions(state)
(JS,)
>>> state, events = apply(state, parse_action("JS"))
>>> view(state, 0).counts
(6, 7)
"""

from .actions import (
    CALL,
    CATCH,
    CHALLENGE,
    DRAW,
    PASS,
    SWAPS,
    Action,
    parse_action,
    play,
    write_actions,
)
from .cards import DECKS, Card, Suit, parse_card
from .dealing import deal
from .events import Event
from .legal import interjections, legal_actions, playable_cards
from .preview import Move, preview
from .public_table import PublicTable
from .record import Record
from .refusals import IllegalAction, Refusal
from .rules import GAMES, OPTIONS, BadOption, Effect, Rules
from .scoring import Outcome, add_to_scores, match_winners
from .seat_rules import SeatRules
from .shuffle import MAX_SEED
from .state import Phase, State
from .turns import apply
from .views import View, onlookers_view, suppose, view

__all__ = [
    "CALL",
    "CATCH",
    "CHALLENGE",
    "DECKS",
    "DRAW",
    "GAMES",
    "MAX_SEED",
    "OPTIONS",
    "PASS",
    "SWAPS",
    "Action",
    "BadOption",
    "Card",
    "Effect",
    "Event",
    "IllegalAction",
    "Move",
    "Outcome",
    "Phase",
    "PublicTable",
    "Record",
    "Refusal",
    "Rules",
    "SeatRules",
    "State",
    "Suit",
    "View",
    "add_to_scores",
    "apply",
    "deal",
    "interjections",
    "legal_actions",
    "match_winners",
    "onlookers_view",
    "parse_action",
    "parse_card",
    "play",
    "playable_cards",
    "preview",
    "suppose",
    "view",
    "write_actions",
]
