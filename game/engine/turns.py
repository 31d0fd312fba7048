"""How an action changes the state: a few steps on a draft, in the order that the rules give."""

from functools import cache

from . import events
from .actions import CALL, CATCH, CHALLENGE, DRAW, PASS, Action
from .cards import Card
from .chain_turns import follow_the_host, take_turn
from .chains.parts import HOST, PLAYER
from .draft import Draft
from .events import Event
from .legal import DRAW_FOUR, interjections, list_actions, list_plays, run_phase
from .perks import DRAW_DEPTH, EFFECTS, WILD_RANKS, Perk, letting_it_fit
from .refusals import IllegalAction, why_not
from .rules import DEBTS, MOVING_HANDS
from .scoring import score_round
from .state import NOTHING, Cards, DrawFour, OpenTo, Phase, State

MISSED_CALL_PENALTY = LOST_CHALLENGE_PENALTY = 2
HANDS_REMEMBERED = 4

# Searches apply millions of moves, and looking an event up is quicker than building it.
_played, _passed = cache(events.Played), cache(events.Passed)
_owed, _skipped, _reversed = cache(events.Owed), cache(events.Skipped), cache(events.Reversed)


def apply(state: State, action: Action, seat: int | None = None) -> tuple[State, tuple[Event, ...]]:
    """The state after `action`, and what happened. Raises IllegalAction.

    It is taken by `seat`, or else by its own actor, or else by the player to move.
    """
    if action not in state.legal or seat is not None:
        actor = next(one for one in (seat, action.actor, state.turn) if one is not None)
        action = action.plain
        if actor != state.turn or action not in state.legal:
            return _interject(state, action, actor)
    draft = Draft(state)
    draft.open_to = NOTHING
    if state.progress and state.turn == PLAYER:
        take_turn(draft, action)
    elif action.card:
        _play(draft, action, action.card)
    elif action is DRAW:
        _draw(draft)
    elif action is PASS:
        _pass(draft)
    elif action.target is not None:
        _move_hands(draft, events.Swapped(draft.turn, action.target))
        end_turn(draft)
    elif action is CHALLENGE and state.open_to.challenge:
        _challenge(draft, state.open_to.challenge)
    else:
        _call(draft)
        draft.open_to = OpenTo(challenge=state.open_to.challenge)
    if state.progress and state.turn == HOST:
        follow_the_host(draft, action)
    return draft.finished(list_actions(draft)), draft.events


def _interject(state: State, action: Action, seat: int) -> tuple[State, tuple[Event, ...]]:
    if not (0 <= seat < state.rules.players and action in interjections(state, seat)):
        raise IllegalAction(why_not(state, action, seat))
    draft, exposed = Draft(state), state.open_to.catch
    draft.open_to = state.open_to._replace(catch=None)
    if action.card:
        draft.turn, draft.rules, draft.open_to = seat, state.rules.of_seat(seat), NOTHING
        draft.called = True
        draft.events += (events.JumpedIn(seat),)
        _play(draft, action, action.card)
    elif action is CATCH and exposed is not None:
        draft.events += (events.Caught(seat, exposed),)
        draft.take(exposed, MISSED_CALL_PENALTY, "caught")
    elif action is CALL:
        draft.events += (events.CalledLate(seat),)
    return draft.finished(list_actions(draft)), draft.events


def _play(draft: Draft, action: Action, card: Card) -> None:
    rules, seat = draft.rules, draft.turn
    left, effect = len(draft.hands[seat]) - 1, rules.card_effects.get(card)
    if rules.perks:
        _note_perks_of_a_play(draft, card)
    if card is DRAW_FOUR and rules.strict_draw_four == "challenge" and not draft.debt:
        draft.open_to = OpenTo(challenge=DrawFour(seat, draft.suit, left))
    _lay_down(draft, action, card)
    if not left and draft.seat_rules[seat].level == 1:
        _end_round(draft, went_out=seat)
        return
    if not left:
        _go_down_a_level(draft)
    elif left == 1 and rules.last_card_call and not draft.called and effect not in MOVING_HANDS:
        _miss_the_call(draft)
    if effect:
        take_effect(draft, card)
    if effect == "swap":
        draft.phase = Phase.SWAPPING
    elif effect == "rotate":
        _move_hands(draft, events.Rotated(seat, draft.direction))
        end_turn(draft)
    elif not (rules.has_runs and left and _run_goes_on(draft)):
        end_turn(draft)


def _run_goes_on(draft: Draft) -> bool:
    draft.phase = run_phase(draft.rules, draft.phase)
    return bool(list_plays(draft))


def _miss_the_call(draft: Draft) -> None:
    if draft.rules.last_card_call == "catch":
        draft.open_to = draft.open_to._replace(catch=draft.turn)
        draft.events += (events.Exposed(draft.turn),)
    else:
        draft.take(draft.turn, MISSED_CALL_PENALTY, "missed_call")


