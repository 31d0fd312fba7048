"""The coach's facts in words."""

from collections.abc import Sequence
from typing import Any

from ..coach import Hint, Mistake
from ..coach.reasons import Fact, Reason
from ..coach.surprises import Surprise
from ..engine import CALL, PASS, Action
from .cards import deck_of
from .catalog import say
from .facts import rank_id
from .names import Names

MAX_LENGTH = 70
"""Of a line that can be taken in at a glance. A longer one is used only if nothing is shorter."""

Facts = dict[str, Any]


def reason_text(reasons: Sequence[Reason], names: Names) -> str:
    """The most telling reason that fits on a line, or else the shortest."""
    return _first_that_fits([_reason(reason, names) for reason in reasons])


def hint_lines(hint: Hint, names: Names) -> list[str]:
    first = say("advice-hint", **_move(hint.action, hint.in_a_run, names))
    if hint.runner_up is None:
        return [first, reason_text(hint.reasons, names)]
    others = _ways_to_name(hint.runner_up, hint, names)
    if hint.as_good:
        return [first, say("advice-as_good", **others[0])]
    best = _reason(hint.reasons[0], names)
    lines = [f"{say('advice-better_than', **other)} {best}" for other in others]
    return [first, _first_that_fits([*lines, reason_text(hint.reasons, names)])]


def mistake_text(mistake: Mistake, names: Names) -> str:
    better, played = (_move(a, mistake.in_a_run, names) for a in (mistake.better, mistake.played))
    if mistake.better is CALL:
        played = {"kind": "no_call"}
    reason = reason_text(mistake.reasons, names) or say("advice-tried")
    first = say("advice-better_move", chance=mistake.better_chance, **better)
    return f"{first} {reason}\n{say('advice-played_move', chance=mistake.played_chance, **played)}"


def surprise_text(seat: int, surprise: Surprise, names: Names) -> str:
    facts = names.of(seat) | {"suit": surprise.suit, "count": surprise.cards}
    facts |= {"rival": names[surprise.rival], "rival_is_you": surprise.rival == names.you}
    ids = f"advice-oddities-{surprise.oddity}", f"advice-causes-{surprise.cause}"
    return " ".join(say(id, **facts) for id in ids)


def _first_that_fits(lines: list[str]) -> str:
    fitting = (line for line in lines if len(line) <= MAX_LENGTH)
    return next(fitting, min(lines, key=len, default=""))


def _move(action: Action, in_a_run: bool, names: Names) -> Facts:
    """What `advice-move` needs to name it."""
    kind = "name" if action.suit else "done" if in_a_run and action is PASS else action.kind
    name = "" if action.target is None else names[action.target]
    return {"kind": kind, "card": action.card, "suit": action.suit, "name": name}


def _ways_to_name(other: Action, hint: Hint, names: Names) -> list[Facts]:
    """Each is just enough to tell it from the hinted action, and the briefest comes last."""
    card, hinted = other.card, hint.action.card
    if card is None:
        return [_move(other, hint.in_a_run, names)]
    facts = {"card": card, "rank": rank_id(card.rank), "suit": other.suit}
    same_rank = hinted is not None and hinted.rank == card.rank
    if hint.runner_up_is_a_run:
        kinds = ["run_from" if same_rank or hint.runner_up_changes_rank else "run_of"]
    elif card is hinted:
        kinds = ["naming"]
    else:
        kinds = ["play", "other" if same_rank else "rank"]
    return [facts | {"kind": kind} for kind in kinds]


def _reason(reason: Reason, names: Names) -> str:
    return " ".join(_sentence(fact, names) for fact in reason)


def _sentence(fact: Fact, names: Names) -> str:
    facts = names.of(fact.seat) | {"held": fact.held, "count": fact.count}
    if fact.card:
        facts |= {"card": fact.card, "rank": rank_id(fact.card.rank)}
    if fact.suit:
        facts |= {"suit": fact.suit, "deck": deck_of(fact.suit)}
    return say(f"advice-facts-{fact.kind}", **facts)
