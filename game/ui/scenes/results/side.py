"""What the round means: for the match, for a challenge, or for the player's record."""

from collections.abc import Iterator

from pygame import FRect

from ....play.profile.statistics import Statistics
from ....play.table.view import RoundResult, TableView
from ....text.grammar import counted, duration
from ...drawing.layout import column
from ...widgets import Widget, heading
from ..match_scene import MatchScene
from .challenge import challenge_panel
from .facts import fact_rows
from .score_sheet import score_sheet


def side_panel(
    scene: MatchScene, view: TableView, result: RoundResult, area: FRect
) -> Iterator[Widget]:
    top, area = column(area, 42, None, gap=8)
    final = result.match_over and not view.single_round
    yield heading(
        "side",
        top,
        "Final standings" if final else "Your try" if view.mode_name == "trial" else view.title,
    )
    if view.mode.scored and view.round.outcome:
        yield from challenge_panel(scene, view, area)
    elif view.single_round:
        yield from _this_round(view, result, scene.statistics, area)
    else:
        yield from score_sheet(view, result, scene.statistics, area)


def _this_round(
    view: TableView, result: RoundResult, statistics: Statistics, area: FRect
) -> Iterator[Widget]:
    this_round, title, record = column(area, 148, 42, None, gap=8)
    facts = {"Time": duration(result.seconds), "Actions": str(result.action_count)}
    yield from fact_rows(
        "round",
        this_round,
        facts | ({} if view.seed is None or view.mode.remote else {"Seed": str(view.seed)}),
    )
    if view.mode.in_statistics:
        tally = statistics.tally(view.game, len(view.players), view.has_house_rules)
        yield heading("record heading", title, "Your record")
        facts = {
            "Won": f"{tally.won:,} of {tally.played:,}",
            **({"Helped": f"{tally.helped:,}"} if tally.helped else {}),
            "Streak": str(tally.streak),
            "Best streak": str(tally.best_streak),
            "Best round": counted(tally.best_score, "pt"),
            "Best time": duration(tally.best_time),
        }
        yield from fact_rows("record", record, facts, pitch=min(44, record.height / len(facts)))
