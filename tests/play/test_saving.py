"""Nothing that a player had is lost."""

import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import GAMES, Record, apply, deal, write_actions
from game.play.modes.challenge import parse_link
from game.play.modes.plan import challenge_plan
from game.play.modes.ranked import ranked_plan
from game.play.modes.rule_sets import parse_rules_link
from game.play.profile.profile import STATISTICS_FORMAT
from game.play.profile.records import (
    MAX_ACTIONS,
    RECORD_FORMAT,
    open_record,
    record_file,
)
from game.play.profile.saves import SAVE_FORMAT, SaveFile, load_match, save_match
from game.play.profile.settings import SETTINGS_FORMAT
from game.play.table.clock import Clock
from game.play.table.host import Host
from game.play.table.match import Match
from game.play.table.view import Request
from game.storage import Document, Folder, Unreadable
from game.text import say
from tests.play.playing import (
    advance,
    allows,
    finish_match,
    finish_round,
    move,
    plan,
    tally,
)
from tests.play.samples import check_that_it_opens_whole

SAMPLES = Path(__file__).parents[1] / "data" / "formats" / "v1"
FORMATS = {
    "settings.json": SETTINGS_FORMAT,
    "statistics.json": STATISTICS_FORMAT,
    "save-casual.json": SAVE_FORMAT,
    "save-challenge.json": SAVE_FORMAT,
    "save-ranked.json": SAVE_FORMAT,
    "record.json": RECORD_FORMAT,
}
STORED = [name for name in FORMATS if name != "record.json"]


@pytest.mark.slow
def test_a_match_to_500_saved_and_loaded_after_every_action_ends_the_same():
    chosen = plan("colors", 3, seats=("person", "easy", "hard"), match="500_points")
    straight, reloaded = (Host(Match(chosen), Clock()) for _ in range(2))
    finish_match(straight)
    while not reloaded.match.over:
        raw = SAVE_FORMAT.encode(SaveFile(save_match(reloaded.match, reloaded.clock)))
        saved = SAVE_FORMAT.decode(raw).match
        reloaded = Host(load_match(saved), saved.clock)
        advance(reloaded)
    assert reloaded.match.past == straight.match.past
    assert reloaded.match.state == straight.match.state
    assert max(reloaded.match.scores) >= 500


def test_resuming_restores_the_round_paused_and_without_undo(open_games):
    first = open_games()
    host = first.start(plan("race", 1, match="500_points"))
    finish_round(host)
    host.request(Request.NEXT_ROUND)
    for _ in range(4):
        move(host)
    host.tick(7)
    first.close()
    resumed = open_games().resume("casual")
    assert resumed.match.state == host.match.state
    assert (resumed.paused, allows(resumed, Request.UNDO), resumed.clock.round_time) == (
        True,
        False,
        7,
    )
    advance(resumed)
    assert not resumed.paused


def test_each_kind_of_match_has_its_own_slot(open_games):
    first = open_games()
    for chosen in (plan(), ranked_plan(2), challenge_plan()):
        move(first.start(chosen))
    first.close()
    assert set(open_games().unfinished()) == {"casual", "ranked", "challenge"}


def test_version_1_files_open_whole(tmp_path, open_games):
    shutil.copytree(SAMPLES, tmp_path / "data")
    games = open_games()
    assert not games.profile.folder.troubles
    chosen = games.profile.settings
    assert [player.name for player in chosen.players] == ["You", "Fox", "Owl"]
    assert (chosen.game, chosen.theme, chosen.timer, chosen.volume) == (
        "race",
        "wine",
        "relaxed",
        40,
    )
    assert (chosen.rules.effects, chosen.players[1].controller) == ({"J": "skip"}, "easy")
    statistics = games.statistics
    assert (tally(games, "classic", 3).best_time, statistics.rating) == (42, 1184)
    assert [str(day) for day in statistics.daily] == ["2027-01-02"]
    casual = games.resume("casual").match
    assert (casual.round_number, casual.scores, casual.marks.practice) == (1, (0, 0, 12), "undo")
    assert games.resume("challenge").match.plan.friend.penalty == 14
    assert games.resume("ranked").clock.timer == "normal"
    games.close()
    *_, last = open_record(SAMPLES / "record.json").record.states()
    assert last.outcome.points == (20, 0, 0)
    assert parse_link((SAMPLES / "link.txt").read_text()).checked_round


@pytest.mark.parametrize("name", STORED)
def test_every_truncation_still_starts_the_game_with_the_last_good_copy(tmp_path, name):
    raw = (SAMPLES / name).read_bytes().rstrip()
    whole = FORMATS[name].decode(raw)
    (tmp_path / name).with_suffix(".spare.json").write_bytes(raw)
    for length in range(len(raw)):
        (tmp_path / name).write_bytes(raw[:length])
        folder = Folder(tmp_path)
        assert Document(folder, name.removesuffix(".json"), FORMATS[name], None).value == whole
        assert folder.troubles[0].kind in ("restored", "lost")
        next(tmp_path.glob("*damaged*")).unlink()


@pytest.mark.parametrize(
    ("rewrite", "encoding"),
    [
        (lambda text: text.replace("\n", "\r\n"), "utf-8-sig"),
        (lambda text: text, "utf-16"),
        (lambda text: text.replace('"seed": 5', '"seed": "5"'), "utf-8"),
        (lambda text: text.replace(" JC ", "  jc "), "utf-8"),
    ],
)
def test_a_record_opens_however_an_editor_saved_it(tmp_path, rewrite, encoding):
    path = tmp_path / "round.json"
    path.write_bytes(rewrite((SAMPLES / "record.json").read_text()).encode(encoding))
    assert open_record(path).record == open_record(SAMPLES / "record.json").record


