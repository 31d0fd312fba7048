"""Nothing that a player had is lost."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.play.challenge import parse_link
from game.play.clock import Clock
from game.play.match import Match
from game.play.plans import challenge_plan, ranked_plan
from game.play.profile import Profile
from game.play.records import RECORD_FORMAT, open_record
from game.play.saves import SAVE_FORMAT, SaveFile, load_match, save_match
from game.play.session import Session
from game.play.settings import SETTINGS_FORMAT
from game.play.statistics import STATISTICS_FORMAT
from game.storage import Document, Folder, Unreadable
from tests.play.playing import advance, finish_match, finish_round, move, plan, tally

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


def test_a_match_to_500_saved_and_loaded_after_every_action_ends_the_same():
    chosen = plan("colors", 3, seats=("person", "easy", "hard"), match="500_points")
    straight, reloaded = (Session(Match(chosen), Clock()) for _ in range(2))
    finish_match(straight)
    while not reloaded.match.over:
        raw = SAVE_FORMAT.encode(SaveFile(save_match(reloaded.match, reloaded.clock)))
        saved = SAVE_FORMAT.decode(raw).match
        reloaded = Session(load_match(saved), saved.clock)
        advance(reloaded)
    assert reloaded.match.past == straight.match.past
    assert reloaded.match.state == straight.match.state
    assert max(reloaded.match.scores) >= 500


def test_resuming_restores_the_round_paused_and_without_undo(open_profile):
    first = open_profile()
    session = first.start(plan("race", 1, match="500_points"))
    finish_round(session)
    session.next_round()
    for _ in range(4):
        move(session)
    session.tick(7)
    first.close()
    resumed = open_profile().resume("casual")
    assert resumed.match.state == session.match.state
    assert (resumed.paused, resumed.can_undo, resumed.clock.round_time) == (True, False, 7)
    advance(resumed)
    assert not resumed.paused


def test_each_kind_of_match_has_its_own_slot(open_profile):
    first = open_profile()
    for chosen in (plan(), ranked_plan(2), challenge_plan()):
        move(first.start(chosen))
    first.close()
    assert set(open_profile().resumable()) == {"casual", "ranked", "challenge"}


def test_version_1_files_open_whole(tmp_path):
    profile = Profile(shutil.copytree(SAMPLES, tmp_path / "data"))
    assert not profile.folder.notices
    chosen = profile.settings
    assert (chosen.game, chosen.theme, chosen.timer, chosen.volume) == (
        "race",
        "wine",
        "relaxed",
        40,
    )
    assert (chosen.rules.skip_rank, chosen.seats) == ("J", ("person", "easy", "normal"))
    statistics = profile.statistics.value
    assert (tally(profile, "classic", 3).best_time, statistics.rating) == (42, 1184)
    assert [str(day) for day in statistics.daily] == ["2027-01-02"]
    casual = profile.resume("casual").match
    assert (casual.round_number, casual.scores, casual.marks.practice) == (1, (0, 0, 12), "undo")
    assert profile.resume("challenge").plan.friend.penalty == 14
    assert profile.resume("ranked").clock.timer == "normal"
    profile.close()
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
        folder.flush_soon = lambda: None  # the repair is tested elsewhere, and is slow
        assert Document(folder, name.removesuffix(".json"), FORMATS[name], None).value == whole
        assert "set aside" in folder.notices[0]


def test_two_copies_running_at_once_lose_no_statistics(open_profile, tmp_path):
    script = (
        "import sys; from pathlib import Path; from game.play.profile import Profile\n"
        "from tests.play.playing import finish_round, plan\n"
        "profile = Profile(Path(sys.argv[1]))\n"
        "for seed in range(25):\n"
        "    finish_round(profile.start(plan(seed=seed))); profile.folder.flush()\n"
    )
    command = [sys.executable, "-c", script, tmp_path / "data"]
    copies = [subprocess.Popen(command, cwd=Path(__file__).parents[2]) for _ in range(2)]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert tally(open_profile()).played == 50


def test_one_saved_round_finished_in_two_copies_counts_once(open_profile):
    first = open_profile()
    session = first.start(plan())
    first.folder.flush()
    second = open_profile()
    finish_round(second.resume("casual"))
    finish_round(session)
    first.close()
    second.close()
    assert tally(open_profile()).played == 1


def test_closing_an_idle_copy_keeps_what_another_played_since(open_profile):
    idle = open_profile()
    idle.start(plan())
    idle.folder.flush()
    busy = open_profile()
    move(busy.resume("casual"))
    busy.close()
    idle.close()
    assert open_profile().saved("casual").rounds[0].actions == "JS 10S"


def test_finishing_a_match_leaves_another_copys_match_saved(open_profile):
    first, second = open_profile(), open_profile()
    finish_round(first.start(plan()))
    first.folder.flush()
    move(second.start(plan("colors")))
    second.close()
    first.close()
    assert open_profile().saved("casual").plan.game == "colors"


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
        (lambda text: text + " " * 5_000_000, "over 5 MB"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer release"),
        (lambda text: text.replace("AC JC", "JC AC"), "illegal move"),
        (lambda text: text.replace("AC JC", "AC XX"), "'XX' is not an action"),
        (lambda text: text.replace(" 5H QH", " 5H"), "not finished"),
        (lambda text: text.replace("AC JC", "draw " * 50_000), "over 40,000 actions"),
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


@pytest.mark.parametrize("name", FORMATS)
def test_names_and_fixed_words_are_read_in_any_case_and_with_spaces(name):
    raw = (SAMPLES / name).read_text()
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
@given(st.sampled_from(list(FORMATS)), st.data())
def test_a_file_with_any_field_changed_gives_a_value_or_a_reason(name, data):
    document = json.loads((SAMPLES / name).read_bytes())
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
        assert str(reason).startswith("it ")
    else:
        assert format.decode(format.encode(value)) == value
