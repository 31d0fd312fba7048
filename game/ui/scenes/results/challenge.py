"""How a challenge went: against the friend, and against the best that the deal allowed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from ....coach import best_line, best_penalty
from ....engine import Record
from ....play.modes.challenge import challenge_from
from ....play.modes.plan import challenge_plan
from ....play.profile.records import record_file
from ....play.profile.rivals import friend_named, verdict
from ....play.table.view import TableView
from ....text import say
from ...drawing.canvas import SMALL
from ...drawing.layout import column
from ...input.commands import Command
from ...widgets import Button, Label, Widget
from ..challenge.scene import friends_name
from ..challenge.share import ShareScene
from ..match_scene import MatchScene
from .facts import fact_rows


def challenge_panel(scene: MatchScene, view: TableView, area: FRect) -> Iterator[Widget]:
    seed, friend = view.seed, view.friend
    assert seed is not None
    own, best = view.round.own_rules.hand_penalty(view.round.hand), best_penalty(seed)
    label = say("challenge-own_unscored") if view.practice else say("challenge-own")
    facts = [(label, str(own))]
    notes = [say(f"challenge-{'best' if own == best else 'unwinnable' if best else 'winnable'}")]
    if friend:
        facts.append((say("challenge-shared_penalty"), str(friend.penalty)))
        outcome, record = verdict(own, friend), friend_named(scene.statistics, friend.name)
        if view.practice:
            difference = say(f"challenge-gap-{outcome}", gap=abs(own - friend.penalty))
            facts.append((say("challenge-difference"), difference))
        else:
            notes.insert(0, say(f"challenge-reply-{outcome}", name=friends_name(friend)))
            facts.append((say("challenge-between_you"), f"{record.won}–{record.lost}"))
        notes.append(friend.trust)
    if view.day:
        streak = scene.statistics.daily_streak(scene.context.today())
        facts.append((say("daily-streak_label"), str(streak)))
    facts.append((say("challenge-best_possible"), str(best)))

    def share() -> None:
        challenge = challenge_from(scene.session.round_file().record)
        scene.go.show(ShareScene(scene.context, challenge, friend, view.day))

    def watch(record: Record, who: str) -> None:
        scene.go.replay(record_file(challenge_plan(seed=seed), record), who)

    button = partial(Button, style="raised", size=17)
    buttons = [
        button(
            "best line",
            area,
            say("challenge-watch_best"),
            lambda: watch(best_line(seed), say("review-coach")),
        )
    ]
    if friend and (theirs := friend.checked_round):
        name = say("challenge-watch_friend")
        buttons.append(
            button(
                "friends round",
                area,
                name,
                partial(watch, theirs, friends_name(friend, "challenge-friend")),
            )
        )
    if not view.practice:
        buttons.append(
            button("share", area, say("share-button"), share, (Command.SHARE,), style="primary")
        )

    pitch = 42 if len(facts) < 5 else 36
    rows, note, *places = column(
        area.inflate(0, -4).move(0, -2), pitch * len(facts), None, *[46] * len(buttons), gap=8
    )
    yield from fact_rows("challenge", rows, facts, pitch)
    yield Label("verdict", note, "\n".join(notes), size=SMALL, quiet=True, wraps=True)
    yield from (replace(b, rect=rect) for b, rect in zip(buttons, places, strict=True))
