"""Hosting and joining, through the real loop and real sockets on loopback."""

import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
import zxingcpp
from PIL import Image

from game.engine import GAMES
from game.net.protocol import requests
from game.net.protocol.links import parse_table_link
from game.ui.cards.field import PILE
from tools.guests import Guest, Party

ROOT = Path(__file__).parents[2]


@pytest.fixture
def party(launch):
    return Party(launch())


def scan(game):
    game.settle()
    picture = Image.frombytes("RGB", game.screen.size, pygame.image.tobytes(game.screen, "RGB"))
    (code,) = zxingcpp.read_barcodes(picture)
    return parse_table_link(code.text)


def test_the_code_on_screen_seats_whoever_scans_it_and_the_shared_table_has_one_too(party):
    party.host("shared", computers=1)
    party.guests.append(Guest(scan(party.game), "Zoë"))
    party.until(lambda: "Zoë" in party.game.text)
    party.start()
    party.guests.append(late := Guest(scan(party.game), "Sam"))
    party.until(lambda: late.table.snapshot)
    assert (late.table.snapshot.seat, late.table.view.round.hand) == (None, ())


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_enter_alone_finishes_a_match_with_guests(party, name):
    shorter = {"countdown": {"countdown": 5}, "race": {"match": "3_wins"}}.get(name, {})
    party.host(game=name, computers=1, options=shorter)
    party.invite("Zoë", "Zoë ")
    party.start()
    party.play_until(lambda: party.snapshot.phase == "over" and party.game.at_results)
    party.until(lambda: all(guest.table.snapshot.phase == "over" for guest in party.guests))
    result = party.game.view.result
    assert [guest.table.view.result for guest in party.guests] == [result] * 2
    assert party.game.app.scene.statistics.tallies == {}


def test_the_shared_table_shows_no_hand_and_keeps_the_screen_awake(party):
    party.host("shared", game="switch")
    party.invite(*"ABCDEFGH")
    party.start()
    assert not pygame.display.get_allow_screensaver()

    def over():
        if not party.game.at_results:
            zones = party.game.table.presenter.field.zones
            assert len(zones) == 9
            assert not any(s.place.card for name in zones if name != PILE for s in zones[name])
        return party.game.at_results

    party.play_until(over)
    party.game.press("esc", "y")
    assert pygame.display.get_allow_screensaver()


def test_the_game_and_the_name_are_chosen_on_the_usual_pages(party):
    game = party.game
    party.host()
    game.press("g")
    game.click("pesten")
    game.press("enter")
    party.until(lambda: party.snapshot.setup.title == "Pesten")
    game.click("you")
    game.press("end")
    game.type("Ёж")
    game.press("enter")
    party.until(lambda: party.snapshot.players[0].name == "Ёж")
    game.click("add")
    party.until(lambda: len(party.snapshot.players) == 3)
    assert party.snapshot.setup.options["first"] == "rotate"


def test_someone_with_no_key_waits_to_be_let_in_and_removing_them_changes_the_code(party):
    party.host()
    party.invite("Sam", with_key=False)
    sam, first_link = party.guests[0].table, party.link
    party.until(lambda: "let you in" in sam.trouble)
    assert "Sam asks to join." in party.game.text
    party.game.press("y")
    party.until(lambda: sam.snapshot and party.snapshot.players[1].name == "Sam")
    party.game.click("remove 1")
    party.game.press("y")
    party.until(lambda: sam.ended and party.link != first_link)
    assert "removed" in sam.trouble


def test_a_host_in_settings_or_minimized_stops_no_one(party):
    party.host("shared", computers=1)
    party.invite("Zoë")
    party.start()
    party.game.click("more")
    party.game.click("settings")
    party.game.post(pygame.WINDOWFOCUSLOST)
    party.game.post(pygame.WINDOWMINIMIZED)
    party.play_until(lambda: party.snapshot.phase == "over")
    party.game.post(pygame.WINDOWRESTORED)
    party.game.press("esc")
    party.until(lambda: party.game.at_results)
    assert "Matches won" in party.game.text


