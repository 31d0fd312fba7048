"""Checks a reason against the whole state, hidden cards and all, with none of the coach's code.

Each claim is a pattern, and a test of what it matched.
"""

import re

from game.bots.followed import FollowedRound
from game.engine import CALL, CHALLENGE, DRAW, PASS, Refusal, apply, play
from game.engine.cards import ALL_CARDS
from game.engine.events import Canceled, Drew, Exposed, FacedSkip, Opened, Played, Skipped
from game.engine.legal import with_legal_actions
from game.engine.refusals import why_not
from game.text import say
from game.text.cards import card_name, suit_name
from game.text.facts import rank_id
from tests.bots.rounds import NAMES

RANK_WORDS = {card.rank: say(f"cards-rank-{rank_id(card.rank)}") for card in ALL_CARDS}
NUMBERS = {word: int(rank) for rank, word in RANK_WORDS.items() if rank.isdigit()}
PARTS = {
    "N": r"(\w+)",
    "WHO": f"({'|'.join(NAMES)})",
    "SUIT": "(club|diamond|heart|spade|red|yellow|green|blue)(?:s| cards| card)?",
    "RANK": f"({'|'.join(sorted(RANK_WORDS.values(), key=len, reverse=True))})(?:e?s)?",
}


def n(word):
    return NUMBERS[word] if word in NUMBERS else int(word)


def is_suit(suit, word):
    return suit is not None and suit_name(suit).removesuffix("s") == word


class Facts:
    def __init__(self, state, move):
        self.state, self.seat, self.action, self.played = (
            state,
            state.turn,
            move.actions[0],
            move.cards,
        )
        self.card = self.action.card
        self.move = move
        followed = FollowedRound(state._replace(log=(), open_to=state.open_to._replace(catch=None)))
        followed.make(move)
        self.after, self.events = followed.state, followed.state.log
        self.hand, self.kept = state.hand(self.seat), self.after.hand(self.seat)
        self.playable = {legal.card for legal in state.legal if legal.card}
        self.rivals = [c for s, hand in enumerate(state.hands) if s != self.seat for c in hand]
        self.own = state.seat_rules[self.seat]
        self.wild = self.own.is_wild
        self.unseen = [*self.rivals, *state.stock]

    def holds(self, who, count):
        return len(self.state.hand(NAMES.by_seat.index(who))) == n(count)

    def owes(self, who, count):
        return (self.after.turn, self.after.debt) == (NAMES.by_seat.index(who), count)

    def follow_ups(self, suit, count):
        kept = [card for card in self.kept if is_suit(card.suit, suit) and not self.wild(card)]
        return is_suit(self.after.suit, suit) and len(kept) == n(count)

    def kept_of_rank(self, rank):
        return sum(RANK_WORDS[card.rank] == rank for card in self.kept)

    def saves(self, rank):
        return self.kept_of_rank(rank) and any(RANK_WORDS[c.rank] == rank for c in self.playable)

    def is_run(self, count, rank):
        return [RANK_WORDS[card.rank] for card in self.played] == [rank] * n(count)

    def can_play(self, name):
        return [card for card in self.playable if card_name(card) == name]

    def cannot_finish_on(self, card):
        return (
            why_not(with_legal_actions(self.alone_with(card)), play(card))
            is Refusal.MUST_FINISH_PLAIN
        )

    def alone_with(self, card):
        hands = [
            (card,) if seat == self.seat else hand for seat, hand in enumerate(self.state.hands)
        ]
        return self.state._replace(hands=tuple(hands))

    def levels_dropped(self):
        return self.own.level - self.after.seat_rules[self.seat].level

    def drew_on(self, who, word):
        for event in self.state.log:
            if isinstance(event, Opened | Played):
                suit = getattr(event, "named", None) or event.card.suit
            elif event == Drew(NAMES.by_seat.index(who), 1, "turn"):
                last = suit
        return is_suit(last, word) and is_suit(self.after.suit, word)

    def asked_for(self, who, suit):
        plays = (
            e
            for e in self.state.log
            if isinstance(e, Played) and e.seat == NAMES.by_seat.index(who)
        )
        return is_suit([play.named for play in plays if play.named][-1], suit)

    def missing_the_call_costs_two(self):
        play = next(action for action in self.state.legal if action.card)
        events = apply(self.state, play)[1]
        is_spared = self.state.rules.card_effects.get(play.card) in ("swap", "rotate")
        return is_spared or Exposed(self.seat) in events or "missed_call" in repr(events)

    def gets_hand(self, count):
        return self.move.givers and len(self.kept) == n(count)


