"""The order in which the viewer holds their cards."""

from collections import Counter
from collections.abc import Sequence

from ....engine import Card, View
from ....play.table.sorting import HandOrder, sorted_hand


def as_held(view: View, order: HandOrder, arranged: Sequence[Card]) -> list[Card]:
    """Cards that were `arranged` by hand keep their order, and new ones join at the right."""
    held, left = [], Counter(view.hand)
    for card in (*arranged, *sorted_hand(view.hand, order, view.rules, view.own_rules)):
        if left[card]:
            left[card] -= 1
            held.append(card)
    return held