def test_guests_come_back_by_themselves_when_the_host_starts_again(launch):
    party = Party(launch())
    party.host(game="race", computers=1)
    party.invite("Zoë")
    party.start()
    party.play_until(lambda: party.snapshot.revision > 8 and party.snapshot.legal)
    (guest,), before, link = party.guests, party.game.view.round, party.link
    party.guests.clear()

    party = Party(launch())
    party.guests.append(guest)
    party.until(lambda: "The table is saved" in guest.table.trouble)
    party.game.press("t", "enter")
    party.until(lambda: not guest.table.trouble and party.table.snapshot)
    assert (party.game.view.round, party.link) == (before, link)
    assert guest.table.snapshot.seat == 1


def test_ending_the_table_tells_the_guests_and_leaves_nothing_to_reopen(party):
    party.host()
    party.invite("Zoë")
    party.game.press("esc", "y")
    party.until(lambda: party.guests[0].table.ended)
    assert party.guests[0].table.trouble == "The host has ended the table."
    party.game.press("t")
    assert "Reopen" not in party.game.text


def test_the_game_makes_a_table_on_a_server_and_rejoins_it_from_an_argument(launch, server):
    party = Party(launch())
    party.game.press("t", "3")
    party.game.paste(f" {server.upper()}/\n")
    party.until(lambda: party.game.app.scene.find("code"))
    party.set_up(timer="off", computers=1, game="race")
    party.invite("Zoë")
    party.start()
    party.play_until(lambda: party.snapshot.revision > 4 and party.snapshot.legal)
    link, hand = party.link, party.game.view.round.hand

    party = Party(launch(opening=f"Join us at {link}!"))
    party.until(lambda: party.table.snapshot)
    assert (party.snapshot.seat, party.game.view.round.hand) == (0, hand)


def test_leaving_asks_first_and_the_seat_can_be_taken_back(launch, server):
    party = Party(game := launch())
    game.paste(server)
    assert "Open a table on this server?" in game.text
    game.press("y")
    party.until(lambda: game.app.scene.find("code"))
    party.set_up(timer="off", game="race")
    party.invite("Zoë", "Sam")
    party.start()
    zoe = party.guests[0].table
    game.press("esc")
    assert "A computer takes your seat" in game.text
    game.press("y")
    party.until(lambda: zoe.snapshot.players[0].out)
    game.press("t", "enter")
    party.until(lambda: party.table.snapshot and not zoe.snapshot.players[0].out)
    assert party.snapshot.seat == 0


def test_a_card_that_does_not_fit_is_refused_at_once_and_a_reaction_is_heard(party):
    party.host(game="race")
    party.invite("Zoë")
    party.start()
    party.play_until(lambda: party.snapshot.legal)
    party.game.press("p")
    assert "You can't pass" in party.game.text
    party.game.click("react nice")
    party.until(lambda: party.guests[0].table.news)
    assert party.guests[0].table.news[0].text == "Nice!"


def test_the_owner_can_hand_a_stalling_seat_to_a_computer(party):
    party.host("shared")
    party.invite("Zoë", "Sam")
    party.start()
    seat = party.snapshot.turn
    party.game.click("people")
    party.game.click("hand over")
    party.game.press("y")
    party.until(lambda: party.snapshot.players[seat].out)
    party.guests[seat].table.send(requests.Sit())
    party.until(lambda: not party.snapshot.players[seat].out)
    assert party.snapshot.phase == "playing"


def test_joining_a_table_that_is_not_there_says_why(launch, server):
    party = Party(launch(opening=f"{server}/t/abc#def"))
    party.until(lambda: "no such table" in party.game.text)
    party.game.press("enter")
    party.game.paste("http://127.0.0.1:9/t/abc#def")
    party.until(lambda: "same Wi-Fi" in party.game.text)
    party.game.press("esc")
    assert len(party.game.app.stack) == 1