def _move_hands(draft: Draft, event: events.Swapped | events.Rotated) -> None:
    draft.given_up = (*draft.given_up, draft.hands)[-HANDS_REMEMBERED:]
    draft.hands = tuple(draft.hands[giver] for giver in events.givers(event, draft.rules.players))
    draft.events += (event,)


def _challenge(draft: Draft, doubted: DrawFour) -> None:
    held = draft.hands[doubted.seat][: doubted.kept]
    bluffed = any(card.suit is doubted.suit for card in held)
    draft.events += (events.Challenged(draft.turn, doubted.seat, bluffed),)
    if bluffed:
        draft.take(doubted.seat, draft.debt, "bluff")
        draft.debt, draft.phase, draft.called = 0, Phase.START, False
    else:
        draft.debt += LOST_CHALLENGE_PENALTY
        _draw(draft)


def _draw(draft: Draft) -> None:
    if draft.debt:
        draft.take(draft.turn, draft.debt, "debt")
    elif draft.rules.perks:
        _draw_with_perks(draft)
    else:
        draft.take(draft.turn, 1, "turn")
    after_drawing(draft)


def after_drawing(draft: Draft) -> None:
    if draft.debt and draft.rules.play_after_debt:
        draft.debt, draft.phase = 0, Phase.PAID
    elif draft.debt or draft.rules.draw_ends_turn:
        draft.debt = draft.passes = 0
        end_turn(draft)
    else:
        draft.phase = Phase.DRAWN


def _pass(draft: Draft) -> None:
    if draft.run:
        draft.events += (events.Stopped(draft.turn),)
    else:
        draft.events += ((_skipped if draft.phase is Phase.STOPPED else _passed)(draft.turn),)
    draft.passes = draft.passes + 1 if draft.phase is Phase.START else 0
    if draft.passes == draft.rules.players:
        _end_round(draft, went_out=None)
    else:
        end_turn(draft)


def _call(draft: Draft) -> None:
    draft.called = True
    draft.events += (events.Called(draft.turn),)


def _lay_down(draft: Draft, action: Action, card: Card) -> None:
    draft.take_out(draft.turn, card)
    put_in_play(draft, action, card)
    draft.passes = 0
    # The card that wins the round names no suit, even if it is wild.
    wild = bool(action.suit) or (
        not draft.hands[draft.turn] and draft.seat_rules[draft.turn].is_wild(card)
    )
    draft.events += (_played(draft.turn, card, action.suit, wild),)


def put_in_play(draft: Draft, action: Action, card: Card) -> None:
    if draft.run and card.rank != draft.rank:
        _undo_the_run(draft)
    draft.pile += (card,)
    draft.run += (card,)
    draft.suit = action.suit_after or draft.suit
    draft.rank = None if action.suit else card.rank


def _undo_the_run(draft: Draft) -> None:
    """A step to another rank leaves nothing of what the cards before it did."""
    if [*map(draft.rules.card_effects.get, draft.run)].count("reverse") % 2:
        draft.direction = -draft.direction
        draft.events += (_reversed(draft.direction),)
    draft.run, draft.debt = (), 0


def _go_down_a_level(draft: Draft) -> None:
    seat, level = draft.turn, draft.seat_rules[draft.turn].level - 1
    lower = draft.rules.seat_rules(level)
    draft.seat_rules = (*draft.seat_rules[:seat], lower, *draft.seat_rules[seat + 1 :])
    draft.recycles = 0
    draft.events += (events.ReachedLevel(seat, level),)
    draft.take(seat, level, "new_level")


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
    draft.phase, draft.run, draft.called = Phase.START, (), False
    draft.turn = (seat + draft.direction) % draft.rules.players
    if not (draft.debt or draft.rules.card_effects.keys().isdisjoint(run)):
        _go_again_or_skip(draft, seat, run)
    if draft.rules.perks:
        draft.rules = draft.rules.of_seat(draft.turn)
    if run and draft.rules.jump_in and draft.rank and draft.phase is Phase.START and not draft.debt:
        draft.open_to = draft.open_to._replace(jump_in=True)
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
    if draft.rules.answer_skips and "skip" in effects:
        draft.phase = Phase.STOPPED
        draft.events += (events.FacedSkip(draft.turn),)
        return
    skips = effects.count("skip") + (effects.count("reverse") if players == 2 else 0)
    while skips and draft.turn != seat:
        draft.events += (_skipped(draft.turn),)
        draft.turn = (draft.turn + draft.direction) % players
        skips -= 1


def _end_round(draft: Draft, went_out: int | None) -> None:
    seats = zip(draft.seat_rules, draft.hands, strict=True)
    penalties = [own.hand_penalty(hand) for own, hand in seats]
    levels = [own.level for own in draft.seat_rules]
    draft.end(score_round(draft.rules, penalties, draft.setup.first, went_out, levels))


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
    draft.take(draft.turn, 1, "turn")
    if "peek" in perks and own.fits(draft.hands[draft.turn][-1], draft.suit, draft.rank):
        _use(draft, "peek")
