"""What the player may do at a chain table, and what a chain would come to.

These read only what a view and a state share, so the screen's preview is the engine's own answer.
"""

from collections.abc import Sequence
from typing import Literal, Protocol

from .actions import DRAW, PASS, Action, play, trade, trick
from .cards import FRENCH_SUITS, Card, Suit
from .chains.parts import HOST, PLAYER, Chain, Progress
from .chains.score import Beat, count
from .chains.stamps import STAMPS
from .chains.table import ChainTable
from .chains.tricks import TRICKS
from .draft import Draft
from .rules import Rules
from .seat_rules import SeatRules
from .state import Cards, Phase

Forecast = Literal[
    "stings", "certain", "possible", "answered", "goes_out", "asleep", "stops", "may_stop"
]
"""The last two are for a host who can't be held up."""


class Seen(Protocol):
    @property
    def rules(self) -> Rules: ...
    @property
    def seat_rules(self) -> tuple[SeatRules, ...]: ...
    @property
    def suit(self) -> Suit: ...
    @property
    def rank(self) -> str | None: ...
    @property
    def progress(self) -> Progress | None: ...


def chain_table(seen: Seen) -> tuple[ChainTable, Progress]:
    assert seen.rules.chains and seen.progress
    return seen.rules.chains, seen.progress


def may_follow(seen: Seen, laid: Sequence[Card], card: Card) -> bool:
    """Whether `card` starts a chain, or else links to the last one `laid`."""
    table, own = chain_table(seen)[0], seen.seat_rules[PLAYER]
    if not laid:
        return not table.terms.must_fit or own.fits(card, seen.suit, seen.rank)
    return len(laid) < table.terms.longest_chain and table.links(own, laid[-1], card)


def counted(seen: Seen, cards: Cards, hosts_cards: int) -> tuple[Beat, ...]:
    table, progress = chain_table(seen)
    wild = tuple(map(seen.seat_rules[PLAYER].is_wild, cards))
    stamps = tuple(map(table.stamp_on.get, cards))
    return count(table, Chain(cards, wild, stamps, hosts_cards, table.tickets, progress))


def stings(seen: Seen, card: Card) -> bool:
    """Whether a chain that ends on it makes the host draw two and miss the turn."""
    stamp = chain_table(seen)[0].stamp_on.get(card)
    return card in seen.rules.of_seat(PLAYER).card_effects or bool(stamp and STAMPS[stamp].stings)


def answers(seen: Seen, last: Card, named: Suit | None, hosts_cards: Cards) -> list[Card]:
    """Those of the host's cards that would fit after a chain."""
    suit, rank = named or last.suit or seen.suit, None if named else last.rank
    return [card for card in hosts_cards if seen.seat_rules[HOST].fits(card, suit, rank)]


def forecast(seen: Seen, last: Card, named: Suit | None, shown: Cards, held: int) -> Forecast:
    """How a host who holds so many cards, of which some are `shown`, will take a chain's end."""
    table, progress = chain_table(seen)
    if stings(seen, last):
        return "stings" if table.terms.hold_ups else "stops"
    if progress.naps:
        return "asleep"
    if answers(seen, last, named, shown):
        return "goes_out" if held == 1 else "answered"
    if len(shown) == held:
        return "certain" if table.terms.hold_ups else "stops"
    return "possible" if table.terms.hold_ups else "may_stop"


def chain_actions(cards: Sequence[Card], named: Suit | None) -> tuple[Action, ...]:
    """A wild ends a chain by naming a suit, and a pass ends any other."""
    ending = (play(cards[-1], named),) if named else (play(cards[-1]), PASS)
    return *map(play, cards[:-1]), *ending


def next_trade_is_free(seen: Seen) -> bool:
    table, progress = chain_table(seen)
    used = table.terms.trades - progress.trades_left
    return progress.redrawing or used < table.terms.free_trades


def list_chain_actions(draft: Draft) -> tuple[Action, ...]:
    table, progress = chain_table(draft)
    hand, phase = draft.hands[PLAYER], draft.phase
    trades = tuple(map(trade, dict.fromkeys(hand)))
    if phase is Phase.TRADING:
        return (*trades, DRAW) if progress.traded else trades
    plays = _plays(draft)
    if phase is Phase.CHAIN:
        return plays if draft.seat_rules[PLAYER].is_wild(draft.run[-1]) else (*plays, PASS)
    actions = plays
    if phase is Phase.START and not plays and draft.can_draw:
        actions += (DRAW,)
    elif phase is Phase.DRAWN or not plays:
        actions += (PASS,)
    # Spending the last turn on a trade could only lose the table.
    has_time = progress.turns_left > 1 or next_trade_is_free(draft)
    if phase is Phase.START and progress.trades_left and has_time:
        actions += trades
    face_up = draft.hands[HOST][: table.terms.face_up]
    tricks = (
        trick(name, cards) for name in progress.tricks for cards in TRICKS[name](hand, face_up)
    )
    return *actions, *dict.fromkeys(tricks)


def _plays(draft: Draft) -> tuple[Action, ...]:
    hand, own, plays = draft.hands[PLAYER], draft.seat_rules[PLAYER], list[Action]()
    for card in dict.fromkeys(hand):
        if not may_follow(draft, draft.run, card):
            continue
        if not own.is_wild(card):
            plays.append(play(card))
            continue
        rest, laid = [*hand], (*draft.run, card)
        rest.remove(card)
        if any(may_follow(draft, laid, other) for other in rest):
            plays.append(play(card))
        plays += (play(card, suit) for suit in FRENCH_SUITS)
    return tuple(plays)
