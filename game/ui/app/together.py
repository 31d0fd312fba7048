"""Hosting, joining and looking for tables: the life of the connection.

The network's modules are imported lazily, so solo play never loads them.
"""

from functools import partial

from msgspec.structs import replace

from ...net.client.bookmarks import BOOKMARKS_FORMAT, Bookmark, Bookmarks
from ...net.protocol.links import Nearby, TableLink, parse_server, parse_table_link
from ...storage import Document
from ..drawing.lettering import drawable
from ..scenes.context import Context
from .session import Session
from .stack import SceneStack
lazy from ...net.client.choices import joining, new_table
lazy from ...net.client.connection import create_and_join, stay_connected
lazy from ...net.client.remote_table import RemoteTable
lazy from ...net.hosting import host
lazy from ...net.reach.discovery import browse
lazy from ...net.worker import Job, Worker
lazy from .network_table import NetworkTable


class Together:
    def __init__(self, context: Context, session: Session, stack: SceneStack) -> None:
        self._context, self._session, self._stack = context, session, stack
        self._profile = context.profile
        self._bookmarks = Document(self._profile.folder, "places", BOOKMARKS_FORMAT, Bookmarks())
        self.nearby: list[Nearby] = []
        self._running: NetworkTable | None = None
        self._worker: Worker | None = None

    @property
    def table(self) -> RemoteTable | None:
        return self._running.remote if self._running else None

    @property
    def bookmarks(self) -> Bookmarks:
        return self._bookmarks.value.still_kept()

    # Ways in

    def host(self, shared: bool) -> None:
        start = partial(self._session.leave_every_table, partial(self._host, True, shared))
        self._context.go.ask("replace_table" if self.bookmarks.hosting else None, start)

    def host_again(self) -> None:
        self._session.leave_every_table(partial(self._host, anew=False, shared=False))

    def _host(self, anew: bool, shared: bool) -> None:
        earlier, folder = self._bookmarks.value.hosting, self._profile.folder.path / "hosted"
        new = new_table(self._profile.settings) if anew else None
        table = self._open(earlier.token if earlier and not anew else None, True, shared)

        async def job() -> None:
            link = earlier.link if earlier else None
            await host(table, folder, link, new, self._context.notices.queue)

        self._run(job)

    def join(self, link: TableLink) -> None:
        self._session.leave_every_table(partial(self._join, link))

    def _join(self, link: TableLink) -> None:
        earlier = self.bookmarks.visiting
        table = self._open(earlier.token if earlier and earlier.link.page == link.page else None)

        async def job() -> None:
            await stay_connected(table, link)

        self._run(job)

    def open_address(self, text: str, asked_for: bool) -> None:
        """Join by a link, or make a table on a server. Raises ValueError with the reason.

        Where no address was `asked_for`, it may be just some site's that was on the clipboard.
        """
        link, here = parse_table_link(text), self.table.link if self.table else None
        if link is None:
            server = parse_server(text)
            create = partial(self._session.leave_every_table, partial(self._create, server))
            self._context.go.ask(None if asked_for else "create_table", create, server=server)
        elif not (here and here.table == link.table):
            self.join(link)

    def _create(self, server: str) -> None:
        table, new = self._open(None), new_table(self._profile.settings)

        async def job() -> None:
            await create_and_join(table, server, new)

        self._run(job)

    def _open(self, token: str | None, hosting: bool = False, shared: bool = False) -> RemoteTable:
        bookmarks = self.bookmarks
        self._bookmarks.replace(bookmarks)  # a new secret is saved before it is used
        table = RemoteTable(
            joining(self._profile.settings, token, watch=shared),
            device_at=lambda server: bookmarks.device_at("" if hosting else server),
            drawable=drawable,
        )
        remember = partial(self._remember, "hosting" if hosting else "visiting")
        self._running = NetworkTable(
            self._context, self._session, self._stack, table, hosting, remember, self._disconnect
        )
        self._session.sit_at(self._running)
        return table

    def show_people(self) -> None:
        if self._running:
            self._running.show_people()

    def look_for_tables(self, looking: bool) -> None:
        async def job() -> None:
            await browse(partial(setattr, self, "nearby"))

        if self._running:  # which has the worker
            return
        if looking:
            self._run(job)
        else:
            self._disconnect()

    def _remember(self, kind: str, bookmark: Bookmark | None) -> None:
        if (changed := replace(self.bookmarks, **{kind: bookmark})) != self.bookmarks:
            self._bookmarks.replace(changed)

    # The network's thread

    def _run(self, job: Job) -> None:
        self._stop()
        self._worker = Worker(job, after=self._worker)

    def _stop(self) -> None:
        self.nearby = []
        if self._worker:
            self._worker.stop()

    def _disconnect(self) -> None:
        self._running = None
        self._stop()

    def close(self) -> None:
        """The game is closing. A hosted table is saved, and a seat elsewhere is kept."""
        self._disconnect()
        if self._worker:
            self._worker.wait()
