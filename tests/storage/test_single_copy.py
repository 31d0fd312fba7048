import threading

import pytest

from game.storage import SingleCopy, single_copy


def test_a_later_start_hands_over_its_request(tmp_path):
    first, second = SingleCopy(tmp_path), SingleCopy(tmp_path)
    assert (first.claim(), second.claim(), first.take_request()) == (True, False, None)
    handing = threading.Thread(target=second.hand_over, args=[b"open this"])
    handing.start()
    request = None
    while handing.is_alive():
        request = request or first.take_request()
    assert request == b"open this"


def test_a_later_start_takes_over_if_the_first_closes(tmp_path):
    first, second = SingleCopy(tmp_path), SingleCopy(tmp_path)
    first.claim()
    first.release()
    assert not second.hand_over(b"open this")
    assert (second.take_request(), first.claim()) == (None, False)


def test_a_copy_that_never_answers_is_an_error_and_leaves_no_request(tmp_path, monkeypatch):
    monkeypatch.setattr(single_copy, "_PATIENCE_SECONDS", 0)
    first = SingleCopy(tmp_path)
    first.claim()
    with pytest.raises(TimeoutError):
        SingleCopy(tmp_path).hand_over(b"open this")
    assert first.take_request() is None


def test_the_game_still_runs_where_nothing_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert SingleCopy(tmp_path / "file" / "data").claim()
