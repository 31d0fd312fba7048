"""How a challenge went: against the friend, and against the best that the deal allowed."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ....coach import best_line
from ....engine import Record, penalty
from ....play.challenge import SHARER, challenge_from
from ....play.records import record_file
from ....play.session import Session
from ...drawing.canvas import SMALL
from ...widgets import Button, Label, Widget
from ...words import match_title, trust
from .facts import fact_rows, heading

if TYPE_CHECKING:
    from ...app import App


def challenge_panel(app: "App", session: Session, inner: FRect, best: int) -> Iterator[Widget]:
    plan, match, quiet = session.plan, session.match, app.canvas.theme.quiet
    own, friend = penalty(match.state.hand(SHARER)), plan.friend
    scored = match.marks.practice is None
    yield heading(inner, match_title(plan))
    facts = [("Your penalty" if scored else "Your penalty (not scored)", str(own))]
    if friend:
        gap = own - friend.penalty
        difference = f"{abs(gap)} {'worse' if gap > 0 else 'better'}" if gap else "Level"
        facts += [("Shared penalty", str(friend.penalty)), ("Difference", difference)]
    if plan.day:
        facts.append(("Daily streak", str(app.profile.statistics.value.daily_streak(app.today()))))
    facts.append(("Best possible", str(best)))
    yield from fact_rows(inner, inner.top + 50, facts, pitch=42)

    verdict = "This deal could be won." if best == 0 else "No play could empty your hand."
    notes = ["No one could have done better." if own == best else verdict]
    notes += [f"Your friend's score: {trust(friend).lower()}."] if friend else []
    rect = FRect(inner.left, inner.top + 56 + 42 * len(facts), inner.width, 106)
    yield Label("verdict", rect, "\n".join(notes), size=SMALL, color=quiet, wraps=True)

    def watch(record: Callable[[], Record], who: str) -> Callable[[], None]:
        return lambda: app.go.replay(record_file(plan, record()), who)

    buttons = {"Watch the best line": watch(partial(best_line, plan.seed), "Coach")}
    if friend and (their_round := friend.checked_round):
        buttons["Watch your friend's round"] = watch(lambda: their_round, "Friend")
    if scored:
        buttons["Share"] = lambda: app.go.share(challenge_from(match.timeline.record), friend)
    for number, (name, press) in enumerate(buttons.items()):
        rect = FRect(inner.left, inner.bottom - 54 * (len(buttons) - number) + 4, inner.width, 46)
        keys = ("s",) if name == "Share" else ()
        yield Button(
            name.lower(),
            rect,
            name,
            press,
            keys=keys,
            style="primary" if keys else "raised",
            size=17,
        )