CLAIMS = {
    "Call before you play down to one card": lambda f: CALL in f.state.legal,
    "Take the N cards?": lambda f, k: f.action is DRAW and f.state.debt == n(k),
    "keep your RANK for later": Facts.saves,
    "You owe N cards?": lambda f, k: f.state.debt == n(k),
    "can't pass the debt on": lambda f: not f.playable,
    "You have no card that you can play, so draw": lambda f: f.state.legal == (DRAW,),
    "Drawing saves your RANK for when you need it more": Facts.saves,
    "WHO has only N cards?: draw for a better way to stop that": Facts.holds,
    "You hold no wild card": lambda f: not any(f.wild(card) for card in f.hand),
    "not all of them have been seen": lambda f: any(f.wild(card) for card in f.unseen),
    "Drawing widens your choice: you can play N cards? now": lambda f, k: len(f.playable) == n(k),
    "(Passing|Stopping) keeps your (.+) for a better moment": lambda f, verb, name: (
        f.action is PASS and f.can_play(name) and bool(f.state.run) == (verb == "Stopping")
    ),
    "Stopping leaves SUIT in play, where you hold N": Facts.follow_ups,
    "Your (.+) would cancel the debt of N cards": lambda f, name, k: (
        Canceled(f.seat, n(k)) in apply(f.state, play(f.can_play(name)[0]))[1]
    ),
    "You can't finish on your (.+), so draw": lambda f, name: (
        [*map(card_name, f.hand)] == [name] and f.cannot_finish_on(*f.hand)
    ),
    "Gets rid of a card that you can't finish on": lambda f: f.cannot_finish_on(f.card),
    "Play N RANK, ending on SUIT": lambda f, k, rank, suit: (
        f.is_run(k, rank) and is_suit(f.after.suit, suit)
    ),
    "A run of N cards wins the round": lambda f, k: (
        len(f.played) == n(k) and f.after.outcome.winners == (f.seat,)
    ),
    "A run of N cards takes you to the next level": lambda f, k: (
        len(f.played) == n(k) and f.levels_dropped() == 1
    ),
    "Your last card takes you to level N": lambda f, k: (
        f.levels_dropped() == 1 and f.own.level - 1 == n(k)
    ),
    "Cancels your debt of N cards?": lambda f, k: (f.state.debt, f.after.debt) == (n(k), 0),
    "You have drawn and still can't play, so pass": lambda f: (
        f.state.phase in ("drawn", "paid") and not f.playable
    ),
    "You can't play and there is nothing to draw, so pass": lambda f: (
        not f.playable and not f.state.stock
    ),
    "Your last card wins the round": lambda f: f.after.outcome.winners == (f.seat,),
    "It is the only card that you can play": lambda f: f.playable == {f.card},
    "Passes the debt on to WHO, who has N cards?": lambda f, who, k: (
        f.holds(who, k)
        and f.after.turn == NAMES.by_seat.index(who)
        and f.after.debt > f.state.debt > 0
    ),
    "Makes WHO, who has N cards?, owe N": lambda f, who, k, d: (
        f.holds(who, k) and f.owes(who, n(d))
    ),
    "Makes WHO owe N cards?": lambda f, who, debt: f.owes(who, n(debt)),
    "Earns you another turn": lambda f: f.after.turn == f.seat,
    "Skips WHO, who has N cards?": lambda f, who, k: (
        f.holds(who, k) and Skipped(NAMES.by_seat.index(who)) in f.events
    ),
    "Turns play away from WHO, who has N cards?": lambda f, who, k: (
        f.holds(who, k)
        and f.after.direction != f.state.direction
        and f.after.turn != NAMES.by_seat.index(who)
        and NAMES.by_seat.index(who) == (f.seat + f.state.direction) % len(f.state.hands)
    ),
    "Sheds N points while WHO has only N cards?": lambda f, points, who, k: (
        f.own.penalty(f.card) == n(points) and f.holds(who, k)
    ),
    "Sheds N points in case the round is blocked": lambda f, points: (
        f.own.penalty(f.card) == n(points) and not f.state.stock
    ),
    "Names SUIT, where you hold N": Facts.follow_ups,
    "Names SUIT": lambda f, suit: is_suit(f.action.suit, suit),
    "Leaves you nothing but wild cards": lambda f: all(f.wild(card) for card in f.kept),
    "Keeps N (?:more )?SUIT to follow": lambda f, k, suit: f.follow_ups(suit, k),
    "Changes the (?:suit|color) to SUIT": lambda f, suit: (
        is_suit(f.after.suit, suit) and not is_suit(f.state.suit, suit)
    ),
    "Keeps another RANK to change (?:suit|color) with": lambda f, rank: any(
        RANK_WORDS[card.rank] == RANK_WORDS[f.card.rank] == rank and card.suit is not f.card.suit
        for card in f.kept
    ),
    "Gets rid of your only SUIT": lambda f, suit: (
        [card for card in f.hand if is_suit(card.suit, suit)] == [f.card]
    ),
    "Takes you down to N cards?": lambda f, k: len(f.kept) == n(k),
    "WHO drew on SUIT": Facts.drew_on,
    "WHO asked for SUIT": Facts.asked_for,
    "No one else has any SUIT": lambda f, suit: not any(is_suit(c.suit, suit) for c in f.rivals),
    "Only N SUIT (?:is|are) unseen": lambda f, k, suit: (
        sum(is_suit(card.suit, suit) for card in f.unseen) == n(k)
    ),
    "Leaves N unseen RANK to match it": lambda f, k, rank: (
        RANK_WORDS[f.card.rank] == rank
        and sum(card.rank == f.card.rank for card in f.unseen) == (0 if k == "no" else n(k))
    ),
    "Saves your RANK": Facts.saves,
    "Saves your N RANK": lambda f, k, rank: f.kept_of_rank(rank) == n(k),
    "it may cost you two": Facts.missing_the_call_costs_two,
    "Gets you WHO's hand, which has only N cards?": lambda f, who, k: (
        f.holds(who, k) and f.gets_hand(k)
    ),
    "Gets you a new hand of N cards?": Facts.gets_hand,
    "Keeps your hand, which is the shorter one": lambda f: not f.move.givers,
    "If they held a card of SUIT, they draw in your place": lambda f, suit: (
        f.action is CHALLENGE and is_suit(f.state.open_to.challenge.suit, suit)
    ),
    "You know that WHO held a card of SUIT": lambda f, who, suit: any(
        is_suit(card.suit, suit) for card in f.state.hand(NAMES.by_seat.index(who))
    ),
    "A challenge that fails costs N cards": lambda f, k: f.state.debt + 2 == n(k),
    "You have no skip to answer with, so pass": lambda f: (
        f.state.phase == "stopped" and not f.playable
    ),
    "Stops WHO, unless they can answer it": lambda f, who: (
        FacedSkip(NAMES.by_seat.index(who)) in f.events
    ),
    "Play N cards in one turn, ending on SUIT": lambda f, k, suit: (
        len(f.played) == n(k) and is_suit(f.after.suit, suit)
    ),
    "WHO didn't call, so a catch costs them two cards": lambda f, who: (
        f.state.open_to.catch == NAMES.by_seat.index(who)
    ),
    "Call now, before someone catches you": lambda f: f.state.open_to.catch == f.seat,
}
_PATTERNS = {
    claim: re.compile(re.sub(r"\b(N|WHO|SUIT|RANK)\b", lambda part: PARTS[part[0]], claim))
    for claim in CLAIMS
}


def check(facts, reason):
    """Fail unless every clause of `reason` is a known claim and true. Returns those claims."""
    assert reason.endswith(".")
    if facts.state.rules.deck == "colors":
        assert "suit" not in reason
    made = []
    for clause in re.split(r", and |, or |\. ", reason[:-1]):
        matches = ((claim, pattern.fullmatch(clause)) for claim, pattern in _PATTERNS.items())
        claim, match = next((found for found in matches if found[1]), (None, None))
        assert claim, f"no check for {clause!r}"
        assert CLAIMS[claim](facts, *match.groups()), f"{reason} ({facts.played} of {facts.hand})"
        made.append(claim)
    return made
