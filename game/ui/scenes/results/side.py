"""What the round means: for the match, for a challenge, or for the player's record."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ....coach import best_penalty
from ....play.session import Session
from ...widgets import Label, Widget
from ...words import counted, duration, match_title
from .challenge import challenge_panel
from .facts import fact_rows, heading
from .score_sheet import score_sheet

if TYPE_CHECKING:
    from ...app import App


def side_panel(app: "App", session: Session, panel: FRect) -> Callable[[], Iterator[Widget]]:
    plan, inner = session.plan, panel.inflate(-44, -32)
    if plan.mode.scored and session.match.state.outcome:
        return partial(challenge_panel, app, session, inner, best_penalty(plan.seed))
    if not plan.single_round:
        return partial(score_sheet, app, session, inner)
    return partial(_this_round, app, session, inner)


def _this_round(app: "App", session: Session, inner: FRect) -> Iterator[Widget]:
    plan, match = session.plan, session.match
    yield heading(inner, match_title(plan) if plan.mode.slot else "Your try")
    facts = [("Time", duration(session.clock.round_time)), ("Actions", str(match.timeline.cursor))]
    facts += [] if session.seed is None else [("Seed", str(session.seed))]
    yield from fact_rows(inner, inner.top + 50, facts)
    if plan.mode.in_statistics:
        tally = app.profile.statistics.value.tally(plan.game, plan.rules.players)
        rect = FRect(inner.left, inner.top + 206, inner.width, 42)
        yield Label("record heading", rect, "Your record", size=28, face="serif")
        facts = [
            ("Won", f"{tally.won:,} of {tally.played:,}"),
            ("Streak", str(tally.streak)),
            ("Best streak", str(tally.best_streak)),
            ("Best round", counted(tally.best_score, "pt")),
            ("Best time", "–" if tally.best_time is None else duration(tally.best_time)),
        ]
        yield from fact_rows(inner, rect.bottom + 8, facts)
