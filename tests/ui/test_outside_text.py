"""Text and files from outside: none can crash the game, and a failure leaves nothing behind."""

import errno
import os
import shutil
import sys

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import cli
from game.play.profile.records import path_in
from game.play.profile.settings import Settings
from game.ui.drawing.canvas import PAGE, Canvas
from game.ui.widgets import Label, WidgetState
from tests.ui.test_menus import LINK, SAMPLES, activate, tab_to


def test_a_link_with_thousands_of_moves_only_loses_its_check(launch):
    game = launch()
    game.resize((1920, 1080))
    game.paste(LINK.strip() + "0" * 4000)
    tab_to(game, "link")
    assert "Your friend's penalty: 14. Self-reported." in game.text
    game.press("enter")
    assert game.title == "Standard, seed 0 - Crazy Eights"


@settings(max_examples=40)
@given(st.text(st.characters(), max_size=30), st.sampled_from([1, 20_000]), st.booleans())
def test_any_text_can_be_drawn(text, times, wraps):
    pygame.display.init()
    pygame.font.init()
    canvas = Canvas((320, 200), Settings())
    canvas.text(text * times, PAGE.center, 160)
    Label("any", PAGE, text * times, wraps=wraps).paint(canvas, WidgetState())
    assert all(layer.place[2] <= 330 for layer in canvas.compositor.layers)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_bad_record_whose_name_is_not_utf_8_gets_a_notice(launch, tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.json")
    path.write_text("{")
    game = launch(opening=str(path))
    assert game.app.notices.text.startswith("Can't open caf")


@pytest.mark.parametrize("way", ["argument", "drop", "paste"])
def test_a_record_opens_from_a_file_address(launch, tmp_path, way):
    path = tmp_path / "my röund #1.json"
    shutil.copy(SAMPLES / "record.json", path)
    game = launch(opening=path.as_uri() if way == "argument" else None)
    if way == "drop":
        game.post(pygame.DROPFILE, file=path.as_uri())
    elif way == "paste":
        game.paste(path.as_uri() + "\r\n")
    game.tick()
    assert game.title == "Replay - Crazy Eights"
    assert path_in(f' "{path}" ') == path_in(path.as_uri().replace("file://", "FILE://localhost"))


def test_a_full_disk_leaves_no_record_and_says_so(launch, tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = launch(game="standard", seed=0)
    game.finish_round()
    monkeypatch.setattr(os, "fsync", fail)
    activate(game, "record")
    assert "Can't save standard-0-round-1.json: No space left on device." in game.text
    assert [*tmp_path.glob("home/*/*")] == []


def test_a_path_is_made_whole_before_it_is_handed_over(monkeypatch, tmp_path):
    launches = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli.gc, "disable", lambda: None)
    monkeypatch.setattr("game.cli.run", lambda launch, copy: launches.append(launch))
    cli.main(["round.json"])
    assert launches[0].opening == str(tmp_path / "round.json")
