"""What may be done on a turn: the one source of legality."""

from collections.abc import Iterable
from functools import cache
from operator import attrgetter

from .actions import CALL, CATCH, CHALLENGE, DRAW, PASS, SWAPS, Action, play
from .cards import ALL_CARDS, DECKS, Card, Suit, are_neighbors, parse_card
from .chain_moves import list_chain_actions
from .chains.parts import PLAYER
from .draft import Draft
from .rules import Rules
from .seat_rules import SeatRules
from .state import NOTHING, Phase, State

DRAW_FOUR = parse_card("wild+4")


Plays = dict[Card, tuple[Action, ...]]


def legal_actions(state: State, seat: int | None = None) -> tuple[Action, ...]:
    """All that is open to a seat, or else to the player to move. Empty once the round is over."""
    if seat is None or seat == state.turn:
        return (
            state.legal
            if state.open_to is NOTHING
            else state.legal + interjections(state, state.turn)
        )
    return interjections(state, seat)


def interjections(state: State, seat: int) -> tuple[Action, ...]:
    """What needs no turn: a catch, an exposed player's call, and jumping in."""
    exposed, may_jump_in, _ = state.open_to
    found: tuple[Action, ...] = ()
    if exposed is not None:
        found = (CALL if seat == exposed else CATCH,)
    if may_jump_in and seat != state.turn and state.top in (hand := state.hands[seat]):
        own = state.seat_rules[seat]
        is_barred = len(hand) == 1 and state.rules.of_seat(seat).bars_finish(state.top, own)
        if not (own.is_wild(state.top) or is_barred):
            found += (play(state.top),)
    return found


def playable_cards(legal: Iterable[Action]) -> list[Card]:
    """The cards that these actions play, once each and in their order."""
    return list(dict.fromkeys(action.card for action in legal if action.card))


def with_legal_actions(state: State) -> State:
    """`state` with its legal actions worked out, for a state that no move led to."""
    return state._replace(legal=list_actions(Draft(state)))


def list_actions(draft: Draft) -> tuple[Action, ...]:
    """The moves of the player to move: plays in the hand's order, a call, and then the rest."""
    if draft.outcome:
        return ()
    if draft.progress and draft.turn == PLAYER:
        return list_chain_actions(draft)
    plays = list_plays(draft)
    others = _instead_of_playing(draft, bool(plays))
    if plays and draft.rules.last_card_call and len(draft.hands[draft.turn]) == 2:
        return plays + others if draft.called else (*plays, CALL, *others)
    return plays + others


def run_phase(rules: Rules, phase: Phase) -> Phase:
    """The one in which a run goes on, after a card that was played in `phase`."""
    is_an_answer = phase in (Phase.OWING, Phase.STOPPED, Phase.RUN)
    return Phase.SEQUENCE if rules.several == "sequences" and not is_an_answer else Phase.RUN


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
    if draft.phase is not Phase.START and (special := _fitting_in_mid_play(draft, own)) is not None:
        return special
    fitting = _plays_on(rules.deck, own, draft.suit, draft.rank, rules.wild_on_wild)
    if rules.strict_draw_four is True and draft.suit in map(
        attrgetter("suit"), draft.hands[draft.turn]
    ):
        fitting = fitting.copy()
        fitting.pop(DRAW_FOUR, None)  # the other decks have none
    return fitting


def _fitting_in_mid_play(draft: Draft, own: SeatRules) -> Plays | None:
    """None if cards fit as usual."""
    if draft.run:
        if draft.phase is Phase.SWAPPING or not draft.rank:
            return {}
        return plays_in_a_run(draft.pile[-1], own, draft.phase is Phase.SEQUENCE)
    if draft.debt or draft.phase is Phase.STOPPED:
        return _answers(draft, own)
    return None


@cache
def _plays_on(deck: str, own: SeatRules, suit: Suit, rank: str | None, wild_on_wild: bool) -> Plays:
    cards = [card for card in DECKS[deck].pack if own.fits(card, suit, rank)]
    if not (rank or wild_on_wild):
        cards = [card for card in cards if not own.is_wild(card)]
    return {card: _ways_to_play(card, own.is_wild(card), deck) for card in cards}


@cache
def plays_in_a_run(top: Card, own: SeatRules, may_step: bool) -> Plays:
    """Those that go on after `top`, which was no wild."""
    steps = [card for card in ALL_CARDS if are_neighbors(top, card) and not own.is_wild(card)]
    alike = [card for card in ALL_CARDS if card.rank == top.rank]
    return {card: (play(card),) for card in (alike + steps if may_step else alike)}


def _answers(draft: Draft, own: SeatRules) -> Plays:
    """To a debt, or else to a skip."""
    rules, plays = draft.rules, {}
    for card in draft.hands[draft.turn]:
        effect = rules.card_effects.get(card)
        if rules.answers_a_debt(effect, draft.last_draw) if draft.debt else effect == "skip":
            plays[card] = _ways_to_play(card, own.is_wild(card), rules.deck)
    return plays


def _ways_to_play(card: Card, wild: bool, deck: str) -> tuple[Action, ...]:
    return tuple([play(card, suit) for suit in DECKS[deck].suits]) if wild else (play(card),)


def _instead_of_playing(draft: Draft, can_play: bool) -> tuple[Action, ...]:
    rules, phase = draft.rules, draft.phase
    if phase is Phase.START:
        if not can_play:
            return (DRAW,) if draft.can_draw else (PASS,)
        return (DRAW,) if rules.draw in ("any", "by_choice") and draft.can_draw else ()
    if phase is Phase.DRAWN:
        if not can_play:
            return (DRAW,) if not rules.draws_one and draft.can_draw else (PASS,)
        if rules.draw == "any":
            return (DRAW,) if draft.can_draw else ()
        return () if rules.force_play else (PASS,)
    if phase is Phase.OWING:
        return (DRAW, CHALLENGE) if draft.open_to.challenge else (DRAW,)
    if phase is Phase.SWAPPING:
        return SWAPS[: draft.turn] + SWAPS[draft.turn + 1 : rules.players]
    return (PASS,)
