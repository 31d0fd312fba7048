"""A guest's phone: the system's Chromium at a phone's size, worked by tapping."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, ConsoleMessage, Locator, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")

_ROOT = Path(__file__).resolve().parent.parent
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--no-pings"]
# A card's top left corner shows however many cards lie over it.
_CORNER = 18
# The page ignores a tap that comes too soon to be meant, and a test is quicker than any finger. So
# its clock leaps a second before each click, or just `window.tapGap` while that is set.
_FINGERS = """{
    const realNow = performance.now.bind(performance);
    let ahead = 0, lastTap = 0;
    performance.now = () => (window.tapGap ? lastTap : realNow() + ahead);
    addEventListener("click", () => {
        ahead += window.tapGap ?? 1000;
        lastTap = window.tapGap ? lastTap + window.tapGap : realNow() + ahead;
    }, true);
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)


@contextmanager
def serving(home: Path, port: int = 0) -> Iterator[str]:
    """The address of a `--serve` on loopback, whose computers move at once."""
    command = [sys.executable, str(_ROOT / "main.py"), "--serve", "--port", str(port)]
    settings = os.environ | {"CRAZY_EIGHTS_HOME": str(home), "CRAZY_EIGHTS_PACE": "0"}
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield next(line for line in server.stdout if line.startswith("Serving on")).split()[-1]
        finally:
            server.terminate()


class Phone:
    """Each has storage of its own, and so is a person of its own."""

    def __init__(
        self,
        browser: Browser,
        size: tuple[int, int] = (390, 844),
        motion: bool = False,
        any_certificate: bool = False,
        language: str = "en",
    ) -> None:
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            ignore_https_errors=any_certificate,
            locale=language,
            has_touch=True,
            is_mobile=True,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(20_000)
        self.context.add_init_script(_FINGERS)
        self.page = self.context.new_page()
        self.errors: list[str] = []
        """Exceptions and console errors, which include what the page's policy blocked."""
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)

    def _note(self, message: ConsoleMessage) -> None:
        if message.type == "error" and "net::ERR_" not in message.text:
            self.errors.append(message.text)

    def close(self) -> None:
        self.context.close()

    def new_table(self, server: str, game: str, **fields: Any) -> str:
        """Its link. `fields` are those of `POST /tables`."""
        body = {"game": game, "timer": "off", **fields}
        return str(self.context.request.post(f"{server}/tables", data=body).json()["link"])

    def open(self, link: str) -> None:
        self.page.goto(link)

    def join(self, link: str, name: str) -> None:
        """Returns once the phone is at the table."""
        self.open(link)
        self.page.get_by_label("Your name").fill(name)
        self.press("Join the table")
        self.page.wait_for_selector(".top")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name: str) -> None:
        self.button(name).tap()

    def shows(self, selector: str) -> bool:
        return self.page.locator(selector).count() > 0

    @property
    def hand(self) -> list[str]:
        """In notation."""
        keys = self.page.locator(".held").evaluate_all("cards => cards.map(c => c.dataset.key)")
        return [key.partition("/")[0] for key in keys]

    @property
    def match_is_over(self) -> bool:
        return self.shows(".results .top :text-is('Match over')")

    def tap_card(self, card: Locator) -> None:
        card.tap(position={"x": _CORNER, "y": 2 * _CORNER})

    def step(self) -> bool:
        """Make one move if it is this phone's turn, and wait for the host's answer."""
        revision = self.page.evaluate("document.querySelector('[data-deciding]')?.dataset.revision")
        if revision is None:
            return False
        if self.shows(".suit-choice"):
            self.page.locator(".suit-choice").first.tap()
        elif self.shows("[data-action=call]"):
            self.page.tap("[data-action=call]")
        elif self.shows(".held[data-playable]"):
            self.tap_card(self.page.locator(".held[data-playable]").first)
            if self.shows(".suit-choice"):
                self.page.locator(".suit-choice").first.tap()
        else:
            self.page.locator("[data-action]").first.tap()
        self.page.wait_for_function(
            "old => document.querySelector('.table')?.dataset.revision !== old", arg=revision
        )
        return True

    def next_round(self) -> bool:
        """Press "Next round" if it is there to be pressed."""
        offered = self.shows("button:enabled:text-is('Next round')")
        if offered:
            self.press("Next round")
        return offered
