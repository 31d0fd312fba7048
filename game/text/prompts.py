"""What to do now, and why something can't be done."""

from collections.abc import Sequence

from ..engine import CALL, DRAW, PASS, Action, Phase, Refusal, View
from ..engine.cards import JOKER
from .cards import card_name, one_of, rank_name, suit_name
from .catalog import say
from .grammar import listed, one
from .rules import effect_name

_LABELS_IN_A_PHASE = {(Phase.OWING, DRAW): "take", (Phase.RUN, PASS): "done"}


def instruction(view: View) -> str:
    """For the seat whose turn it is."""
    answers = listed(
        [one(rank_name(rank)) for rank in dict.fromkeys(c.rank for c in view.playable)], "or"
    )
    blanks = {"rank": rank_name(view.top.rank), "fitting": _what_fits(view), "answers": answers}
    return say(f"table.instruction.{_next_step(view)}", debt=view.debt, **blanks)


def _next_step(view: View) -> str:
    legal, drawn = view.legal, view.phase is Phase.DRAWN
    if CALL in legal:
        return "call"
    if view.phase is Phase.RUN:
        return "run"
    if view.debt:
        cancels = {view.rules.card_effects[card] == "cancel" for card in view.playable}
        return "_or_".join(("stack", "cancel")[c] for c in sorted(cancels)) or "take"
    if not view.playable and _holds_only_a_barred_card(view):
        return f"barred_{legal[0].kind}"
    if legal == (DRAW,):
        return "draw_again" if drawn else "draw"
    if legal == (PASS,):
        return "pass_drawn" if drawn and view.rules.draw == "one" else "pass"
    if drawn and view.rules.draw != "any":
        return "play_or_keep" if PASS in legal else "play_drawn"
    usual = view.own_rules._replace(extra_fits=())
    if not all(usual.fits(card, view.suit, view.rank) for card in view.playable):
        return "play_charmed"
    return "play_or_draw" if DRAW in legal else "play"


def _holds_only_a_barred_card(view: View) -> bool:
    return len(view.hand) == 1 and view.rules.bars_finish(view.hand[0], view.own_rules)


def _what_fits(view: View) -> str:
    colors, wilds = view.rules.deck == "colors", view.own_rules.wild_ranks
    choices = [suit_name(view.suit) if colors else one(one_of(view.suit))]
    if view.rank and view.rank not in wilds:
        choices.append(one(view.rank if view.rank.isdigit() else rank_name(view.rank)))
    one_wild = len(wilds) == 1 and JOKER not in view.rules.pack
    return listed([*choices, f"any {rank_name(wilds[0])}" if one_wild else "a wild"], "or")


def _what_answers_a_debt(view: View) -> str:
    rules, answers = view.rules, []
    if rules.stacking and view.last_draw:
        key, effect = "any" if rules.stacking == "mixed" else "same", effect_name(view.last_draw)
        answers.append(say(f"table.answers.{key}", effect=effect.lower()))
    if "cancel" in rules.card_effects.values():
        answers.append(say("table.answers.cancel"))
    return listed(answers, "or")


def button_label(action: Action, view: View) -> str:
    """For drawing, passing or calling."""
    key = _LABELS_IN_A_PHASE.get((view.phase, action), action.kind) if view.legal else action.kind
    return say(f"table.buttons.{key}", debt=view.debt)


def narration(view: View) -> str:
    """For a step that runs by itself. An order would invite a key press that comes too late."""
    return say(f"table.narration.{'take' if view.debt else view.legal[0].kind}", debt=view.debt)


def refusal_text(refusal: Refusal, action: Action, view: View, names: Sequence[str]) -> str:
    answers = _what_answers_a_debt(view) if refusal is Refusal.NO_ANSWER_TO_DEBT else ""
    return say(
        f"table.refusal.{'only_an_answer' if answers else refusal}",
        card=action.card and card_name(action.card),
        top=card_name(view.top),
        rank=rank_name(view.top.rank),
        suit=suit_name(view.suit),
        debt=view.debt,
        answers=answers,
        name=names[view.turn],
    )
