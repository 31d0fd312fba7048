"""What the table tells the player to do next: by words, by a button, and by the focus."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ....coach import Hint
from ....play.table.view import Request, TableView
from ....text import say
from ....text.advice import hint_lines
from ....text.prompts import instruction, narration
from ....text.results import verdict
from ...widgets import Button, Widget
from ..match_scene import MatchScene
from .hand import HandCard
from .prompt import SuitButton


def prompt_lines(view: TableView, refusal: str, hint: Hint | None) -> list[str]:
    """A sentence, and sometimes a quieter one under it."""
    seen, names = view.round, view.names
    if view.result:
        return [verdict(seen.outcome.winners, names) if seen.outcome else view.headlines[1]]
    if view.cover:
        return [say("table.pass_to", name=names[seen.seat])]
    if refusal:
        return [refusal, instruction(seen)] if view.viewer_decides else [refusal]
    if hint:
        return hint_lines(hint, names)
    if view.viewer_decides:
        note = "computers_paused" if view.paused else view.strikes[seen.seat] and "one_strike"
        return [instruction(seen), say(f"table.{note}")] if note else [instruction(seen)]
    if seen.legal:
        return [narration(seen)]
    if view.paused:
        return [say("table.paused"), say("table.how_to_step")]
    if view.watching:
        return [say("table.waiting", name=names[seen.turn])]
    if seen.seat in view.out:
        return [say("table.timed_out"), say("table.seat_taken")]
    return [
        say("table.overdue" if seen.turn == seen.seat else "table.waiting", name=names[seen.turn])
    ]


def prompt_button(scene: MatchScene, view: TableView) -> Button | None:
    """The one thing that the prompt is waiting for, when that isn't a card."""
    rect, main = FRect(0, 0, 196, 54), partial(Button, style="primary", key_hint="Enter")
    if Request.UNCOVER in view.allowed:
        return main("show", rect.inflate(64, 0), "Show my hand", scene.asking_for(Request.UNCOVER))
    if view.paused and view.mover == "computer":
        return main("go on", rect, "Go on", scene.asking_for(Request.PAUSE))
    return None


def natural_next_step(widgets: Sequence[Widget], hint: Hint | None) -> str:
    """The id of where the focus rests, chosen so that Enter alone plays a sound round."""
    if suits := [widget for widget in widgets if isinstance(widget, SuitButton)]:
        named = hint.action.suit if hint else None
        return max(suits, key=lambda button: (button.suit is named, button.held)).id
    cards = [widget for widget in widgets if isinstance(widget, HandCard) and widget.playable]
    if hint:
        return next((held.id for held in cards if held.card is hint.action.card), hint.action.kind)
    cards.sort(key=lambda held: held.wild)
    steps = ["show", "go on", "call", *(held.id for held in cards), "draw", "pass"]
    open_to_press = {widget.id for widget in widgets if widget.enabled}
    return next((id for id in steps if id in open_to_press), "prompt")
