"""One of the two copies of the game that test_namespaces.py starts, given a role and a folder."""

import sys
from pathlib import Path

from tools.driver import Driver
from tools.guests import Party


def host(party):
    game = party.game
    game.click("you")
    game.press("end")
    game.type("Ana")
    game.press("enter")
    party.host()
    print(party.link.server, flush=True)
    party.until(lambda: game.app.scene.find("agree"))
    game.press("y")
    party.until(lambda: party.snapshot.players[1].person)
    party.start()


def guest(party):
    party.game.press("t", "3")
    party.until(lambda: "Ana's table" in party.game.text)
    party.game.click("table 0")
    party.until(lambda: party.table.snapshot)


if __name__ == "__main__":
    role, folder = sys.argv[1:]
    party = Party(Driver(Path(folder), speed="instant", tips=False, window_size=(960, 600)))
    {"host": host, "guest": guest}[role](party)
    party.play_until(lambda: party.snapshot.phase == "over")
    print(party.snapshot.seat, party.snapshot.hands, flush=True)
    sys.stdin.read()  # the other may not have heard the last move yet
    party.game.close()
