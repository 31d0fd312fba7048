"""Hard: gives every move a score from a few rules of thumb, and makes the best."""

from collections import Counter
from math import prod
from random import Random

from ..engine import CHALLENGE, DRAW, Action, Card, Move, Phase, View
from ..engine.legal import DRAW_FOUR
from .clues import Clues, Position, unseen_cards
from .kinds import Kinds, fitting, kinds_of, of_suit, wild_kinds
from .moves import answering_seat, moves, stops_next_player
from .normal import prompt_answer
from .tactics import (
    NEARLY_OUT,
    calling_first,
    cards_to_go,
    hand_after,
    leading_rival,
    seat_at,
)

# What each consideration is worth. Only their sizes relative to one another matter.
SPENDING_A_WILD = -10.0
FOLLOWING_THE_REPLY = 3.5
EACH_FOLLOW_UP = 0.15
SHEDDING_A_LONE_CARD = 2.2
EACH_PAIRED_CARD = 0.6
EACH_CARD_OF_A_RUN = 1.0
STOPPING_A_RUN_SHORT = -5.0
NO_PLAIN_FINISH = -6.0
RIVAL_STUCK = 5.0
RIVALS_NAMED_SUIT = -1.4
EACH_POINT_SHED = 0.25
SPENDING_AN_ACTION_CARD = -1.0
SPENDING_A_CANCEL = -1.0
PASSING_A_DEBT_ON = 2.0
HITTING_THE_LEADER = 1.0
STOPPING_THE_LEADER = 5.0
HURRYING_THE_LEADER = -3.0
A_FREE_TURN = 5.0
A_WASTED_TURN = -1.0
EACH_CARD_SWAPPED_AWAY = 3.0
GIVING_AWAY_A_WILD = -2.5
SWAPPING_AT_ALL = -1.0
BLUFFING = -3.0

DOUBT_OF_ANYONE, DOUBT_OF_THE_TRICKY = 0.15, 0.6
"""How often someone who could bluff is taken to, and someone who has played oddly before."""
WORTH_A_CHALLENGE = 0.35


def hard(view: View, random: Random) -> Action:
    if answer := prompt_answer(view):
        return answer
    return view.legal[0] if len(view.legal) == 1 else hard_choice(*Position.of(view))


def hard_choice(view: View, clues: Clues) -> Action:
    """Hard's action, for a caller that keeps the clues up to date itself."""
    options = [move for move in moves(view) if move.cards or view.run]  # it plays when it can
    if not options:
        return CHALLENGE if _Weighing(view, clues).chance_of_a_bluff() > WORTH_A_CHALLENGE else DRAW
    if view.phase is Phase.SEQUENCE:  # where a step can turn play back to whoever was held off
        options = [
            m
            for m in options
            if m.debt or m.stops or m.turn == view.seat or view.counts[m.turn] > 1
        ] or options
    elif view.counts[seat_at(view, 1)] == 1:
        # No saving for later is worth letting the next player go out now.
        options = [move for move in options if _is_safe(view, move)] or options
    best = max(options, key=_Weighing(view, clues).score)
    return calling_first(view.legal, best.actions[0])


def _is_safe(view: View, move: Move) -> bool:
    """From a next player who holds one card."""
    if stops_next_player(view, move) or not move.givers:
        return stops_next_player(view, move)
    giver = move.givers[move.turn]
    return view.counts[giver] - (len(move.cards) if giver == view.seat else 0) > 1