@pytest.mark.parametrize(
    ("rewrite", "cause"),
    [
        (lambda text: text + " " * 10_000_000, "over 10 MB"),
        (lambda text: text.replace('"version": 1', '"version": 9'), "newer release"),
        (lambda text: text.replace("AC JC", "JC AC"), "illegal move"),
        (lambda text: text.replace("AC JC", "AC XX"), "'XX' is not an action"),
        (lambda text: text.replace(" 5H QH", " 5H"), "not finished"),
        (lambda text: text.replace("AC JC", "2H " * 1_300_001), "over 1,300,000 actions"),
        (lambda text: text.replace('"seed": 5,', '"seed": 5,,'), "JSON at line 28"),
        (lambda text: "[" * 100_000, "no round record"),
        (lambda text: (SAMPLES / "settings.json").read_text(), "no round record"),
    ],
)
def test_a_bad_record_names_its_cause(tmp_path, rewrite, cause):
    path = tmp_path / "round.json"
    path.write_text(rewrite((SAMPLES / "record.json").read_text()))
    with pytest.raises(ValueError, match=cause):
        open_record(path)


@pytest.mark.parametrize("version", ["v1", "v2"])
@pytest.mark.parametrize("name", FORMATS)
def test_names_and_fixed_words_are_read_in_any_case_and_with_spaces(name, version):
    raw = (SAMPLES.with_name(version) / name).read_text("utf-8")
    shouted = re.sub(
        r'(?<!"id": )"([a-z_]+|\d+_[a-z]+)"', lambda word: f'" {word[1].upper()}"', raw
    )
    assert shouted != raw
    assert FORMATS[name].decode(shouted.encode()) == FORMATS[name].decode(raw.encode())


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
) | st.sampled_from(["colors", "person", "ranked", "challenge", "Q", 3, 4, [0], "draw"])


def slots(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from slots(child)


@settings(max_examples=400)
@given(st.sampled_from(["v1", "v2", "v3"]), st.sampled_from(list(FORMATS)), st.data())
def test_a_file_with_any_field_changed_gives_a_value_or_a_reason(version, name, data):
    document = json.loads((SAMPLES.with_name(version) / name).read_bytes())
    places = list(slots(document))
    parent, key = places[data.draw(st.integers(0, len(places) - 1))]
    if data.draw(st.booleans()):
        parent[key] = data.draw(JSON)
    else:
        del parent[key]
    format = FORMATS[name]
    try:
        value = format.decode(json.dumps(document).encode())
    except Unreadable as reason:
        assert say("storage-cause", **reason.facts).startswith("it ")
    else:
        assert format.decode(format.encode(value)) == value


def test_a_stored_best_time_under_a_second_is_dropped():
    raw = (SAMPLES / "statistics.json").read_text().replace('"best_time": 42', '"best_time": 0.0')
    counted = STATISTICS_FORMAT.decode(raw.encode()).tally("classic", 3)
    assert (counted.won, counted.best_time) == (1, None)


def test_a_version_1_match_with_all_three_old_options_plays_on_the_same(tmp_path, open_games):
    (tmp_path / "data").mkdir()
    shutil.copy(SAMPLES / "save-three-options.json", tmp_path / "data" / "save-casual.json")
    host = open_games().resume("casual")
    match = host.match
    assert match.plan.rules.effects == {"2": "draw2", "A": "reverse", "Q": "skip"}
    assert [player.name for player in match.plan.players] == ["You", "Fox", "Owl"]
    finish_match(host)
    records = [*(past.record for past in match.past), match.timeline.record]
    as_released = (SAMPLES / "save-three-options-played-on.txt").read_text().splitlines()
    assert [write_actions(record.actions) for record in records] == as_released


def test_version_2_files_open_whole(tmp_path, open_games):
    samples = shutil.copytree(SAMPLES.with_name("v2"), tmp_path / "data")
    for name, format in FORMATS.items():
        check_that_it_opens_whole(name, format)
    games = open_games()
    chosen, match = games.profile.settings, games.resume("casual").match
    assert (chosen.rule_set.name, chosen.players[0].name) == ("Sundays", "Zoë")
    assert parse_rules_link((samples / "rules-link.txt").read_text()) == chosen.rule_set
    assert (match.plan.title, match.round_number) == ("Sundays to 3 wins", 1)
    assert games.statistics.tally("countdown", 5, house_rules=True).helped == 1
    assert open_record(samples / "record.json").record.final_state().outcome.winners


def test_a_round_of_thousands_of_actions_is_saved_and_opens():
    rules = GAMES["countdown"].with_options(players=8, draw="any", jokers=True, several=False)
    state, random, actions = deal(rules, 1), Random(1), []
    while not state.outcome:
        actions.append(random.choice(state.legal))
        state, _ = apply(state._replace(log=()), actions[-1])
    file = record_file(
        plan("countdown", 1, **rules.options), Record(rules, 1, actions=tuple(actions))
    )
    assert 6539 < len(actions) < MAX_ACTIONS
    assert RECORD_FORMAT.decode(RECORD_FORMAT.encode(file)) == file
