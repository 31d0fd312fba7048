"""The start of a round."""

from collections.abc import Sequence

from .draft import Draft
from .events import Opened, UsedPerk
from .legal import list_actions, with_legal_actions
from .rules import DEBTS, Rules
from .shuffle import MAX_SECRET_SEED, shuffled
from .state import NOTHING, Cards, RoundSetup, State
from .turns import end_turn, take_effect


def deal(rules: Rules, seed: int, round_number: int = 0, scores: Sequence[int] = ()) -> State:
    """Shuffle, deal and turn up the first card. `scores` are the match's so far.

    >>> deal(Rules(), seed=0).hand(0)
    (3D, 7C, JS, QD, 9C, 2D, JH)
    """
    if type(seed) is not int or not 0 <= seed <= MAX_SECRET_SEED:
        raise ValueError("seed out of range")
    players, as_dealt = rules.players, rules.seat_rules()
    first = (seed + round_number + 1) % players if rules.first == "rotate" else 0

    deck = shuffled(rules.cards, seed, round_number, 0)
    shuffles = 1
    if rules.chains:
        own = rules.chains.terms.hand
        dealt = own + rules.chains.terms.hosts_hand
        hands: tuple[Cards, ...] = deck[:own], deck[own:dealt]
    else:
        dealt = rules.hand_size * players
        hands = tuple(deck[(seat - first) % players : dealt : players] for seat in range(players))
    stock = deck[dealt:]
    while as_dealt.is_wild(stock[0]):
        if rules.opening == "bury":
            stock = stock[1:] + stock[:1]
        else:
            stock = shuffled(stock, seed, round_number, shuffles)
            shuffles += 1

    top = stock[0]
    assert top.suit is not None, "only wilds lack a suit"
    state = State(
        setup=RoundSetup(rules, seed, round_number, first, tuple(scores) or (0,) * players),
        seat_rules=(as_dealt,) * players,
        hands=hands,
        stock=stock[1:],
        pile=(top,),
        suit=top.suit,
        rank=top.rank,
        turn=first,
        shuffles=shuffles,
        log=(Opened(top),),
        progress=rules.chains.start() if rules.chains else None,
    )
    if rules.perks:
        state = _with_perks(state)
    effect = rules.card_effects.get(top)
    if rules.opening_acts and (effect in DEBTS or effect in ("skip", "reverse")):
        return _as_if_played(state)
    return with_legal_actions(state)


def _as_if_played(state: State) -> State:
    """By the seat before the first player, as a whole turn."""
    draft = Draft(state)
    draft.rules = state.rules
    draft.turn, draft.run = (state.turn - 1) % state.rules.players, state.pile
    take_effect(draft, state.top)
    end_turn(draft)
    draft.open_to = NOTHING
    return draft.finished(list_actions(draft))


def _with_perks(state: State) -> State:
    """Perks trade cards with the bottom of the stock, so the rest of the deal is as it was."""
    rules, stock, log = state.rules, [*state.stock], state.log
    hands = [[*hand] for hand in state.hands]
    seat_rules = tuple(rules.of_seat(seat).seat_rules() for seat in range(rules.players))
    for seat, (hand, own, perks) in enumerate(zip(hands, seat_rules, rules.perks, strict=True)):
        for perk in sorted(perks):  # which puts the wild last, so that it can't be given back
            wilds = [place for place, card in enumerate(stock) if own.is_wild(card)]
            if perk == "short_hand" and hand[1:]:
                stock.append(hand.pop())
            elif perk == "long_hand" and stock:
                hand.append(stock.pop())
            elif perk == "wild_dealt":
                if wilds and not any(map(own.is_wild, hand)):
                    hand[-1], stock[wilds[-1]] = stock[wilds[-1]], hand[-1]
            else:
                continue
            log += (UsedPerk(seat, perk),)
    held = tuple(map(tuple, hands))
    return state._replace(
        seat_rules=seat_rules, hands=held, stock=tuple(stock), log=(*dict.fromkeys(log),)
    )
