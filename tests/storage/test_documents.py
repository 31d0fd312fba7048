import errno
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from random import Random

import pytest

from game.storage import Document, Folder, Format

NUMBERS = Format("numbers", list[int])


def opened(path):
    folder = Folder(path)
    return folder, Document(folder, "numbers", NUMBERS, [])


def saved(path, value):
    folder, document = opened(path)
    document.replace(value)
    folder.flush()
    return path / "numbers.json"


def test_a_change_is_written_shortly_with_no_one_asking(tmp_path):
    folder, document = opened(tmp_path)
    written = threading.Event()
    folder.register(written.set)
    document.replace([1])
    assert written.wait(60)
    assert opened(tmp_path)[1].value == [1]


def test_a_damaged_file_is_set_aside_and_the_last_good_copy_loads(tmp_path):
    file = saved(tmp_path, [1])
    for damage in (b"first damage", b"second damage"):
        file.write_bytes(damage)
        folder, document = opened(tmp_path)
        document.replace([*document.value, 2])
        folder.flush()
        assert len(folder.troubles) == 1
    assert opened(tmp_path)[1].value == [1, 2, 2]
    aside = {path.read_bytes() for path in tmp_path.glob("*damaged*")}
    assert aside == {b"first damage", b"second damage"}


def test_with_no_good_copy_the_default_loads_and_both_files_are_kept(tmp_path):
    for name in ("numbers.json", "numbers.spare.json"):
        (tmp_path / name).write_text("{")
    folder, document = opened(tmp_path)
    folder.flush()
    assert (document.value, len([*tmp_path.glob("*damaged*")])) == ([], 2)
    assert folder.troubles[0].kind == "lost"


def test_a_file_from_a_newer_release_is_left_untouched(tmp_path):
    file = saved(tmp_path, [1])
    file.write_bytes(newer := Format("numbers", str, [str]).encode("new shape"))
    folder, document = opened(tmp_path)
    document.replace([2])
    folder.flush()
    assert (file.read_bytes(), document.value) == (newer, [2])
    assert [trouble.facts["cause"] for trouble in folder.troubles] == ["newer"]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_fails_gives_one_notice_and_loses_nothing(tmp_path, monkeypatch, code):
    def fail(descriptor):
        raise OSError(code, os.strerror(code))

    saved(tmp_path, [1])
    folder, document = opened(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        for number in (2, 3):
            document.replace([*document.value, number])
            folder.flush()
    assert [trouble.facts["detail"] for trouble in folder.troubles] == [os.strerror(code)]
    assert opened(tmp_path)[1].value == [1]
    folder.flush()
    assert opened(tmp_path)[1].value == [1, 2, 3]


def test_a_rename_that_is_refused_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    refusals, rename = [PermissionError(errno.EACCES, "in use")] * 2, Path.replace

    def as_on_windows(old, new):
        if refusals:
            raise refusals.pop()
        rename(old, new)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    assert NUMBERS.decode(saved(tmp_path, [1]).read_bytes()) == [1]


def test_a_folder_that_cannot_be_made_gives_one_notice(tmp_path):
    (tmp_path / "file").touch()
    folder, document = opened(tmp_path / "file" / "data")
    document.replace([1])
    folder.flush()
    assert (document.value, len(folder.troubles)) == ([1], 1)


def save_until_killed(path, report):
    folder, document = opened(path)
    folder.flush_soon = lambda: None
    while True:
        document.replace([*document.value, len(document.value)])
        folder.flush()
        os.write(report, b".")


def kill_repeatedly(path):
    """Runs in a process of its own, since forking the test runner would copy its threads."""
    random = Random(0)
    for _ in range(200):
        before = len(opened(path)[1].value)
        reports, report = os.pipe()
        if (child := os.fork()) == 0:
            save_until_killed(path, report)
        os.close(report)
        with os.fdopen(reports, "rb") as pipe:
            confirmed = len(pipe.read(1))
            time.sleep(random.uniform(0, 0.004))  # only picks the moment: any one must do
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            confirmed += len(pipe.read())
        folder, document = opened(path)
        assert not folder.troubles
        assert document.value == list(range(len(document.value)))
        assert len(document.value) >= before + confirmed


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_200_kills_at_random_moments_of_saving_lose_nothing_that_was_saved(tmp_path):
    script = f"import sys, {__name__} as t; t.kill_repeatedly(t.Path(sys.argv[1]))"
    subprocess.run(
        [sys.executable, "-c", script, tmp_path], cwd=Path(__file__).parents[2], check=True
    )
    assert len(opened(tmp_path)[1].value) >= 200
