"""`--serve`: many tables and no window."""

import gc
import signal
import sys
from contextlib import suppress
from functools import partial

from ...play.profile.folders import data_folder
from ...storage import SingleCopy
from ...text import say
from ..protocol.links import DEFAULT_PORT
from ..worker import run
from .app import Server
from .guards import Guards

_warn = partial(print, file=sys.stderr, flush=True)


def serve(address: str | None, port: int | None, public_url: str | None) -> int:
    only_copy = SingleCopy(data_folder() / "server")
    try:
        if not only_copy.claim():
            _warn(say("together-already_serving"))
            return 1
        _make_room_for_many_tables()
        run(_run(address or "127.0.0.1", DEFAULT_PORT if port is None else port, public_url))
    except (OSError, ValueError) as error:
        _warn(say("together-cant_serve", cause=getattr(error, "strerror", None) or error))
        return 1
    finally:
        only_copy.release()
    return 0


def _make_room_for_many_tables() -> None:
    # Play makes many objects and almost no cycles, and each full collection holds up every table.
    gc.freeze()
    gc.set_threshold(2000, 10, 100)
    if sys.platform != "win32":
        import resource

        # Each socket is an open file, and the usual allowance is 1,024 or fewer.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in sorted((10_240, 65_536, most)):
            with suppress(ValueError, OSError):
                if allowed < wanted <= 65_536:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


async def _run(address: str, port: int, public_url: str | None) -> None:
    server = Server(data_folder() / "server", Guards(public_url=public_url), _warn)
    port = await server.listen(address, port)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: server.stop())
    print(f"Serving on http://{f'[{address}]' if ':' in address else address}:{port}", flush=True)
    await server.run()
