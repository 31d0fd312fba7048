"""A second start, or a link, hands its wish to the running game, and costs nothing unasked."""

import ctypes
import sys
from unittest.mock import Mock

import pygame
import pytest

from game import cli, desktop
from game.play.launch import Launch
from game.play.modes.challenge import Challenge
from game.ui.app.launch import handle_launch
from tools.guests import Party
from tools.scenarios.solo import ranked_table


def hosting(game):
    party = Party(game)
    party.host(computers=1)
    party.invite("Zoë")
    party.start()


def ranked_guest(game, server):
    party = Party(game)
    game.paste(server)
    game.press("y")
    party.until(lambda: game.app.scene.find("code"))
    party.set_up(ranked=True)
    party.invite("Zoë")
    party.start()


def daily(game):
    game.click("daily")
    game.press("enter")
    game.play_until(lambda: "undo" in game.view.allowed)


def start_the_arcade(game):
    handle_launch(game.app, Launch(arcade=True))
    game.tick()


def open_a_link(game):
    game.post(pygame.DROPFILE, file=Challenge(77, 9).link)
    game.tick()
    game.press("enter")  # its page costs nothing, until the deal is played


@pytest.mark.parametrize("interrupt", [start_the_arcade, open_a_link])
@pytest.mark.parametrize("sit_down", [hosting, ranked_guest, ranked_table, daily])
def test_it_asks_what_esc_asks(launch, request, sit_down, interrupt):
    game = launch()
    sit_down(game, *[request.getfixturevalue("server")] if sit_down is ranked_guest else [])
    table = game.app.scene
    game.press("esc")
    question = game.text
    assert "?" in question
    game.press("esc")
    assert game.app.scene is table

    interrupt(game)
    if (sit_down, interrupt) == (daily, open_a_link):  # which would take the place of its save
        question = "Give up the daily deal?"
    assert question in game.text
    game.press("esc")
    assert table in game.app.stack


def test_on_windows_the_first_copy_is_let_forward_before_it_is_asked(monkeypatch):
    happened = Mock()
    happened.claim.return_value = False
    monkeypatch.setattr(cli, "SingleCopy", lambda folder: happened)
    monkeypatch.setattr(ctypes, "windll", Mock(user32=happened), raising=False)
    monkeypatch.setattr(cli, "data_folder", Mock())
    monkeypatch.setitem(sys.modules, "winreg", Mock())
    monkeypatch.setattr(desktop, "windows", None, raising=False)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        assert cli.main([]) == 0
    sys.modules.pop("game.desktop.windows")
    called = [name for name, *_ in happened.mock_calls]
    assert called == ["claim", "AllowSetForegroundWindow", "hand_over"]
