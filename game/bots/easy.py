"""Easy: any playable card, any suit."""

from random import Random

from ..engine import CALL, Action, View


def easy(view: View, random: Random) -> Action:
    if CALL in view.legal:
        return CALL
    # The card is chosen first, or a wild would be four times as likely as any other.
    cards = view.playable
    if not cards:
        return view.legal[0]
    card = random.choice(cards)
    return random.choice([action for action in view.legal if action.card is card])
