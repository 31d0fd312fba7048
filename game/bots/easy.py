"""Easy: any playable card, any suit."""

from random import Random

from ..engine import CALL, Action, View

FORGETFULNESS = 0.4
"""How often it fails to call, where someone must catch it for that."""


def easy(view: View, random: Random) -> Action:
    if CALL in view.legal:
        forgets = view.rules.last_card_call == "catch" and random.random() < FORGETFULNESS
        if not forgets:
            return CALL
    # The card is chosen first, or a wild would be four times as likely as any other.
    cards = view.playable
    if not cards:
        return random.choice(view.legal) if view.legal[1:] else view.legal[0]
    card = random.choice(cards)
    return random.choice([action for action in view.legal if action.card is card])
