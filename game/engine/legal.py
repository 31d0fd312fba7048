"""What may be done on a turn: the one source of legality."""

from .actions import CALL, DRAW, PASS, Action, play
from .cards import DECKS, Card, Deck, Suit, parse_card
from .rules import MAX_RECYCLES, Rules
from .state import Cards, State

_DRAW_FOUR = parse_card("wild+4")

Plays = dict[Card, tuple[Action, ...]]


def fits(card: Card, suit: Suit, top: Card) -> bool:
    """Whether `card` goes on `top` with `suit` in play, debts and the strict draw four aside."""
    return card.wild or card.suit is suit or card.rank == top.rank


def _plays(deck: Deck, cards: list[Card]) -> Plays:
    return {
        card: tuple(play(card, suit) for suit in deck.suits) if card.wild else (play(card),)
        for card in cards
    }


class _Fitting(dict[tuple[Card, Suit | None], Plays]):
    """The plays on each top card and suit in play, or on a debt (no suit), listed on first use."""

    def __missing__(self, key: tuple[Card, Suit | None]) -> Plays:
        top, suit = key
        deck = next(deck for deck in DECKS.values() if top in deck.kinds)
        cards = [c for c in deck.kinds if (fits(c, suit, top) if suit else c.rank == top.rank)]
        self[key] = _plays(deck, cards)
        return self[key]


_FITTING = _Fitting()


def can_recycle(rules: Rules, pile: Cards, recycles: int) -> bool:
    return rules.recycle and len(pile) > 1 and recycles < MAX_RECYCLES


def list_actions(
    rules: Rules,
    hand: Cards,
    stock: Cards,
    pile: Cards,
    suit: Suit,
    debt: int,
    drawn: bool,
    called: bool,
    recycles: int,
) -> tuple[Action, ...]:
    """Everything open to the player to move: plays in the hand's order, then call, draw, pass."""
    if debt and not rules.stacking:
        return (DRAW,)

    fitting = _FITTING[pile[-1], None if debt else suit]
    actions: tuple[Action, ...] = ()
    for card in hand:
        if card in fitting:
            plays = fitting[card]
            if plays[0] not in actions:  # two copies of a card are one action
                actions += plays
    if rules.strict_draw_four and not debt and any(card.suit is suit for card in hand):
        actions = tuple(action for action in actions if action.card is not _DRAW_FOUR)

    if not actions:
        may_draw = not drawn or rules.draw != "one"
        if debt or (may_draw and (stock or can_recycle(rules, pile, recycles))):
            return (DRAW,)
        return (PASS,)

    held = len(hand)
    if held == 1:
        actions = (play(hand[0]),)  # a wild that goes out names no suit
    elif held == 2 and rules.last_card_call and not called:
        actions += (CALL,)

    if debt:
        actions += (DRAW,)
    elif rules.draw == "any":
        if stock or can_recycle(rules, pile, recycles):
            actions += (DRAW,)
    elif drawn and not rules.force_play:
        actions += (PASS,)
    return actions


def legal_actions(state: State) -> tuple[Action, ...]:
    """The actions open to the player to move. Empty once the round is over."""
    return state.legal


def with_legal_actions(state: State) -> State:
    """`state` with its legal actions worked out, for a state that no move led to."""
    if state.outcome:
        return state._replace(legal=())
    legal = list_actions(
        state.rules,
        state.hand(state.turn),
        state.stock,
        state.pile,
        state.suit,
        state.debt,
        state.drawn,
        state.called,
        state.recycles,
    )
    return state._replace(legal=legal)
