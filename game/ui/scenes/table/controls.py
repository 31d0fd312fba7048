"""The buttons that stand round the cards. Those for a turn show only while they can be used."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from ....engine import CALL, CHALLENGE, DRAW, PASS, Action
from ....play.table.client import Client
from ....play.table.view import Request, TableView
from ....text import dotted, say
from ....text.prompts import button_label
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column
from ...input.commands import Command
from ...widgets import Button, Label, Panel, Widget, heading
from ..match_scene import MatchScene, practice_mark, timer_ring
from .stage import MARGIN, Stage

Press = Callable[[], object]
small_button = partial(Button, size=SMALL)
_BAR_HEIGHT = 40
LEAVE_WIDTH = 134
BESIDE_LEAVE = LEAVE_WIDTH + 8


def top_bar(stage: Stage) -> FRect:
    return FRect(
        stage.rect.left + MARGIN, stage.rect.top + 16, stage.rect.w - 2 * MARGIN, _BAR_HEIGHT
    )


def leave_button(scene: MatchScene, stage: Stage) -> Button:
    mode, rect = scene.client.view.mode, top_bar(stage).move_to(width=LEAVE_WIDTH)
    name = say(f"widgets-exit-{mode.exit}")
    return small_button("menu", rect, name, scene.session.leave, key_hint="Esc")


def more_button(stage: Stage, open_it: Press) -> Button:
    rect = FRect(0, 0, 124, _BAR_HEIGHT).move_to(topright=top_bar(stage).topright)
    return small_button("more", rect, say("table-more"), open_it, (Command.MORE,))


def game_title(canvas: Canvas, stage: Stage, view: TableView) -> Iterator[Widget]:
    """Beside the way out, with the practice mark under both."""
    bar, several = top_bar(stage), view.round.rules.match != "1_round"
    round = say("table-round", number=view.round_number + 1) if several else None
    if canvas.measure(text := dotted(view.title, round), SMALL, "semibold") > 370:
        text = dotted(view.short_title, round)
    rect = FRect(
        bar.left + BESIDE_LEAVE, bar.top, min(400, canvas.measure(text, SMALL, "semibold") + 30), 40
    )
    look = partial(Label, size=SMALL, face="semibold", fill=canvas.theme.plate, padding=(14, 0))
    yield look("game", rect, text)
    if view.practice:
        yield practice_mark(canvas, view.practice, (bar.left, bar.bottom + 8), 470)


def pause_label(view: TableView) -> str:
    return say("widgets-go_on") if view.paused else say("widgets-pause")


def pause_and_step(scene: MatchScene, stage: Stage, view: TableView) -> Iterator[Widget]:
    pause = FRect(top_bar(stage).right - 256, top_bar(stage).top, 124, _BAR_HEIGHT)
    name = pause_label(view)
    yield small_button("pause", pause, name, scene.asking_for(Request.PAUSE), (Command.PAUSE,))
    if view.paused and not view.mode.pause_covers:
        step, rect = scene.asking_for(Request.STEP), pause.move(-116, 0).move_to(width=108)
        yield small_button(
            "step",
            rect,
            say("table-step"),
            step,
            (Command.STEP,),
            enabled=Request.STEP in view.allowed,
        )


def hint_and_undo(
    scene: MatchScene, stage: Stage, view: TableView, hint: Press, naming_a_suit: bool
) -> Iterator[Widget]:
    """While a suit is being named H is for hearts, so Hint shows no key."""
    area = FRect(stage.rect.left + MARGIN, stage.rect.bottom - 212, 116, 84)
    presses = {Request.HINT: hint, Request.UNDO: scene.asking_for(Request.UNDO)}
    for (request, press), rect in zip(
        presses.items(), column(area, None, None, gap=8), strict=True
    ):
        name, press = say(f"table-{request}"), partial(scene.with_help, press)
        commands = () if naming_a_suit and request is Request.HINT else (Command[request.name],)
        yield small_button(request, rect, name, press, commands, enabled=request in view.allowed)


def turn_buttons(
    stage: Stage, table: TableView, act: Callable[[Action], object], keep_drawing: Press
) -> Iterator[Widget]:
    view = table.round
    for row, action in (0, CALL), (1, DRAW), (2, PASS), (2, CHALLENGE):
        if action in view.legal + view.interjections:
            natural = view.legal == (action,) or (bool(view.run) and action is PASS)
            commands: tuple[Command, ...] = (Command[action.kind.upper()],)
            if view.legal == (PASS,):  # then D stands for passing too
                commands += (Command.DRAW,)
            yield Button(
                action.kind,
                stage.beside_hand(row),
                button_label(action, view, table.names),
                partial(act, action),
                commands,
                quick_group="draw" if action is DRAW and not view.debt else "",
                on_hold=keep_drawing if action is DRAW else None,
                style="alert" if action is CALL else "primary" if natural else "plain",
                size=21,
                silent=True,
            )


def turn_timer(stage: Stage, view: TableView, client: Client) -> Iterator[Widget]:
    if client.time_left and view.mover and client.view.mover == "person":
        rect = FRect(0, 0, 84, 84).move_to(center=stage.beside_center(-236))
        yield timer_ring(client, rect, say("seats-turn_timer"))


def pause_cover(scene: MatchScene, stage: Stage, view: TableView) -> Iterator[Widget]:
    panel = FRect(0, 0, 560, 280).move_to(center=stage.rect.center)
    title, note, buttons = column(panel.inflate(0, -60), 70, 34, 56, gap=12)
    yield Panel(panel, solid=True)
    yield heading("paused", title, say("table-paused_heading"), 52, centered=True)
    yield Label("prompt", note, say("table-covered_while_paused"), centered=True, live=True)
    rect, go_on = buttons.inflate(-340, 0).move(0, 26), scene.asking_for(Request.PAUSE)
    yield Button(
        "go on",
        rect,
        say("widgets-go_on"),
        go_on if view.paused else None,
        style="primary",
        key_hint="Enter",
    )
