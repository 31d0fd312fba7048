"""What a seat knows of other hands because it has held them."""

from ..engine import Card, View, events

_MOVES_OF_HANDS = (events.Swapped, events.Rotated)


def remembered_cards(view: View, within: int) -> list[list[Card]]:
    """For each seat, cards that it must still hold, going by the last `within` events."""
    log, players = view.log[-within:], view.rules.players
    moves = [place for place, event in enumerate(log) if type(event) in _MOVES_OF_HANDS]
    given = dict(zip(reversed(moves), reversed(view.given_away), strict=False))
    known: list[list[Card]] = [[] for _ in range(players)]
    start = min(given, default=len(log))
    for place, event in enumerate(log[start:], start):
        if isinstance(event, _MOVES_OF_HANDS):
            known[view.seat] = [*given[place]]
            known = [known[giver] for giver in events.givers(event, players)]
        elif type(event) is events.Played and event.card in known[event.seat]:
            known[event.seat].remove(event.card)
    known[view.seat] = []
    return known
