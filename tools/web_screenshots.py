"""`python -m tools.web_screenshots FOLDER`: every screen of the guests' page, at four sizes."""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, WebSocketRoute

from .phone import Phone, chromium, serving

SIZES = ((320, 568), (390, 844), (844, 390), (1280, 800))
_LONG_NAME = "Wolfgang Maximiliané"
_LOADED = """async () => {
    for (const picture of document.images) picture.loading = "eager";
    await Promise.all([...document.images].map(picture => picture.decode().catch(() => {})));
    await document.fonts.ready;
}"""


class Album:
    def __init__(self, browser: Browser, server: str, folder: Path) -> None:
        self._browser, self.server, self._folder = browser, server, folder
        self.phones: list[Phone] = []

    def phone(self) -> Phone:
        self.phones.append(Phone(self._browser))
        return self.phones[-1]

    def take(self, phone: Phone, name: str, showing: str) -> None:
        phone.page.wait_for_selector(showing)
        for width, height in SIZES:
            phone.page.set_viewport_size({"width": width, "height": height})
            phone.page.evaluate(_LOADED)
            phone.page.screenshot(path=self._folder / f"{name}-{width}x{height}.png")

    def take_sheet(self, phone: Phone, name: str, opener: str, showing: str) -> None:
        phone.press(opener)
        self.take(phone, name, f"dialog {showing}")
        phone.press("Close")


def arriving(album: Album) -> None:
    phone = album.phone()
    phone.open(album.server)
    album.take(phone, "front", ".game")
    phone.page.locator(".game").first.tap()
    album.take(phone, "join", ".identity")
    phone.press("Join the table")
    album.take(phone, "lobby-alone", ".lobby")
    album.take_sheet(phone, "games", "Change game", ".game")
    album.take_sheet(phone, "house-rules", "Change rules", "select")
    phone.press("Menu")
    phone.press("Leave the table")
    album.take(phone, "leave", "dialog p")
    phone.press("Leave")
    album.take(phone, "left", ".notice")


def knocking(album: Album) -> None:
    """Only a hosting game keeps people waiting, so its answer is made up here."""
    sockets: list[WebSocketRoute] = []

    def answer(socket: WebSocketRoute) -> None:
        sockets.append(socket)
        if len(sockets) > 1:
            socket.connect_to_server().close()
        else:
            socket.send(json.dumps({"type": "waiting", "text": "The host has been asked."}))

    phone = album.phone()
    phone.page.route_web_socket("**/ws", answer)
    phone.open(phone.new_table(album.server, "standard"))
    phone.press("Join the table")
    album.take(phone, "waiting", "h2:text('Waiting to be let in')")
    sockets[0].close()
    album.take(phone, "unreachable", ".lines")


def crowd(album: Album) -> None:
    owner, guest, onlooker = album.phone(), album.phone(), album.phone()
    link = owner.new_table(album.server, "switch", options={"players": 8}, timer="normal")
    owner.join(link, "Ada")
    guest.join(link, _LONG_NAME)
    album.take(guest, "lobby-guest", ".lobby")
    owner.press("Start")
    onlooker.join(link, "Late")
    guest.page.goto("about:blank")
    album.take(owner, "table-eight", ".countdown")
    album.take(onlooker, "onlooker", ".table")
    album.take_sheet(owner, "menu", "Menu", ".people")
    album.take_sheet(owner, "rules", "Rules", ".fan")


def big_hand(album: Album) -> None:
    phone = album.phone()
    phone.join(phone.new_table(album.server, "race", options={"players": 2, "first": "you"}), "Ada")
    phone.press("Start")
    album.take(phone, "table-two", "[data-deciding]")
    while len(phone.hand) < 30 or not phone.shows(".held[data-key^='8']"):
        held = len(phone.hand)
        phone.page.tap("[data-action=draw]")
        phone.page.locator(".held").nth(held).wait_for()
    album.take(phone, "thirty-cards", ".held")
    phone.tap_card(phone.page.locator(".held[data-key^='8']").first)
    album.take(phone, "suit", ".suit-choice")


def whole_match(album: Album) -> None:
    phone = album.phone()
    phone.join(phone.new_table(album.server, "colors"), _LONG_NAME)
    phone.press("Start")
    for _ in range(2):
        phone.page.wait_for_selector("[data-deciding]")
        phone.step()
    album.take(phone, "table-colors", "[data-deciding]")
    album.take_sheet(phone, "moves", "Moves", ".moves li")
    album.take_sheet(phone, "reactions", "React", ".reactions")
    _finish_round(phone)
    album.take(phone, "match-over", ".results")


def between_rounds(album: Album) -> None:
    phone = album.phone()
    options = {"match": "500_points", "countdown": 5}
    phone.join(phone.new_table(album.server, "countdown", options=options), "Ada")
    phone.press("Start")
    album.take(phone, "table-countdown", "[data-deciding]")
    _finish_round(phone)
    album.take(phone, "results", ".results")


def ranked(album: Album) -> None:
    stayer, leaver = album.phone(), album.phone()
    link = stayer.new_table(album.server, "race", ranked=True)
    stayer.join(link, _LONG_NAME)
    leaver.join(link, "Ben")
    stayer.press("Start")
    leaver.page.wait_for_selector(".table")
    for name in ("Menu", "Leave the table", "Leave"):
        leaver.press(name)
    album.take(stayer, "ladder", ".ladder")
    stayer.context.set_offline(True)
    stayer.page.evaluate("dispatchEvent(new Event('online'))")
    album.take(stayer, "connection-lost", "#trouble .panel")


def _finish_round(phone: Phone) -> None:
    while phone.page.wait_for_selector("[data-deciding], .results") and phone.step():
        pass


def main() -> None:
    scenes = {
        scene.__name__: scene
        for scene in (arriving, knocking, crowd, big_hand, whole_match, between_rounds, ranked)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=scenes, default=[*scenes])
    arguments = parser.parse_args()
    with TemporaryDirectory() as home, serving(Path(home)) as server, chromium() as browser:
        for name in arguments.only:
            album = Album(browser, server, arguments.folder)
            scenes[name](album)
            for phone in album.phones:
                for error in phone.errors:
                    print(f"{name}: {error}")
                phone.close()


if __name__ == "__main__":
    main()
