"""How an action changes the state: a few steps on a draft, in the order that the rules give."""

from functools import cache

from . import events
from .actions import DRAW, PASS, Action
from .cards import Card
from .draft import Draft
from .events import DrawCause, Event
from .legal import list_actions, list_plays
from .perks import DRAW_DEPTH, EFFECTS, WILD_RANKS, Perk, letting_it_fit
from .refusals import IllegalAction, why_not
from .rules import DEBTS
from .scoring import score_round
from .shuffle import shuffled
from .state import DRAWN, START, Cards, Phase, State

MISSED_CALL_PENALTY = 2

# Searches apply millions of moves, and looking an event up is quicker than building it.
_played, _drew, _passed = cache(events.Played), cache(events.Drew), cache(events.Passed)
_owed, _skipped, _reversed = cache(events.Owed), cache(events.Skipped), cache(events.Reversed)


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    """The state after `action`, and what happened. Raises IllegalAction."""
    if action not in state.legal:
        raise IllegalAction(why_not(state, action))
    draft = Draft(state)
    if action.card:
        _play(draft, action, action.card)
    elif action is DRAW:
        _draw(draft)
    elif action is PASS:
        _pass(draft)
    else:
        _call(draft)
    return draft.finished(list_actions(draft)), draft.events


def _play(draft: Draft, action: Action, card: Card) -> None:
    if draft.rules.perks:
        _note_perks_of_a_play(draft, card)
    _lay_down(draft, action, card)
    rules, left = draft.rules, len(draft.hands[draft.turn])
    if not left and draft.seat_rules[draft.turn].level == 1:
        _end_round(draft, went_out=draft.turn)
        return
    if not left:
        _go_down_a_level(draft)
    elif left == 1 and rules.last_card_call and not draft.called:
        _take(draft, MISSED_CALL_PENALTY, "missed_call")
    if card in rules.card_effects:
        take_effect(draft, card)
    # After a wild no rank is in play, so no card fits as part of a run.
    if rules.has_runs and left and list_plays(draft):
        draft.phase = Phase.RUN
    else:
        end_turn(draft)


def _draw(draft: Draft) -> None:
    if draft.debt:
        _take(draft, draft.debt, "debt")
        draft.debt = 0
        end_turn(draft)
    elif draft.rules.perks:
        _draw_with_perks(draft)
    else:
        _take(draft, 1, "turn")
        draft.phase = DRAWN


def _pass(draft: Draft) -> None:
    draft.events += (events.Stopped(draft.turn) if draft.run else _passed(draft.turn),)
    draft.passes = draft.passes + 1 if draft.phase is START else 0
    if draft.passes == draft.rules.players:
        _end_round(draft, went_out=None)
    else:
        end_turn(draft)


def _call(draft: Draft) -> None:
    draft.called = True
    draft.events += (events.Called(draft.turn),)


def _lay_down(draft: Draft, action: Action, card: Card) -> None:
    hand = draft.hands[draft.turn]
    place = hand.index(card)
    draft.set_hand(hand[:place] + hand[place + 1 :])
    put_in_play(draft, action, card)
    draft.passes = 0
    # The card that wins the round names no suit, even if it is wild.
    wild = bool(action.suit) or (len(hand) == 1 and draft.seat_rules[draft.turn].is_wild(card))
    draft.events += (_played(draft.turn, card, action.suit, wild),)


def put_in_play(draft: Draft, action: Action, card: Card) -> None:
    draft.pile += (card,)
    draft.run += (card,)
    draft.suit = action.suit_after or draft.suit
    draft.rank = None if action.suit else card.rank


def _go_down_a_level(draft: Draft) -> None:
    seat, level = draft.turn, draft.seat_rules[draft.turn].level - 1
    lower = draft.rules.seat_rules(level)
    draft.seat_rules = (*draft.seat_rules[:seat], lower, *draft.seat_rules[seat + 1 :])
    draft.recycles = 0
    draft.events += (events.ReachedLevel(seat, level),)
    _take(draft, level, "new_level")