def test_solo_play_loads_no_network_library(tmp_path):
    script = """
import sys
from pathlib import Path
from game.play.launch import Launch
from tools.driver import Driver
game = Driver(Path(sys.argv[1]), Launch(game="standard", seed=1), speed="instant")
game.finish_round()
game.press("esc", "t")
print(sorted({"aiohttp", "zeroconf", "segno", "ifaddr", "sqlite3"} & sys.modules.keys()))
"""
    done = subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, capture_output=True)
    assert done.stdout.split()[-1] == b"[]", done.stderr


def test_stored_tables_are_offered_for_a_day(launch, tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    shutil.copy(ROOT / "tests/data/formats/v2/places.json", tmp_path / "data")
    game = launch()
    for hours, offered in ((2, True), (26, False)):
        monkeypatch.setattr("time.time", lambda hours=hours: (499_669 + hours) * 3600)
        game.press("t")
        assert ("Reopen your table" in game.text, "your last table" in game.text) == (offered,) * 2
        game.press("esc")


def test_a_match_over_the_network_joins_the_players_record_and_replays(party):
    party.host()
    party.invite("Zoë")
    party.start()
    party.play_until(lambda: party.snapshot.phase == "over")
    game, hands = party.game, party.game.view.result.hands
    (name,) = game.profile.history.names
    match = game.profile.history.read(name)
    assert match.round_file(0).record.final_state().hands == hands
    rounds, matches = game.profile.statistics.value.by_level(
        "standard", len(hands), False, "people"
    )
    assert (rounds.played, matches.won) == (1, match.seat in match.winners)


def record_with_people(game, players):
    """Rounds and matches, each as played and won."""
    counts = game.profile.statistics.value.by_level("standard", players, False, "people")
    return [(count.played, count.won) for count in counts]


@pytest.mark.parametrize("leaver", ["game", "guest"])
def test_a_forfeit_counts_in_the_record_as_it_would_at_home(launch, server, leaver):
    party = Party(launch())
    party.game.paste(server)
    party.game.press("y")
    party.until(lambda: party.game.app.together.table and party.table.snapshot)
    party.invite("Zoë")
    party.start()
    if leaver == "game":
        party.game.press("esc")
        party.game.press("y")
    else:
        party.guests[0].table.send(requests.Leave())
        party.until(lambda: party.game.at_results)
    assert record_with_people(party.game, 2) == [(1, leaver == "guest")] * 2


def test_the_host_confirms_that_a_guest_on_another_device_is_who_they_say(party):
    party.host("shared")
    party.invite("Zoë", "Sam")
    party.start()
    party.until(lambda: party.guests[0].table.snapshot.hand)
    hand = party.guests[0].table.snapshot.hand
    party.guests.pop(0).hang_up()
    party.invite("zoë")
    again = party.guests[-1].table
    party.until(lambda: again.snapshot and again.snapshot.claimable)
    again.send(requests.Claim(again.snapshot.claimable[0]))
    party.until(lambda: "says they are Zoë" in party.game.text)
    party.game.press("y")
    party.until(lambda: again.snapshot.hand == hand and "Zoë is back" in party.game.text)
    party.game.press("y")
    party.until(lambda: "Zoë is back" not in party.game.text)


def test_inviting_from_afar_asks_first_can_be_canceled_and_says_why_it_failed(party, monkeypatch):
    game = party.game
    party.host()
    game.click("afar")
    assert "CRAZY_EIGHTS_ADDRESS keeps the game to one address" in game.text
    game.press("esc")

    monkeypatch.setenv("CRAZY_EIGHTS_TUNNEL", f'"{sys.executable}" -c input()')
    game.click("afar")
    assert "passes through python" in game.text and party.table.tunnel.stage == "closed"
    game.press("y")
    party.until(lambda: "for a link…" in game.text)
    party.table.send(requests.SetUp(ranked=True))
    party.until(lambda: "Ranked isn't played" in game.text)
    game.click("afar")
    party.until(lambda: game.app.scene.find("code"))

    monkeypatch.setenv("CRAZY_EIGHTS_TUNNEL", "no-such-program {port}")
    party.set_up(ranked=False)
    game.click("afar")
    game.press("y")
    party.until(lambda: "no program called no-such-program" in game.text)
