"""What to do now, and why something can't be done."""

from ..engine import CALL, CATCH, CHALLENGE, DRAW, PASS, Action, Phase, Refusal, View
from ..engine.cards import JOKER
from .cards import deck_of
from .catalog import say
from .facts import rank_id
from .names import Names

_LABELS_IN_A_PHASE = {
    (Phase.OWING, DRAW): "take",
    (Phase.RUN, PASS): "done",
    (Phase.SEQUENCE, PASS): "done",
}


def instruction(view: View) -> str:
    """For the seat whose turn it is."""
    wilds = view.own_rules.wild_ranks
    one_wild = len(wilds) == 1 and JOKER not in view.rules.pack
    return say(
        f"table-instruction-{_next_step(view)}",
        debt=view.debt,
        ranks=[*dict.fromkeys(rank_id(card.rank) for card in view.playable)] if view.debt else [],
        deck=deck_of(view.suit),
        suit=view.suit,
        rank=rank_id(view.rank) if view.rank and (view.run or view.rank not in wilds) else None,
        wild=rank_id(wilds[0]) if one_wild else None,
    )


def _next_step(view: View) -> str:
    legal, drawn = view.legal, view.phase is Phase.DRAWN
    if CALL in legal:
        return "call"
    if view.run:
        return str(view.phase)
    if view.phase in (Phase.STOPPED, Phase.PAID):
        return str(view.phase) if view.playable else f"{view.phase}_pass"
    if CHALLENGE in legal:
        return "stack_or_challenge" if view.playable else "challenge"
    if view.debt:
        cancels = {view.rules.card_effects[card] == "cancel" for card in view.playable}
        return "_or_".join(("stack", "cancel")[c] for c in sorted(cancels)) or "take"
    if not view.playable and _holds_only_a_barred_card(view):
        return f"barred_{legal[0].kind}"
    if legal == (DRAW,):
        return "draw_again" if drawn else "draw"
    if legal == (PASS,):
        return "pass_drawn" if drawn and view.rules.draws_one else "pass"
    if drawn and view.rules.draw != "any":
        return "play_or_keep" if PASS in legal else "play_drawn"
    if not (view.rank or view.rules.wild_on_wild):
        return "play_suit_or_draw" if DRAW in legal else "play_suit"
    usual = view.own_rules._replace(extra_fits=())
    if not all(usual.fits(card, view.suit, view.rank) for card in view.playable):
        return "play_charmed"
    return "play_or_draw" if DRAW in legal else "play"


def _holds_only_a_barred_card(view: View) -> bool:
    return len(view.hand) == 1 and view.rules.bars_finish(view.hand[0], view.own_rules)


def _what_answers_a_debt(view: View) -> str:
    """As the message for `only_an_answer` lists them. It is empty if nothing does."""
    rules, answers = view.rules, []
    if rules.stacking and view.last_draw:
        answers.append("any" if rules.stacking == "mixed" else "same")
    if "cancel" in rules.card_effects.values():
        answers.append("cancel")
    return "_or_".join(answers)


def waiting_id(view: View) -> str:
    """The message that tells everyone else what the seat to move is deciding. It is all public."""
    if view.phase is Phase.SWAPPING:
        return "table-waiting_for_a_swap"
    return "table-waiting_for_a_challenge" if view.open_to.challenge else "table-waiting"


def chance_to_interject(view: View, names: Names) -> str:
    """For a seat that has one."""
    if (exposed := view.open_to.catch) is None:
        return say("table-chance-jump_in")
    if exposed == view.seat:
        return say("table-chance-call")
    return say("table-chance-catch", **names.of(exposed))


def button_label(action: Action, view: View, names: Names) -> str:
    if action.card:
        return say("table-buttons-jump_in")
    if action.target is not None:
        return say(
            "table-buttons-swap", name=names[action.target], count=view.counts[action.target]
        )
    if action is CATCH:
        return say("table-buttons-catch", **names.of(view.open_to.catch or 0))
    key = _LABELS_IN_A_PHASE.get((view.phase, action), action.kind) if view.legal else action.kind
    return say(f"table-buttons-{key}", debt=view.debt)


def narration(view: View) -> str:
    """For a step that runs by itself. An order would invite a key press that comes too late."""
    kind = view.legal[0].kind
    step = "take" if view.debt and kind == "draw" else kind
    return say(
        f"table-narration-{'stopped' if view.phase is Phase.STOPPED else step}", debt=view.debt
    )


def refusal_text(refusal: Refusal, action: Action, view: View, names: Names) -> str:
    answers = _what_answers_a_debt(view) if refusal is Refusal.NO_ANSWER_TO_DEBT else ""
    return say(
        f"table-refusal-{'only_an_answer' if answers else refusal}",
        card=action.card,
        top=view.top,
        rank=rank_id(view.top.rank),
        suit=view.suit,
        debt=view.debt,
        answer=answers,
        effect=view.last_draw,
        **names.of(view.turn),
    )
