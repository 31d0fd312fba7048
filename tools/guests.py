"""Guests for a table that the driven game hosts, on real sockets over loopback."""

import time
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from unittest.mock import patch

from game.bots.normal import normal
from game.net.client.connection import stay_connected
from game.net.client.remote_table import RemoteTable
from game.net.protocol import requests
from game.net.protocol.links import TableLink, parse_table_link
from game.net.protocol.messages import Snapshot
from game.net.worker import Worker
from game.play.player import Portrait
from game.ui.scenes.together.invitation import invitation_link

from .driver import Driver

_PATIENCE_SECONDS = 180


class Guest:
    """Uses the game's own client, with no window."""

    def __init__(self, link: TableLink, name: str, portrait: Portrait | None = None) -> None:
        join = requests.Join(requests.VERSION, name=name, portrait=portrait)
        self.table = RemoteTable(join, lambda server: f"device of {name:.<16}")
        self._worker = Worker(partial(stay_connected, self.table, link))

    def play(self) -> None:
        """Take Normal's move if it is this guest's turn, and be ready for any next round."""
        snapshot = self.table.snapshot
        if snapshot and snapshot.legal:
            self.table.submit(normal(self.table.view.round, Random()))
        elif snapshot and snapshot.phase == "results" and "ready" in snapshot.allowed:
            snapshot.allowed.remove("ready")
            self.table.send(requests.Ready())

    def hang_up(self) -> None:
        self._worker.stop()
        self._worker.wait()


class Party:
    """The driven game and its guests. Other threads are at work, so waiting takes real time."""

    def __init__(self, game: Driver) -> None:
        self.game = game
        self.guests: list[Guest] = []
        same_deals = patch("game.net.server.table.secret_seed", count(1).__next__)
        same_deals.start()
        game.on_close += same_deals.stop, self.break_up

    @property
    def table(self) -> RemoteTable:
        table = self.game.app.together.table
        assert table
        return table

    @property
    def snapshot(self) -> Snapshot:
        assert self.table.snapshot
        return self.table.snapshot

    @property
    def link(self) -> TableLink:
        link = parse_table_link(invitation_link(self.table) or "")
        assert link
        return link

    def until(self, done: Callable[[], object], meanwhile: Callable[[], object] = str) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            self.game.tick(3)
            for guest in self.guests:
                guest.table.update(0)
            if done():
                return
            if time.monotonic() > deadline:
                raise TimeoutError(self.game.text)
            meanwhile()
            time.sleep(0.002)

    def host(self, way: str = "host", **changes: object) -> None:
        self.game.press("t")
        self.game.click(way)
        self.until(lambda: self.game.app.scene.find("code"))
        self.set_up(**{"timer": "off", **changes})

    def set_up(self, **changes: object) -> None:
        before = self.snapshot
        self.table.send(requests.SetUp(**changes))  # type: ignore[arg-type]
        self.until(lambda: self.snapshot is not before and self.snapshot.phase == "lobby")

    def invite(self, *names: str, with_key: bool = True) -> None:
        for name in names:
            before = len(self.snapshot.people)
            self.guests.append(Guest(self.link if with_key else self.link._replace(key=""), name))
            self.until(lambda: len(self.snapshot.people) > before)  # noqa: B023

    def start(self) -> None:
        self.game.click("start")
        self.until(lambda: self.snapshot.phase != "lobby")

    def play_until(self, done: Callable[[], object]) -> None:
        """The guests play as Normal does, and the driven game by Enter alone."""

        def step() -> None:
            for guest in self.guests:
                guest.play()
            if self.snapshot.legal or (self.snapshot.phase == "results" and self.game.at_results):
                self.game.press("enter")

        self.until(done, step)

    def break_up(self) -> None:
        while self.guests:
            self.guests.pop().hang_up()
