"""What speaks for one move and not for another."""

from collections.abc import Hashable
from dataclasses import replace

from ..bots.clues import Position
from ..bots.tactics import hand_after
from ..engine import Move
from .reasons import Fact, Reason, facts_of

# Facts that say the same thing in other words, or of another number.
_SAME = {
    "keeps_to_follow": "keeps_more",
    "names_held": "keeps_more",
    "makes_leader_owe": "makes_owe",
    "passes_debt": "makes_owe",
    "none_unseen": "few_unseen",
    "one_unseen": "few_unseen",
    "turns_away": "skips",
    "run_empties": "run",
    "run_wins": "run",
    "sequence": "run",
    "stops": "skips",
}
_FEWER_IS_BETTER = ("few_unseen", "down_to", "rank_is_scarce")
_ABOUT_A_KEPT_CARD = ("saves_wild", "saves_pair")
_KEEPS_WHAT_THE_OTHER_PLAYS = ("take_and_keep", "draw_saves_wild", "pass_keeps", "stop_keeps")
_SCARCE = 2
_NO_MERIT = ("names", "only_card", "new_hand")


def advantages(position: Position, move: Move, other: Move) -> tuple[Reason, ...]:
    """The facts of `move` that `other` lacks or has less of, the most telling first."""
    if other.cards and not hand_after(position.view, other.cards):
        return ()  # nothing simple speaks against emptying the hand
    if other.givers and not move.givers:
        view, kept = position.view, len(hand_after(position.view, move.cards))
        is_shorter = move.cards and kept < view.counts[other.givers[view.seat]]
        return ((Fact("keeps_shorter_hand"),),) if is_shorter else ()
    theirs = {_topic(fact): _merit(fact) for fact in facts_of(position, other)}
    found = []
    for fact in facts_of(position, move):
        if fact.kind in _KEEPS_WHAT_THE_OTHER_PLAYS and other.cards:
            fact = replace(fact, card=other.cards[0])
        elif fact.kind in _NO_MERIT or not (other.cards or _is_about_playing(fact)):
            continue
        if _merit(fact) > theirs.get(_topic(fact), -999) and not _holds_anyway(
            position, fact, other
        ):
            found.append((fact,))
    return tuple(dict.fromkeys(found))


def _holds_anyway(position: Position, fact: Fact, other: Move) -> bool:
    """Some facts are listed for only some kinds of move, though they are true of others."""
    kept = hand_after(position.view, other.cards)
    ranks = [card.rank for card in kept]
    match fact.kind:
        case "saves_wild" | "saves_pair" if fact.card:
            return ranks.count(fact.card.rank) >= max(1, fact.count)
        case "keeps_rank" if fact.card:
            return bool(other.cards) and other.cards[0].rank in ranks
        case "drew_on" | "none_unseen" | "one_unseen" | "few_unseen":
            return other.suit is fact.suit
        case "skips" | "turns_away":
            return other.turn != fact.seat
        case "another_turn":
            return other.turn == position.view.seat
        case "changes_suit" | "asked_for":
            return other.suit is not position.view.suit
        case "sheds_lone_card":
            return not any(card.suit is fact.suit for card in kept)
        case "rank_is_scarce":
            return other.rank is None or not other.cards or fact.count > _SCARCE
    return False


def _is_about_playing(fact: Fact) -> bool:
    """Drawing or passing keeps every card too, so keeping one is no reason to play."""
    return not fact.kind.startswith(("keeps", "saves", "names_held", "only_wilds", "sheds_lone"))


def _topic(fact: Fact) -> Hashable:
    kind = _SAME.get(fact.kind, fact.kind)
    return kind, fact.card.rank if kind in _ABOUT_A_KEPT_CARD and fact.card else None


def _merit(fact: Fact) -> int:
    return -fact.count if _SAME.get(fact.kind, fact.kind) in _FEWER_IS_BETTER else fact.count
