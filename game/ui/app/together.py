"""Hosting and joining: the connection's life, and keeping the right scene in front of it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace

from ...net.client.bookmarks import BOOKMARKS_FORMAT, Bookmark, Bookmarks
from ...net.client.remote_table import RemoteTable
from ...net.protocol import requests
from ...net.protocol.links import Nearby, TableLink, parse_server, parse_table_link
from ...play.modes.house_rules import differences
from ...play.player import Person
from ...play.profile.remote_matches import past_remote_match, remote_round_changes
from ...storage import Document
from ...text import lookup, say
from ..input.commands import Command
from ..scenes.base import Scene
from ..scenes.context import Answer, Context
from ..scenes.together import JoinScene, LobbyScene, scene_for, table_shown_by

if TYPE_CHECKING:
    from ...net.worker import Job, Worker


class Together:
    """The network's modules are imported where they are used, so solo play never loads them."""

    def __init__(self, context: Context, stack: Callable[[], list[Scene]]) -> None:
        self._context, self._stack, self._profile = context, stack, context.profile
        self._bookmarks = Document(self._profile.folder, "places", BOOKMARKS_FORMAT, Bookmarks())
        self.table: RemoteTable | None = None
        self.nearby: list[Nearby] = []
        self._hosting = False
        self._worker: Worker | None = None
        self._browsing = False
        self._showing = 0
        """Which of the table's deals is on screen, or 0 for its lobby."""
        self._known_as = Person()
        self._asking: set[int] = set()

    @property
    def bookmarks(self) -> Bookmarks:
        return self._bookmarks.value.still_kept()

    # Ways in

    def host(self, shared: bool) -> None:
        start = partial(self._host, self._new_table(), shared)
        self._context.go.ask("replace_table" if self.bookmarks.hosting else None, start)

    def host_again(self) -> None:
        self._host(None, shared=False)

    def _host(self, new: requests.NewTable | None, shared: bool) -> None:
        earlier, folder = self._bookmarks.value.hosting, self._profile.folder
        table = self._open(earlier.token if earlier and not new else None, True, shared)

        async def job() -> None:
            from ...net.hosting import host

            link = earlier.link if earlier else None
            await host(table, folder.path / "hosted", link, new, folder.notices.append)

        self._run(job)

    def join(self, link: TableLink) -> None:
        earlier = self.bookmarks.visiting
        token = earlier.token if earlier and earlier.link.page == link.page else None
        table = self._open(token)

        async def job() -> None:
            from ...net.client.connection import stay_connected

            await stay_connected(table, link)

        self._run(job)

    def open_address(self, text: str) -> None:
        """Join by a link, or make a table on a server. Raises ValueError with the reason."""
        go, link = self._context.go, parse_table_link(text)
        here = self.table.link if self.table else None
        if link and not (here and here.table == link.table):
            go.ask("change_table" if self.table else None, partial(self.join, link))
        elif not link:
            # Anywhere else, it may be just some site's address that was left on the clipboard.
            server, meant = parse_server(text), isinstance(self._stack()[-1], JoinScene)
            go.ask(None if meant else "create_table", partial(self._create, server), server=server)

    def _create(self, server: str) -> None:
        table, new = self._open(None), self._new_table()

        async def job() -> None:
            from ...net.client.connection import create_and_join

            await create_and_join(table, server, new)

        self._run(job)

    def _open(self, token: str | None, hosting: bool = False, shared: bool = False) -> RemoteTable:
        me = self._me()
        name = me.name or say("together.host" if hosting else "together.guest")
        join = requests.Join(requests.VERSION, None, name, token, me.portrait, watch=shared)
        bookmarks = self.bookmarks
        self._bookmarks.replace(bookmarks)  # a new secret is saved before it is used
        self.table = RemoteTable(
            join, lambda server: bookmarks.device_at("" if hosting else server)
        )
        self._hosting, self._showing, self._asking = hosting, 0, set()
        self._known_as = me
        self._stack()[1:] = [LobbyScene(self._context, self.table)]
        return self.table

    def _run(self, job: "Job") -> None:
        from ...net.worker import Worker

        self._stop()
        self._worker = Worker(job, after=self._worker)

    def _stop(self) -> None:
        self._browsing, self.nearby = False, []
        if self._worker:
            self._worker.stop()

    def _me(self) -> Person:
        return next(iter(self._profile.settings.people), Person())

    def _chosen_rules(self) -> requests.SetUp:
        settings = self._profile.settings
        options = differences(settings.game, settings.rules)
        options.pop("players", None)
        name = settings.rule_set.name if settings.rule_set else ""
        return requests.SetUp(settings.game, options, name=name)

    def _new_table(self) -> requests.NewTable:
        rules = self._chosen_rules()
        return requests.NewTable(rules.game, rules.options, name=rules.name, grows=True)

    def show_people(self) -> None:
        if self.table:
            self._stack().append(LobbyScene(self._context, self.table, over_the_match=True))

    # Ways out

    def leave(self) -> None:
        table, go = self.table, self._context.go
        snapshot = table.snapshot if table else None
        if not (table and snapshot):
            self._go_home()
        elif self._hosting:
            heading, text, stay, stop, end = lookup("together.stop_hosting")
            ending = Answer(end, partial(self._say_goodbye, requests.End()), Command.YES)
            stopping = Answer(stop, self._go_home, Command.PAUSE)
            go.offer(heading, text, [Answer(stay, None, Command.BACK), stopping, ending])
        else:
            playing = snapshot.seat is not None and snapshot.phase in ("playing", "results")
            for_good = snapshot.setup.ranked or len(snapshot.players) == 2
            question = ("forfeit_table" if for_good else "leave_table") if playing else None
            go.ask(question, partial(self._say_goodbye, requests.Leave(), playing and not for_good))

    def _say_goodbye(
        self, request: requests.End | requests.Leave, may_return: bool = False
    ) -> None:
        if self.table:
            self.table.send(request)
            if not may_return:
                self._remember(None)
        self._go_home()

    def _go_home(self) -> None:
        del self._stack()[1:]
        self._let_go()

    def _let_go(self) -> None:
        self.table = None
        self._stop()
        pygame.display.set_allow_screensaver(True)

    def close(self) -> None:
        """The game is closing. A hosted table is saved, and a seat elsewhere is kept."""
        self._let_go()
        if self._worker:
            self._worker.wait()

    def _remember(self, bookmark: Bookmark | None) -> None:
        changed = replace(self.bookmarks, **{"hosting" if self._hosting else "visiting": bookmark})
        if changed != self.bookmarks:
            self._bookmarks.replace(changed)

    # Keeping up

    def update(self, seconds: float) -> None:
        stack, table = self._stack(), self.table
        if table and not (stack[1:] and table_shown_by(stack[1]) is table):
            self._let_go()
        elif table:
            self._tell_choices(table, stack[-1])
            if table.update(seconds):
                self._follow(table, stack)
        elif isinstance(stack[-1], JoinScene) != self._browsing:
            self._stop() if self._browsing else self._browse()

    def _browse(self) -> None:
        async def job() -> None:
            from ...net.reach.discovery import browse

            await browse(partial(setattr, self, "nearby"))

        self._run(job)
        self._browsing = True

    def _tell_choices(self, table: RemoteTable, top: Scene) -> None:
        """The name and the game are chosen on the game's usual pages, which change its settings."""
        if isinstance(top, LobbyScene) and table.snapshot and top.take_return():
            if (me := self._me()) != self._known_as:
                self._known_as = me
                table.send(requests.Rename(me.name or table.own_name, me.portrait))
            if top.take_game_choice():
                table.send(self._chosen_rules())

    def _follow(self, table: RemoteTable, stack: list[Scene]) -> None:
        snapshot, context = table.snapshot, self._context
        if table.ended:
            if not self._hosting:
                self._remember(None)
            self._go_home()
            context.go.offer(
                say("together.closed"), table.trouble, [Answer("OK", None, Command.BACK)]
            )
            return
        stack[-1].stale = True
        if not snapshot:
            return
        if table.link and table.token:
            self._remember(Bookmark(table.link, table.token))
        if snapshot.phase != "lobby" and table.link:
            self._profile.count(remote_round_changes(table.view, table.link.table))
            if finished := past_remote_match(table.view):
                self._profile.history.add(finished)
        showing = 0 if snapshot.phase == "lobby" else table.deals
        if showing != self._showing:
            self._showing = showing
            kept = [scene for scene in stack[2:] if not isinstance(scene, LobbyScene)]
            stack[1:] = [scene_for(context, table), *kept]
        pygame.display.set_allow_screensaver(not (self._hosting and snapshot.seat is None))
        asking = {person.id: person.name for person in snapshot.people if person.waiting}
        for id in asking.keys() - self._asking:
            context.sounds.play("turn")
            if not isinstance(stack[-1], LobbyScene):
                context.notices.show(say("together.asks_at_the_table", name=asking[id]))
        self._asking = {*asking}
