"""What may be done on a turn: the one source of legality."""

from collections.abc import Iterable
from functools import cache
from operator import attrgetter

from .actions import CALL, DRAW, PASS, Action, play
from .cards import ALL_CARDS, DECKS, Card, Suit, parse_card
from .draft import Draft
from .seat_rules import SeatRules
from .state import DRAWN, State

DRAW_FOUR = parse_card("wild+4")

Plays = dict[Card, tuple[Action, ...]]


def legal_actions(state: State) -> tuple[Action, ...]:
    """The actions open to the player to move. Empty once the round is over."""
    return state.legal


def playable_cards(legal: Iterable[Action]) -> list[Card]:
    """The cards that these actions play, once each and in their order."""
    return list(dict.fromkeys(action.card for action in legal if action.card))


def with_legal_actions(state: State) -> State:
    """`state` with its legal actions worked out, for a state that no move led to."""
    return state._replace(legal=list_actions(Draft(state)))


def list_actions(draft: Draft) -> tuple[Action, ...]:
    """Everything open to the player to move: plays in the hand's order, then call, draw, pass."""
    if draft.outcome:
        return ()
    plays = list_plays(draft)
    others = _instead_of_playing(draft, bool(plays))
    if plays and draft.rules.last_card_call and len(draft.hands[draft.turn]) == 2:
        return plays + others if draft.called else (*plays, CALL, *others)
    return plays + others


def would_win(draft: Draft) -> bool:
    """Whether the next card that the player to move plays wins the round."""
    return len(draft.hands[draft.turn]) == 1 and draft.seat_rules[draft.turn].level == 1


def list_plays(draft: Draft) -> tuple[Action, ...]:
    rules, hand, own = draft.rules, draft.hands[draft.turn], draft.seat_rules[draft.turn]
    fitting = _fitting(draft, own)
    plays: tuple[Action, ...] = ()
    for card in hand:
        if card in fitting and fitting[card][0] not in plays:  # two copies are one action
            plays += fitting[card]
    if len(hand) == 1 and plays and would_win(draft):
        return () if rules.bars_finish(hand[0], own) else (play(hand[0]),)  # it names no suit
    return plays


def _fitting(draft: Draft, own: SeatRules) -> Plays:
    """The cards that fit now, each with the ways to play it."""
    rules = draft.rules
    if draft.run:
        return _plays_in_a_run(draft.rank)
    if draft.debt:
        return _plays_on_a_debt(draft, own)
    fitting = _plays_on(rules.deck, own, draft.suit, draft.rank)
    if rules.strict_draw_four and draft.suit in map(attrgetter("suit"), draft.hands[draft.turn]):
        fitting = fitting.copy()
        fitting.pop(DRAW_FOUR, None)  # the other decks have none
    return fitting


@cache
def _plays_on(deck: str, own: SeatRules, suit: Suit, rank: str | None) -> Plays:
    cards = [card for card in DECKS[deck].pack if own.fits(card, suit, rank)]
    return {card: _ways_to_play(card, own.is_wild(card), deck) for card in cards}


@cache
def _plays_in_a_run(rank: str | None) -> Plays:
    return {card: (play(card),) for card in ALL_CARDS if card.rank == rank}


def _plays_on_a_debt(draft: Draft, own: SeatRules) -> Plays:
    rules, plays = draft.rules, {}
    for card in draft.hands[draft.turn]:
        if rules.answers_a_debt(rules.card_effects.get(card), draft.last_draw):
            plays[card] = _ways_to_play(card, own.is_wild(card), rules.deck)
    return plays


def _ways_to_play(card: Card, wild: bool, deck: str) -> tuple[Action, ...]:
    return tuple([play(card, suit) for suit in DECKS[deck].suits]) if wild else (play(card),)


def _instead_of_playing(draft: Draft, can_play: bool) -> tuple[Action, ...]:
    """Drawing or passing, where the player may."""
    if draft.run:
        return (PASS,)
    if draft.debt:
        return (DRAW,)
    rules, drawn = draft.rules, draft.phase is DRAWN
    if not can_play:
        return (DRAW,) if draft.can_draw and not (drawn and rules.draw == "one") else (PASS,)
    if rules.draw == "any":
        return (DRAW,) if draft.can_draw else ()
    return (PASS,) if drawn and not rules.force_play else ()
