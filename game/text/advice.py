"""The coach's facts in words. The sentences are in assets/text/advice.toml."""

from collections.abc import Sequence

from ..coach import Hint, Mistake
from ..coach.reasons import Fact, Reason
from ..coach.surprises import Surprise
from ..engine import CALL, PASS, Action, play
from .cards import action_text, card_name, one_of, rank_name, suit_name, suit_noun
from .catalog import say
from .grammar import number, plural

MAX_LENGTH = 70


def reason_text(reasons: Sequence[Reason], names: Sequence[str], room: int | None = None) -> str:
    """The most telling reason that fits on a line, if any does. `names` are by seat."""
    texts = (" ".join(_sentence(fact, names) for fact in reason) for reason in reasons)
    return next((text for text in texts if len(text) <= (room or MAX_LENGTH)), "")


def hint_lines(hint: Hint, names: Sequence[str]) -> list[str]:
    first = say("advice.hint", action=_instruction(hint.action, hint.in_a_run))
    if hint.runner_up is None:
        return [first, reason_text(hint.reasons, names)]
    other, shorter = _runner_up_names(hint.runner_up, hint)
    if hint.as_good:
        return [first, _capitalized(say("advice.as_good", other=other))]
    for name in (other, shorter or other):
        room = MAX_LENGTH - len(say("advice.better_than", other=name, reason=""))
        if reason := reason_text(hint.reasons[:1], names, room):
            return [first, say("advice.better_than", other=name, reason=reason)]
    return [first, reason_text(hint.reasons, names) or say("advice.wins_more", other=other)]


def mistake_text(mistake: Mistake, names: Sequence[str]) -> str:
    better, played = (_move_name(a, mistake.in_a_run) for a in (mistake.better, mistake.played))
    if mistake.better is CALL:
        played = say("advice.moves.no_call")
    return say(
        "advice.mistake",
        better=_capitalized(better),
        better_chance=mistake.better_chance,
        played=_capitalized(played),
        played_chance=mistake.played_chance,
        reason=reason_text(mistake.reasons, names) or say("advice.tried"),
    )


def surprise_text(seat: int, surprise: Surprise, names: Sequence[str]) -> str:
    suit, count = surprise.suit, surprise.cards
    blanks = {"name": names[seat], "rival": names[surprise.rival], "count": number(count)}
    blanks["suit"] = suit_name(suit) if suit else ""
    odd, cause = f"advice.oddities.{surprise.oddity}", f"advice.causes.{surprise.cause}"
    return f"{say(odd, **blanks)} {say(cause, **blanks)}"


def _capitalized(text: str) -> str:
    return text[0].upper() + text[1:]


def _move_name(action: Action, in_a_run: bool) -> str:
    """As a noun: "drawing", or "the ten of hearts"."""
    kind = "name" if action.suit else "done" if in_a_run and action is PASS else action.kind
    card, suit = action.card and card_name(action.card, digits=True), action.suit
    return say(f"advice.moves.{kind}", card=card, suit=suit and suit_name(suit))


def _runner_up_names(action: Action, hint: Hint) -> tuple[str, str]:
    """Its name, and a shorter one if there is any."""
    card, hinted = action.card, hint.action.card
    if card and hint.runner_up_is_a_run:
        by_rank = say("advice.moves.run_of", ranks=plural(rank_name(card.rank)))
        by_card = say("advice.moves.run_from", card=card_name(card, digits=True))
        return by_card if hinted and hinted.rank == card.rank else by_rank, ""
    return _in_brief(action, hint.action, hint.in_a_run), _by_rank(action, hint.action)


def _in_brief(action: Action, beside: Action, in_a_run: bool) -> str:
    """Just enough to tell it from the hinted action."""
    if action.suit and action.card is beside.card:
        return say("advice.moves.naming", suit=suit_name(action.suit))
    return _move_name(play(action.card) if action.card else action, in_a_run)


def _by_rank(action: Action, beside: Action) -> str:
    """Briefer still, for a line with little room."""
    if action.card is None or action.card is beside.card:
        return ""
    same = beside.card and beside.card.rank == action.card.rank
    return say(f"advice.moves.{'other' if same else 'play'}", card=rank_name(action.card.rank))


def _instruction(action: Action, in_a_run: bool) -> str:
    return say("advice.done") if in_a_run and action is PASS else action_text(action)


def _sentence(fact: Fact, names: Sequence[str]) -> str:
    count, card, suit = fact.count, fact.card, fact.suit
    blanks = {"name": names[fact.seat], "held": f"{number(fact.held)} {plural('card', fact.held)}"}
    blanks |= {"count": number(count) if count else "no", "cards": plural("card", count)}
    if card:
        rank = rank_name(card.rank)
        blanks |= {"card": card_name(card), "rank": rank, "ranks": plural(rank, count)}
    if suit:
        blanks |= {"suit": suit_name(suit), "suit_or_color": suit_noun(suit)}
        blanks |= {"of_suit": plural(one_of(suit), count), "one_of_suit": one_of(suit)}
    return say(f"advice.facts.{fact.kind}", **blanks)
