"""`--serve`: many tables and no window."""

import asyncio
import signal
import sqlite3
import sys
from functools import partial

from ..play.profile.folders import data_folder
from ..storage import SingleCopy
from ..text import say
from .guards import Guards
from .links import DEFAULT_PORT
from .server import Server

_warn = partial(print, file=sys.stderr, flush=True)


def serve(address: str | None, port: int | None, public_url: str | None) -> int:
    only_copy = SingleCopy(data_folder() / "server")
    if not only_copy.claim():
        _warn(say("together.already_serving"))
        return 1
    try:
        asyncio.run(
            _run(address or "127.0.0.1", DEFAULT_PORT if port is None else port, public_url)
        )
    except (OSError, ValueError, sqlite3.Error) as error:
        _warn(say("together.cant_serve", cause=getattr(error, "strerror", None) or error))
        return 1
    finally:
        only_copy.release()
    return 0


async def _run(address: str, port: int, public_url: str | None) -> None:
    server = Server(data_folder() / "server", Guards(public_url=public_url), _warn)
    port = await server.listen(address, port)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: server.stop())
    print(f"Serving on http://{f'[{address}]' if ':' in address else address}:{port}", flush=True)
    await server.run()
