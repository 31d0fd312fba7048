"""What the table tells the player to do next: by words, by a button, and by the focus."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ....coach import Hint
from ....engine import CATCH, Action
from ....play.table.view import Request, TableView
from ....text import say
from ....text.advice import hint_lines
from ....text.prompts import button_label, chance_to_interject, instruction, narration, waiting_id
from ....text.results import verdict
from ...drawing.theme import GOLD, ROSE
from ...input.commands import Command
from ...widgets import Widget
from .hand import HandCard
from .prompt import NextStep, Prompt, SuitButton, SwapButton


class Absences(NamedTuple):
    """Who is missing from a network table."""

    host: bool = False
    viewer: bool = False
    """Whether a computer has their seat."""
    take_back: Callable[[], object] | None = None
    mover: bool = False
    paused: bool = False


class Situation(NamedTuple):
    view: TableView
    dealing: bool
    refusal: str
    hint: Hint | None
    absences: Absences
    cover_is_shut: bool


def choose_prompt(
    now: Situation, request: Callable[[Request], object], act: Callable[[Action], object]
) -> Prompt:
    in_a_run = now.view.viewer_decides and now.view.round.run
    edge = ROSE if now.refusal else GOLD if now.hint or in_a_run else None
    return Prompt(_lines(now), edge, _race(now.view, act) or _next_step(now, request))


def _lines(now: Situation) -> list[str]:
    """A sentence, and sometimes a quieter one under it. The first case that holds decides."""
    view, seen, names = now.view, now.view.round, now.view.names
    if now.dealing and not (now.refusal or now.hint):
        return [say("table-dealing")]
    if now.absences.host:
        return [say("together-trouble-at_the_table"), say("together-trouble-seat_kept")]
    if view.result:
        return [verdict(seen.outcome.winners, names) if seen.outcome else view.headlines[1]]
    if now.absences.viewer:
        return [say("together-seat_taken")]
    if now.absences.paused and not view.viewer_decides:
        return [say("together-paused")]
    if now.absences.mover:
        return [say("together-waiting_for", name=view.players[seen.turn].name)]
    if view.cover:
        return [say("table-pass_to", **names.of(seen.seat))]
    if now.refusal:
        return [now.refusal, instruction(seen)] if view.viewer_decides else [now.refusal]
    if view.move_is_held:
        return [say("table-held_move")]
    if seen.interjections and not now.hint:
        chance = chance_to_interject(seen, names)
        return [chance, instruction(seen)] if view.viewer_decides else [chance]
    if now.hint:
        return hint_lines(now.hint, names)
    if view.viewer_decides and view.paused:
        return [instruction(seen), say("table-computers_paused")]
    if view.viewer_decides and view.strikes[seen.seat]:
        return [instruction(seen), say("table-one_strike")]
    if view.viewer_decides:
        return [instruction(seen)]
    if seen.legal:
        return [narration(seen)]
    if view.paused:
        return [say("table-paused"), say("table-how_to_step")]
    if seen.seat in view.out and not view.watching:
        return [say("table-timed_out"), say("table-seat_taken")]
    if seen.turn == seen.seat and not view.watching:
        return [say("table-overdue")]
    return [say(waiting_id(seen), **names.of(seen.turn))]


def _race(view: TableView, act: Callable[[Action], object]) -> NextStep | None:
    seen = view.round
    action = CATCH if CATCH in seen.interjections else seen.jump_in
    if not action or view.move_is_held:
        return None
    id, command = ("catch", Command.CATCH) if action is CATCH else ("jump in", Command.JUMP_IN)
    return NextStep(id, button_label(action, seen, view.names), partial(act, action), command)


def _next_step(now: Situation, request: Callable[[Request], object]) -> NextStep | None:
    """The one thing that the prompt is waiting for, when that isn't a card."""
    if now.cover_is_shut:
        return None
    if now.absences.take_back:
        return NextStep("go on", say("together-take_back"), now.absences.take_back)
    if Request.UNCOVER in now.view.allowed:
        return NextStep("show", say("table-show_hand"), partial(request, Request.UNCOVER))
    if now.view.paused and now.view.mover == "computer":
        return NextStep("go on", say("widgets-go_on"), partial(request, Request.PAUSE))
    return None


def natural_next_step(widgets: Sequence[Widget], hint: Hint | None) -> str:
    """The id of where the focus rests, chosen so that Enter alone plays a sound round."""
    if suits := [widget for widget in widgets if isinstance(widget, SuitButton)]:
        named = hint.action.suit if hint else None
        return max(suits, key=lambda button: (button.suit is named, button.held)).id
    if swaps := [widget for widget in widgets if isinstance(widget, SwapButton)]:
        return min(swaps, key=lambda button: (not button.hinted, button.held)).id
    cards = [widget for widget in widgets if isinstance(widget, HandCard) and widget.playable]
    if hint:
        return next((held.id for held in cards if held.card is hint.action.card), hint.action.kind)
    cards.sort(key=lambda held: held.wild)
    steps = [
        "show",
        "go on",
        "catch",
        "call",
        "jump in",
        *(held.id for held in cards),
        "draw",
        "pass",
    ]
    open_to_press = {widget.id for widget in widgets if widget.enabled}
    return next((id for id in steps if id in open_to_press), "prompt")
