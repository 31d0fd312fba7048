"""What the round means: for the match, for a challenge, or for the player's record."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ...coach import best_line, best_penalty
from ...engine import Record, add_to_scores, penalty
from ...play.challenge import SHARER, challenge_from
from ...play.rating import START
from ...play.records import record_file
from ...play.session import Session
from ..canvas import SMALL, Canvas
from ..fonts import Face
from ..theme import GOLD
from ..widgets import Button, Drawing, Label, Widget
from ..words import counted, duration, match_title, score_text, trust

if TYPE_CHECKING:
    from ..app import App

_PLACES = ("1st", "2nd", "3rd", "4th")


def side_panel(app: "App", session: Session, panel: FRect) -> Callable[[], Iterator[Widget]]:
    plan, inner = session.plan, panel.inflate(-44, -32)
    if plan.mode.scored and session.match.state.outcome:
        return partial(_challenge, app, session, inner)
    if plan.rules.match != "1_round" and plan.mode.slot:
        return partial(_score_sheet, app, session, inner)
    return partial(_this_round, app, session, inner)


def _heading(inner: FRect, text: str) -> Widget:
    return Label("side", FRect(inner.topleft, (inner.width, 42)), text, size=28, face="serif")


def _facts(
    inner: FRect, top: float, facts: Sequence[tuple[str, str]], pitch: float = 44
) -> Iterator[Widget]:
    def draw(canvas: Canvas, rect: FRect, name: str, value: str) -> None:
        theme = canvas.theme
        canvas.rule(FRect(rect.topleft, (rect.width, 1)), theme.raised(0.42))
        shown = canvas.text(value, rect.midright, 21, "semibold", anchor="midright")
        canvas.text(name, rect.midleft, 17, "regular", theme.quiet, width=rect.w - shown.w - 8)

    for number, (name, value) in enumerate(facts):
        rect = FRect(inner.left, top + number * pitch, inner.width, pitch)
        yield Drawing(
            name, rect, f"{name}: {value}", draw=partial(draw, rect=rect, name=name, value=value)
        )


def _this_round(app: "App", session: Session, inner: FRect) -> Iterator[Widget]:
    plan, match = session.plan, session.match
    yield _heading(inner, match_title(plan) if plan.mode.slot else "Your try")
    facts = [("Time", duration(session.clock.round_time)), ("Actions", str(match.timeline.cursor))]
    facts += [] if session.seed is None else [("Seed", str(session.seed))]
    yield from _facts(inner, inner.top + 50, facts)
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
        yield from _facts(inner, rect.bottom + 8, facts)


def _score_sheet(app: "App", session: Session, inner: FRect) -> Iterator[Widget]:
    match, rules, names = session.match, session.plan.rules, session.names
    yield _heading(inner, "Final standings" if match.over else match_title(session.plan))
    outcomes = [past.outcome for past in match.past]
    outcomes += [match.state.outcome] if match.state.outcome else []
    rounds = [add_to_scores(rules, [0] * rules.players, outcome) for outcome in outcomes]
    top, room = inner.top + 50, 10 - rules.players
    if not match.over:
        for seat, score in enumerate(match.scores):
            rect = FRect(inner.left, inner.bottom - 32 * (rules.players - seat), inner.width, 32)
            draw = partial(_draw_progress, rect=rect, name=names[seat], share=score / rules.target)
            to_go = f"{names[seat]} to go: {score_text(rules, rules.target - score)}"
            yield Drawing(f"progress {seat}", rect, to_go, draw=draw)
    else:
        places = match.places()
        facts = [
            (
                f"{names[seat]}, {_PLACES[places[seat] - 1]}",
                "Timed out"
                if seat in match.attendance.out
                else score_text(rules, match.scores[seat]),
            )
            for seat in sorted(range(rules.players), key=places.__getitem__)
        ]
        if session.plan.mode.rated:
            before, after = [START, START, *app.profile.statistics.value.ratings][-2:]
            facts.append(("Rating", f"{after:.0f} ({round(after) - round(before):+})"))
        yield from _facts(inner, top, facts, pitch=38)
        top += 38 * len(facts) + 14
        room = int((inner.bottom - top) // 35) - 2

    rows = [(str(number + 1), gains) for number, gains in enumerate(rounds)]
    if len(rows) > room:  # the oldest rounds fold into one line
        folded = len(rows) - room + 1
        rows[:folded] = [(f"1–{folded}", tuple(map(sum, zip(*rounds[:folded], strict=True))))]
    heads = [name.replace("Player ", "P") for name in names]
    lines = [("", heads), *((label, [str(gain or "–") for gain in gains]) for label, gains in rows)]
    lines.append(("Total", [str(score) for score in match.scores]))
    for number, (label, cells) in enumerate(lines):
        rect = FRect(inner.left, top + number * 35, inner.width, 35)
        spoken = ", ".join(f"{name} {cell}" for name, cell in zip(names, cells, strict=True))
        name = f"{label if label == 'Total' else 'Round ' + label}: {spoken}" if number else ""
        yield Drawing(
            f"sheet {number}",
            rect,
            name,
            draw=partial(_draw_sheet_line, rect=rect, label=label, cells=cells),
        )


def _draw_progress(canvas: Canvas, rect: FRect, name: str, share: float) -> None:
    canvas.text(name, rect.midleft, SMALL, "regular", width=76)
    bar = FRect(rect.left + 80, rect.centery - 5, rect.width - 80, 10)
    canvas.plate(bar, canvas.theme.raised(0.35), 5)
    if share:
        canvas.plate(FRect(bar.topleft, (max(10, bar.width * share), 10)), GOLD, 5)


def _draw_sheet_line(canvas: Canvas, rect: FRect, label: str, cells: list[str]) -> None:
    theme, total = canvas.theme, label == "Total"
    if label:
        line = theme.raised(1 if total else 0.35)
        canvas.rule(FRect(rect.topleft, (rect.width, 1)), line)
        canvas.text(label, rect.midleft, SMALL, "regular", theme.quiet, width=54)
    pitch = (rect.width - 54) / len(cells)
    for column, cell in enumerate(cells):
        at = rect.left + 54 + (column + 0.5) * pitch, rect.centery
        face: Face = "semibold" if total or not label else "regular"
        canvas.text(
            cell, at, 20 if total else 17, face, GOLD if total else None, "center", pitch - 4
        )


def _challenge(app: "App", session: Session, inner: FRect) -> Iterator[Widget]:
    plan, match, quiet = session.plan, session.match, app.canvas.theme.quiet
    own, friend, best = penalty(match.state.hand(SHARER)), plan.friend, best_penalty(plan.seed)
    scored = match.marks.practice is None
    yield _heading(inner, match_title(plan))
    facts = [("Your penalty" if scored else "Your penalty (not scored)", str(own))]
    if friend:
        gap = own - friend.penalty
        difference = f"{abs(gap)} {'worse' if gap > 0 else 'better'}" if gap else "Level"
        facts += [("Shared penalty", str(friend.penalty)), ("Difference", difference)]
    if plan.day:
        facts.append(("Daily streak", str(app.profile.statistics.value.daily_streak(app.today()))))
    facts.append(("Best possible", str(best)))
    yield from _facts(inner, inner.top + 50, facts, pitch=42)

    verdict = "This deal could be won." if best == 0 else "No play could empty your hand."
    notes = ["No one could have done better." if own == best else verdict]
    notes += [f"Your friend's score: {trust(friend).lower()}."] if friend else []
    rect = FRect(inner.left, inner.top + 56 + 42 * len(facts), inner.width, 106)
    yield Label("verdict", rect, "\n".join(notes), size=SMALL, color=quiet, wraps=True)

    def watch(record: Callable[[], Record], who: str) -> Callable[[], None]:
        return lambda: app.go.replay(record_file(plan, record()), who)

    buttons = {"Watch the best line": watch(partial(best_line, plan.seed), "Coach")}
    if friend and (their_round := friend.checked_round()):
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
