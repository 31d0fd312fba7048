"""What the table tells the player to do next: by words, by a button, and by the focus."""

from collections.abc import Callable, Sequence

from pygame import FRect

from ....coach import Hint
from ....engine import CALL
from ....play.session import Session
from ... import words
from ...widgets import Button, Widget
from .hand import HandCard
from .prompt import SuitButton


def prompt_lines(session: Session, refusal: str, hint: Hint | None) -> list[str]:
    """A sentence, and sometimes a quieter one under it."""
    view, attendance = session.view, session.match.attendance
    if session.round_over:
        if view.outcome:
            return [words.verdict(view.outcome.winners, session.names)]
        return ["Time ran out twice in a row."]
    if session.handing_over:
        return [f"Pass to {session.names[view.seat]}."]
    if refusal:
        deciding = view.legal and not session.runs_by_itself
        return [refusal, words.instruction(view)] if deciding else [refusal]
    if hint:
        return [f"Hint: {words.action_text(hint.action)}.", hint.reason]
    if view.legal and session.runs_by_itself:
        return [words.narration(view)]
    if view.legal and session.paused:
        return [words.instruction(view), "The computers are paused."]
    if view.legal and attendance.strikes[view.seat]:
        return [words.instruction(view), "Run out of time again and you are out."]
    if view.legal:
        return [words.instruction(view)]
    if session.paused:
        return ["Paused.", "S steps one action."]
    if view.seat in attendance.out:
        return [
            "Time ran out twice in a row.",
            "A computer has your seat, and you are placed last.",
        ]
    if view.turn == view.seat:
        return ["Time ran out, so a computer finishes your turn."]
    return [f"{session.names[view.turn]} is playing."]


def timeout_notice(session: Session) -> str:
    if session.viewer in session.match.attendance.out:
        return "Time ran out twice in a row. A computer takes your seat, and you are placed last."
    return "Time ran out, so a computer played for you. Twice in a row and you are out."


def prompt_button(session: Session, call: Callable[[], object]) -> Button | None:
    """The one thing that the prompt is waiting for, when that isn't a card."""
    rect = FRect(0, 0, 196, 54)
    if session.round_over:
        return None
    if session.handing_over:
        return Button(
            "show",
            rect.inflate(64, 0),
            "Show my hand",
            session.uncover,
            style="primary",
            key_hint="Enter",
        )
    if CALL in session.view.legal:
        return Button(
            "call", rect, "Last card!", call, keys=("c",), style="alert", size=22, silent=True
        )
    if session.paused and session.computer_to_move:
        return Button(
            "go on", rect, "Go on", session.toggle_pause, style="primary", key_hint="Enter"
        )
    return None


def natural_next_step(widgets: Sequence[Widget], hint: Hint | None) -> str:
    """The id of where the focus rests, chosen so that Enter alone plays a sound round."""
    if suits := [widget for widget in widgets if isinstance(widget, SuitButton)]:
        named = hint.action.suit if hint else None
        return max(suits, key=lambda button: (button.suit is named, button.held)).id
    cards = [widget for widget in widgets if isinstance(widget, HandCard) and widget.playable]
    if hint:
        return next((held.id for held in cards if held.card is hint.action.card), hint.action.kind)
    cards.sort(key=lambda held: held.card.wild)
    steps = ["show", "go on", "call", *(held.id for held in cards), "draw", "pass"]
    open_to_press = {widget.id for widget in widgets if widget.enabled}
    return next((id for id in steps if id in open_to_press), "prompt")
