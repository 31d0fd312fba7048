"""The coach's facts in words. The sentences are in assets/text/advice.toml."""

from collections.abc import Sequence

from ..coach import Hint, Mistake
from ..coach.reasons import Fact, Reason
from ..engine import PASS, Action
from .cards import action_text, card_name, one_of, rank_name, suit_name, suit_noun
from .catalog import say
from .grammar import number, plural

MAX_LENGTH = 70


def reason_text(reasons: Sequence[Reason], names: Sequence[str]) -> str:
    """The most telling reason that fits on a line. `names` are the players', by seat."""
    texts = (" ".join(_sentence(fact, names) for fact in reason) for reason in reasons)
    return next(text for text in texts if len(text) <= MAX_LENGTH)


def hint_lines(hint: Hint, names: Sequence[str]) -> list[str]:
    action = _instruction(hint.action, hint.in_a_run)
    return [say("advice.hint", action=action), reason_text(hint.reasons, names)]


def mistake_text(mistake: Mistake, names: Sequence[str]) -> str:
    played, better = (_instruction(a, mistake.in_a_run) for a in (mistake.played, mistake.better))
    reason = reason_text(mistake.reasons, names)
    return say("advice.mistake", cost=mistake.cost, played=played, better=better, reason=reason)


def _instruction(action: Action, in_a_run: bool) -> str:
    return say("advice.done") if in_a_run and action is PASS else action_text(action)


def _sentence(fact: Fact, names: Sequence[str]) -> str:
    count, card, suit = fact.count, fact.card, fact.suit
    blanks = {"name": names[fact.seat], "held": f"{number(fact.held)} {plural('card', fact.held)}"}
    blanks |= {"count": number(count), "cards": plural("card", count)}
    if card:
        rank = rank_name(card.rank)
        blanks |= {"card": card_name(card), "rank": rank, "ranks": plural(rank, count)}
    if suit:
        blanks |= {"suit": suit_name(suit), "suit_or_color": suit_noun(suit)}
        blanks |= {"of_suit": plural(one_of(suit), count), "one_of_suit": one_of(suit)}
    return say(f"advice.facts.{fact.kind}", **blanks)