class _Weighing:
    def __init__(self, view: View, clues: Clues) -> None:
        self.view, self.clues = view, clues
        self.leader = leading_rival(view)
        copies = Counter(unseen_cards(view))
        self._unseen = [
            kinds_of(card for card in copies if copies[card] > least)
            for least in range(max(copies.values(), default=0))
        ]
        """The kinds with an unseen copy, those with a second, and so on."""

    def score(self, move: Move) -> float:
        own = self.view.own_rules
        kept = hand_after(self.view, move.cards)
        plain = [card for card in kept if not own.is_wild(card)]
        if move.givers:
            return self._exchange(move, len(kept), len(kept) - len(plain))
        return (
            self._bluff(move)
            + self._next_turn(move, plain)
            + self._shape(move, plain)
            + self._way_out(move, kept)
            + self._attack(move)
            + self._points(move)
        )

    def chance_of_a_bluff(self) -> float:
        doubted = self.view.open_to.challenge
        assert doubted
        reading, suit = (
            self.clues.readings[doubted.seat],
            of_suit(self.view.rules.deck, doubted.suit),
        )
        held = reading.possible[: doubted.kept]
        if any(kinds and not kinds & ~suit for kinds in held):
            return 1
        could = 1 - prod(1 - self._share(suit, kinds) for kinds in held)
        return could * (DOUBT_OF_THE_TRICKY if reading.surprises else DOUBT_OF_ANYONE)

    def _exchange(self, move: Move, given: int, wilds: int) -> float:
        shorter_by = given - self.view.counts[move.givers[self.view.seat]]
        return SWAPPING_AT_ALL + EACH_CARD_SWAPPED_AWAY * shorter_by + GIVING_AWAY_A_WILD * wilds

    def _bluff(self, move: Move) -> float:
        view = self.view
        may_be_challenged = view.rules.strict_draw_four == "challenge" and not view.debt
        holds_the_suit = any(card.suit is view.suit for card in view.hand)
        return BLUFFING if may_be_challenged and DRAW_FOUR in move.cards and holds_the_suit else 0

    def _next_turn(self, move: Move, plain: list[Card]) -> float:
        view, rival = self.view, answering_seat(self.view, move)
        answers = fitting(view.rules.deck, view.seat_rules[rival], move.suit, move.rank)
        if rival == view.seat:
            # A card that earns another turn is held until there is a card to follow it.
            return A_FREE_TURN if kinds_of(plain) & answers else A_WASTED_TURN
        return (
            RIVAL_STUCK * self._chance_of_no_answer(rival, answers)
            + RIVALS_NAMED_SUIT * (self.clues.readings[rival].named is move.suit)
            + FOLLOWING_THE_REPLY * self._chance_to_follow(rival, answers, plain)
        )

    def _shape(self, move: Move, plain: list[Card]) -> float:
        """Save wilds, stay in a long suit, be rid of strays, and keep pairs to change suit with."""
        follow_ups = sum(card.suit is move.suit for card in plain)
        ranks = [card.rank for card in set(plain)]
        return (
            (SPENDING_A_WILD if move.rank is None else SHEDDING_A_LONE_CARD * (not follow_ups))
            + EACH_FOLLOW_UP * follow_ups
            + EACH_PAIRED_CARD * sum(ranks.count(rank) > 1 for rank in ranks)
        )

    def _way_out(self, move: Move, kept: list[Card]) -> float:
        """Play runs to their end, and keep a card that the round may be won with."""
        rules, own = self.view.rules, self.view.own_rules
        stops_short = rules.has_runs and any(card.rank == move.rank for card in kept)
        return (
            EACH_CARD_OF_A_RUN * len(move.cards)
            + STOPPING_A_RUN_SHORT * stops_short
            + NO_PLAIN_FINISH * (bool(kept) and all(rules.bars_finish(c, own) for c in kept))
        )

    def _attack(self, move: Move) -> float:
        """Hold an action card until the next player leads, and a cancel until there is a debt."""
        view, rules = self.view, self.view.rules
        effects = [effect for card in move.cards if (effect := rules.card_effects.get(card))]
        if not effects or move.turn == view.seat:
            return 0.0
        spent = SPENDING_AN_ACTION_CARD + SPENDING_A_CANCEL * ("cancel" in effects)
        spent += PASSING_A_DEBT_ON * (0 < view.debt < move.debt)
        if seat_at(view, 1) != self.leader:
            return spent + HURRYING_THE_LEADER * (answering_seat(view, move) == self.leader)
        worth = STOPPING_THE_LEADER if self._leader_is_nearly_out else HITTING_THE_LEADER
        return spent + worth * stops_next_player(view, move)

    def _points(self, move: Move) -> float:
        """Penalties matter once the round looks like ending with this hand still full."""
        view = self.view
        may_block = not view.recycles_left and view.stock_count <= view.rules.players
        may_lose = view.rules.counts_points and self._leader_is_nearly_out
        matters = (may_block or may_lose) and len(view.hand) - 1 > NEARLY_OUT
        return EACH_POINT_SHED * view.own_rules.hand_penalty(move.cards) * matters

    @property
    def _leader_is_nearly_out(self) -> bool:
        return cards_to_go(self.view, self.leader) <= NEARLY_OUT

    def _chance_of_no_answer(self, rival: int, answers: Kinds) -> float:
        """Going by the unseen cards, and by what the rival has drawn on."""
        hand = Counter(self.clues.readings[rival].possible)
        return prod((1 - self._share(answers, kinds)) ** cards for kinds, cards in hand.items())

    def _chance_to_follow(self, rival: int, answers: Kinds, plain: list[Card]) -> float:
        """The share of the plain replies that this hand could follow without a wild."""
        deck, theirs = self.view.rules.deck, self.view.seat_rules[rival]
        replies = answers & ~wild_kinds(deck, theirs)
        if not self._count(replies):
            return bool(kinds_of(plain) & answers)
        followed = 0
        for card in plain:
            followed |= fitting(deck, theirs, card.suit or self.view.suit, card.rank)
        return self._share(followed, replies)

    def _share(self, some: Kinds, among: Kinds) -> float:
        return self._count(some & among) / (self._count(among) or 1)

    def _count(self, kinds: Kinds) -> int:
        """How many unseen cards are of these kinds."""
        return sum([(layer & kinds).bit_count() for layer in self._unseen])
