"""What to do now, and why something can't be done."""

from collections.abc import Sequence

from ..engine import CALL, DRAW, PASS, Action, Phase, Refusal, View
from .cards import card_name, one_of, rank_name, suit_name
from .catalog import say
from .grammar import listed


def instruction(view: View) -> str:
    """For the seat whose turn it is."""
    blanks = {"debt": view.debt, "rank": rank_name(view.top.rank), "fitting": _what_fits(view)}
    return say(f"table.instruction.{_next_step(view)}", **blanks)


def _next_step(view: View) -> str:
    legal, drawn = view.legal, view.phase is Phase.DRAWN
    if CALL in legal:
        return "call"
    if view.debt:
        return "stack"
    if legal == (DRAW,):
        return "draw_again" if drawn else "draw"
    if legal == (PASS,):
        return "pass_drawn" if drawn and view.rules.draw == "one" else "pass"
    if drawn and view.rules.draw != "any":
        return "play_or_keep" if PASS in legal else "play_drawn"
    return "play_or_draw" if DRAW in legal else "play"


def _what_fits(view: View) -> str:
    french = view.rules.deck == "french"
    choices = [f"a {one_of(view.suit)}" if french else suit_name(view.suit)]
    if view.rank:
        rank = view.rank if view.rank.isdigit() else rank_name(view.rank)
        choices.append(f"an {rank}" if rank in ("ace", "8") else f"a {rank}")
    wilds = [f"any {rank_name(rank)}" for rank in view.own_rules.wild_ranks]
    return listed([*choices, *(wilds or ["a wild"])], "or")


def narration(view: View) -> str:
    """For a step that runs by itself. An order would invite a key press that comes too late."""
    return say(f"table.narration.{'take' if view.debt else view.legal[0].kind}", debt=view.debt)


def refusal_text(refusal: Refusal, action: Action, view: View, names: Sequence[str]) -> str:
    stackable = refusal is Refusal.NO_ANSWER_TO_DEBT and view.rules.stacking
    return say(
        f"table.refusal.{'only_stacking' if stackable else refusal}",
        card=action.card and card_name(action.card),
        top=card_name(view.top),
        rank=rank_name(view.top.rank),
        suit=suit_name(view.suit),
        debt=view.debt,
        name=names[view.turn],
    )
