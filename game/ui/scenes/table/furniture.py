"""The widgets that stand round the cards, listed from the session as it is now."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ....engine import DRAW, PASS, Action, penalty
from ....play.session import Session
from ...drawing.canvas import SMALL, Canvas
from ...widgets import Button, Drawing, Label, Panel, Widget
from ...words import counted, match_title, score_text
from ..session_scene import practice_mark, timer_ring
from .center import Ring, Stock, card_rect, draw_suit_in_play, stock_text
from .layout import MARGIN, SIDE_COLUMN, Stage
from .reactions import Reactions
from .seats import SeatPlate

if TYPE_CHECKING:
    from ...app import App


def top_bar(
    app: "App", stage: Stage, session: Session, new_deal: Callable[[], object]
) -> Iterator[Widget]:
    left, right, top = stage.rect.left + MARGIN, stage.rect.right - MARGIN, stage.rect.top + 18
    plan, match = session.plan, session.match
    yield Button(
        "menu",
        FRect(left, top, 132, 44),
        "Menu" if plan.mode.slot else "Back",
        partial(app.go.leave, session),
        key_hint="Esc",
        size=17,
    )
    details = [f"Round {match.round_number + 1}"] * (plan.rules.match != "1_round")
    details += [] if session.seed is None else [f"Seed {session.seed}"]
    yield Label("game", FRect(left + 148, top - 4, 330, 28), match_title(plan), face="semibold")
    yield Label("round", FRect(left + 148, top + 22, 330, 24), " · ".join(details), size=SMALL)
    if match.marks.practice:
        yield practice_mark(app.canvas, match.marks.practice, (left, top + 56))
    if plan.mode.slot and not plan.mode.rated:
        yield Button(
            "new", FRect(right - 462, top, 148, 44), "New deal", new_deal, keys=("n",), size=17
        )
    yield Button(
        "rules",
        FRect(right - 306, top, 120, 44),
        "Rules",
        app.go.how_to_play,
        keys=("f1",),
        size=17,
    )
    log = partial(app.go.move_log, session)
    yield Button(
        "moves",
        FRect(right - 178, top, 126, 44),
        "Moves",
        log,
        keys=("l",),
        size=17,
        enabled=not session.table_hidden,
    )
    settings = partial(app.go.page, "settings")
    yield Button("settings", FRect(right - 44, top, 44, 44), "Settings", settings, icon="sliders")


def helpers(stage: Stage, session: Session, hint: Callable[[], object]) -> Iterator[Widget]:
    """Pause, step, hint, undo and redo, as far as the mode has them."""
    rows: list[tuple[str, Callable[[], object], tuple[str, ...], bool]] = [
        ("Go on" if session.paused else "Pause", session.toggle_pause, ("k",), True)
    ]
    if not session.plan.mode.pause_covers:
        rows.append(("Step", session.pause_and_step, ("s",), session.computer_to_move))
    if session.plan.mode.helps:
        rows += [
            ("Hint", hint, ("h",), session.can_hint),
            ("Undo", session.undo, ("u", "ctrl+z"), session.can_undo),
            ("Redo", session.redo, ("shift+u", "ctrl+y", "ctrl+shift+z"), session.can_redo),
        ]
    top = stage.rect.bottom - MARGIN + 8 - 50 * len(rows)
    for number, (name, press, keys, enabled) in enumerate(rows):
        rect = FRect(stage.rect.left + MARGIN, top + 50 * number, SIDE_COLUMN, 42)
        id = name.lower() if number else "pause"
        yield Button(id, rect, name, press, keys=keys, enabled=enabled, size=17)


def draw_and_pass(
    stage: Stage, session: Session, act: Callable[[Action], object], draw: Callable[[], object]
) -> Iterator[Widget]:
    view = session.view
    rect = FRect(stage.rect.right - MARGIN - SIDE_COLUMN, stage.rect.bottom - 126, SIDE_COLUMN, 48)
    owing = view.debt and view.legal
    for action, name, key, press in (
        (DRAW, f"Take {view.debt}" if owing else "Draw", "d", draw),
        (PASS, "Pass", "p", partial(act, PASS)),
    ):
        yield Button(
            action.kind,
            rect.move(0, 58 if action is PASS else 0),
            name,
            press,
            keys=(key,),
            enabled=action in view.legal,
            on_refused=press,
            style="primary" if view.legal == (action,) else "plain",
            silent=True,
        )


def center(
    stage: Stage, session: Session, reactions: Reactions, draw: Callable[[], object]
) -> Iterator[Widget]:
    view = session.view
    yield Ring("ring", stage.ring, "")
    yield Stock(
        "stock", card_rect(stage.stock), f"Stock: {stock_text(view)}", draw, silent=True, view=view
    )
    owed = f". {counted(view.debt, 'card')} owed" if view.debt else ""
    way = "clockwise" if view.direction > 0 else "counterclockwise"
    yield Drawing("pile", card_rect(stage.pile), f"Pile: {view.top.name}{owed}. Play goes {way}")
    at = stage.beside_center(246)

    def draw_suit(canvas: Canvas) -> None:
        if reactions.dealt:
            draw_suit_in_play(canvas, at, view.suit, reactions.swell("suit"))

    yield Drawing(
        "suit",
        FRect(at[0] - 46, at[1] - 46, 92, 92),
        f"In play: {view.suit.word}",
        draw=draw_suit,
        phase=lambda: (reactions.dealt, reactions.progress("suit")),
    )
    if session.time_left and not view.outcome:
        x, y = stage.beside_center(-246)
        rect = FRect(x - 42, y - 42, 84, 84)
        yield timer_ring(session, rect, "Turn timer")


def seats(stage: Stage, session: Session, reactions: Reactions) -> Iterator[Widget]:
    view = session.view
    for seat, count in enumerate(view.counts):
        player, name = session.player(seat), session.names[seat]
        own, to_move = seat == view.seat, seat == view.turn and not session.match.round_over
        details = [] if player == "person" or own else [player.title()]
        if view.rules.match != "1_round":
            details.append(score_text(view.rules, view.scores[seat]))
        if seat in session.match.attendance.out:
            details = ["Out"]
        footer = "Hand covered" if session.covered else f"Penalty {penalty(view.hand)}"
        facts = [name, counted(count, "card"), *details, *[footer] * own]
        facts += ["last card"] * (count == 1)
        yield SeatPlate(
            f"seat {seat}",
            stage.plate(view, seat),
            ", ".join(facts + ["to move"] * to_move),
            above=True,
            may_lag=not session.handing_over,
            seat=seat,
            player=player,
            caption=name,
            detail=" · ".join(details),
            footer=footer,
            count=count,
            to_move=to_move,
            thinking=to_move and session.computer_to_move and not session.paused,
            own=own,
            reactions=reactions,
        )


def pause_cover(stage: Stage, session: Session) -> Iterator[Widget]:
    panel = FRect(0, 0, 560, 280)
    panel.center = stage.rect.center
    yield Panel(panel)
    yield Label(
        "paused",
        FRect(panel.left, panel.top + 30, 560, 70),
        "Paused",
        size=52,
        face="serif",
        centered=True,
    )
    note = "The cards are covered while the clock is stopped."
    yield Label(
        "prompt", FRect(panel.left, panel.top + 112, 560, 34), note, centered=True, live=True
    )
    rect = FRect(panel.centerx - 110, panel.bottom - 96, 220, 56)
    yield Button("go on", rect, "Go on", session.toggle_pause, style="primary", key_hint="Enter")
