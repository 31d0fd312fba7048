import os
import subprocess
import sys
from pathlib import Path

import pytest

LAUNCHERS = ["Windows.bat"] if sys.platform == "win32" else ["Linux.sh", "macOS.command"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


@pytest.fixture
def checkout(copy_of, tmp_path, monkeypatch):
    """With dialog programs that write down what they are asked to show."""
    for name in ("zenity", "notify-send"):
        (tmp_path / name).write_text('#!/bin/sh\nprintf "%s\\n" "$@" >"$0.shown"\n')
        (tmp_path / name).chmod(0o755)
    folders = [str(tmp_path), str(Path(sys.executable).parent), os.environ["PATH"]]
    monkeypatch.setenv("PATH", os.pathsep.join(folders))
    monkeypatch.chdir(tmp_path)
    return copy_of("launchers", "tools")


def double_click(checkout, launcher, main, stdin=subprocess.DEVNULL):
    (checkout / "main.py").write_text(main)
    path = checkout / "launchers" / launcher
    on_windows = sys.platform == "win32"  # where only cmd can run a batch file
    command = f'"{path}"' if on_windows else [path]
    return subprocess.run(command, shell=on_windows, stdin=stdin, capture_output=True)


@pytest.mark.parametrize("launcher", LAUNCHERS)
def test_it_starts_the_game_from_any_folder(checkout, launcher):
    done = double_click(checkout, launcher, "print('playing')")
    assert (done.returncode, done.stdout.strip()) == (0, b"playing")
    assert not Path("zenity.shown").exists()


@posix_only
def test_with_no_terminal_progress_and_failure_are_shown(checkout):
    done = double_click(checkout, "Linux.sh", "print('Installing'); raise SystemExit('No <net>')")
    assert done.returncode == 1
    assert "Installing" in Path("notify-send.shown").read_text()
    assert {"--no-markup", "--text=No <net>"} <= set(Path("zenity.shown").read_text().splitlines())


@posix_only
def test_a_terminal_stays_open_after_a_failure(checkout):
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "wb", buffering=0) as keys, os.fdopen(terminal, "rb") as stdin:
        keys.write(b"\n")
        done = double_click(checkout, "macOS.command", "raise SystemExit('No net')", stdin)
    assert (done.returncode, done.stderr, done.stdout) == (
        1,
        b"No net\n",
        b"Press Enter to close. ",
    )
