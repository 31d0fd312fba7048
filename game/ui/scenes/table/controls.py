"""The buttons that stand round the cards."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from ....engine import DRAW, PASS, Phase, View
from ....play.table.client import Client
from ....play.table.view import Request, TableView
from ....text import say
from ....text.prompts import button_label
from ...drawing.canvas import SMALL
from ...drawing.layout import column, row
from ...input.commands import Command
from ...widgets import Button, Label, Panel, Widget, heading
from ..match_scene import MatchScene, practice_mark, timer_ring
from .layout import MARGIN, SIDE_COLUMN, Stage

Press = Callable[[], object]

_small_button = partial(Button, size=17)


def top_bar(
    scene: MatchScene, stage: Stage, view: TableView, extra: Callable[[FRect], Widget] | None = None
) -> Iterator[Widget]:
    """`extra` stands where New deal would."""
    bar = FRect(stage.rect.left + MARGIN, stage.rect.top + 18, stage.rect.width - 2 * MARGIN, 44)
    menu, words, new, rules, log, settings = row(bar, 132, None, 148, 120, 126, 44, gap=8)
    go, client, mode = scene.go, scene.client, view.mode
    name = "Menu" if mode.slot else "Leave" if mode.remote else "Back"
    yield _small_button("menu", menu, name, partial(go.leave, client), key_hint="Esc")
    yield from game_title(view, words.move(8, 0))
    if view.practice:
        yield practice_mark(
            scene.canvas,
            view.practice,
            (bar.left, bar.top + 56),
            270 if stage.is_crowded(view.round) else 470,
        )
    if mode.slot and not mode.rated:
        deal = partial(go.play_again, client, False)
        yield _small_button("new", new, "New deal", deal, commands=(Command.NEW_DEAL,))
    elif extra:
        yield extra(new)
    yield _small_button("rules", rules, "Rules", go.how_to_play, commands=(Command.HELP,))
    show_log, uncovered = partial(go.move_log, client), view.cover != "table"
    yield _small_button("moves", log, "Moves", show_log, (Command.MOVE_LOG,), enabled=uncovered)
    yield Button("settings", settings, "Settings", partial(go.open, "settings"), icon="sliders")


def game_title(view: TableView, area: FRect) -> Iterator[Widget]:
    details = [f"Round {view.round_number + 1}"] * (view.round.rules.match != "1_round")
    details += [] if view.seed is None else [f"Seed {view.seed}"]
    title, under = column(
        FRect(area.left, area.top + (-4 if details else 8), 330, 50), 28, 24, gap=-2
    )
    yield Label("game", title, view.title, face="semibold")
    yield Label("round", under, " · ".join(details), size=SMALL)


def helpers(scene: MatchScene, stage: Stage, view: TableView, hint: Press) -> Iterator[Widget]:
    """Pause, step, hint, undo and redo, as far as the mode has them."""
    names = {Request.PAUSE: "Go on" if view.paused else "Pause"}
    names |= {} if view.mode.pause_covers else {Request.STEP: "Step"}
    if view.mode.helps:
        names |= {Request.HINT: "Hint", Request.UNDO: "Undo", Request.REDO: "Redo"}
    top = stage.rect.bottom - MARGIN + 8 - 50 * len(names)
    for number, (request, name) in enumerate(names.items()):
        rect = FRect(stage.rect.left + MARGIN, top + 50 * number, SIDE_COLUMN, 42)
        press = hint if request is Request.HINT else scene.asking_for(request)
        if request in (Request.HINT, Request.UNDO):
            press = partial(scene.with_help, press)
        commands = (Command[request.name],)
        yield _small_button(request, rect, name, press, commands, enabled=request in view.allowed)


def draw_and_pass(stage: Stage, view: View, draw: Press, pass_: Press) -> Iterator[Widget]:
    area = FRect(stage.rect.right - MARGIN - SIDE_COLUMN, stage.rect.bottom - 126, SIDE_COLUMN, 106)
    done = view.phase is Phase.RUN and bool(view.legal)
    rows = (DRAW, draw), (PASS, pass_)
    for (action, press), rect in zip(rows, column(area, None, None, gap=10), strict=True):
        yield Button(
            action.kind,
            rect,
            button_label(action, view),
            press,
            (Command[action.kind.upper()],),
            enabled=action in view.legal,
            on_refused=press,
            style="primary" if view.legal == (action,) or (done and action is PASS) else "plain",
            silent=True,
        )


def turn_timer(stage: Stage, view: TableView, client: Client) -> Iterator[Widget]:
    if client.time_left and view.mover and client.view.mover == "person":
        x, y = stage.beside_center(-246)
        yield timer_ring(client, FRect(x - 42, y - 42, 84, 84), "Turn timer")


def pause_cover(scene: MatchScene, stage: Stage, view: TableView) -> Iterator[Widget]:
    panel = FRect(0, 0, 560, 280).move_to(center=stage.rect.center)
    title, note, buttons = column(panel.inflate(0, -60), 70, 34, 56, gap=12)
    yield Panel(panel)
    yield heading("paused", title, "Paused", 52, centered=True)
    yield Label("prompt", note, say("table.covered_while_paused"), centered=True, live=True)
    rect, go_on = buttons.inflate(-340, 0).move(0, 26), scene.asking_for(Request.PAUSE)
    yield Button(
        "go on", rect, "Go on", go_on if view.paused else None, style="primary", key_hint="Enter"
    )
