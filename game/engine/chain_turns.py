"""The player's turns at a chain table. The host's are ordinary ones, which `turns.py` plays."""

from typing import Any

from . import events
from .actions import DRAW, Action
from .cards import Card
from .chain_moves import chain_table, counted, next_trade_is_free, stings
from .chains.parts import HOST, PLAYER, Occasion
from .chains.stamps import STAMPS
from .chains.tricks import DIPPED, PARCEL
from .draft import Draft
from .scoring import Outcome
from .state import Cards, Phase

STING = 2
_FIVE = 5


def take_turn(draft: Draft, action: Action) -> None:
    if action.card:
        _add_to_the_chain(draft, action, action.card)
    elif action.trick:
        _use_trick(draft, action.trick, action.subjects)
    elif action.subjects:
        _put_under(draft, *action.subjects)
    elif draft.phase is Phase.TRADING:
        _finish_the_trade(draft)
    elif draft.phase is Phase.CHAIN:
        _score(draft)
    elif action is DRAW:
        draft.take(PLAYER, 1, "turn")
        draft.phase = Phase.DRAWN
    else:
        draft.events += (events.Passed(PLAYER),)
        _note(draft, after="pass")
        _end_turn(draft)


def follow_the_host(draft: Draft, action: Action) -> None:
    """What the host's action, which has been taken, means for the player."""
    table, progress = chain_table(draft)
    if action is DRAW and progress.after == "chain":
        _hold_up(draft)
    elif action.card and action.card.rank == "2" and table.terms.hosts_twos and not draft.outcome:
        lost = min(table.terms.hosts_twos, progress.turns_left)
        draft.events += (events.LostTurns(lost),)
        _note(draft, turns_left=progress.turns_left - lost)
        if lost == progress.turns_left:
            _end_table(draft, winner=HOST)


def _note(draft: Draft, **changes: Any) -> None:
    draft.progress = chain_table(draft)[1]._replace(**changes)


def _note_occasion(draft: Draft, occasion: Occasion) -> None:
    occasions = chain_table(draft)[1].occasions
    _note(draft, occasions=(*dict.fromkeys((*occasions, occasion)),))


def _add_to_the_chain(draft: Draft, action: Action, card: Card) -> None:
    draft.take_out(PLAYER, card)
    draft.pile += (card,)
    draft.run += (card,)
    draft.suit, draft.rank = action.suit_after or draft.suit, None if action.suit else card.rank
    draft.phase = Phase.CHAIN
    wild = draft.seat_rules[PLAYER].is_wild(card)
    draft.events += (events.Played(PLAYER, card, action.suit, wild),)
    if action.suit:
        _score(draft)


def _score(draft: Draft) -> None:
    table, progress = chain_table(draft)
    cards, stamps = draft.run, table.stamp_on
    beats = counted(draft, cards, len(draft.hands[HOST]))
    draft.events += (events.Scored(cards, beats),)
    paying = (card for card in cards if card in stamps and STAMPS[stamps[card]].tickets)
    _note(
        draft,
        score=(score := progress.score + beats[-1].score),
        best=max(progress.best, beats[-1].score),
        lengths=(*progress.lengths, len(cards)),
        after="chain",
        held_up=False,
        drumrolls=0,
        paying_stamps=(*dict.fromkeys((*progress.paying_stamps, *paying)),),
    )
    if len(cards) >= _FIVE:
        _note_occasion(draft, "chain_of_five")
    if score >= table.target:
        _note(draft, turns_left=progress.turns_left - 1)
        _note_occasion(draft, "win")
        _end_table(draft, winner=PLAYER)
    else:
        _end_turn(draft, stung=stings(draft, cards[-1]))


def _end_turn(draft: Draft, stung: bool = False) -> None:
    table, progress = chain_table(draft)
    _note(draft, turns_left=progress.turns_left - 1)
    if progress.turns_left == 1:
        _end_table(draft, winner=HOST)
        return
    _note(draft, turn=progress.turn + 1)
    draft.phase, draft.run, draft.passes = Phase.START, (), 0
    if (wanted := table.terms.hand - len(draft.hands[PLAYER])) > 0:
        draft.take(PLAYER, min(wanted, table.terms.most_dealt), "refill")
    if stung:
        draft.take(HOST, STING, "debt")
        _hold_up(draft)
    elif progress.naps:  # which a sting has saved for a turn that needs it
        _note(draft, naps=progress.naps - 1)
        draft.events += (events.Skipped(HOST),)
    else:
        draft.turn, draft.rules = HOST, draft.rules.of_seat(HOST)


def _hold_up(draft: Draft) -> None:
    if chain_table(draft)[0].terms.hold_ups:
        _note(draft, held_up=True)
        _note_occasion(draft, "hold_up")
        draft.events += (events.HeldUp(),)


def _end_table(draft: Draft, winner: int) -> None:
    """As no one has gone out, it counts as blocked."""
    draft.end(Outcome((winner,), (0, 0), (0, 0), blocked=True))


def _put_under(draft: Draft, card: Card) -> None:
    traded = chain_table(draft)[1].traded
    # Or the cards that are put under might come straight back.
    if not traded and len(draft.stock) < len(draft.hands[PLAYER]) and draft.can_recycle:
        draft.recycle()
    draft.take_out(PLAYER, card)
    draft.stock += (card,)
    draft.phase = Phase.TRADING
    _note(draft, traded=traded + 1)


def _finish_the_trade(draft: Draft) -> None:
    progress, is_free = chain_table(draft)[1], next_trade_is_free(draft)
    draft.events += (events.Traded(progress.traded),)
    draft.take(PLAYER, progress.traded, "trade")
    draft.phase = Phase.START
    _note(draft, traded=0, redrawing=False)
    if not progress.redrawing:
        _note(draft, trades_left=progress.trades_left - 1, after="trade")
    if not is_free:
        _end_turn(draft)


def _use_trick(draft: Draft, name: str, cards: Cards) -> None:
    progress, hand = chain_table(draft)[1], draft.hands[PLAYER]
    left = [*progress.tricks]
    left.remove(name)
    _note(draft, tricks=tuple(left))
    draft.events += (events.UsedTrick(name, cards),)
    match name, cards:
        case _, (card, becomes):
            place = hand.index(card)
            draft.set_hand(PLAYER, (*hand[:place], becomes, *hand[place + 1 :]))
        case "twin" | "pickpocket", (card,):
            draft.set_hand(PLAYER, (*hand, card))
            draft.events += (events.Drew(PLAYER, 1, "trick"),)
            if name == "pickpocket":
                draft.take_out(HOST, card)
                draft.take(HOST, 1, "trade")
        case "redraw", _:
            draft.phase = Phase.TRADING
            _note(draft, redrawing=True)
        case "lucky_dip", _:
            draft.take(PLAYER, DIPPED, "trick")
        case "parcel", _:
            draft.take(HOST, PARCEL, "trick")
            _hold_up(draft)
        case "peek", _:
            _note(draft, peeking=True)
        case "extra_turn", _:
            _note(draft, turns_left=progress.turns_left + 1)
        case "drumroll", _:
            _note(draft, drumrolls=progress.drumrolls + 1)
        case "lullaby", _:
            _note(draft, naps=progress.naps + 2)
