"""How an action changes the state."""

from functools import cache

from .actions import DRAW, PASS, Action, IllegalAction
from .cards import penalty
from .events import Called, Drew, Ended, Event, Owed, Passed, Played, Recycled, Reversed, Skipped
from .legal import can_recycle, list_actions
from .refusals import why_not
from .scoring import score_round
from .shuffle import shuffled
from .state import Cards, Setup, State

Events = tuple[Event, ...]

MISSED_CALL_PENALTY = 2
_DEBTS = {"draw_two": 2, "draw_four": 4}
_MOST_NEW_EVENTS = 24

_new_tuple = tuple.__new__  # skips State's own constructor, which is written in Python
# Searches apply millions of moves, and looking an event up is quicker than building it.
_played, _passed, _drew_one = cache(Played), cache(Passed), cache(Drew)


def apply(state: State, action: Action) -> tuple[State, Events]:
    """The state after `action`, and what happened. Raises IllegalAction with the reason."""
    # One unpacking and one construction for each move: this is the engine's hot path.
    (setup, hands, stock, pile, suit, seat, direction, debt, drawn, called,
     passes, recycles, old_events, new_events, outcome, legal) = state  # fmt: skip
    if action not in legal:
        raise IllegalAction(why_not(state, action))

    rules = setup.rules
    players = rules.players
    hand = hands[seat]
    card = action.card
    events: Events
    seats_on = 1  # how far the turn moves

    if card is not None:
        place = hand.index(card)
        hand = hand[:place] + hand[place + 1 :]
        pile += (card,)
        suit = action.suit or card.suit or suit
        passes = 0
        events = (_played(seat, card, action.suit),)
        if rules.last_card_call and not called and len(hand) == 1:
            cards, stock, pile, recycles, shuffles = _take(
                setup, stock, pile, recycles, MISSED_CALL_PENALTY
            )
            hand += cards
            events += (*shuffles, Drew(seat, len(cards), "missed_call", cards))
        effect = rules.effects.get(card)
        if not hand:
            debt = seats_on = 0  # the last card has no effect
        elif effect is None:
            pass
        elif effect in _DEBTS:
            debt += _DEBTS[effect]
            events += (Owed((seat + direction) % players, debt),)
        else:
            if effect == "reverse":
                direction = -direction
                events += (Reversed(direction),)
            if effect == "skip" or players == 2:
                seats_on = 2
                events += (Skipped((seat + direction) % players),)
    elif action is DRAW:
        if stock and not debt:  # the usual case, spared a call
            cards, stock, events = stock[:1], stock[1:], ()
        else:
            cards, stock, pile, recycles, events = _take(setup, stock, pile, recycles, debt or 1)
        hand += cards
        if debt:
            events += (Drew(seat, len(cards), "debt", cards),)
            debt = 0
        else:
            events += (_drew_one(seat, 1, "turn", cards),)
            drawn, seats_on = True, 0
    elif action is PASS:
        passes = 0 if drawn else passes + 1
        events = (_passed(seat),)
    else:
        called, seats_on = True, 0
        events = (Called(seat),)

    if hand is not hands[seat]:
        changed = [*hands]
        changed[seat] = hand
        hands = tuple(changed)
    if not hand or passes == players:
        penalties = [penalty(held) for held in hands]
        outcome = score_round(rules, penalties, setup.first, went_out=None if hand else seat)
        events += (Ended(outcome),)
        legal = ()
    else:
        if seats_on:
            seat = (seat + seats_on * direction) % players
            drawn = called = False
        legal = list_actions(rules, hands[seat], stock, pile, suit, debt, drawn, called, recycles)

    if len(new_events) > _MOST_NEW_EVENTS:
        old_events, new_events = old_events + new_events, ()
    fields = (setup, hands, stock, pile, suit, seat, direction, debt, drawn, called,
              passes, recycles, old_events, new_events + events, outcome, legal)  # fmt: skip
    return _new_tuple(State, fields), events


def _take(
    setup: Setup, stock: Cards, pile: Cards, recycles: int, count: int
) -> tuple[Cards, Cards, Cards, int, Events]:
    """Take `count` cards, or what there is. Returns them, then the stock, pile and recycles."""
    if len(stock) >= count or not can_recycle(setup.rules, pile, recycles):
        return stock[:count], stock[count:], pile, recycles, ()
    fresh = shuffled(pile[:-1], setup.seed, setup.round_number, setup.opening_shuffles + recycles)
    stock += fresh
    return stock[:count], stock[count:], pile[-1:], recycles + 1, (Recycled(len(fresh)),)
