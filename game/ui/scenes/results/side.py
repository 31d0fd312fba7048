"""What a round means: for the match, for a challenge, or for the player's record.

Each mode has one of these panels beside its results.
"""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from ....play.modes.ranked import START, tier_of
from ....play.table.view import TableView
from ....text import number, say
from ....text.phrases import duration
from ...drawing.layout import column
from ...widgets import Widget, heading
from ..match_scene import MatchScene
from .challenge import challenge_panel
from .facts import Fact, fact_rows
from .score_sheet import score_sheet

SidePanel = Callable[[MatchScene, TableView, FRect], Iterator[Widget]]


def of_the_match(
    scene: MatchScene,
    view: TableView,
    area: FRect,
    title: str = "",
    shows_seed: bool = True,
    after_the_standings: Sequence[Fact] = (),
) -> Iterator[Widget]:
    result, (top, area) = view.result, column(area, 42, None, gap=8)
    assert result
    final = result.match_over and not view.single_round
    yield heading("side", top, say("results-standings") if final else title or view.title)
    if not view.single_round:
        yield from score_sheet(view, result, area, after_the_standings)
        return
    facts = [
        (say("results-time"), duration(result.seconds)),
        (say("results-actions"), str(result.action_count)),
    ]
    if shows_seed and view.seed is not None:
        facts.append((say("widgets-seed"), str(view.seed)))
    yield from fact_rows("round", area, facts)


def of_a_trial(scene: MatchScene, view: TableView, area: FRect) -> Iterator[Widget]:
    return of_the_match(scene, view, area, title=say("results-your_try"))


def with_record(scene: MatchScene, view: TableView, area: FRect) -> Iterator[Widget]:
    yield from of_the_match(scene, view, area)
    if not view.single_round:
        return
    _, title, rows = column(area, 198, 42, None, gap=8)
    tally = scene.statistics.tally(view.game, len(view.players), view.has_house_rules)
    facts = [
        (say("record-won"), say("common-share_of", part=tally.won, whole=tally.played)),
        (say("record-streak"), number(tally.streak)),
        (say("record-best_streak"), number(tally.best_streak)),
        (say("record-best_round"), say("common-score-points", score=tally.best_score)),
        (say("record-best_time"), duration(tally.best_time)),
    ]
    if tally.helped:
        facts.insert(1, (say("record-helped"), number(tally.helped)))
    yield heading("record heading", title, say("menu-record"))
    yield from fact_rows("record", rows, facts, pitch=min(44, rows.height / len(facts)))


def with_rating(scene: MatchScene, view: TableView, area: FRect) -> Iterator[Widget]:
    before, after = map(round, [START, START, *scene.statistics.ratings][-2:])
    rating = say("results-rating", tier=tier_of(after)), f"{after} ({after - before:+})"
    return of_the_match(scene, view, area, after_the_standings=[rating])


def of_a_challenge(scene: MatchScene, view: TableView, area: FRect) -> Iterator[Widget]:
    if not view.round.outcome:  # it was forfeited
        yield from with_record(scene, view, area)
        return
    top, area = column(area, 42, None, gap=8)
    yield heading("side", top, view.title)
    yield from challenge_panel(scene, view, area)
