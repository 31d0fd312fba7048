"""The two ends of test_from_afar.py, given a role and a folder. They talk to it in lines."""

import sys
from pathlib import Path

from tools.driver import Driver
from tools.guests import Party
from tools.phone import Phone, chromium


def tell(*words):
    print(*words, flush=True)


def home(browser, folder):
    party = Party(game := Driver(folder, speed="instant", tips=False, window_size=(960, 600)))
    party.host("shared", options={"deck": "short", "hand": 4, "recycle": False})
    phone, local_link = Phone(browser), str(party.link)
    game.click("afar")
    assert "passes through localhost.run" in game.text and party.table.tunnel.stage == "closed"
    game.press("y")
    party.until(lambda: party.table.tunnel.address)
    tell(party.link, local_link)

    phone.join(local_link, "Near")
    party.until(lambda: all(player.person for player in party.snapshot.players))
    party.start()
    party.until(lambda: "The link has changed" in game.text)
    game.press("y")
    tell(party.link)
    party.until(lambda: "says they are Far" in game.text)
    game.press("y")
    party.until(lambda: phone.match_is_over, phone.step)
    tell(phone.page.locator(".standing .caption b").all_inner_texts())
    sys.stdin.read()
    game.close()


def far(browser, folder):
    phone = Phone(browser, any_certificate=True)
    phone.join(input(), "Far")
    phone.page.wait_for_selector(".held")
    hand = phone.hand
    tell("seated")
    phone.join(input(), "Far")
    phone.press("That's me")
    phone.page.wait_for_selector(".held")
    assert phone.hand == hand
    while phone.page.wait_for_selector("[data-deciding], .results") and phone.step():
        pass
    tell(phone.page.locator(".standing .caption b").all_inner_texts())


if __name__ == "__main__":
    with chromium() as opened:
        {"home": home, "far": far}[sys.argv[1]](opened, Path(sys.argv[2]))