def take_effect(draft: Draft, card: Card) -> None:
    """What a card does at once. Skips and agains wait for the end of the turn."""
    effect = draft.rules.card_effects[card]
    if effect in DEBTS:
        draft.debt += DEBTS[effect]
        draft.last_draw = effect
    elif effect == "cancel" and draft.debt:
        draft.events += (events.Canceled(draft.turn, draft.debt),)
        draft.debt = 0
    elif effect == "reverse":
        draft.direction = -draft.direction
        draft.events += (_reversed(draft.direction),)


def end_turn(draft: Draft) -> None:
    seat, run = draft.turn, draft.run
    draft.phase, draft.run, draft.called = START, (), False
    draft.turn = (seat + draft.direction) % draft.rules.players
    if not (draft.debt or draft.rules.card_effects.keys().isdisjoint(run)):
        _go_again_or_skip(draft, seat, run)
    if draft.rules.perks:
        draft.rules = draft.rules.of_seat(draft.turn)
    if draft.debt:
        if draft.debt > 1 and "small_debts" in draft.rules.own_perks:
            draft.debt = 1
            _use(draft, "small_debts")
        draft.phase = Phase.OWING
        draft.events += (_owed(draft.turn, draft.debt),)


def _go_again_or_skip(draft: Draft, seat: int, run: Cards) -> None:
    effects, players = [*map(draft.rules.card_effects.get, run)], draft.rules.players
    if "again" in effects:
        draft.turn = seat
        draft.events += (events.WentAgain(seat),)
        return
    skips = effects.count("skip") + (effects.count("reverse") if players == 2 else 0)
    while skips and draft.turn != seat:
        draft.events += (_skipped(draft.turn),)
        draft.turn = (draft.turn + draft.direction) % players
        skips -= 1


def _take(draft: Draft, count: int, cause: DrawCause) -> None:
    """The player to move takes `count` cards, or what there is."""
    if len(draft.stock) < count and draft.can_recycle:
        _recycle(draft)
    cards, draft.stock = draft.stock[:count], draft.stock[count:]
    draft.set_hand(draft.hands[draft.turn] + cards)
    draft.events += (_drew(draft.turn, len(cards), cause),)


def _recycle(draft: Draft) -> None:
    setup, buried = draft.setup, draft.pile[:-1]
    draft.stock += shuffled(buried, setup.seed, setup.round_number, draft.shuffles)
    draft.pile = draft.pile[-1:]
    draft.shuffles += 1
    draft.recycles += 1
    draft.events += (events.Recycled(len(buried)),)


def _end_round(draft: Draft, went_out: int | None) -> None:
    seats = zip(draft.seat_rules, draft.hands, strict=True)
    penalties = [own.hand_penalty(hand) for own, hand in seats]
    levels = [own.level for own in draft.seat_rules]
    draft.outcome = score_round(draft.rules, penalties, draft.setup.first, went_out, levels)
    draft.phase, draft.run, draft.debt = Phase.OVER, (), 0
    draft.events += (events.Ended(draft.outcome),)


# Perks


def _use(draft: Draft, perk: Perk) -> None:
    draft.events += (events.UsedPerk(draft.turn, perk),)


def _note_perks_of_a_play(draft: Draft, card: Card) -> None:
    perks, own = draft.rules.own_perks, draft.seat_rules[draft.turn]
    used = [p for p in perks if card.rank == (EFFECTS[p][0] if p in EFFECTS else WILD_RANKS.get(p))]
    if draft.run and not draft.rules.several:
        used.append("runs")
    elif not (draft.debt or own._replace(extra_fits=()).fits(card, draft.suit, draft.rank)):
        used += letting_it_fit(own.extra_fits, card, draft.suit, draft.rank)
    for perk in dict.fromkeys(used):
        _use(draft, perk)


def _draw_with_perks(draft: Draft) -> None:
    perks, own, stock = draft.rules.own_perks, draft.seat_rules[draft.turn], draft.stock
    fitting = [own.fits(card, draft.suit, draft.rank) for card in stock[:DRAW_DEPTH]]
    if "deep_draw" in perks and any(fitting) and (place := fitting.index(True)):
        draft.stock = (stock[place], *stock[:place], *stock[place + 1 :])
        _use(draft, "deep_draw")
    _take(draft, 1, "turn")
    draft.phase = DRAWN
    if "peek" in perks and own.fits(draft.hands[draft.turn][-1], draft.suit, draft.rank):
        _use(draft, "peek")
