"""How a challenge went: against the friend, and against the best that the deal allowed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from ....coach import best_line, best_penalty
from ....engine import Record
from ....play.modes.plan import challenge_plan
from ....play.profile.records import record_file
from ....play.profile.rivals import friend_named, verdict
from ....play.table.view import TableView
from ....text import say
from ...drawing.canvas import SMALL
from ...drawing.layout import column
from ...input.commands import Command
from ...widgets import Button, Label, Widget
from ..match_scene import MatchScene
from .facts import fact_rows


def challenge_panel(scene: MatchScene, view: TableView, area: FRect) -> Iterator[Widget]:
    seed, friend = view.seed, view.friend
    assert seed is not None
    own, best = view.round.own_rules.hand_penalty(view.round.hand), best_penalty(seed)
    facts = {"Your penalty (not scored)" if view.practice else "Your penalty": str(own)}
    notes = [
        say(f"pages.challenge.{'best' if own == best else 'unwinnable' if best else 'winnable'}")
    ]
    if friend:
        gap = own - friend.penalty
        difference = f"{abs(gap)} {'worse' if gap > 0 else 'better'}" if gap else "Level"
        facts |= {"Shared penalty": str(friend.penalty), "Difference": difference}
        name, record = (
            friend.name or say("pages.challenge.no_name"),
            friend_named(scene.statistics, friend.name),
        )
        if not view.practice:
            notes.insert(0, say(f"pages.challenge.reply.{verdict(own, friend)}", name=name))
            facts.pop("Difference")
            facts["Head to head"] = f"{record.won}–{record.lost}"
        notes.append(friend.trust)
    if view.day:
        facts["Daily streak"] = str(scene.statistics.daily_streak(scene.context.today()))
    facts["Best possible"] = str(best)

    def watch(record: Record, who: str) -> None:
        scene.go.replay(record_file(challenge_plan(seed=seed), record), who)

    button = partial(Button, style="raised", size=17)
    buttons = [
        button("best line", area, "Watch the best line", lambda: watch(best_line(seed), "Coach"))
    ]
    if friend and (theirs := friend.checked_round):
        name = "Watch your friend's round"
        buttons.append(
            button("friends round", area, name, partial(watch, theirs, friend.name or "Friend"))
        )
    if not view.practice:
        share = partial(scene.go.share, scene.client)
        buttons.append(button("share", area, "Share", share, (Command.SHARE,), style="primary"))

    pitch = 42 if len(facts) < 5 else 36
    rows, note, *places = column(
        area.inflate(0, -4).move(0, -2), pitch * len(facts), None, *[46] * len(buttons), gap=8
    )
    yield from fact_rows("challenge", rows, facts, pitch)
    yield Label("verdict", note, "\n".join(notes), size=SMALL, quiet=True, wraps=True)
    yield from (replace(b, rect=rect) for b, rect in zip(buttons, places, strict=True))
